//! Moving between pages without loading them: the address bar, link clicks and the site's keys.

use super::{Site, search};
use crate::browser;
use crate::ui::{self, Act, Action, Timer};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use zapwise_mechanics::fill;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = history, js_name = pushState)]
    fn push_state(state: Option<Element>, unused: &str, address: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch, js_namespace = history, js_name = replaceState)]
    fn replace_state(state: Option<Element>, unused: &str, address: &str) -> Result<(), JsValue>;
}

pub fn push(address: &str) {
    let _ = push_state(None, "", &fill!("./{}", address));
}

/// Writes the site's address over the current entry.
pub fn replace(site: &mut Site) {
    let _ = replace_state(None, "", &fill!("./{}", &site.address));
    // Browsers refuse changes that come too fast, as from a key held down.
    let refused = browser::current_link() != site.address;
    site.retry = refused.then(|| Timer::start(1000, Action::Site(|site, _| replace(site)), 0));
}

/// Listens, for as long as the page lives, to Back and Forward, and for `/` and Escape.
pub fn listen() {
    browser::listen("popstate", &Action::Site(go_back).function(0));
    let press = browser::function(Box::new(|event| press(&Act { event, name: "", number: 0 })));
    browser::listen("keydown", &press);
}

/// After Back or Forward, the browser restores the scroll position.
fn go_back(site: &mut Site, _: &Act) {
    let address = browser::current_link();
    if address != site.address {
        ui::once_drawn("main", browser::focus);
        site.show(address);
    }
}

fn press(act: &Act) {
    let typing = closest(act, "input:not([type=checkbox], [type=radio]), textarea").is_some();
    // Some keyboards need Alt for a slash.
    let command = act.pointer().ctrl_key() || act.pointer().meta_key();
    let id = match act.key().as_str() {
        "/" if !typing && !command => search::ID,
        "Escape" if close_menu() => "menu-button",
        _ => return,
    };
    act.event.prevent_default();
    browser::element(id).inspect(browser::focus);
}

/// Handles plain clicks on links within the site.
pub fn follow_link(site: &mut Site, act: &Act) {
    if closest(act, "#menu").is_none() {
        close_menu();
    }
    // Every link of the site's own is relative to its root.
    let link = closest(act, "a[href]:not([download], [href*='#'], [href^='http'])");
    if let Some(href) = link.and_then(|link| link.get_attribute("href"))
        && act.is_plain_click()
        && !act.event.default_prevented()
    {
        act.event.prevent_default();
        close_menu();
        site.go(href.strip_prefix("./").unwrap_or(&href).into());
    }
}

/// Whether the menu was open.
fn close_menu() -> bool {
    browser::find("#menu[open]").is_some_and(|menu| menu.remove_attribute("open").is_ok())
}

fn closest(act: &Act, selector: &str) -> Option<Element> {
    act.input().closest(selector).ok()?
}
