//! Undo, for the board and the notebook.

use super::{Page, board, notebook};
use crate::ui::{Act, El, button};
use zapwise_mechanics::Link;
use zapwise_mechanics::link::SEED;

#[derive(Default)]
pub struct History {
    /// Earlier inputs, the latest last.
    links: Vec<Link>,
    /// The stroke or the typing that made the last step. Going on with it makes no other.
    gesture: String,
}

impl History {
    pub fn end_gesture(&mut self) {
        self.gesture.clear();
    }

    /// The inputs from before `gesture`, if it is still going on.
    pub fn before(&self, gesture: &str) -> Option<&Link> {
        self.links.last().filter(|_| !gesture.is_empty() && gesture == self.gesture)
    }
}

/// Keeps the inputs as they give way to `next`. A roll is no step.
pub fn remember(page: &mut Page, gesture: &str, next: &Link) {
    let mut old = page.link.clone();
    old.set(SEED.name, &next.get(SEED.name));
    let undoable = board::design(page).is_some() || notebook::is_shown(page);
    if undoable && old != *next && page.history.before(gesture).is_none() {
        page.history.links.push(page.link.clone());
        page.history.gesture = gesture.into();
    }
}

pub fn undo(page: &mut Page, _: &Act) {
    let Some(link) = page.history.links.pop() else { return };
    let depth = page.history.links.len();
    (page.editor.picked, page.form.draft) = (None, None);
    page.edit(link);
    page.history.links.truncate(depth);
    page.history.end_gesture();
}

pub fn draw(page: &Page) -> El {
    button("button", "Undo", undo).flag("disabled", page.history.links.is_empty())
}
