//! NetHack's fight tools, as a player meets them.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod agreement;
mod escapes;
mod exceptions;
mod fights;
mod monsters;
mod pack;
mod rooms;
mod snapshots;
mod what_to_do;
mod zapped;
mod zaps;

use support::reading;

fn advise(query: &str) -> zapwise_mechanics::Answer {
    support::answer(&format!("nethack-3.6.7/advise/?{query}"))
}
