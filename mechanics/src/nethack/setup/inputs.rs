//! The inputs of the tools that zap a monster.

use super::room::MONSTERS;
use crate::link::{Choice, Kind, Options, Param, Question};
use crate::nethack::casting::ROLE;
use crate::nethack::fight::{Form, Spell, Zap};
use crate::nethack::monster::Species;
use crate::nethack::params::Property;
use crate::nethack::{Version, Wand};
use crate::odds::Glyph;
use crate::pieces;

/// A monster of the player's own.
pub const CUSTOM: Choice =
    Choice { slug: "custom", name: "custom monster", also: "own", glyph: Some(Glyph::new('?', "white")) };
const TARGETS: Options = Options::Of(|game| {
    let mut targets = Species::OPTIONS.list(game);
    targets.push(CUSTOM);
    targets
});
const GIFTS: &str = "reflection magic-resistance fire-resistance cold-resistance shock-resistance \
                     sleep-resistance undead nonliving";
pub const MOST_ZAPS: i32 = 50;

pub static WAND: Param = Param::one("wand", "Wand", Wand::OPTIONS).rival("spell");
pub static SPELL: Param =
    Param::one("spell", "Spell instead", Options::Words(Spell::WORDS)).rival("wand").blank("none").advanced();
pub static MONSTER: Param = Param::one("monster", "Monster", TARGETS)
    .required()
    .help("Or \"custom\", for one with your own figures.");
pub static LEVEL: Param =
    Param::number("level", "Its level", 0, 50).blank("by depth").advanced().describes(&["monster"]);
pub static HP: Param = Param::number("hp", "Its HP", 1, 9_999).blank("rolled").describes(&["monster"]);
pub static AC: Param = Param::number("ac", "Its AC", -128, 127)
    .blank("usual")
    .advanced()
    .help("With its armour included.")
    .describes(&["monster"]);
pub static MR: Param = Param::number("mr", "Its MR", 0, 127)
    .blank("usual")
    .advanced()
    .help("What it rolls to halve or shake off a zap; not the same as magic resistance.")
    .describes(&["monster"]);
pub static MONSTER_HAS: Param =
    Param::many("monster-has", "It also has", Options::Words(GIFTS)).describes(&["monster"]);
pub static GEAR: Param = Param::one("gear", "Its armour", Options::Words("usual none"))
    .default("usual")
    .advanced()
    .help("The usual is what the game makes it wearing.")
    .describes(&["monster"]);
pub static DISTANCE: Param = Param::number("distance", "Distance", 1, 79).default("1");
pub static WALL: Param = Param::number("wall", "Wall at", 1, 79)
    .blank("none")
    .help("Squares from you to a wall beyond the monster.");
pub static WALL_BEHIND: Param = Param::number("wall-behind", "Wall behind", 1, 79)
    .blank("none")
    .advanced()
    .help("Squares from you to a wall at your back.");
pub static ZAPS: Param = Param::number("zaps", "Zaps", 1, MOST_ZAPS).default("1");
pub static DEX: Param = Param::number("dex", "Dexterity", 3, 25).default("10").decisive();
pub static DAMAGE_TAKEN: Param = Param::number("damage-taken", "Damage so far", 0, 9_999)
    .default("0")
    .advanced()
    .help("Hit points that it has lost, and survived losing.")
    .describes(&["monster"]);
pub static SURVIVED: Param = Param::new(
    "survived",
    "It has survived",
    Kind::Entries(super::wounded::WEAPONS, super::wounded::read_entry),
)
.advanced()
.help("Earlier zaps from the same spot, hit or miss: fire:2,striking:1.")
.describes(&["monster"]);

/// Offers only the inputs that can matter to the question's wand or spell.
pub fn offers(question: &Question, param: &str, item: &str) -> bool {
    let Ok(zap) = &super::zap(question) else { return true };
    let (cast, among) = (zap.spell.is_some(), |names| pieces::position(names, param).is_some());
    let spores = question.text(&MONSTER) == "gas-spore" || question.text(&MONSTERS).contains("gas-spore");
    match param {
        _ if item == "reflection" => zap.form == Form::Ray,
        "hero" if !item.is_empty() => helps_hero(item, zap, spores),
        "monster-has" if !item.is_empty() => helps_monster(item, zap),
        "depth" => !question.has(&LEVEL),
        "xl" => cast || !question.has(&LEVEL) || spores,
        _ if among("int dex skill role") => cast,
        _ if among("wis wearing wielding") => cast && question.has(&ROLE),
        _ if among("wall wall-behind hero-ac") => matches!(zap.form, Form::Ray | Form::Ball),
        _ => true,
    }
}

fn helps_hero(property: &str, zap: &Zap, spores: bool) -> bool {
    match Property::from_slug(property) {
        Property::HalfSpellDamage => {
            zap.form == Form::Ray && zap.version > Version::V343 && zap.wand != Wand::Death
        }
        Property::MagicMirror => {
            zap.spell.is_some() || matches!(zap.wand, Wand::Striking | Wand::UndeadTurning)
        }
        Property::HalfPhysicalDamage => spores,
        property => Property::against(zap.wand) == Some(property) && zap.form != Form::Beam,
    }
}

fn helps_monster(gift: &str, zap: &Zap) -> bool {
    match gift {
        "magic-resistance" => zap.is_magic(),
        "fire-resistance" | "cold-resistance" => matches!(zap.wand, Wand::Fire | Wand::Cold),
        "undead" => zap.wand == Wand::UndeadTurning || zap.spell == Some(Spell::DrainLife),
        "nonliving" => zap.wand == Wand::Death,
        _ => Property::protects(gift, zap.wand),
    }
}
