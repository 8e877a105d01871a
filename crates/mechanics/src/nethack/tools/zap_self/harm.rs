//! The self-zaps that can hurt, kill or put you to sleep.

use super::Input;
use crate::answer::{Answer, ChanceRange, Figure, Operator, Spread, Tone, markup};
use crate::nethack::params::{CON, HERO_HP, XL};
use crate::text::format::{self, percent};
use zapwise_odds::{Chance, Odds};
use zapwise_rules::nethack::dice::{self, DieRoll};
use zapwise_rules::nethack::effect::HeroTarget;
use zapwise_rules::nethack::fight::{FightKey, HeroStat};
use zapwise_rules::nethack::items::{self, Hit, Source};
use zapwise_rules::nethack::{DamageType, Wand};

const DO_NOT: &str = "Don't zap yourself";

pub fn death(input: &Input, answer: &mut Answer) {
    answer.decide(DO_NOT, [Figure::chance("You die", Chance::ALWAYS, Tone::Death)]);
    answer.say(format!(
        "Zapping yourself with {} {}.",
        input.wand_name(),
        markup::death("always kills you", Chance::ALWAYS)
    ));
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
    let dies = Figure::chance("You die", killed, Tone::Death);
    let mut figures = vec![if element.is_some() { dies.note("pack not counted") } else { dies }];
    let decision = match target.damage() {
        Some(damage) => {
            let extent = format::extent(damage.dist());
            let halved = if damage.dist().max() < dice.max() { ", halved" } else { "" };
            answer.say(format!(
                "Zapping yourself with {wand} does {} damage{}.",
                markup::bad(&extent),
                kills(killed, spread)
            ));
            answer.step("Damage", format!("{dice}{halved}; it cannot miss or be reflected"), &extent);
            figures.push(Figure::text("Damage", extent, Tone::Hurt).note(format!("{dice}{halved}")));
            chart_damage(input, killed, answer);
            DO_NOT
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
        answer.hazard(pack_losses(input, target, element, dice));
    }
}

fn pack_losses(input: &Input, target: &HeroTarget, element: DamageType, dice: DieRoll) -> String {
    let hit = Hit {
        version: input.version,
        damage_type: element,
        source: Source::Direct,
        damage: &dice.dist(),
        stacks: 1,
        worn: false,
    };
    let losses =
        hit.losses().map(|(class, chance)| format!("each {class} {}", format::whole_percent(chance)));
    let mut sentence = format!("It can destroy things in your pack: {}.", format::list(losses, "and"));
    // Potions hurt even those who resist; exploding wands do not.
    let hurts = input.wand != Wand::Lightning || target.immunity().is_none();
    if let Some(burst) = items::burst(element).filter(|_| hurts) {
        sentence +=
            &format!(" Each stack lost hurts you by up to {}, which these odds leave out.", burst.max());
    }
    sentence
}

pub fn polymorph(input: &Input, target: &HeroTarget, spread: &Spread<Odds<FightKey>>, answer: &mut Answer) {
    let killed = spread.range(|odds| odds.chance(HeroStat::Killed));
    let shock = spread.range(|odds| odds.chance(HeroStat::SystemShock));
    let new_self = target.new_self_chance();
    let new_form =
        spread.range(|odds| odds.chance(HeroStat::SystemShock).opposite().and(new_self.opposite()));
    let decision = if killed.high.yes >= markup::DEADLY { "It may kill you" } else { "Undress first" };
    answer.decide(
        decision,
        [
            Figure::chance("You die", killed, Tone::Death),
            Figure::chance("System shock", shock, Tone::Hurt).note(format!("{} damage", dice::SELF_SHOCK)),
            Figure::chance("New form", new_form, Tone::Win),
        ],
    );
    answer.say(format!(
        "Zapping yourself with {} gives a system shock {} of the time{}.",
        input.wand_name(),
        markup::bad(shock.whole()),
        kills(killed, spread)
    ));
    answer.hazard(
        "A new form can burst your armour, drop your weapon, or leave you too burdened to zap again.",
    );
    answer.hazard(
        "A cockatrice corpse in your hands stones you if the change takes your gloves or your resistance.",
    );
    answer.note(
        "Polymorph control prevents the shock, as does dragon armour, which makes you that dragon. Unchanging \
         prevents the whole zap; magic resistance does nothing.",
    );
    let con = input.con.value();
    let shock_chance = dice::hero_system_shock(con);
    answer.step(
        "System shock",
        format!("(19 − Constitution {con})/20; it does {} damage and no more", dice::SELF_SHOCK),
        percent(shock_chance),
    );
    answer.step(
        "Otherwise, a new you",
        "your level moves by up to 2, and below level 1 you die",
        percent(new_self),
    );
    answer.cite("polyself.c:polyself, newman");
    if input.con.is_given() {
        answer.assume(&CON, format!("Constitution {con}"));
        answer.term(None, Figure::chance("No shock", shock_chance.opposite(), Tone::Neutral));
        answer
            .term(Some(Operator::Times), Figure::chance("Not a new you", new_self.opposite(), Tone::Neutral));
        answer.term(Some(Operator::Equals), Figure::chance("New form", new_form, Tone::Win));
    }
    if let Some(xl) = input.xl.given() {
        answer.assume(&XL, format!("level {xl}"));
    }
    // A death costs every hit point, which makes no sense of a chart until they are known.
    if input.hp.is_given() {
        chart_damage(input, killed, answer);
    }
}

/// ", and kills you 12% of the time", or that the damage cannot.
fn kills(killed: ChanceRange, spread: &Spread<Odds<FightKey>>) -> String {
    if !killed.high.possible() {
        return ", which cannot itself kill you".into();
    }
    let how_often = markup::death(killed.whole(), killed.high);
    format!(", and kills you {how_often} of the time{}", spread.depending(&[killed]))
}

fn chart_damage(input: &Input, killed: ChanceRange, answer: &mut Answer) {
    if let Some(hp) = input.hp.given() {
        answer.assume(&HERO_HP, format!("{hp} HP"));
    }
    if let Some(chart) = answer.chart(HeroStat::Damage, "Damage to you") {
        chart.of_hero(input.hp.given().filter(|_| killed.high.possible()));
    }
}

fn chart_timer(turns: HeroStat, title: &str, answer: &mut Answer) {
    if let Some(chart) = answer.chart(turns, title) {
        chart.danger = true;
    }
}
