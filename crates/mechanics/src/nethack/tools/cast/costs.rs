//! The energy and nutrition that a try takes, and what stops it.

use super::input::Input;
use super::spellcaster;
use crate::answer::{Answer, Figure, Spread, Tone, markup};
use crate::nethack::caster::{ENERGY, SPELL};
use crate::param::Target;
use crate::text::format::{self, capital};
use zapwise_odds::{Chance, Odds};
use zapwise_rules::nethack::attempt::{CastKey, Obstacle, TOO_HUNGRY};
use zapwise_rules::nethack::casting::Caster;
use zapwise_rules::nethack::{Property, Role, Version};

/// The odds of a try, for each caster that the link leaves open.
pub type Tries = Spread<Odds<CastKey>>;

/// The least and most of an amount: "5 to 15".
fn extent(tries: &Tries, key: CastKey) -> String {
    tries.range_of(|odds| odds.get(key).dist())
}

pub fn energy(input: &Input, tries: &Tries) -> Figure {
    let spell = input.spell;
    let (cost, note) = match input.properties.has(Property::Amulet) {
        true => (extent(tries, CastKey::EnergyUsed), "with the Amulet".into()),
        false => (spell.energy().to_string(), format!("{} if it fails", spell.energy_if_failed())),
    };
    Figure::text("It costs", format!("{cost} Pw"), Tone::Neutral).note(note)
}

pub fn hunger(tries: &Tries) -> Figure {
    Figure::text("Hunger", extent(tries, CastKey::NutritionUsed), Tone::Neutral).note("nutrition a try")
}

pub fn sentence(tries: &Tries) -> String {
    let nutrition = extent(tries, CastKey::NutritionUsed);
    format!("A try takes {} Pw and {nutrition} nutrition.", extent(tries, CastKey::EnergyUsed))
}

/// The headline of a try that cannot work.
pub fn refuse(input: &Input, obstacle: Obstacle, tries: &Tries, answer: &mut Answer) {
    let spell = input.spell;
    let (decision, reason) = match obstacle {
        Obstacle::Stunned => ("Wait until unstunned", "you are stunned".into()),
        Obstacle::Forgotten => ("Reread the book", "you have forgotten it".into()),
        Obstacle::TooHungry => ("Eat first", format!("it needs more than {TOO_HUNGRY} nutrition")),
        Obstacle::NoEnergy => ("Wait for energy", format!("it needs {} Pw", spell.energy())),
        Obstacle::Confused => ("Wait until unconfused", "you are confused".into()),
    };
    answer.say(format!("{} {}: {reason}.", capital(spell), markup::bad("cannot work")));
    let mut figures = vec![Figure::chance("It fails", Chance::ALWAYS, Tone::Hurt)];
    match obstacle {
        Obstacle::Forgotten => {
            let turns = tries.usual.get(CastKey::HeroConfusedTurns).max();
            answer.say(format!("Trying it confuses or stuns you, for {turns} turns between the two."));
            figures.push(Figure::text("Confused or stunned", turns, Tone::Hurt).note("turns in all"));
            answer.chart(CastKey::HeroConfusedTurns, "Turns you are confused");
            answer.chart(CastKey::HeroStunnedTurns, "Turns you are stunned");
            let target = Target::page("learn").set(&SPELL, &spell);
            answer.offer("Is the book safe?", target);
        }
        Obstacle::Confused => {
            answer.say(sentence(tries));
            figures.push(hunger(tries));
        }
        Obstacle::Stunned | Obstacle::TooHungry | Obstacle::NoEnergy => {
            answer.say("Trying it takes no time.")
        }
    }
    answer.decide(decision, figures);
}

/// What the Amulet does to a cast.
pub fn amulet(input: &Input) -> String {
    let most = 2 * input.spell.energy();
    match input.hero.version {
        Version::V343 => format!("The Amulet adds 1 to {most} Pw to the cost, and hunger to match."),
        Version::V367 | Version::V500 => {
            format!("The Amulet first drains 1 to {most} Pw. If too little is left, the turn is lost too.")
        }
    }
}

pub fn explain(input: &Input, casters: &Spread<Caster>, answer: &mut Answer) {
    let spell = input.spell;
    answer.step("Energy", format!("5 × spell level {}; half if it fails", spell.level), spell.energy());
    let working = match casters.usual.role {
        _ if spell.is_free_of_hunger() => "this spell costs none",
        Role::Wizard => "2 × energy; for a Wizard half at Intelligence 15, a quarter at 16 and none from 17",
        _ => "2 × energy, even if it fails",
    };
    answer.step("Hunger", working, spellcaster::hunger(casters, spell));
    answer.chart(CastKey::EnergyUsed, "Energy used");
    let Some(energy) = input.energy else {
        return answer.assume(&ENERGY, "enough energy");
    };
    answer.assume(&ENERGY, format!("{energy} Pw"));
    if energy >= spell.energy() && !input.properties.has(Property::Amulet) {
        answer.note(format!("Your {energy} Pw pay for {}.", format::plural(energy / spell.energy(), "cast")));
    }
}
