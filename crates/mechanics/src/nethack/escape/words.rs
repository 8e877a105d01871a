//! Names and phrases for the ways out, and for what their odds leave out.

use crate::answer::{Icon, markup};
use crate::nethack::fight::words::{held_by_temple, the};
use crate::nethack::params;
use crate::param::Element;
use crate::text::format::{capital, whole_percent};
use zapwise_rules::nethack::dice::BEAM_RANGE;
use zapwise_rules::nethack::escape::{LevelKind, Obstacle, Site, Situation, Stylus, Underfoot, Way, floods};
use zapwise_rules::nethack::{Species, Trait, Version};

/// What a covetous monster does after any teleport.
pub const COMES_BACK: &str = "it teleports straight back to you";

pub fn element(way: Way) -> Element {
    way.wand().map_or(Element::Plain, params::element)
}

pub fn icon(way: Way) -> Icon {
    let symbol = match way {
        Way::Dig => '>',
        Way::TeleportSelf => '@',
        Way::TeleportMonster => '/',
        Way::Elbereth(_) => 'E',
    };
    Icon::Symbol(symbol, element(way))
}

/// "a wand of fire".
pub fn stylus(stylus: Stylus) -> String {
    stylus.wand().map_or_else(|| "a finger".into(), |wand| format!("a wand of {wand}"))
}

/// Its verb, and the rest of its name.
fn phrase(way: Way) -> (&'static str, &'static str) {
    match way {
        Way::Dig => ("Dig", "down"),
        Way::TeleportSelf => ("Teleport", "yourself"),
        Way::TeleportMonster => ("Teleport", "it away"),
        Way::Elbereth(Stylus::Finger) => ("Write", "Elbereth"),
        Way::Elbereth(Stylus::Fire | Stylus::Lightning) => ("Burn", "Elbereth"),
        Way::Elbereth(Stylus::Digging) => ("Carve", "Elbereth"),
    }
}

/// "Burn Elbereth", with the verb in its wand's colour.
pub fn decision(way: Way) -> String {
    let (verb, rest) = phrase(way);
    format!("{} {rest}", markup::tinted(verb, element(way)))
}

/// "Burn Elbereth with fire".
pub fn title(way: Way) -> String {
    let (verb, rest) = phrase(way);
    match (way, way.wand()) {
        (Way::Elbereth(_), Some(wand)) => format!("{verb} {rest} with {wand}"),
        (Way::Elbereth(_), None) => format!("{verb} {rest} in the dust"),
        _ => format!("{verb} {rest}"),
    }
}

/// What happens if it works.
pub fn result(way: Way) -> &'static str {
    match way {
        Way::Dig | Way::TeleportSelf => "you get away",
        Way::TeleportMonster => "it is sent away",
        Way::Elbereth(_) => "it keeps off",
    }
}

/// An obstacle as a decision.
pub fn headline(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Underfoot(Underfoot::Stairs) => "Use the stairs",
        Obstacle::Underfoot(_) => "Step off it first",
        Obstacle::HardFloor => "The floor is hard",
        Obstacle::Aloft => "Come down first",
        Obstacle::Held => "Get free first",
        Obstacle::Follows => "It follows you",
        Obstacle::NoTeleport | Obstacle::DemonCourt => "Teleport it instead",
        Obstacle::OutOfRange => "Out of range",
        Obstacle::Ignores | Obstacle::MonsterBlind => "It ignores Elbereth",
        Obstacle::NoElbereth => "Elbereth fails here",
    }
}

/// An obstacle as a clause.
pub fn reason(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Underfoot(Underfoot::Stairs) => "on stairs the beam only brings a rock down on you".into(),
        Obstacle::Underfoot(on) => format!("the {} under you is in the way", <&str>::from(on)),
        Obstacle::HardFloor => "this level's floor is too hard for more than a pit".into(),
        Obstacle::Aloft => "you are off the floor".into(),
        Obstacle::Held => "it holds you".into(),
        Obstacle::Follows => "it follows you down".into(),
        Obstacle::NoTeleport => "you cannot teleport on this level".into(),
        Obstacle::DemonCourt => "in Gehennom a demon lord keeps you from teleporting".into(),
        Obstacle::OutOfRange => format!("the range is {} squares at most", BEAM_RANGE.high),
        Obstacle::Ignores => "it ignores Elbereth".into(),
        Obstacle::MonsterBlind => "it is blind, so cannot see the word".into(),
        Obstacle::NoElbereth => "Elbereth has no power in Gehennom or the Planes".into(),
    }
}

/// What takes the shine off a way that works, as a clause.
pub fn drawback(situation: &Situation, way: Way) -> Option<&'static str> {
    if situation.is_undone(way) { Some(COMES_BACK) } else { blinds(way) }
}

/// Says that a way blinds the hero, if it does.
pub fn blinds(way: Way) -> Option<&'static str> {
    (way == Way::Elbereth(Stylus::Lightning)).then_some("the flash blinds you")
}

/// What the odds of a way leave out, worst first.
pub fn hazards(way: Way, species: &Species, site: Site, version: Version) -> Vec<String> {
    let name = the(species);
    let flood = whole_percent(floods(site.water));
    let is_later = version >= Version::V367;
    let hazards = match way {
        Way::Dig => vec![
            (
                site.water > 0,
                format!(
                    "The hole floods {flood} of the time, and you may drown or burn; that is not counted."
                ),
            ),
            (site.on == Underfoot::Floor, "What waits on the level below is not counted.".into()),
            (site.place == LevelKind::QuestLocate, "Monks and Rogues can dig down on this level.".into()),
        ],
        Way::TeleportSelf => vec![
            (site.place == LevelKind::QuestGoal, "Rogues and Samurai cannot teleport on this level.".into()),
            (
                site.place == LevelKind::DemonLair && version >= Version::V500,
                "Teleporting works here once no demon lord is left.".into(),
            ),
            (true, format!("What waits where you land is not counted, and {name} is still on the level.")),
        ],
        Way::TeleportMonster => vec![
            (species.is(Trait::Priest), held_by_temple(&name)),
            (true, format!("{} is still on the level.", capital(&name))),
        ],
        Way::Elbereth(_) => vec![
            (site.on == Underfoot::Altar, "Trying to write on an altar angers its god.".into()),
            (
                site.place == LevelKind::Planes,
                "The Planes of Air and Water have no floor to write on.".into(),
            ),
            (is_later, "Attacking it from the word erases even a burned one, and costs alignment.".into()),
            (version >= Version::V500, "A monster that is cornered attacks all the same.".into()),
        ],
    };
    hazards.into_iter().filter_map(|(applies, hazard)| applies.then_some(hazard)).collect()
}
