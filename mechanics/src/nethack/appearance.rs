//! What an unidentified wand looks like (`objects.c`). Looks are shuffled afresh for each game.

use super::{Version, params};
use crate::link::Options;
use crate::pieces;

const LOOKS: &str = "aluminum balsa brass copper crystal curved ebony forked glass hexagonal iridium iron \
    jeweled long maple marble oak pine platinum redwood runed short silver spiked steel tin uranium zinc";
const ALIASES: &[&str] = &["aluminum aluminium", "jeweled jewelled"];

pub const OPTIONS: Options = Options::Of(|game| params::choices(&looks(game.into()), ALIASES));

/// A version's looks, in alphabetical order. There are three more than there are wands.
pub fn looks(version: Version) -> Vec<&'static str> {
    let mut looks = pieces::split(LOOKS, ' ');
    if version < Version::V500 {
        looks.retain(|&look| look != "redwood");
    }
    looks
}
