//! The one box for search and pastes.

use yew::prelude::*;
use zapwise_mechanics::Game;

/// A text to search for as a page opens.
#[derive(Clone, PartialEq)]
pub struct Sought {
    pub text: String,
    /// The history entry that asks for it.
    pub entry: u32,
}

#[derive(PartialEq, Properties)]
pub struct FinderProps {
    pub game: Game,
    /// A text to start with, taking the focus.
    pub sought: Option<Sought>,
    /// The home page's, with a Paste button.
    #[prop_or_default]
    pub large: bool,
}

#[component]
pub fn Finder(_: &FinderProps) -> Html {
    html! {
        <form class="finder" role="search" action="./">
            <input id="search" name="q" aria-label="Paste or search" placeholder="Paste or search" />
        </form>
    }
}
