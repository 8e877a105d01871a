//! The player's character: the inputs that stay the same from one question to the next.
//!
//! A character is a query string. It fills in any tool that has inputs of the same names.

use crate::link::{Kind, Param, Tool};
use crate::{Fault, Game, Link};
use std::sync::OnceLock;

/// In the order of the form. A game's character has those that its tools take.
const INPUTS: &str = "role race class difficulty xl depth hero-hp hero-ac max-mana int wis cha charisma dex luck ring-of-power dupe hero wearing";

/// The tool whose link is a notebook of clues about the wands of one game.
const NOTEBOOK: &str = "identify";

/// A game's character as a link, so that it is edited and checked as any link is.
pub fn sheet(game: Game, character: &str) -> Link {
    static SHEETS: [OnceLock<Tool>; 5] = [const { OnceLock::new() }; 5];
    let tool = SHEETS[game as usize].get_or_init(|| {
        let params: Vec<&Param> = INPUTS.split(' ').filter_map(|name| sheet_param(game, name)).collect();
        Tool { slug: "run", title: "My run", params: params.leak(), ..Tool::CALCULATOR }
    });
    Link::new(game, tool).with(character)
}

/// The first tool's input of that name, made optional: a blank says nothing about the player.
fn sheet_param(game: Game, name: &str) -> Option<&'static Param> {
    // Outside NetHack, `hero` holds passing states such as confusion.
    if name == "hero" && game > Game::NetHack500 {
        return None;
    }
    let param =
        game.tools().iter().find_map(|tool| tool.param(name)).filter(|param| param.exists_in(game))?;
    let default = if matches!(param.kind, Kind::Flag) { param.default } else { "" };
    Some(Box::leak(Box::new(Param { default, blank: "", required: false, advanced: false, ..*param })))
}

/// A link with the character and notebook filled in, where the link itself is silent. A bare
/// link to a tool that needs inputs starts from the tool's example.
pub fn fill(link: &Link, character: &str, notebook: &str) -> Link {
    let (game, tool) = (link.game, link.tool);
    let mut mine = Link::new(game, tool).with(if tool.slug == NOTEBOOK { notebook } else { "" });
    let sheet = sheet(game, character);
    for (name, value) in &sheet.check().0.link.inputs {
        // A tool takes the items of a list that it knows.
        let Some(param) = tool.param(name) else { continue };
        let known: Vec<&str> = value.split(',').filter(|item| param.read(game, item).is_ok()).collect();
        mine.set(name, &known.join(","));
    }
    if mine.inputs.is_empty() {
        return link.clone();
    }
    let mut filled = Link::new(game, tool);
    if link.inputs.is_empty() && tool.slug != NOTEBOOK {
        filled = filled.with(tool.example);
        // The example's hero is not this player.
        filled.inputs.retain(|(name, _)| {
            sheet.tool.param(name).is_none() || tool.param(name).is_some_and(|p| p.required)
        });
    }
    let filled = filled.with(&mine.query());
    let mut filled = filled.with(&link.query());
    if let Some(subject) = tool.subject {
        filled.set(subject.name, &link.get(subject.name));
    }
    filled.question().map_or(filled, |question| question.link)
}

/// The game's notebook, opened at `notebook`, if the game has one.
pub fn notebook_link(game: Game, notebook: &str) -> Option<Link> {
    let tool = game.tools().iter().find(|tool| tool.slug == NOTEBOOK)?;
    Some(Link::new(game, tool).with(notebook))
}

/// The clues of a link to the notebook, without the character's inputs. `None` for other links.
pub fn notebook_of(link: &Link) -> Option<Result<String, Fault>> {
    let sheet = sheet(link.game, "").tool;
    (link.tool.slug == NOTEBOOK).then(|| {
        let mut clues = link.question()?.link;
        clues.inputs.retain(|(name, _)| sheet.param(name).is_none());
        Ok(clues.query())
    })
}
