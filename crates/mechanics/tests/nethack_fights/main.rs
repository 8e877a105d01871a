//! NetHack's fight tools, as a player meets them.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod escapes;
mod exceptions;
mod fights;
mod monsters;
mod pack;
mod reading;
mod rooms;
mod snapshots;
mod what_to_do;
mod zapped;
mod zaps;
