//! Tells which of a notebook's wands a text means.

use super::event::{Mention, Place};
use crate::nethack::identify::Notebook;
use crate::nethack::identify::notebook::{copies, quotes};
use zapwise_rules::nethack::Look;
use zapwise_rules::nethack::identify::{Clue, Entry, WandId, Whereabouts};

impl Notebook {
    /// The wand of a look that a mention is about. It is a further one if none fits, and `None` if
    /// there is no room for that. `last` is the wand that the text was just about.
    pub(super) fn matching(&self, look: Look, wand: &Mention, last: Option<WandId>) -> Option<WandId> {
        let entries = || self.wands.iter().filter(|entry| entry.id.look == Some(look));
        if let Some(own) = entries().find(|entry| wand.letter.is_some() && entry.letter() == wand.letter) {
            return Some(own.id);
        }
        let price = quotes(&wand.clues).next();
        let has_price =
            |entry: &Entry| price.is_some_and(|new| quotes(&entry.clues).any(|old| old.price == new.price));
        let is_free = |entry: &Entry| match wand.place {
            _ if wand.letter.is_some() => entry.letter().is_none(),
            // One in the pack is not on the shop's floor, unless this is the quote that it came with.
            Place::Shop => entry.letter().is_none() || has_price(entry),
            Place::Pack | Place::Unpaid | Place::Elsewhere | Place::Unsaid => true,
        };
        let agrees = |entry: &Entry| {
            price.is_none_or(|new| quotes(&entry.clues).all(|old| self.quotes_agree(old, new)))
        };
        let fitness = |entry: &&Entry| {
            let expected = if wand.place == Place::Pack && wand.letter.is_none() {
                Whereabouts::Shop
            } else {
                Whereabouts::Pack
            };
            (
                has_price(entry),
                Some(entry.id) == last,
                entry.whereabouts() == expected,
                entry.whereabouts() != Whereabouts::Gone,
                u8::MAX - entry.id.copy,
            )
        };
        let best = entries()
            .filter(|entry| is_free(entry) && (has_price(entry) || agrees(entry)))
            .max_by_key(fitness);
        best.map(|entry| entry.id).or_else(|| copies(Some(look)).find(|&id| self.entry(id).is_none()))
    }

    /// Adds a clue that is not here yet. One wand has one price, so a quote that disagrees with it is
    /// for another wand of the look.
    pub(super) fn add_clue(&mut self, id: WandId, clue: &Clue) {
        let agrees = |&id: &WandId| match clue {
            Clue::Quoted(new) => quotes(self.clues_of(id)).all(|old| self.quotes_agree(old, new)),
            _ => true,
        };
        let has = |id: WandId| self.clues_of(id).iter().any(|old| says_as_much(old, clue));
        let Some(place) =
            [id].into_iter().chain(copies(id.look)).find(|id| has(*id) || agrees(id)).filter(|&id| !has(id))
        else {
            return;
        };
        if place != id && self.entry(place).is_none() {
            self.place(place, Whereabouts::Gone);
        }
        match clue {
            Clue::Is(_) => self.note(place, clue.clone()),
            _ => self.clues_mut(place).push(clue.clone()),
        }
    }

    /// The wand that is known by its look, and has a letter.
    pub(super) fn lettered(&self, letter: char) -> Option<&Entry> {
        self.wands.iter().find(|entry| entry.letter() == Some(letter))
    }
}

/// Whether a clue is the `new` one, perhaps with details that a text does not show.
fn says_as_much(old: &Clue, new: &Clue) -> bool {
    match (old, new) {
        (Clue::Quoted(old), Clue::Quoted(new)) | (Clue::Offered(old), Clue::Offered(new)) => {
            let same_shop = new.shopkeeper.is_none() || new.shopkeeper == old.shopkeeper;
            old.price == new.price && same_shop && (old.angry || !new.angry)
        }
        (Clue::Engraved(old, _), Clue::Engraved(new, _)) => old == new,
        (Clue::Zapped(..), Clue::AsksDirection(true)) => true,
        _ => old == new,
    }
}
