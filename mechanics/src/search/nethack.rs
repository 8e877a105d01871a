//! NetHack's appearances, prices and messages.

use super::Search;

pub(super) fn clues(search: &mut Search) {
    if let Some(score) = search.heard("You wrest one last charge from the worn-out wand.") {
        search.add(
            score,
            "Wrest a last charge",
            "You wrest one last charge from the worn-out wand.",
            "wrest/",
        );
    }
}
