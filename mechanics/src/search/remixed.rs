//! Remixed Dungeon's appearances, prices and messages.

use super::{EXACT, Search};
use crate::fill;
use crate::link::Options;
use crate::remixed::{self, DEEPEST, Wand};

/// The highest level that a price is taken to mean.
const HIGHEST_LEVEL: i32 = 10;

pub(super) fn clues(search: &mut Search) {
    remixed::messages(&mut |message, title, page| search.hear(message, title, page));
    search.find_looks(
        Options::Words(Wand::WOODS),
        "Looks are shuffled in each game: see how common each wand is",
        "generate/",
    );
    let Some(price) = search.price() else { return };
    for level in 0..=HIGHEST_LEVEL {
        let (value, link) = (Wand::value(level), fill!("price/?wand=lightning&level={}&", level));
        let mut add = |label: &str, query: &str| {
            let detail = if level == 0 { "Any wand at +0, or of unknown level" } else { "Any wand at +{}" };
            search.add(EXACT, label, &fill!(detail, level), &[&link, query].concat());
        };
        if let Some(depth) = (1..=DEEPEST).find(|depth| value * Wand::markup(*depth) == price) {
            add(&fill!("A shop asks {} from depth {}", price, depth), &fill!("depth={}", depth));
        }
        if value == price {
            add(&fill!("A shop pays {}", price), "deal=sell");
        }
    }
}
