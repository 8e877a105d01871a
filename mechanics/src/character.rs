//! The player's character: the inputs that stay the same from one question to the next.
//!
//! A character is a query string. It fills in any tool that has inputs of the same names.

use crate::answer::append;
use crate::fill;
use crate::link::{Kind, Param, Tool};
use crate::nethack::identify;
use crate::nethack::identify::notebook::{UNNAMED, pin_prices};
use crate::nethack::price::{CHARISMA, DUPE, SEASONED_TOURIST};
use crate::nethack::tools::advise;
use crate::{Fault, Game, Link, pieces};
use std::sync::OnceLock;

/// In the order of the form. A game's character has those that its tools take.
const INPUTS: &str = "role race class difficulty xl depth hero-hp hero-ac max-mana int wis cha charisma dex con \
    luck ring-of-power dupe hero wearing";

/// The resistances that a role or race gains, and at what level (`attrib.c`). The NetHacks agree.
const NETHACK_GIFTS: &[(&str, i32, &str)] = &[
    ("monk", 1, "sleep-resistance"),
    ("monk", 11, "fire-resistance"),
    ("monk", 13, "cold-resistance"),
    ("monk", 15, "shock-resistance"),
    ("priest", 20, "fire-resistance"),
    ("valkyrie", 1, "cold-resistance"),
];
const GNOLLHACK_GIFTS: &[(&str, i32, &str)] = &[
    ("monk", 1, "sleep-resistance"),
    ("priest", 19, "death-resistance"),
    ("valkyrie", 1, "cold-resistance"),
    ("valkyrie", 15, "shock-resistance"),
    ("elf", 3, "sleep-resistance"),
];

/// A game's character as a link, so that it is edited and checked as any link is.
pub fn sheet(game: Game, character: &str) -> Link {
    static SHEETS: [OnceLock<Tool>; 5] = [const { OnceLock::new() }; 5];
    let tool = SHEETS[game as usize].get_or_init(|| {
        let mut params = Vec::new();
        for &name in &pieces::split(INPUTS, ' ') {
            if let Some(param) = sheet_param(game, name) {
                params.push(param);
            }
        }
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

/// A link with the character filled in where the link itself is silent, and with the notebook if
/// it is a link to that or a bare one for advice. A bare link takes its subjects from the tool's
/// example.
pub fn fill(link: &Link, character: &str, notebook: &str) -> Link {
    let (game, tool, bare) = (link.game, link.tool, link.inputs.is_empty());
    let sheet = with_consequences(&sheet(game, character));
    if *tool == advise::TOOL && bare && !notebook.is_empty() {
        // The example lends its monster, but not its wands.
        let mut saved = pin_prices(&saved_notebook(&sheet, notebook));
        saved.tool = tool;
        return fill(&saved.with(advise::FOE), character, "");
    }
    let (mine, mut filled) = (taken_by(tool, &sheet), link.clone());
    if *tool == identify::TOOL {
        let mut saved = saved_notebook(&sheet, notebook);
        // Nothing says that two wands with no look are one.
        if !link.get(UNNAMED).is_empty() {
            saved.set(UNNAMED, "");
        }
        // Prices stay at the Charisma that they were quoted at.
        if mine.inputs.iter().any(|(name, value)| saved.get(name) != *value) {
            saved = pin_prices(&saved).with(&mine.query());
        }
        for input in &saved.inputs {
            if !link.inputs.contains(input) {
                filled.inputs.push(input.clone());
            }
        }
    } else if sheet.inputs.is_empty() {
        return filled;
    } else {
        if bare {
            filled = filled.with(tool.example);
            filled.drop_example();
            drop_stand_ins(&mut filled, character);
        }
        for (name, value) in &mine.inputs {
            if link.get(name).is_empty() {
                filled.set(name, value);
            }
        }
    }
    canonical(filled)
}

/// Removes what a link has about the hero only because its tool requires it, as `cast/` does a role,
/// if the player has a character.
pub(crate) fn drop_stand_ins(link: &mut Link, character: &str) {
    let sheet = sheet(link.game, character);
    for param in link.tool.params {
        if param.required && !sheet.inputs.is_empty() && sheet.tool.param(param.name).is_some() {
            link.set(param.name, "");
        }
    }
}

/// The valid inputs of a character, with what follows from its role, race and level.
fn with_consequences(sheet: &Link) -> Link {
    let mut sheet = sheet.check().0.link;
    let gifts = match sheet.game {
        Game::NetHack343 | Game::NetHack367 | Game::NetHack500 => NETHACK_GIFTS,
        Game::GnollHack => GNOLLHACK_GIFTS,
        Game::Remixed => &[],
    };
    let mut has = sheet.get("hero");
    for &(who, from, gift) in gifts {
        if (sheet.get("role") == who || sheet.get("race") == who) && level(&sheet) >= from {
            append(&mut has, ",", gift);
        }
    }
    sheet.set("hero", &has);
    if is_tourist(&sheet) && level(&sheet) < SEASONED_TOURIST {
        sheet.set(DUPE.name, "true");
    }
    sheet
}

fn level(sheet: &Link) -> i32 {
    sheet.get("xl").parse().unwrap_or(1)
}

fn is_tourist(sheet: &Link) -> bool {
    sheet.get("role") == "tourist"
}

/// The inputs of a character that a tool takes. Of a list, it takes the items that it knows.
fn taken_by(tool: &'static Tool, sheet: &Link) -> Link {
    let mut taken = Link::new(sheet.game, tool);
    for (name, value) in &sheet.inputs {
        let mut known = String::new();
        for &item in &pieces::split(value, ',') {
            if tool.param(name).is_some_and(|param| param.read(sheet.game, item).is_ok()) {
                append(&mut known, ",", item);
            }
        }
        taken.set(name, &known);
    }
    taken
}

/// A faulty link is left as it is.
fn canonical(link: Link) -> Link {
    link.question().map_or(link, |question| question.link)
}

/// A character's notebook. An imported one may spell its inputs in any way that a link can.
fn saved_notebook(sheet: &Link, notebook: &str) -> Link {
    let mut saved = canonical(Link::new(sheet.game, &identify::TOOL).with(notebook));
    if is_tourist(sheet) && level(sheet) < SEASONED_TOURIST {
        // A novice has been a dupe for every price so far.
        saved.set(DUPE.name, "true");
    } else if is_tourist(sheet) && saved.get(DUPE.name) == "true" && !saved.get(CHARISMA.name).is_empty() {
        saved = pin_prices(&saved);
        saved.set(DUPE.name, &sheet.get(DUPE.name));
    }
    canonical(saved)
}

/// The game's notebook, opened at `notebook`, if the game has one.
pub fn notebook_link(game: Game, notebook: &str) -> Option<Link> {
    Game::NETHACKS.contains(&game).then(|| Link::new(game, &identify::TOOL).with(notebook))
}

/// The canonical query of a link to the notebook. `None` for other links.
pub fn notebook_of(link: &Link) -> Option<Result<String, Fault>> {
    (*link.tool == identify::TOOL).then(|| Ok(link.question()?.link.query()))
}

/// Checks one game of an imported run, given by its slug.
pub fn check_import(slug: &str, character: &str, notebook: &str) -> Result<(), Fault> {
    let unknown = || Fault::about("games", fill!("{} is not a game here", Fault::quote(slug)));
    let game = Game::find(slug).filter(|game| game.slug() == slug).ok_or_else(unknown)?;
    sheet(game, character).question()?;
    match notebook_link(game, notebook) {
        _ if notebook.is_empty() => Ok(()),
        Some(link) => link.question().map(drop),
        None => Err(Fault::about("notebook", fill!("{} has none", game.name()))),
    }
}
