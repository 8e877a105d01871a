#![doc = include_str!("../README.md")]

// Each group of modules depends only on those above it.
mod group;
pub mod text;

mod game;

pub mod param;

pub mod answer;
pub mod board;

pub mod link;
mod prose;

pub mod gnollhack;
pub mod nethack;
pub mod remixed;

mod ask;

pub mod character;

pub mod paste;

pub mod search;

pub use answer::{Answer, Detail};
pub use ask::{Question, ask, ask_at_once, ask_with};
pub use game::{Family, Game};
pub use link::Link;
pub use param::Fault;
pub use zapwise_odds as odds;
pub use zapwise_rules as rules;
