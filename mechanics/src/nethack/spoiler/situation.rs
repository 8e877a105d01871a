//! One wand meeting one target, under the player's switches.

use super::condition::{self, Facts, Parts, fact};
use super::switch::Switches;
use super::{Target, inputs};
use crate::answer::append;
use crate::fill;
use crate::link::Question;
use crate::nethack::{Version, Wand};

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub question: &'a Question,
    pub version: Version,
    pub wand: Wand,
    pub target: Target,
    pub facts: Facts,
    /// The switches that the link says nothing about. Pages show what each would change.
    pub open: Switches,
}

impl<'a> Situation<'a> {
    /// Each pairing of a wand and a target, which are given by their slugs; an empty one is any.
    pub fn all(question: &'a Question, wands: &str, targets: &str) -> Vec<Self> {
        let (version, (on, open)) = (Version::of(question), inputs::switches(question));
        let (mut all, mut chosen) = (Vec::new(), Target::ALL.to_vec());
        chosen.retain(|target| targets.is_empty() || targets == target.slug());
        for &wand in Wand::of(version).iter().filter(|wand| wands.is_empty() || wands == wand.slug()) {
            for &target in &chosen {
                let facts = condition::fixed(version, wand, target) | Facts::from(on);
                all.push(Self { question, version, wand, target, facts, open });
            }
        }
        all
    }

    pub fn is(&self, name: &str) -> bool {
        self.facts & fact(name) != 0
    }

    /// The parts that apply, with their figures filled in, and those that an open switch would
    /// bring, each with that switch in words.
    pub fn pieces(&self, parts: &Parts) -> Vec<(String, String)> {
        let mut pieces = Vec::new();
        for (condition, text) in &parts.0 {
            let mut supposed = *self;
            let needs = condition.suppose(&mut supposed.facts, self.open);
            if condition.holds(supposed.facts) {
                let text = supposed.fill(text);
                if !text.is_empty() {
                    pieces.push((text, needs));
                }
            }
        }
        pieces
    }

    pub fn prose(&self, parts: &Parts) -> String {
        let mut prose = String::new();
        for (text, needs) in &self.pieces(parts) {
            if !needs.is_empty() {
                append(&mut prose, " ", fill!("If {}:", needs));
            }
            append(&mut prose, " ", text);
        }
        prose
    }
}
