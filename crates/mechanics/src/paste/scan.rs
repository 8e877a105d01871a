//! One pass over the lines, which hands each to the reader that knows it.

use super::hero::{HeroFacts, HeroReader};
use super::lines::Line;
use super::listing::{Entry, Inventory, Listing};
use super::wands::{Event, Messages};
use crate::Game;
use zapwise_rules::nethack::Version;

/// A text so short is one message, copied for its own sake.
const ONE_MESSAGE: usize = 100;

/// All that a text says, whatever the run.
pub struct Scan<'a> {
    pub hero: HeroFacts,
    pub inventories: Vec<Inventory<'a>>,
    /// What it says of wands, in order.
    pub events: Vec<Event>,
}

impl<'a> Scan<'a> {
    pub fn of(lines: &'a [Line<'_>], game: Game, version: Version) -> Self {
        let is_brief = lines.iter().map(|line| line.text.trim().len()).sum::<usize>() < ONE_MESSAGE;
        let mut hero = HeroReader::new(game, version);
        let mut listing = Listing::default();
        let mut messages = Messages::new(version, is_brief);
        let mut inventories = Vec::new();
        let mut take = |entry| match entry {
            Entry::Text(text) => messages.push_text(text),
            Entry::Inventory(inventory) => {
                messages.push_inventory(&inventory);
                inventories.push(inventory);
            }
            Entry::Elsewhere(item) => messages.push_item_elsewhere(&item),
        };
        for line in lines {
            if !hero.read(&line.text) {
                listing.read(line).into_iter().for_each(&mut take);
            }
        }
        listing.finish().into_iter().for_each(take);
        Self { hero: hero.finish(), inventories, events: messages.finish() }
    }

    pub fn is_empty(&self) -> bool {
        self.hero.is_empty()
            && self.events.is_empty()
            && !self.inventories.iter().any(Inventory::says_anything)
    }
}
