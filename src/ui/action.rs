//! What happens on an event, or after a wait.

use crate::browser;
use crate::shell::Site;
use crate::tool::Page;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlInputElement, KeyboardEvent, PointerEvent};

/// A change to the site. Actions capture nothing, so that they all share one closure in the wasm;
/// an [`Act`] tells them what they act on.
#[derive(Clone, Copy)]
pub enum Action {
    Site(fn(&mut Site, &Act)),
    Page(fn(&mut Page, &Act)),
}

impl Action {
    pub(super) fn run(self, act: &Act) {
        super::change(&mut |site| match (self, &mut site.page) {
            (Self::Site(action), _) => action(site, act),
            (Self::Page(action), Some(page)) => page.handle(action, act),
            _ => {}
        });
    }

    /// A function for the browser to call.
    pub fn function(self, number: i32) -> Function {
        browser::function(Box::new(move |event| self.run(&Act { event, name: "", number })))
    }
}

/// An event, with the name and number of the element that listened for it.
pub struct Act<'a> {
    pub event: Event,
    pub name: &'a str,
    pub number: i32,
}

impl Act<'_> {
    /// The control that the event came from. A `select` or `textarea` has a value too.
    pub fn input(&self) -> HtmlInputElement {
        self.event.target().map_or(JsValue::NULL, Into::into).unchecked_into()
    }

    /// What that control holds.
    pub fn value(&self) -> String {
        self.input().value()
    }

    /// What a menu that acts at once holds. The menu goes back to its prompt.
    pub fn take_value(&self) -> String {
        let value = self.value();
        self.input().set_value("");
        value
    }

    pub fn key(&self) -> String {
        self.event.unchecked_ref::<KeyboardEvent>().key()
    }

    pub fn pointer(&self) -> &PointerEvent {
        self.event.unchecked_ref()
    }

    /// Sends the pointer's events to the element with this `id`, until it is lifted.
    pub fn capture_pointer(&self, id: &str) {
        browser::element(id).map(|element| element.set_pointer_capture(self.pointer().pointer_id()));
    }

    /// Whether Ctrl, Alt or Meta is held, for a key as for a pointer.
    pub fn is_command(&self) -> bool {
        let held = self.pointer();
        held.ctrl_key() || held.alt_key() || held.meta_key()
    }

    /// Whether a click asks to follow a link here, rather than in another tab.
    pub fn is_plain_click(&self) -> bool {
        !self.is_command() && !self.pointer().shift_key()
    }
}

/// An action that runs after a wait, unless this is dropped first.
pub struct Timer(i32);

impl Timer {
    pub fn start(milliseconds: i32, action: Action, number: i32) -> Self {
        Self(browser::set_timeout(&action.function(number), milliseconds))
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        browser::clear_timeout(self.0);
    }
}
