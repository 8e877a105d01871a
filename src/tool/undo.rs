//! Undo, for the board and the notebook, and the values that invalid boxes fall back on.

use super::{Page, board, notebook};
use crate::ui::{Act, El, Stamp, button};
use zapwise_mechanics::Link;
use zapwise_mechanics::link::SEED;

#[derive(Default)]
pub struct History {
    /// Earlier inputs, each with what was saved of them, the latest last.
    links: Vec<(Link, Link)>,
    /// What was saved before the last edit, or before the typing that it was part of.
    fallback: Option<Link>,
    /// The last edit was a keystroke, so its value may be only the start of one.
    typing: bool,
    /// The stroke or the typing that made the last step. Going on with it makes no other.
    gesture: String,
}

impl History {
    pub fn end_gesture(&mut self) {
        self.gesture.clear();
    }

    /// The inputs from before `gesture`, if it is still going on.
    pub fn before(&self, gesture: &str) -> Option<&Link> {
        self.links.last().map(|step| &step.0).filter(|_| !gesture.is_empty() && gesture == self.gesture)
    }
}

impl Page {
    /// The inputs to save: those that are invalid are as they were before they were typed into.
    pub fn to_save(&self) -> Link {
        let blank = Link::new(self.link.game, self.link.tool);
        self.link.valid_or(self.history.fallback.as_ref().unwrap_or(&blank))
    }

    /// Changes the inputs, as if the only step so far had been from `before`.
    pub fn step_from(&mut self, before: Link, link: Link) {
        self.edit(link);
        self.history = History { links: vec![(before.clone(), before)], ..History::default() };
        (self.stamps.form, self.stamps.answer) = (Stamp::fresh(), Stamp::fresh());
    }
}

/// Has an element that holds the form tell when a value is still being typed.
pub fn watch_typing(around: El) -> El {
    let around = around.on("input", |page, act| {
        let entered = js_sys::Reflect::get(&act.event, &"data".into()).ok().and_then(|data| data.as_string());
        page.history.typing = entered.is_none_or(|text| text.len() <= 1);
        page.nothing_changed();
    });
    around.on("focusout", |page, _| {
        page.history.typing = false;
        if notebook::is_shown(page) {
            page.history.end_gesture();
        }
        page.nothing_changed();
    })
}

/// Keeps the inputs as they give way to `next`. A roll is no step.
pub fn remember(page: &mut Page, gesture: &str, next: &Link) {
    let saved = page.to_save();
    if !std::mem::take(&mut page.history.typing) || page.history.fallback.is_none() {
        page.history.fallback = Some(saved.clone());
    }
    let mut old = page.link.clone();
    old.set(SEED.name, &next.get(SEED.name));
    let undoable = board::design(page).is_some() || notebook::is_shown(page);
    if undoable && old != *next && page.history.before(gesture).is_none() {
        page.history.links.push((page.link.clone(), saved));
        page.history.gesture = gesture.into();
    }
}

pub fn undo(page: &mut Page, _: &Act) {
    let Some((link, saved)) = page.history.links.pop() else { return };
    let depth = page.history.links.len();
    (page.editor.picked, page.form.draft) = (None, None);
    page.edit(link);
    page.history.links.truncate(depth);
    page.history.fallback = Some(saved);
    page.history.end_gesture();
}

pub fn draw(page: &Page) -> El {
    button("button", "Undo", undo).flag("disabled", page.history.links.is_empty())
}
