//! Phrases that GnollHack's answers share.

use super::params::HERO_HP;
use crate::answer::{Answer, ChanceRange, Spread, markup};

/// "kills you 3% to 9% of the time, depending on your difficulty".
pub fn kills_you<R>(killed: ChanceRange, spread: &Spread<R>) -> String {
    format!("kills you {}{}", killed.often_deadly(), spread.depending(&[killed]))
}

/// Warns that so much damage is possible, to a hero whose hit points were not given.
pub fn ask_for_hit_points(answer: &mut Answer, most_damage: i32) {
    answer.ask_for(&HERO_HP);
    let limit = markup::bad(format!("{most_damage} hit points"));
    let give = markup::field(&HERO_HP, "give yours");
    answer.headline.caution = Some(format!("It can kill you at {limit} or fewer: {give}.").into());
}
