//! The wand spoiler: every effect as typed data, and the reference pages made from it.

pub mod condition;
mod differences;
mod effect_pages;
pub mod effects;
mod engraving;
mod figures;
mod situation;
mod target;
mod wand_table;

pub use differences::{CHANGES, CORRECTIONS};
pub use effect_pages::{TARGET_PAGE, TARGETS, WAND_PAGE, situations};
pub use engraving::TOOL as ENGRAVING;
pub use situation::Situation;
pub use target::Target;
pub use wand_table::TOOL as WANDS;

use super::{Version, Wand};
use crate::fill;
use crate::link::{Effort, Link, Question};
use std::sync::OnceLock;

/// A message that the game can print, with `<names>` where it varies.
pub struct Message {
    pub text: String,
    pub wand: Wand,
    pub target: Target,
}

/// Every message of a version, once for each wand and target that can bring it.
pub fn messages(version: Version) -> &'static [Message] {
    static MESSAGES: [OnceLock<Vec<Message>>; 3] = [const { OnceLock::new() }; 3];
    MESSAGES[version as usize].get_or_init(|| {
        let everything = Question { link: Link::new(version.game(), &WANDS), effort: Effort::Glance };
        let mut messages = Vec::new();
        for situation in situations(&everything) {
            for case in situation.cases() {
                for possible in case.possibilities(&situation) {
                    for (text, _) in possible.situation.pieces(&possible.outcome.messages) {
                        messages.push(Message { text, wand: situation.wand, target: situation.target });
                    }
                }
            }
        }
        messages
    })
}

impl Message {
    /// The page that explains it, within the game.
    pub fn page(&self) -> String {
        fill!("wands/{}/?target={}", self.wand.slug(), self.target.slug())
    }
}
