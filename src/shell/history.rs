//! Moving between pages without loading them: the address bar, link clicks and focus.

use super::{Action, search};
use crate::browser;
use crate::route::Route;
use crate::run::store;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlSelectElement, KeyboardEvent, MouseEvent};
use yew::Callback;
use zapwise_mechanics::Game;

/// Where a newly drawn page puts the reader.
#[derive(Clone, Copy, PartialEq)]
pub enum Arrival {
    AtTop,
    /// By Back or Forward: the browser restores the scroll position.
    Returning,
    /// Focus stays where it is.
    InPlace,
}

thread_local! {
    /// Counts changes of address, so that a retry can tell whether it is still wanted.
    static CHANGES: Cell<u32> = const { Cell::new(0) };
}

fn count_change() -> u32 {
    CHANGES.set(CHANGES.get() + 1);
    CHANGES.get()
}

pub fn push(address: &str) {
    count_change();
    if let Ok(history) = browser::window().history() {
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(&["./", address].concat()));
    }
}

pub fn replace(address: &str) {
    if let Ok(history) = browser::window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&["./", address].concat()));
    }
    // Browsers refuse changes that come too fast, as from a key held down.
    let (change, address) = (count_change(), address.to_owned());
    if browser::current_link() != address {
        let retry = move || {
            if CHANGES.get() == change {
                replace(&address);
            }
        };
        browser::after(1000, Box::new(retry));
    }
}

/// Listens, for as long as the page lives, to Back and Forward, to the stored run, and for `/`.
pub fn listen(send: &Callback<Action>) {
    let sender = |action: fn() -> Action| {
        let send = send.clone();
        browser::listener(Box::new(move |_| send.emit(action())))
    };
    let window = browser::window();
    window.set_onpopstate(Some(&sender(|| {
        count_change();
        Action::BackOrForward
    })));
    store::watch(&sender(|| Action::RunChanged));
    window.set_onkeydown(Some(&browser::listener(Box::new(|event| {
        let key: &KeyboardEvent = event.unchecked_ref();
        let typing = closest(&event, "input:not([type=checkbox], [type=radio]), textarea").is_some();
        if key.key() == "/" && !typing && !key.ctrl_key() && !key.meta_key() {
            event.prevent_default();
            focus(search::ID);
        } else if key.key() == "Escape" && close_menu() {
            focus("menu-button");
        }
    }))));
}

/// Handles plain clicks on links within the site.
pub fn link_clicks(send: Callback<Action>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        if closest(&event, "#menu").is_none() {
            close_menu();
        }
        let click: &MouseEvent = event.unchecked_ref();
        if event.default_prevented()
            || click.ctrl_key()
            || click.meta_key()
            || click.shift_key()
            || click.alt_key()
        {
            return;
        }
        // Every link of the site's own is relative to its root.
        let link = closest(&event, "a[href]:not([download], [href*='#'], [href^='http'])");
        let Some(href) = link.and_then(|link| link.get_attribute("href")) else { return };
        event.prevent_default();
        close_menu();
        send.emit(Action::Open(href.trim_start_matches("./").into()));
    })
}

/// Names the document after its heading, and moves to it as loading a page would.
pub fn arrive(arrival: Arrival, route: &Route, game: Game) {
    // Once a player has used a `select`, it no longer follows its `selected` attributes.
    if let Some(switch) = browser::element("game") {
        switch.unchecked_ref::<HtmlSelectElement>().set_value(game.slug());
    }
    let heading = browser::document().query_selector("h1").ok().flatten();
    browser::document()
        .set_title(&route.title(&heading.and_then(|h1| h1.text_content()).unwrap_or_default()));
    if arrival != Arrival::InPlace {
        focus("main");
    }
    if arrival == Arrival::AtTop {
        browser::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

pub fn focus(id: &str) {
    if let Some(element) = browser::element(id) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

/// Whether the menu was open.
fn close_menu() -> bool {
    let open = browser::element("menu").filter(|menu| menu.has_attribute("open"));
    open.is_some_and(|menu| menu.remove_attribute("open").is_ok())
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
