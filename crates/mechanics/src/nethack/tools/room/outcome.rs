//! What becomes of a room's monsters.

use crate::answer::{Answer, Figure, markup};
use crate::board::direction_name;
use crate::nethack::fight::forecast::{Forecast, Solved, goal_key};
use crate::nethack::fight::input::FightInput;
use crate::nethack::fight::words::{self, Futility, Goal};
use crate::text::format::{self, whole_percent};
use itertools::Itertools;
use zapwise_rules::nethack::Form;
use zapwise_rules::nethack::fight::{Combatant, Fight, MonsterStat};

/// The most monsters that a sentence names.
const NAMED: usize = 3;

/// The chance for one hostile monster; for several, how many on average. Its label is in lower case.
pub fn figure(forecast: &Forecast) -> Option<Figure> {
    let fight = forecast.fight();
    let first = fight.hostiles().next()?;
    let goal = Goal::against(first);
    Some(match fight.hostiles().count() {
        1 => Figure::chance(format!("it {}", goal.result()), forecast.chance(goal_key(first)), goal.tone()),
        hostiles => {
            let average =
                words::average(forecast.extent(Solved::successes), forecast.usual.odds.is_estimate());
            Figure::text(format!("{}, of {hostiles}", goal.participle()), average, goal.tone())
        }
    })
}

/// "Aimed east, a wand of fire kills the troll on b2 (92%) and the soldier on c3 (40%)."
pub fn sentence(input: &FightInput, forecast: &Forecast) -> String {
    let fight = forecast.fight();
    let times = if input.zaps > 1 { format!(" {} times", input.zaps) } else { String::new() };
    let subject =
        format!("Aimed {}{times}, {}", direction_name(fight.direction()), words::full_weapon(input));
    let chances = fight.hostiles().map(|monster| (monster, forecast.chance(goal_key(monster))));
    let reached = chances.filter(|(_, chance)| chance.high.possible());
    let reached = reached.sorted_by(|(_, a), (_, b)| b.high.yes.total_cmp(&a.high.yes)).collect_vec();
    let Some(&(first, _)) = reached.first() else { return format!("{subject} {}.", failure(forecast)) };

    let (named, others) = reached.split_at(reached.len().min(NAMED));
    let phrases = named.iter().map(|(monster, chance)| {
        format!("{} ({})", words::label(fight, monster), markup::good(chance.whole()))
    });
    let more = (!others.is_empty()).then(|| format!("perhaps {} more", others.len()));
    let deed = Goal::against(first).deed(&format::list(phrases.chain(more), "and"));
    format!(
        "{subject} {deed}{}.",
        forecast.fate_depending(&named.iter().map(|&(_, chance)| chance).collect_vec())
    )
}

/// Whether a zap is to the good of the hostile monsters.
pub fn helps_monsters(fight: &Fight) -> bool {
    fight.hostiles().any(|monster| Goal::against(monster).helps_monster())
}

/// What a zap does when it cannot stop any hostile monster.
fn failure(forecast: &Forecast) -> String {
    let Solved { fight, odds } = &forecast.usual;
    let one_reason = fight.hostiles().count() == 1 || fight.zap().form() == Form::Idle;
    if let Some(monster) = fight.hostiles().next().filter(|_| one_reason)
        && let Some(Futility { reason, .. }) = Futility::of(&monster.target)
    {
        return format!("does nothing to {}: {reason}", words::the(monster.species()));
    }
    let wound = |monster: &Combatant| {
        let damage = odds.get(monster.key(MonsterStat::Damage));
        (damage.max() > 0).then(|| format!("{} to {}", format::mean(damage), words::label(fight, monster)))
    };
    let wounds = fight.hostiles().filter_map(wound).take(NAMED).collect_vec();
    match wounds.is_empty() {
        true => "stops no hostile monster".into(),
        false => format!("kills nothing; on average it does {}", format::list(wounds, "and")),
    }
}

/// Warns of pets and peaceful creatures on the zap's path. Even a miss angers a peaceful one.
pub fn friends_in_the_way(forecast: &Forecast, answer: &Answer) -> Option<String> {
    let fight = forecast.fight();
    let crossed = &answer.scene.as_ref()?.crossed;
    let warning = |friend: &Combatant| {
        let killed = forecast.chance(friend.key(MonsterStat::Killed));
        let passed = crossed.iter().find(|&&(square, _)| square == friend.square);
        let reached = passed.map(|&(_, chance)| format!("reached {}", markup::bad(whole_percent(chance))));
        let dies = killed.high.possible().then(|| format!("killed {}", markup::bad(killed.whole())));
        let chances = reached.into_iter().chain(dies).reduce(|first, second| format!("{first}, {second}"))?;
        Some(format!("{} ({chances})", words::label(fight, friend)))
    };
    let friends = fight.monsters().iter().filter(|monster| !monster.is_hostile());
    let warnings = friends.filter_map(warning).take(NAMED).collect_vec();
    (!warnings.is_empty()).then(|| format!("A friend is in the way: {}.", format::list(warnings, "and")))
}
