//! What an unidentified wand looks like (`objects.c`). Looks are shuffled afresh for each game.

use super::Version;
use crate::link::{Choice, Options};

const LOOKS: &str = "aluminum balsa brass copper crystal curved ebony forked glass hexagonal iridium iron \
    jeweled long maple marble oak pine platinum redwood runed short silver spiked steel tin uranium zinc";

pub const OPTIONS: Options = Options::Of(|game| looks(game.into()).into_iter().map(choice).collect());

/// A version's looks, in alphabetical order. There are three more than there are wands.
pub fn looks(version: Version) -> Vec<&'static str> {
    LOOKS.split(' ').filter(|&look| look != "redwood" || version >= Version::V500).collect()
}

fn choice(look: &'static str) -> Choice {
    let also = match look {
        "aluminum" => "aluminium",
        "jeweled" => "jewelled",
        _ => "",
    };
    Choice { also, ..Choice::new(look) }
}
