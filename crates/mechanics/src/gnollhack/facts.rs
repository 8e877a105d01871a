//! What several pages say about a spell or a wand.

use super::choices::{colour, spell_colour, wand_colour, words};
use super::params::{CHA, MONSTER};
use crate::answer::{Action, Answer, Figure, Icon, Item, Subject, Table, Tone, markup};
use crate::param::Target;
use crate::text::format;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::casting::Refusal;
use zapwise_rules::gnollhack::{
    Armageddon, Attack, Attribute, Caster, Effect, Engraving, Form, Quality, School, Species, Spell,
    SpellKind, Teacher, Wand, learning,
};

pub fn spell_page(spell: &Spell) -> Target {
    Target::page(format!("spells/{}", spell.slug))
}

pub fn monster_page(species: &Species) -> Target {
    Target::page(format!("monsters/{}", species.slug))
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
    if school.is_somatic() { "Armour hinders it." } else { "Armour makes no difference." }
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
        Effect::Petrify => "stone in 5 turns".into(),
        Effect::Gaze => "stone at once".into(),
        Effect::Turn => "turns the undead".into(),
        Effect::NegateUndeath | Effect::BanishDemon => format!("its hit points, or {dice}"),
        Effect::Drain => "drains a level".into(),
        Effect::HolyWord => "stuns to kills, by level".into(),
    })
}

/// `Fireball`, in its colour.
pub fn spell_title(spell: &Spell) -> String {
    markup::tinted(format::capital(spell.name), spell_colour(spell))
}

pub const CANTRIPS: &str = "Cantrips are the easiest spells, below level 1. The game lists a minor one as `c` and counts it as level −1, and a major one as `C`, level 0.";

/// `3`, `minor cantrip`.
pub fn level(level: i32) -> String {
    match level {
        ..0 => "minor cantrip".into(),
        0 => "major cantrip".into(),
        level => level.to_string(),
    }
}

/// `level 3 arcane spell`, `minor healing cantrip`.
pub fn kind(SpellKind { level, school }: SpellKind) -> String {
    let school = words(school);
    match level {
        ..0 => format!("minor {school} cantrip"),
        0 => format!("major {school} cantrip"),
        level => format!("level {level} {school} spell"),
    }
}

fn spell_icon(spell: &Spell) -> Icon {
    Icon::Symbol('+', spell_colour(spell))
}

pub fn attack_icon(attack: &Attack) -> Icon {
    Icon::Symbol(if attack.wand.is_some() { '/' } else { '+' }, colour(attack))
}

/// `fireball` or `wand of fire`, in its colour.
pub fn attack_name(attack: &Attack) -> String {
    markup::tinted(attack.name, colour(attack))
}

/// `fireball` or `fire`, where it is plain that this is a wand.
pub fn short_name(attack: &Attack) -> String {
    attack.wand.map_or_else(|| attack.name.into(), words)
}

/// Gives an answer its spell's colour and subject, and ways to the tools but the one whose slug is `here`.
pub fn about_spell(answer: &mut Answer, spell: &Spell, here: &str) {
    answer.element = spell_colour(spell);
    answer.headline.subject = Some(Subject {
        icon: Some(spell_icon(spell)),
        name: format::capital(spell.name),
        detail: kind(spell.into()),
    });
    answer.headline.actions = spell_actions(spell, here);
}

fn spell_actions(spell: &Spell, here: &str) -> Vec<Action> {
    let tools = [
        ("cast", "Your chance to cast it", true),
        ("attack", "Aim it at a monster", Attack::of_spell(spell).is_some()),
        ("attack", "Who survives it", Armageddon::is(spell)),
        ("learn", "Learn it", true),
        ("mix", "Mix more castings", !spell.components.is_empty()),
    ];
    let offered = tools.into_iter().filter(|&(slug, _, applies)| applies && slug != here);
    let target = |slug| match slug {
        "attack" if !Armageddon::is(spell) => Target::page(slug).set_text(MONSTER.name, "troll"),
        _ => Target::page(slug),
    };
    offered.map(|(slug, label, _)| Action::new(label, target(slug))).collect()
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

/// Adds who teaches a spell, if anyone does, and for how much.
pub fn add_teachers(answer: &mut Answer, spell: &Spell, caster: &Caster) {
    let teachers = spell.always_taught_by | spell.sometimes_taught_by;
    if teachers.is_empty() {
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
    answer.section("From a teacher").table(table).text(format!(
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

pub fn wand_page(wand: Wand) -> Target {
    Target::page(format!("wands/{}", <&str>::from(wand)))
}

/// `wand of fire`, with the name in its colour.
pub fn wand_name(wand: Wand) -> String {
    format!("wand of {}", markup::tinted(words(wand), wand_colour(wand)))
}

pub fn wand_icon(wand: Wand) -> Icon {
    Icon::Symbol('/', wand_colour(wand))
}

/// Gives an answer its wand's colour and subject, and a way to the wand's page.
pub fn about_wand(answer: &mut Answer, wand: Wand, detail: String) {
    answer.element = wand_colour(wand);
    answer.headline.subject =
        Some(Subject { icon: Some(wand_icon(wand)), name: format!("Wand of {}", words(wand)), detail });
    answer.offer("About the wand", wand_page(wand));
}

/// A row for a wand, with its chance of being the one.
pub fn wand_row(wand: Wand, chance: Chance, detail: String) -> Item {
    Item {
        icon: Some(wand_icon(wand)),
        title: format::capital(words(wand)).into(),
        detail: detail.into(),
        figure: Some(Figure::chance("", chance, Tone::Neutral)),
        bar: vec![(Tone::Neutral, chance.yes)],
        target: Some(wand_page(wand)),
        best: false,
    }
}

/// What engraving with a wand shows.
pub fn engraving(engraving: Engraving) -> String {
    match engraving.message() {
        Some(message) => markup::message(message),
        None if engraving == Engraving::Monster => "A monster appears.".into(),
        None => "Nothing special.".into(),
    }
}
