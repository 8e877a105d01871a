//! The Zapwise site: a Yew app that draws what `zapwise-mechanics` answers.
//!
//! It draws without a browser, because the build prerenders it: touch `window` only in actions.
//! The document's `<base>` is the site's root, so a link such as `remixed/lightning/` is also an
//! `href`.

mod browser;
pub mod route;
mod run;
mod shell;
mod tool;
pub mod ui;
pub mod worker;

/// Replaces the prerendered page with the running app.
pub fn mount() {
    if let Some(root) = browser::element("app") {
        yew::Renderer::<ui::View>::with_root_and_props(root, ui::open(browser::current_link())).render();
    }
}
