//! The self-zaps that can hurt, kill or put you to sleep.

use super::Input;
use crate::answer::{Answer, ChanceRange, Figure, Spread, Tone, markup};
use crate::nethack::pack;
use crate::nethack::params::HERO_HP;
use crate::text::format;
use zapwise_odds::{Chance, Odds};
use zapwise_rules::nethack::DamageType;
use zapwise_rules::nethack::dice::{self, DieRoll};
use zapwise_rules::nethack::effect::HeroTarget;
use zapwise_rules::nethack::fight::{FightKey, HeroStat};
use zapwise_rules::nethack::items::{self, Hit, Source};

const DO_NOT: &str = "Don't zap yourself";

pub fn death(input: &Input, target: &HeroTarget, answer: &mut Answer) {
    let killed = target.hit_chance();
    let fate = if killed.certain() { "always kills you" } else { "kills you unless it strays" };
    answer.decide(DO_NOT, [Figure::chance("You die", killed, Tone::Death)]);
    answer.say(format!("Zapping yourself with {} {}.", input.wand_name(), markup::death(fate, killed)));
    answer.headline.caution = Some(
        "Magic resistance and reflection are no help. Only a nonliving or demon form, or life saving, is."
            .into(),
    );
}

pub fn sleep(input: &Input, target: &HeroTarget, answer: &mut Answer) {
    let wand = input.wand_name();
    let Some((_, turns)) = target.timer() else {
        answer.decide("You resist it", [Figure::chance("You sleep", Chance::NEVER, Tone::Hurt)]);
        return answer.say(format!("Zapping yourself with {wand} does nothing: you resist it."));
    };
    let turns = format::extent(turns.dist());
    answer.decide(DO_NOT, [Figure::text("You sleep", &turns, Tone::Hurt).note("turns")]);
    answer.say(format!(
        "Zapping yourself with {wand} puts you to sleep for {}.",
        markup::bad(format!("{turns} turns"))
    ));
    answer.hazard("Whatever finds you asleep can kill you, which these odds leave out.");
    answer.step("Turns asleep", format!("{}; it cannot be reflected", dice::SELF_SLEEP), turns);
    chart_timer(HeroStat::SleepTurns, "Turns you sleep", answer);
}

pub fn damage(
    input: &Input,
    target: &HeroTarget,
    dice: DieRoll,
    spread: &Spread<Odds<FightKey>>,
    answer: &mut Answer,
) {
    let wand = input.wand_name();
    let killed = spread.range(|odds| odds.chance(HeroStat::Killed));
    let element = DamageType::of_ray(input.wand).filter(|&element| !items::at_risk(element).is_empty());

    let mut figures = vec![Figure::chance("You die", killed, Tone::Death)];
    let most = spread.extent(|odds| odds.get(HeroStat::Damage).max()).1;
    let pack_hurts = target.threatens_pack() || (element.is_some() && !input.pack.is_given());
    let decision = match target.damage() {
        Some(damage) => {
            let extent = format::extent(damage.dist());
            let halved = if damage.dist().max() < dice.max() { ", halved" } else { "" };
            answer.say(format!(
                "Zapping yourself with {wand} does {} damage{}{}.",
                markup::bad(&extent),
                if pack_hurts { " and more from your pack" } else { "" },
                kills(killed, spread)
            ));
            answer.step("Damage", format!("{dice}{halved}; it cannot miss or be reflected"), &extent);
            figures.push(Figure::text("Damage", extent, Tone::Hurt).note(format!("{dice}{halved}")));
            chart_damage(input, killed, answer);
            DO_NOT
        }
        None if most > 0 => {
            answer.say(format!(
                "You resist {wand}, but the potions that it destroys do up to {} damage{}.",
                markup::bad(most),
                kills(killed, spread)
            ));
            chart_damage(input, killed, answer);
            "Drop your pack first"
        }
        None => {
            answer.say(format!("Zapping yourself with {wand} does you no damage: you resist it."));
            if element.is_some() { "Drop your pack first" } else { "You resist it" }
        }
    };
    if let Some((_, turns)) = target.timer() {
        let turns = format::extent(turns.dist());
        answer.say(format!("The flash blinds you for {}.", markup::bad(format!("{turns} turns"))));
        answer.step("Turns blind", format!("{}, even if you resist", dice::SELF_BLINDNESS), &turns);
        figures.push(Figure::text("You are blind", turns, Tone::Hurt).note("turns"));
        chart_timer(HeroStat::BlindTurns, "Turns you are blind", answer);
    }
    answer.decide(decision, figures);
    if let Some(element) = element {
        answer.hazard(pack_losses(input, element, dice));
        pack::describe(target.zap(), input.pack, answer);
    }
}

fn pack_losses(input: &Input, element: DamageType, dice: DieRoll) -> String {
    let hit = Hit {
        version: input.version,
        damage_type: element,
        source: Source::Direct,
        damage: &dice.dist(),
        stacks: input.pack.value().count(items::at_risk(element)),
        spared: items::spared(input.properties, element),
    };
    let losses =
        hit.losses().map(|(class, chance)| format!("each {class} {}", format::whole_percent(chance)));
    format!("It can destroy things in your pack: {}.", format::list(losses, "and"))
}

/// ", and kills you 12% of the time", or that the damage cannot.
pub fn kills(killed: ChanceRange, spread: &Spread<Odds<FightKey>>) -> String {
    if !killed.high.possible() {
        return ", which cannot kill you".into();
    }
    format!(", and kills you {}{}", killed.often_deadly(), spread.depending(&[killed]))
}

pub fn chart_damage(input: &Input, killed: ChanceRange, answer: &mut Answer) {
    if let Some(hp) = input.hp.given() {
        answer.assume(&HERO_HP, format!("{hp} HP"));
    }
    answer.chart_hero_damage(HeroStat::Damage, input.hp.given().filter(|_| killed.high.possible()));
}

fn chart_timer(turns: HeroStat, title: &str, answer: &mut Answer) {
    if let Some(chart) = answer.chart(turns, title) {
        chart.danger = true;
    }
}
