//! The sentences of `^X`, enlightenment, a dumplog and the welcome (`cmd.c`, `insight.c`).

use super::facts::{HeroFacts, leading_number, weapon_skill};
use crate::Game;
use crate::nethack::caster::{DEX, ENERGY, INT, WIS};
use crate::nethack::equipment::STRENGTH;
use crate::nethack::params::{CHARISMA, CON, DEPTH, HERO_AC, HERO_HP, LUCK, MAX_HP, MC, TURN, XL};
use crate::param::{Number, Param, Syntax};
use enumset::{EnumSet, enum_set};
use zapwise_rules::nethack::equipment::WeaponSkill;
use zapwise_rules::nethack::{Property, Race, Role, Version};

/// No sentence of the game's is longer.
const LONGEST: usize = 200;

/// What follows "You are" or "You have".
const PROPERTIES: [(&str, Property); 22] = [
    ("magic-protected", Property::MagicResistance),
    ("fire resistant", Property::FireResistance),
    ("cold resistant", Property::ColdResistance),
    ("shock resistant", Property::ShockResistance),
    ("sleep resistant", Property::SleepResistance),
    ("poison resistant", Property::PoisonResistance),
    ("acid resistant", Property::AcidResistance),
    ("temporarily acid resistant", Property::AcidResistance),
    ("fast", Property::Fast),
    ("very fast", Property::VeryFast),
    ("reflection", Property::Reflection),
    ("free action", Property::FreeAction),
    ("polymorph control", Property::PolymorphControl),
    ("not change from your current form", Property::Unchanging),
    ("half physical damage", Property::HalfPhysicalDamage),
    ("reduced physical damage", Property::HalfPhysicalDamage),
    ("half spell damage", Property::HalfSpellDamage),
    ("reduced spell damage", Property::HalfSpellDamage),
    ("levitating", Property::Levitating),
    ("stunned", Property::Stunned),
    ("confused", Property::Confused),
    ("hallucinating", Property::Hallucinating),
];
/// What follows "Your items are protected from".
const GUARDS: [(&str, Property); 3] = [
    ("fire", Property::WornFireResistance),
    ("cold", Property::WornColdResistance),
    ("electric shocks", Property::WornShockResistance),
];
/// What a whole enlightenment names in every version, if the hero has it. Being very fast hides being fast.
const ALWAYS_NAMED: EnumSet<Property> = enum_set!(
    Property::MagicResistance
        | Property::FireResistance
        | Property::ColdResistance
        | Property::ShockResistance
        | Property::SleepResistance
        | Property::PoisonResistance
        | Property::AcidResistance
        | Property::VeryFast
        | Property::Reflection
        | Property::FreeAction
        | Property::PolymorphControl
        | Property::WornFireResistance
        | Property::WornColdResistance
        | Property::WornShockResistance
);
const FIGURES: [(&str, &Param<Number>); 6] = [
    ("dexterity", &DEX),
    ("constitution", &CON),
    ("intelligence", &INT),
    ("wisdom", &WIS),
    ("charisma", &CHARISMA),
    ("armor class", &HERO_AC),
];
/// A dumplog has the past tense.
const VERBS: [&str; 9] = ["are ", "were ", "have ", "had ", "take ", "took ", "can ", "could ", "entered "];

pub struct Attributes {
    game: Game,
    version: Version,
    /// What has been named since the heading of an enlightenment.
    named: Option<EnumSet<Property>>,
}

impl Attributes {
    pub fn new(game: Game, version: Version) -> Self {
        Self { game, version, named: None }
    }

    /// Reads a line. The map may show to the left of its sentence.
    pub fn read(&mut self, line: &str, facts: &mut HeroFacts) {
        let line = line.trim();
        if line.len() > LONGEST {
            return;
        }
        if line.ends_with("Attributes:") {
            self.named = Some(EnumSet::new());
        }
        if line.contains(':') {
            read_label(line, facts);
        }
        if line.contains('!')
            && line.contains("to NetHack!")
            && let Some((greeting, rest)) = line.split_once(", welcome ")
        {
            // The name comes first, and may be a role's.
            read_kind(
                if rest.starts_with("back") {
                    greeting.rsplit(", the ").next().unwrap_or_default()
                } else {
                    rest
                },
                facts,
            );
        }
        let Some((_, sentence)) = line.split_once("You") else { return };
        if let Some(rest) = sentence.strip_prefix("r ") {
            self.read_figure(rest, facts);
        } else if let Some(rest) =
            VERBS.iter().find_map(|verb| sentence.strip_prefix(' ')?.strip_prefix(verb))
        {
            self.read_property(rest, facts);
            read_background(rest, facts);
            read_weapon_skill(rest, facts);
        }
        let is_last = || ["safely pray", "You survived", "You are dead"].iter().any(|end| line.contains(end));
        if let Some(named) = self.named.take_if(|_| is_last()) {
            let slow =
                if named.contains(Property::VeryFast) { EnumSet::new() } else { Property::Fast.into() };
            facts.has_only(named, ALWAYS_NAMED | slow);
        }
    }

    fn name(&mut self, property: Property, facts: &mut HeroFacts) {
        facts.has_only(property.into(), EnumSet::new());
        self.named = self.named.map(|named| named | property);
    }

    /// What follows "Your".
    fn read_figure(&mut self, text: &str, facts: &mut HeroFacts) -> Option<()> {
        let (subject, value) =
            [" is ", " was ", " are ", " were "].iter().find_map(|verb| text.split_once(verb))?;
        let number =
            leading_number(value).filter(|(_, rest)| rest.starts_with(['.', ',']) || rest.starts_with(" ("));
        match subject {
            "strength" => {
                facts.strength = STRENGTH.syntax.parse(value.split([' ', '.']).next()?, self.game).ok()
            }
            "luck" if value == "zero." => facts.set(&LUCK, Some(0)),
            "items" => {
                let guarded = value.strip_prefix("protected from ")?;
                self.name(GUARDS.iter().find(|(damage, _)| guarded.starts_with(damage))?.1, facts);
            }
            _ => facts.set(FIGURES.iter().find(|(name, _)| *name == subject)?.1, Some(number?.0)),
        }
        Some(())
    }

    /// What follows "You are" and the like.
    fn read_property(&mut self, text: &str, facts: &mut HeroFacts) {
        // Wizard mode adds the source.
        let says = |words: &str| {
            let ends = |rest: &str| {
                rest == "."
                    || [" because ", " from ", " innately", " intrinsically", ", at will"]
                        .iter()
                        .any(|end| rest.starts_with(end))
            };
            text.strip_prefix(words).is_some_and(ends)
        };
        if let Some(&(_, property)) = PROPERTIES.iter().find(|(words, _)| says(words)) {
            self.name(property, facts);
        }
        let mc = (1..).zip(["warded.", "guarded.", "protected."]).find(|&(_, word)| word == text);
        if let Some((mc, _)) = mc.filter(|_| self.version >= Version::V367) {
            facts.set(&MC, Some(mc));
        }
        if let Some((luck, _)) = text.split_once("lucky (").and_then(|(_, rest)| leading_number(rest)) {
            facts.set(&LUCK, Some(luck));
        }
    }
}

/// "basic skill with dagger.", "skilled in long sword and can enhance that."
fn read_weapon_skill(text: &str, facts: &mut HeroFacts) -> Option<()> {
    let (level, rest) = text.split_once(" skill with ").or_else(|| text.split_once(" in "))?;
    let level = if level == "no" { WeaponSkill::Unskilled } else { weapon_skill(level)? };
    let skill = rest.strip_suffix('.')?.split(" and ").next()?;
    facts.set_weapon_skill(skill, level);
    Some(())
}

/// 3.4.3's "role : Monk", and the heading "Hero the Monk's attributes:".
fn read_label(line: &str, facts: &mut HeroFacts) -> Option<()> {
    if let Some(title) = line.strip_suffix("'s attributes:") {
        facts.role = Some(Role::called(title.rsplit_once(" the ")?.1)?);
    }
    let (label, value) = line.rsplit_once(" : ")?;
    match label.split_whitespace().next_back()? {
        "role" => facts.role = Some(Role::called(value.trim())?),
        // The first is the hero's own, and the second may be a form's.
        "race" => facts.race = facts.race.or(value.trim().parse().ok()),
        _ => {}
    }
    Some(())
}

/// The race and role that a text ends with: "a neutral female dwarven Valkyrie."
fn read_kind(text: &str, facts: &mut HeroFacts) -> Option<()> {
    let mut words = text.split('.').next()?.rsplit(' ');
    let (last, before) = (words.next()?, words.next()?);
    // Where the title is the role's name, it is not said again.
    facts.race = [last, before].into_iter().find_map(race).or(facts.race);
    facts.role = Some(Role::called(last)?);
    Some(())
}

fn race(word: &str) -> Option<Race> {
    match word {
        "elven" => Some(Race::Elf),
        "dwarven" | "dwarvish" => Some(Race::Dwarf),
        "gnomish" => Some(Race::Gnome),
        "orcish" => Some(Race::Orc),
        noun => noun.parse().ok(),
    }
}

/// The level, depth, turn, hit points and energy, which follow "You are" or "You have".
fn read_background(text: &str, facts: &mut HeroFacts) -> Option<()> {
    if let Some((place, rest)) = text.strip_prefix("in ").and_then(|text| text.split_once(", on level ")) {
        // The Quest counts its own levels.
        facts.set(&DEPTH, Some(leading_number(rest)?.0).filter(|_| !place.contains("Quest")));
    } else if let Some((title, rest)) = text.split_once(", a level ").or_else(|| text.split_once(", level "))
    {
        let (level, kind) = leading_number(rest)
            .filter(|(_, kind)| kind.split([' ', '.']).any(|word| race(word).is_some()))?;
        facts.set(&XL, Some(level));
        if read_kind(kind, facts).is_none() {
            facts.role = Some(Role::called(title.rsplit(' ').next()?)?);
        }
    } else if let Some(rest) = text.strip_prefix("the dungeon ") {
        facts.set(&TURN, Some(leading_number(rest).filter(|(_, rest)| rest.starts_with(" turn"))?.0));
    } else if let Some((amount, _)) = text.split_once(" hit point") {
        let (now, most) = out_of(amount)?;
        facts.set(&HERO_HP, Some(now));
        facts.set(&MAX_HP, Some(most));
    } else if let Some((amount, _)) = text.split_once(" energy point") {
        facts.set(&ENERGY, Some(out_of(amount)?.0));
    }
    Some(())
}

/// "31 out of 77", "all 77", "both" or "no".
fn out_of(amount: &str) -> Option<(i32, i32)> {
    let (now, most) = match amount {
        "no" => ("0", "0"),
        "both" => ("2", "2"),
        _ => amount.split_once(" out of ").or(amount.strip_prefix("all ").map(|all| (all, all)))?,
    };
    Some((now.parse().ok()?, most.parse().ok()?))
}
