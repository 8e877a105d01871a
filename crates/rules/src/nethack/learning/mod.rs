//! Reading a spellbook (`spell.c:study_book`).
//!
//! ```
//! use zapwise_rules::nethack::learning::Reader;
//! use zapwise_rules::nethack::{Properties, Version::V367};
//!
//! let reader = Reader { version: V367, wizard: true, int: 16, wis: 10, xl: 4, hp: 15, properties: Properties::default() };
//! assert_eq!(reader.ability(7), 8);
//! ```

mod message;
mod reader;
mod study;

pub use message::BookMessage;
pub use reader::{
    BLINDNESS, CONFUSION, MEMORY, Mishap, Reader, SURE, Warning, plain_reading_turns, refreshes_within,
};
pub use study::{Study, StudyKey};
