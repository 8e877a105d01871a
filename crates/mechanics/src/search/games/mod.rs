//! What each game has of its own: appearances, prices, messages and its players' words.

mod gnollhack;
mod nethack;
mod remixed;

use super::hits::Search;
use super::names;
use super::query::Query;
use crate::{Family, Game};

pub use nethack::version_note;

/// What its players call things, which leads to its pages from any game.
pub fn find_words(search: &mut Search<'_>) {
    match search.game.family() {
        Family::NetHack(_) => names::find_topics(search, nethack::TOPICS),
        Family::GnollHack => gnollhack::find_words(search),
        Family::Remixed => remixed::find_words(search),
    }
}

/// Its messages, looks and prices.
pub fn find_own(search: &mut Search<'_>) {
    match search.game.family() {
        Family::NetHack(version) => nethack::find(search, version),
        Family::GnollHack => gnollhack::find(search),
        Family::Remixed => remixed::find(search),
    }
}

/// See [`Details`](super::hits::Details).
pub fn details(query: &Query, game: Game) -> Vec<(&'static str, String)> {
    match game.family() {
        Family::NetHack(_) => nethack::details(query),
        Family::Remixed => remixed::details(query),
        Family::GnollHack => Vec::new(),
    }
}
