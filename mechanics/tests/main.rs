//! One test binary, with a module for each area.

mod attrition;
mod board;
mod character;
mod examples;
mod gnollhack;
mod identify;
mod links;
mod manual;
mod measured;
mod nethack_advice;
mod nethack_brute_force;
mod nethack_fights;
mod nethack_rooms;
mod nethack_screen;
mod nethack_spoiler;
mod nethack_tools;
mod properties;
mod random_links;
mod readers;
mod released;
mod remixed;
mod search;
mod solver_limits;
pub mod support;
mod whole_question;
mod wire;
