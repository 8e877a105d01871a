//! What several pages say about a spell.

use super::choices::words;
use super::params::CHA;
use crate::answer::{Answer, Rich, Table, markup};
use crate::param::Target;
use crate::text::format;
use zapwise_rules::gnollhack::casting::Refusal;
use zapwise_rules::gnollhack::{
    Attack, Attribute, Caster, Effect, Form, Quality, School, Spell, Teacher, learning,
};

pub fn spell_page(spell: &Spell) -> Target {
    Target::page(format!("spells/{}", spell.slug))
}

pub fn school_page(school: School) -> Target {
    Target::page(format!("schools/{}", <&str>::from(school)))
}

pub fn school_link(school: School) -> String {
    markup::link(words(school), &school_page(school))
}

/// `Intelligence or Wisdom`.
pub fn attributes(school: School) -> String {
    format::list(school.attributes(), "or")
}

pub fn armour_sentence(school: School) -> &'static str {
    if school.is_somatic() { "Armour hinders the gestures." } else { "Armour makes no difference." }
}

/// What it does in this hero's hands, if it harms or heals: `21 (6d6) fire`.
pub fn effect(spell: &Spell, caster: &Caster) -> Option<String> {
    if let Some(healing) = spell.healing() {
        return Some(format!("{} ({}) healed", format::decimal(healing.dice.mean(), 1), healing.dice));
    }
    let attack = Attack::of_spell(spell)?;
    let dice = attack.dice(caster.skill, caster.xl, Quality::Normal);
    let amount = format!("{} ({dice})", format::decimal(dice.mean(), 1));
    let element = words(attack.element);
    Some(match attack.effect {
        Effect::Sleep => format!("{amount} turns of sleep"),
        Effect::Kill => element,
        Effect::Damage if attack.form == Form::Swarm => format!("{amount} {element}, four times"),
        Effect::Damage => format!("{amount} {element}"),
    })
}

/// A spell's figures in this hero's hands.
pub fn lines(spell: &Spell, caster: &Caster) -> Vec<Rich> {
    let turns = |count| if count == 0 { "none".into() } else { format::plural(count, "turn") };
    let materials = match spell.components.zip(spell.castings_per_mix) {
        Some((components, castings)) => {
            format!("{components}, for {} a mix", format::plural(castings, "casting"))
        }
        None => "none, so its castings are unlimited".into(),
    };
    let range = Attack::of_spell(spell).map(|attack| attack.range).or_else(|| spell.healing()?.range);
    [
        ("School", Some(school_link(spell.school))),
        ("Mana", Some(format::decimal(spell.cost(caster.skill), 1))),
        ("Casting time", Some(turns(spell.casting_time))),
        ("Cooldown", Some(turns(spell.cooldown))),
        ("Components", Some(if spell.school.is_somatic() { "verbal and somatic" } else { "verbal" }.into())),
        ("Materials", Some(materials)),
        ("Mean effect", effect(spell, caster)),
        ("Range", range.map(|range| range.to_string())),
        ("Duration in turns", spell.duration.map(|dice| dice.to_string())),
    ]
    .into_iter()
    .filter_map(|(label, value)| Some(format!("{} {}", markup::strong(format!("{label}:")), value?).into()))
    .collect()
}

fn teacher_name(teacher: Teacher) -> &'static str {
    match teacher {
        Teacher::AnyPriest => "Any temple priest",
        Teacher::LawfulPriest => "A lawful priest",
        Teacher::NeutralPriest => "A neutral priest",
        Teacher::ChaoticPriest => "A chaotic priest",
        Teacher::MolochPriest => "A priest of Moloch",
        Teacher::Artificer => "An artificer or the orcish hermit",
        Teacher::Hermit => "The orcish hermit",
        Teacher::QuantumMechanic => "The quantum mechanic",
        Teacher::Oracle => "The Oracle",
    }
}

/// Adds who teaches a spell, and for how much.
pub fn add_teachers(answer: &mut Answer, spell: &Spell, caster: &Caster) {
    let section = answer.section("From a teacher");
    let teachers = spell.always_taught_by | spell.sometimes_taught_by;
    if teachers.is_empty() {
        section.text("Nobody teaches this spell.");
        return;
    }
    let charisma = caster.score(Attribute::Charisma);
    let mut table = Table::new(["Teacher", "Knows it", "Fee in gold"]);
    for teacher in teachers {
        let knows = if spell.always_taught_by.contains(teacher) { "always" } else { "sometimes" };
        table.row([
            teacher_name(teacher).into(),
            knows.into(),
            learning::fee(spell, teacher, charisma).into(),
        ]);
    }
    let charisma = markup::field(&CHA, format!("Charisma {charisma}"));
    section.table(table).text(format!(
        "A lesson never fails, and gives the same castings as the book. Fees are for {charisma}."
    ));
}

/// Why the game refuses a cast.
pub fn cause(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::Stunned => "stunned",
        Refusal::Cancelled => "cancelled",
        Refusal::Silenced => "silenced",
        Refusal::Strangled => "strangled",
        Refusal::NoCastings => "no castings",
        Refusal::Cooldown => "cooldown",
        Refusal::NoMana => "too little mana",
        Refusal::Amnesia => "amnesia",
        Refusal::Weak => "Strength below 4",
        Refusal::Overtaxed => "overtaxed, which costs the turn",
        Refusal::CancelledWand => "cancelled, with a wand",
    }
}
