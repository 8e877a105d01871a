//! Filling in the tools that read the saved wand notebook.

use super::implied::{self, DUPE};
use super::sheet;
use crate::Game;
use crate::link::{Link, Tool};
use crate::nethack::identify::{self, KNOWN, UNNAMED};
use crate::nethack::inventory::WANDS;
use crate::nethack::params;
use crate::nethack::tools::advise;
use crate::param::items;
use std::collections::BTreeSet;
use zapwise_rules::nethack::Role;

/// A link to the notebook or for advice, with each price held to the Charisma that it was quoted at.
pub(super) fn pin_prices(link: &Link) -> Link {
    link.with(&identify::pin_prices(&notes_of(link)).query())
}

/// The wands that a link for advice lists, as a link to the notebook. `None` for any other link.
pub fn listed_wands(link: &Link) -> Option<Link> {
    (is_taken_by(link.tool) && wand_count(link) > 0).then(|| notes_of(link).without_view())
}

fn notes_of(link: &Link) -> Link {
    let is_note = |name: &str| identify::TOOL.param(name).is_some() || link.tool.param(name).is_none();
    let inputs = link.inputs.iter().filter(|(name, _)| is_note(name)).cloned().collect();
    Link { game: link.game, tool: &identify::TOOL, inputs }
}

/// The game's notebook, if it has one.
pub(super) fn tool(game: Game) -> Option<&'static Tool> {
    game.nethack().map(|_| &identify::TOOL)
}

/// The saved notebook of a character. An imported one may spell its inputs as any link can.
pub(super) fn saved(sheet: &Link, notebook: &str) -> Option<Link> {
    let mut saved = Link::new(sheet.game, tool(sheet.game)?).with(notebook).canonical();
    let was_novice = implied::named(sheet, params::ROLE.name) == Some(Role::Tourist)
        && saved.get(params::DUPE.name).is_some();
    if implied::by(sheet).contains(&DUPE) {
        // A novice has been a dupe for every price so far.
        DUPE.add_to(&mut saved);
    } else if was_novice && saved.get(params::CHARISMA.name).is_some() {
        saved = pin_prices(&saved);
        saved.set(params::DUPE.name, &sheet.get(params::DUPE.name).unwrap_or_default());
    }
    Some(saved.canonical())
}

/// A link to the notebook, with the saved clues after its own. `mine` is what it takes of the character.
pub(super) fn joined(link: &Link, mut saved: Link, mine: &Link) -> Link {
    // Nothing says that two wands with no look are one.
    if link.get(UNNAMED).is_some() {
        saved.remove(UNNAMED);
    }
    // Prices stay at the Charisma that they were quoted at.
    let now = sheet::under(mine.clone(), link);
    if now.inputs.iter().any(|(name, value)| saved.get(name).as_ref() != Some(value)) {
        saved = pin_prices(&saved).with(&now.query());
    }
    let mut joined = link.clone();
    joined.inputs.extend(saved.inputs.into_iter().filter(|input| !link.inputs.contains(input)));
    joined
}

/// Whether a link asks which wand to zap, and lists none.
pub(super) fn lacks_wands(link: &Link) -> bool {
    is_taken_by(link.tool) && wand_count(link) == 0
}

/// Whether a tool chooses among the notebook's wands.
pub(super) fn is_taken_by(tool: &Tool) -> bool {
    *tool == advise::TOOL
}

/// Whether a link is to the notebook or for advice, and has wands.
pub(super) fn lists_wands(link: &Link) -> bool {
    (*link.tool == identify::TOOL || is_taken_by(link.tool)) && wand_count(link) > 0
}

/// What a link to the notebook says of its wands, in no order.
pub(super) fn wand_inputs(notes: &Link) -> BTreeSet<(String, String)> {
    let inputs = pin_prices(notes).canonical().inputs.into_iter();
    inputs.filter(|(name, _)| is_about_wands(notes.tool, name)).collect()
}

/// A link for advice, without its wands.
pub(super) fn removed_from(link: &Link) -> Link {
    let mut bare = link.clone();
    bare.inputs.retain(|(name, _)| !is_about_wands(link.tool, name));
    bare
}

/// A link for advice that lists no wands, with those of another.
pub fn with_wands_of(link: &Link, other: &Link) -> Link {
    let mut armed = removed_from(link);
    armed
        .inputs
        .extend(pin_prices(other).inputs.into_iter().filter(|(name, _)| is_about_wands(other.tool, name)));
    armed.canonical()
}

/// Whether an input of a link for advice is a look, or a list of identified wands.
fn is_about_wands(tool: &'static Tool, name: &str) -> bool {
    tool.param(name).is_none() || [WANDS.name, KNOWN.name].contains(&name)
}

/// How many wands a link to the notebook or for advice has: one for each look, and those carried.
pub fn wand_count(link: &Link) -> usize {
    let params = link.tool.all_params();
    let looks = link.inputs.iter().filter(|(name, _)| params.iter().all(|param| param.name != name));
    looks.count() + items(&link.get(WANDS.name).unwrap_or_default()).count()
}
