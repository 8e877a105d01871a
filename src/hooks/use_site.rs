use yew::prelude::*;

/// How a component leads to other pages. An address is relative to the site's root.
#[derive(Clone, Default, PartialEq)]
pub struct Site {
    /// The open page's address, without its query.
    pub path: AttrValue,
    /// Opens an address as a click on a link to it would.
    pub navigate: Callback<String>,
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
}

#[hook]
pub fn use_site() -> Site {
    use_context().unwrap_or_default()
}
