//! Phrases and rows that GnollHack's answers share.

use super::params::HERO_HP;
use crate::answer::{Answer, ChanceRange, Icon, Item, markup};

/// [`ChanceRange::often`], for the hero's death.
pub fn deadly(range: ChanceRange) -> String {
    range.often(|figure| markup::death(figure, range.high))
}

/// A row of a reference page: a few words in bold, and a sentence.
pub fn row(icon: Icon, title: impl Into<String>, detail: impl Into<String>) -> Item {
    Item { icon: Some(icon), title: title.into().into(), detail: detail.into().into(), ..Item::default() }
}

/// Warns that so much damage is possible, to a hero whose hit points were not given.
pub fn ask_for_hit_points(answer: &mut Answer, most_damage: i32) {
    answer.ask_for(&HERO_HP);
    let limit = markup::bad(format!("{most_damage} hit points"));
    let give = markup::field(&HERO_HP, "give yours");
    answer.headline.caution = Some(format!("It can kill you at {limit} or fewer: {give}.").into());
}
