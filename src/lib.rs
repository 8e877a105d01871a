//! The Zapwise site: Yew components that draw what `zapwise-mechanics` answers.
//!
//! Components render without a browser, because the build prerenders them:
//! touch `window` only in effects and callbacks. The document's `<base>` is
//! the site's root, so a link such as `remixed/lightning/` is also an `href`.

pub mod browser;
pub mod element;
pub mod notebook;
pub mod route;
pub mod run;
pub mod shell;
pub mod tool;
pub mod worker;

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// Replaces the prerendered page with the running app.
pub fn mount() {
    let searching = browser::document().query_selector(".search :focus").ok().flatten();
    let typed = searching.map(|input| input.unchecked_into::<HtmlInputElement>().value());
    if let Some(root) = browser::element("app") {
        let props = shell::Props { address: browser::current_link(), live: true, typed };
        yew::Renderer::<shell::App>::with_root_and_props(root, props).render();
    }
}
