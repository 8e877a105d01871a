//! What each game has of its own: appearances, prices, messages and its players' words.

mod gnollhack;
mod nethack;
mod remixed;

use super::hits::Search;
use super::query::Query;
use crate::{Family, Game};

pub use nethack::version_note;

pub fn find_own(search: &mut Search<'_>) {
    match search.game.family() {
        Family::NetHack(version) => nethack::find(search, version),
        Family::GnollHack => gnollhack::find(search),
        Family::Remixed => remixed::find(search),
    }
}

/// See [`Details`](super::names::Details).
pub fn details(query: &Query, game: Game) -> Vec<(&'static str, String)> {
    match game.family() {
        Family::NetHack(_) => nethack::details(query),
        Family::GnollHack | Family::Remixed => Vec::new(),
    }
}
