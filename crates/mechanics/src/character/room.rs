//! Filling in the room that was last pasted.

use crate::Game;
use crate::link::{Editor, Link, Tool};
use crate::nethack::fight::board::{BOARD, SPEC};
use crate::nethack::inventory::WANDS;
use crate::nethack::params::WAND;
use crate::nethack::tools::room;
use zapwise_rules::nethack::Wand;

/// The tool that shows a game's room, if it has one.
pub(super) fn tool(game: Game) -> Option<&'static Tool> {
    game.nethack().map(|_| &room::TOOL)
}

/// A room as a whole question, if the game has rooms.
pub(super) fn checkable(game: Game, room: &str) -> Option<Link> {
    Some(Link::new(game, tool(game)?).with_value(&WAND, &Wand::Striking).with(room))
}

/// Whether a link asks about a room, and gives none.
pub(super) fn is_lacking(link: &Link) -> bool {
    *link.tool == room::TOOL && !is_shown(link)
}

/// Whether a link has a room that a pasted one may replace.
pub(super) fn is_shown(link: &Link) -> bool {
    link.game.nethack().is_some()
        && link.tool.editor == Editor::Board(&SPEC)
        && link.get(BOARD.name).is_some()
}

/// A link with a room in place of its own.
pub(super) fn replaced(link: &Link, room: &str) -> Link {
    let mut link = link.clone();
    SPEC.names().into_iter().for_each(|name| link.remove(name));
    let inputs = Link::new(link.game, &room::TOOL).with(room).inputs;
    link.inputs.extend(inputs.into_iter().filter(|(name, _)| link.tool.param(name).is_some()));
    link
}

/// No screen shows the wand, so a link that names none gets the notebook's first that can kill.
pub(super) fn armed(link: Link, notebook: &Link) -> Link {
    let carried = notebook.get_value(&WANDS).unwrap_or_default().into_iter();
    let mut wands =
        carried.filter(|it| notebook.game.nethack().is_some_and(|game| it.possible_charges(game).max() > 0));
    match wands.find(|carried| carried.wand.bounces() || carried.wand == Wand::Striking) {
        Some(carried) if link.get(WAND.name).or(link.get("spell")).is_none() => {
            link.with_value(&WAND, &carried.wand)
        }
        _ => link,
    }
}
