//! One test binary, with a module for each area.

mod attrition;
mod gnollhack;
mod measured;
mod nethack_spoiler;
mod remixed;
pub mod support;
