//! One test binary, with a module for each area.

mod attrition;
mod gnollhack;
mod links;
mod measured;
mod nethack_spoiler;
mod nethack_brute_force;
mod nethack_fights;
mod nethack_rooms;
mod properties;
mod random_links;
mod nethack_screen;
mod remixed;
pub mod support;
mod wire;
