//! The Zapwise site: Yew components that draw what `zapwise-mechanics` answers.
//!
//! Components render without a browser, because the build prerenders them:
//! touch `window` only in effects and callbacks. The document's `<base>` is
//! the site's root, so a link such as `remixed/lightning/` is also an `href`.

pub mod browser;
pub mod element;
pub mod shell;

/// Replaces the prerendered page with the running app.
pub fn mount() {
    if let Some(root) = browser::element("app") {
        yew::Renderer::<shell::App>::with_root(root).render();
    }
}
