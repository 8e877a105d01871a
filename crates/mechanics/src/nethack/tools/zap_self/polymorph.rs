//! Zapping yourself with polymorph.

use super::Input;
use super::harm::{chart_damage, kills};
use crate::answer::{Answer, Figure, Operator, Spread, Tone, markup};
use crate::nethack::params::{CON, HERO, MAX_HP, RACE, XL};
use crate::text::format::{self, percent};
use zapwise_odds::{Chance, Odds};
use zapwise_rules::nethack::dice;
use zapwise_rules::nethack::effect::HeroTarget;
use zapwise_rules::nethack::fight::{FightKey, HeroStat};
use zapwise_rules::nethack::{Property, Version};

/// Up to this level, a new self may have less than half the maximum hit points.
const LOW_LEVEL: i32 = 4;

/// What spares the hero the system shock.
pub fn safeguard(input: &Input) -> Option<Property> {
    [Property::PolymorphControl, Property::DragonArmour].into_iter().find(|&it| input.properties.has(it))
}

/// The chance that the hero becomes a monster.
pub fn new_form(target: &HeroTarget, odds: &Odds<FightKey>) -> Chance {
    let hit = if target.immunity().is_some() { Chance::NEVER } else { target.hit_chance() };
    let shock = odds.chance(HeroStat::SystemShock).yes;
    Chance::weigh(hit.yes - shock, hit.no + shock).and(target.new_self_chance().opposite())
}

pub fn describe(input: &Input, target: &HeroTarget, spread: &Spread<Odds<FightKey>>, answer: &mut Answer) {
    let wand = input.wand_name();
    if target.immunity().is_some() {
        answer.decide("Nothing changes", [Figure::chance("New form", Chance::NEVER, Tone::Win)]);
        return answer.say(format!("Zapping yourself with {wand} does nothing while you are unchanging."));
    }
    let killed = spread.range(|odds| odds.chance(HeroStat::Killed));
    let shock = spread.range(|odds| odds.chance(HeroStat::SystemShock));
    let hit = target.hit_chance();
    let new_form = spread.range(|odds| new_form(target, odds));
    let form = match safeguard(input) {
        Some(Property::PolymorphControl) => "the form you choose",
        Some(_) => "your armour's dragon",
        None => "a random form",
    };
    let decision = if killed.high.yes >= markup::DEADLY { "It may kill you" } else { "Undress first" };
    answer.decide(
        decision,
        [
            Figure::chance("You die", killed, Tone::Death),
            Figure::chance("System shock", shock, Tone::Hurt).note(format!("{} damage", dice::SELF_SHOCK)),
            Figure::chance("New form", new_form, Tone::Win).note(form),
        ],
    );
    let result = match safeguard(input) {
        Some(_) => format!("makes you {form} {}", markup::good(new_form.whole())),
        None => format!("gives a system shock {}", markup::bad(shock.whole())),
    };
    answer.say(format!("Zapping yourself with {wand} {result} of the time{}.", kills(killed, spread)));
    if killed.high.possible() {
        let shock =
            shock.high.possible().then(|| format!("the {} damage of a system shock", dice::SELF_SHOCK));
        let causes = shock.into_iter().chain(["becoming a new you, above all at level 1 or 2".into()]);
        answer.headline.caution =
            Some(format!("What can kill you is {}.", format::list(causes, "or")).into());
    }
    add_hazards(input, answer);
    explain(input, target, answer);
    if input.con.is_given() && safeguard(input).is_none() && hit.certain() {
        let times = Some(Operator::Times);
        answer.term(None, Figure::chance("No shock", target.shock_chance().opposite(), Tone::Neutral));
        answer
            .term(times, Figure::chance("Not a new you", target.new_self_chance().opposite(), Tone::Neutral));
        answer.term(Some(Operator::Equals), Figure::chance("New form", new_form, Tone::Win));
    }
    // A death costs every hit point, which makes no sense of a chart until they are known.
    if input.hp.is_given() {
        chart_damage(input, killed, answer);
    }
}

fn add_hazards(input: &Input, answer: &mut Answer) {
    answer.hazard(
        "Not counted: over lava or water you fall if the change takes your levitation boots, and a cockatrice \
         corpse in your hands stones you if it takes your gloves or your resistance.",
    );
    let may_round_down = input.version >= Version::V367
        && safeguard(input).is_none()
        && input.hp.given() == Some(1)
        && input.xl.value() <= LOW_LEVEL;
    if may_round_down {
        answer.hazard("Not counted: at 1 HP, a new you with under half your maximum dies.");
    }
    let burst = if input.version >= Version::V500 { "suit and shirt" } else { "suit, shirt and cloak" };
    let handless = if input.version >= Version::V500 { "without hands or " } else { "" };
    answer.hazard(format!(
        "A large form bursts your {burst}, and one {handless}too weak for your load cannot zap again."
    ));
    if input.properties.has(Property::DragonArmour) && input.version >= Version::V367 {
        answer.hazard("Becoming its dragon turns your dragon scale mail into scales for good.");
    }
}

fn explain(input: &Input, target: &HeroTarget, answer: &mut Answer) {
    let con = input.con.value();
    let (assumed, shock) = match safeguard(input) {
        Some(Property::PolymorphControl) => ("polymorph control", "never, with control".into()),
        Some(_) => ("dragon armour", "never, in dragon armour".into()),
        None => (
            "no polymorph control or dragon armour",
            format!("(19 − Constitution {con})/20; it does {} damage and no more", dice::SELF_SHOCK),
        ),
    };
    answer.assume(&HERO, assumed);
    if safeguard(input).is_none() {
        answer.assume(&RACE, format::a(&input.race.to_string()));
    }
    answer.step("System shock", shock, percent(target.shock_chance()));
    answer.step(
        "Otherwise, a new you",
        "your level moves by up to 2, and below level 1 you die",
        percent(target.new_self_chance()),
    );
    answer.cite("polyself.c:polyself, newman");
    if input.con.is_given() && safeguard(input).is_none() {
        answer.assume(&CON, format!("Constitution {con}"));
    }
    if let Some(xl) = input.xl.given() {
        answer.assume(&XL, format!("level {xl}"));
    }
    if let Some(most) = input.max_hp.given().filter(|_| input.version == Version::V343) {
        answer.assume(&MAX_HP, format!("a maximum of {most} HP"));
    }
}
