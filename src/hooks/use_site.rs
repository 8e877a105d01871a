use crate::browser;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::Game;

/// How a component leads to other pages. An address is relative to the site's root.
#[derive(Clone, Default, PartialEq)]
pub struct Site {
    /// The open page's address, without its query.
    pub path: AttrValue,
    /// Opens an address as a click on a link to it would, with the character filled in where it is silent.
    pub navigate: Callback<String>,
    /// [`navigate`](Self::navigate) for what the player has done in the game, as a click on a link with
    /// `data-action` would. A charge that it spends is taken off the saved notebook.
    pub act: Callback<String>,
    /// Opens exactly this address, as a click on a link with `data-exact` would.
    pub open: Callback<String>,
    /// Chooses a game, and opens its nearest page.
    pub switch: Callback<Game>,
}

impl Site {
    /// The `href` of an address, or of an `#anchor` on this page.
    pub fn href(&self, address: &str) -> String {
        // The document's `<base>` is the site's root.
        match address {
            "" => "./".into(),
            anchor if anchor.starts_with('#') => format!("./{}{anchor}", self.path),
            address => address.into(),
        }
    }

    /// Takes a plain click on any link within the site, so that no page is loaded.
    pub fn take_click(&self, event: &MouseEvent) {
        if browser::is_modified(event) || event.button() != 0 || event.default_prevented() {
            return;
        }
        let inside = "a[href]:not([download], [target], [href^='http'])";
        let Some(anchor) = event.target_dyn_into::<Element>().and_then(|at| at.closest(inside).ok()?) else {
            return;
        };
        event.prevent_default();
        let href = anchor.get_attribute("href").unwrap_or_default();
        let address = href.strip_prefix("./").unwrap_or(&href);
        match address.split_once('#') {
            Some((path, id)) if path.is_empty() || path == self.path => browser::jump_to(id),
            _ if anchor.has_attribute("data-exact") => self.open.emit(address.into()),
            _ if anchor.has_attribute("data-action") => self.act.emit(address.into()),
            _ => self.navigate.emit(address.into()),
        }
    }
}

#[hook]
pub fn use_site() -> Site {
    use_context().unwrap_or_default()
}
