//! Remixed Dungeon's appearances, prices and messages.

use super::{EXACT, Search, names};
use crate::fill;
use crate::link::Options;
use crate::remixed::{self, DEEPEST, Wand};

/// The highest level that a price is taken to mean.
const HIGHEST_LEVEL: i32 = 10;

pub(super) fn clues(search: &mut Search) {
    remixed::messages(&mut |message, title, page| search.hear(message, title, page));
    names::find_looks(
        search,
        Options::Words(Wand::WOODS),
        "Looks are shuffled in each game: see how common each wand is",
        "generate/",
    );
    let Some(price) = search.price() else { return };
    for level in 0..HIGHEST_LEVEL + 1 {
        let value = Wand::value(level);
        let mut add = |label: &str, page: &str, depth: i32| {
            let detail = if level == 0 { "Any wand at +0, or of unknown level" } else { "Any wand at +{}" };
            search.add(EXACT, fill!(label, price, depth), &fill!(detail, level), &fill!(page, level, depth));
        };
        if let Some(depth) = (1..DEEPEST + 1).find(|depth| value * Wand::markup(*depth) == price) {
            add("A shop asks {} from depth {}", "price/?wand=lightning&level={}&depth={}", depth);
        }
        if value == price {
            add("A shop pays {}", "price/?wand=lightning&level={}&deal=sell", 0);
        }
    }
}
