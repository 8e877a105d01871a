//! The inputs of a fight, and which of them matter to an attack.

use crate::gnollhack::attack::{Attack, Element, Form, Quality};
use crate::gnollhack::monster::Species;
use crate::gnollhack::params::{self, SPELL};
use crate::link::{Choice, Options, Param, Question};
use crate::pieces;

const DEFENCES: &str = "reflection magic-missile-resistance improved-magic-missile-resistance magic-missile-immunity \
    fire-resistance improved-fire-resistance fire-immunity cold-resistance improved-cold-resistance cold-immunity \
    shock-resistance improved-shock-resistance shock-immunity sleep-resistance death-resistance \
    disintegration-resistance shield suit";
const WANDS: Options =
    Options::Of(|_| Attack::all().iter().filter_map(Attack::wand).map(Choice::new).collect());

pub static WAND: Param = Param::one("wand", "Wand", WANDS).blank("none").rival("spell");
pub static QUALITY: Param =
    Param::one("quality", "Quality", Options::Words(Quality::WORDS)).default("normal").describes(&["wand"]);
pub static MONSTER: Param = Param::one("monster", "Monster", Species::OPTIONS).required();
pub static HP: Param = Param::number("hp", "Its HP", 1, 9_999).blank("rolled").describes(&["monster"]);
pub static DEPTH: Param = Param::number("depth", "Depth", 1, 99).default("1").decisive();
pub static DEX: Param = Param::number("dex", "Dexterity", 1, 25).default("10");
pub static DISTANCE: Param = Param::number("distance", "Distance", 1, 79).default("1");
pub static WALL: Param =
    Param::number("wall", "Wall", 2, 80).blank("none").help("Beyond the monster, in squares from you.");
pub static WALL_BEHIND: Param =
    Param::number("wall-behind", "Wall behind you", 1, 80).blank("none").advanced();
pub static HERO_AC: Param = Param::number("hero-ac", "Your AC", -128, 127).default("10");
pub static HERO: Param = Param::many("hero", "You have", Options::Words(DEFENCES));
pub static AC: Param =
    Param::number("ac", "Its AC", -128, 127).blank("unequipped").advanced().describes(&["monster"]);
pub static REFLECTS: Param =
    Param::flag("reflects", "It has an item of reflection").advanced().describes(&["monster"]);

/// The spell or wand, if it is one that harms or heals.
pub fn attack(question: &Question) -> Option<&'static Attack> {
    let wand = question.text(&WAND);
    Attack::find(question.text(&SPELL)).or_else(|| Attack::all().iter().find(|it| it.wand() == Some(wand)))
}

/// Whether the form should offer an input, or one item of it: only what can matter to this attack.
pub fn offers(question: &Question, param: &str, item: &str) -> bool {
    let among = |params| pieces::position(params, param).is_some();
    if param == SPELL.name {
        return item.is_empty() || Attack::find(item).is_some();
    }
    let Some(attack) = attack(question) else { return among("wand monster") };
    let (element, ray, harms) = (attack.element, attack.is_ray(), attack.element.deals_damage());
    let backfires = ray || (attack.bursts() && element != Element::Holy);
    match param {
        _ if attack.form == Form::Heal => among("wand casts"),
        _ if among("dex wall wall-behind hero-ac ac reflects") || item == "reflection" => ray,
        _ if among("int wis cha role wearing") => !attack.is_wand() && params::offers(question, param, item),
        "hero" if item == "shield" || item == "suit" => ray && element == Element::Disintegration,
        "hero" => {
            backfires && (item.is_empty() || item.contains(element.slug())) && element != Element::Physical
        }
        "hero-hp" => backfires && harms,
        "quality" => attack.is_wand() && harms,
        "hp" | "difficulty" => harms,
        "depth" => harms && !question.has(&HP),
        _ => true,
    }
}
