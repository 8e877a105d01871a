//! The wand spoiler: every effect as typed data, and the reference pages made from it.

mod amount;
pub mod condition;
mod differences;
mod effect_pages;
pub mod effects;
mod engraving;
mod figures;
mod inputs;
mod passage;
mod situation;
pub mod switch;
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
use effects::Possibility;
use std::sync::OnceLock;

/// A message that the game can print, with `<names>` where it varies.
pub struct Message {
    pub text: String,
    /// Each wand and target that can bring it.
    pub causes: Vec<(Wand, Target)>,
}

/// Every message of a version.
pub fn messages(version: Version) -> &'static [Message] {
    static MESSAGES: [OnceLock<Vec<Message>>; 3] = [const { OnceLock::new() }; 3];
    MESSAGES[version as usize].get_or_init(|| {
        let everything = Question { link: Link::new(version.game(), &WANDS), effort: Effort::Glance };
        let mut messages = Vec::new();
        for situation in &situations(&everything) {
            for case in &situation.cases() {
                for Possibility { situation, outcome, .. } in &case.possibilities(situation) {
                    for (text, _) in &situation.pieces(&outcome.messages) {
                        add(&mut messages, text, (situation.wand, situation.target));
                    }
                }
            }
        }
        messages
    })
}

fn add(messages: &mut Vec<Message>, text: &str, cause: (Wand, Target)) {
    let at = messages.iter().position(|known| known.text == text).unwrap_or(messages.len());
    if at == messages.len() {
        messages.push(Message { text: text.into(), causes: Vec::new() });
    }
    messages[at].causes.push(cause);
}

/// The page on one wand and one target, within the game.
pub fn page(wand: Wand, target: Target) -> String {
    fill!("wands/{}/?target={}", wand.slug(), target.slug())
}
