//! A character as a link, so that it is edited and checked as any link is.

use crate::answer::Answer;
use crate::link::{Link, Logic, Reader, Tool};
use crate::param::{AnyParam, Scope};
use crate::{Family, Game};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The order of the form. An input that is not named here comes last.
const ORDER: &[&str] = &[
    "role",
    "race",
    "class",
    "difficulty",
    "xl",
    "depth",
    "hero-hp",
    "hero-max-hp",
    "energy",
    "hero-ac",
    "mc",
    "hero-armour",
    "max-mana",
    "strength",
    "int",
    "wis",
    "cha",
    "charisma",
    "dex",
    "con",
    "luck",
    "ring-of-power",
    "dupe",
    "equipment",
    "weapon-skill",
    "hero",
    "wearing",
    "wielding",
    "melee",
    "melee-large",
    "damage-bonus",
    "to-hit",
    "spells",
    "skills",
];

static PARAMS: LazyLock<BTreeMap<Game, Vec<&AnyParam>>> = LazyLock::new(|| {
    let of_game = |game: Game| {
        let params = game.tools().iter().flat_map(|tool| tool.all_params());
        let held = game.nethack().into_iter().flat_map(|_| crate::nethack::CHARACTER).copied();
        held.chain(params)
            .filter(|param| param.scope == Scope::Character && param.exists_in(game))
            .unique_by(|param| param.name)
            .sorted_by_key(|param| ORDER.iter().position(|&name| name == param.name).unwrap_or(ORDER.len()))
            .collect()
    };
    Game::ALL.into_iter().map(|game| (game, of_game(game))).collect()
});

static LOGIC: Logic<()> = Logic { read, answer: |(), _| Ok(Answer::default()) };
static NETHACK: Tool = sheet(crate::nethack::params::GAMES);
static GNOLLHACK: Tool = sheet(&[Game::GnollHack]);
static REMIXED: Tool = sheet(&[Game::Remixed]);

const fn sheet(games: &'static [Game]) -> Tool {
    Tool { slug: "run", name: "My run", title: "My run", ..Tool::calculator(games, &LOGIC) }
}

/// Every input is optional: a blank says nothing about the player.
fn read(link: &mut Reader<'_>) -> Option<()> {
    for param in params(link.game()) {
        link.check(param);
    }
    Some(())
}

/// The inputs of a game's character. One that several tools declare is as the first has it.
pub fn params(game: Game) -> &'static [&'static AnyParam] {
    &PARAMS[&game]
}

/// The input of a game's character that has this name, if any.
pub fn param(game: Game, name: &str) -> Option<&'static AnyParam> {
    params(game).iter().copied().find(|param| param.name == name)
}

/// A character with a link's own inputs in place of its.
pub(super) fn under(mut character: Link, link: &Link) -> Link {
    for param in params(link.game) {
        if let Some(value) = link.get(param.name) {
            character.set(param.name, &value);
        }
    }
    character
}

pub(super) fn link(game: Game, character: &str) -> Link {
    let tool = match game.family() {
        Family::NetHack(_) => &NETHACK,
        Family::GnollHack => &GNOLLHACK,
        Family::Remixed => &REMIXED,
    };
    Link::new(game, tool).with(character)
}
