//! What becomes of the monster, as a sentence and as figures.

use crate::answer::{Figure, Tone, markup};
use crate::nethack::fight::forecast::{Forecast, goal_key};
use crate::nethack::fight::input::FightInput;
use crate::nethack::fight::words::{self, Futility, Goal};
use crate::text::format::{self, SMALL};
use zapwise_rules::nethack::fight::{Combatant, MonsterStat};
use zapwise_rules::nethack::{AttackSpell, Form, Trait, Wand};

/// "One zap of fire kills the troll 21% of the time."
pub fn sentence(input: &FightInput, forecast: &Forecast, obstacle: Option<&Futility>) -> String {
    let zap = input.zap();
    let monster = &forecast.fight().monsters()[0];
    let name = words::the(monster.species());
    let weapon = words::capital_full_weapon(input);
    if let Some(Futility { reason, .. }) = obstacle {
        return format!("{weapon} does nothing to {name}: {reason}.");
    }
    let goal = Goal::against(monster);
    let chance = forecast.chance(goal_key(monster));
    let subject = match input.zaps {
        1 => weapon,
        zaps => format!("In {}, {}", words::zaps(&zap, zaps), words::full_weapon(input)),
    };
    let most = forecast.most(monster.key(MonsterStat::Damage));
    let main = if goal == Goal::Kill && most > 0 && chance.high.yes < SMALL {
        let kills = if chance.high.possible() || chance.high.is_estimate() {
            "almost never kills"
        } else {
            "cannot kill"
        };
        format!(
            "{subject} {kills} {name}: it does {} on average, {most} at most",
            markup::strong(mean_damage(forecast))
        )
    } else if chance.high.possible() || chance.high.is_estimate() {
        let figure =
            if goal.helps_monster() { markup::bad(chance.whole()) } else { markup::good(chance.whole()) };
        format!("{subject} {} {figure} of the time{}", goal.deed(&name), forecast.fate_depending(&[chance]))
    } else if zap.is(Wand::Lightning) {
        format!("{subject} does no damage to {name}, which resists shock")
    } else {
        format!("{subject} never {}", goal.deed(&name))
    };
    format!("{main}{}.", besides(forecast, monster).map(|clause| format!("; {clause}")).unwrap_or_default())
}

/// A clause on a zap's second effect, where that can change the decision.
fn besides(forecast: &Forecast, monster: &Combatant) -> Option<String> {
    let zap = forecast.fight().zap();
    let clause = |stat, words: &str| {
        let chance = forecast.chance(monster.key(stat));
        chance.high.possible().then(|| format!("{words} {}", chance.whole()))
    };
    if zap.weapon.spell() == Some(AttackSpell::DrainLife) {
        let survives = !forecast.chance(monster.key(MonsterStat::Killed)).low.certain();
        return survives.then(|| "each unresisted hit also takes a level".into());
    }
    match zap.weapon.acts_like()? {
        Wand::Lightning => clause(MonsterStat::BlindTurns, "it is left blind"),
        Wand::UndeadTurning => clause(MonsterStat::Fled, "it flees"),
        Wand::Polymorph => clause(MonsterStat::Killed, "system shock kills it"),
        Wand::Cancellation if monster.species().is(Trait::WereAnimal) => {
            clause(MonsterStat::Polymorphed, "it turns human")
        }
        _ => None,
    }
}

fn mean_damage(forecast: &Forecast) -> String {
    let mean = forecast.extent(|solved| solved.odds.get(MonsterStat::Damage).mean());
    words::average(mean, forecast.usual.odds.is_estimate())
}

/// The chance of what the zap is for.
pub fn main_figure(input: &FightInput, forecast: &Forecast) -> Figure {
    let monster = &forecast.fight().monsters()[0];
    let goal = Goal::against(monster);
    Figure::chance(format!("It {}", goal.result()), forecast.chance(goal_key(monster)), goal.tone())
        .note(format!("in {}", words::zaps(&input.zap(), input.zaps)))
}

/// How much the zap does, for a headline with room to spare.
pub fn amount_figure(forecast: &Forecast) -> Option<Figure> {
    let monster = &forecast.fight().monsters()[0];
    let odds = &forecast.usual.odds;
    if let Some(sleep) = odds.find(MonsterStat::SleepTurns).filter(|sleep| sleep.max() > 0) {
        let turns = format::decimal(sleep.mean() / sleep.chance().yes, 0);
        return Some(Figure::text("For about", turns, Tone::Neutral).note("turns"));
    }
    monster.target.unresisted_damage().filter(|_| odds.get(MonsterStat::Damage).max() > 0)?;
    let damage = forecast.bounds(|solved| solved.fight.monsters()[0].target.unresisted_damage().cloned());
    let hp = forecast.bounds(|solved| Some(solved.fight.monsters()[0].target.hp()));
    let ((least, most), (least_hp, most_hp)) = damage.zip(hp)?;
    let label = if matches!(forecast.fight().zap().form(), Form::Bursts) {
        "Each blast does"
    } else {
        "A full hit does"
    };
    let figure = Figure::text(label, format::range(least, most), Tone::Neutral);
    Some(figure.note(format!("to its {} HP", format::range(least_hp, most_hp))))
}
