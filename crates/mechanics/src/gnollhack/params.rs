//! Inputs that several tools share.

use super::choices::words;
use super::outfit::Outfit;
use crate::Game;
use crate::answer::{Answer, Error, Spread, Unknown};
use crate::link::Reader;
use crate::param::{Decisive, Fault, Many, Number, One, Param, Target};
use zapwise_rules::gnollhack::mana::Regeneration;
use zapwise_rules::gnollhack::{
    Attribute, Beatitude, Defence, Difficulty, MAX_ATTRIBUTE, MAX_XL, Quality, Role, School, Skill, Species,
    Spell, Wand,
};

pub const GAMES: &[Game] = &[Game::GnollHack];

const fn attribute_param(name: &'static str, label: &'static str) -> Param<Number> {
    Param::number(name, label, 1, MAX_ATTRIBUTE)
        .character()
        .help("Leave out what the items under Wearing add.")
}

pub const SPELL: Param<One<&Spell>> = Param::one("spell", "Spell").shared();
pub const SCHOOL: Param<One<School>> = Param::one("school", "School");
pub const WAND: Param<One<Wand>> = Param::one("wand", "Wand").shared();
pub const QUALITY: Param<One<Quality>> = Param::one("quality", "Quality").shared().describes(&["wand"]);
pub const WAND_STATUS: Param<One<Beatitude>> =
    Param::one("wand-status", "The wand is").shared().describes(&["wand"]);
pub const CHARGES: Param<Number> = Param::number("charges", "Charges now", -1, 200)
    .shared()
    .describes(&["wand"])
    .help("-1 if it is cancelled.");
pub const PRICE: Param<Number> = Param::number("price", "Its price", 1, 99_999).blank("unknown");
pub const MONSTER: Param<One<&Species>> = Param::one("monster", "Monster").shared();

pub const SPELLS: Param<Many<&Spell>> = Param::many("spells", "Your spells").character();
pub const WANDS: Param<Many<Wand>> = Param::many("wands", "Your wands").character();
pub const SKILL: Param<One<Skill>> = Param::one("skill", "Skill").shared().describes(&["spell", "wand"]);
pub const XL: Param<Number> = Param::number("xl", "Your level", 1, MAX_XL).character();
pub const INT: Param<Number> = attribute_param("int", "Int");
pub const WIS: Param<Number> = attribute_param("wis", "Wis");
pub const CHA: Param<Number> = attribute_param("cha", "Cha");
pub const ROLE: Param<One<Role>> = Param::one("role", "Role").character();
pub const WEARING: Param<Outfit> = Param::new("wearing", "Wearing", Outfit)
    .character()
    .help("It counts for casting and mana. In a fight, give AC and resistances separately.");

pub const DIFFICULTY: Param<One<Difficulty>> = Param::one("difficulty", "Difficulty").character();
pub const DEPTH: Param<Number> = Param::number("depth", "Depth", 1, 99).character();
pub const HERO_HP: Param<Number> = Param::number("hero-hp", "Your HP", 1, 9_999).character();
pub const LUCK: Param<Number> = Param::number("luck", "Luck", -13, 13).character();
pub const DEFENCES: Param<Many<Defence>> = Param::many("hero", "You have").shared();

pub const MAX_MANA: Param<Number> = Param::number("max-mana", "Max mana", 1, 9_999).character();
pub const MANA: Param<Number> = Param::number("mana", "Mana now", 0, 9_999).shared();
pub const REGENERATION: Param<One<Regeneration>> = Param::one("regeneration", "Regeneration").shared().help(
    "Normal from a ring of replenishment or white dragon scale mail; faster from potions of rejuvenation.",
);

/// The levels that a spell may have. The cantrips are -1 and 0.
pub const SPELL_LEVELS: Number = Number { min: -1, max: 12 };

/// The ends of a mana pool's plausible sizes.
pub const LIKELY_POOLS: [i32; 2] = [15, 500];

/// The difficulty, if it was not given, for a [`Spread`] over a tool's input `I`.
pub fn unknown_difficulty<I: 'static>(
    difficulty: Decisive<Difficulty>,
    set: fn(&mut I, Decisive<Difficulty>),
) -> Option<Unknown<I>> {
    Unknown::new(&DIFFICULTY, "difficulty", difficulty, &[Difficulty::Standard, Difficulty::GrandMaster], set)
}

/// A result over the difficulties, if none was given and they change it.
pub fn over_difficulty<R: PartialEq>(
    difficulty: Decisive<Difficulty>,
    usual: R,
    mut solve: impl FnMut(Difficulty) -> Result<R, Error>,
) -> Result<Spread<R>, Error> {
    let unknown = unknown_difficulty(difficulty, |at, end| *at = end);
    Spread::over_one(&difficulty, usual, unknown, |end, usual| {
        Ok(Some(solve(end.value())?).filter(|result| result != usual))
    })
}

pub fn assume_difficulty(answer: &mut Answer, difficulty: Difficulty) {
    answer.assume(&DIFFICULTY, format!("{} difficulty", words(difficulty)));
}

pub fn difficulty(link: &mut Reader<'_>) -> Decisive<Difficulty> {
    link.decisive(&DIFFICULTY, Difficulty::default())
}

/// Reads the maximum mana, or assumes a usual one.
pub fn max_mana(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&MAX_MANA, 100)
}

pub fn attribute(attribute: Attribute) -> &'static Param<Number> {
    match attribute {
        Attribute::Intelligence => &INT,
        Attribute::Wisdom => &WIS,
        Attribute::Charisma => &CHA,
    }
}

/// Refuses more mana than the pool holds.
pub fn check_mana(mana: i32, max: i32) -> Result<(), Fault> {
    if mana <= max {
        return Ok(());
    }
    let fault = Fault::invalid(format!("{mana} is more than your maximum of {max}")).about(MANA.name);
    Err(fault.offer("raise the maximum", Target::here().set(&MAX_MANA, &mana)))
}
