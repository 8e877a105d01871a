//! Adding the clues of one notebook to another.

use super::inputs::name;
use super::notebook::{self, Notebook};
use crate::nethack::inventory;
use crate::param::Fault;
use itertools::Itertools;
use std::iter;
use zapwise_rules::nethack::identify::{Clue, Entry, WandId};

impl Notebook {
    /// This notebook with everything in `other` added, opened at the other's open wand. Every clue
    /// here stays, and every price stays at the Charisma that it was quoted at.
    pub fn merged(&self, other: &Self) -> Result<Self, Fault> {
        let mut merged = self.clone();
        merged.charisma = self.charisma.or(other.charisma);
        merged.dupe |= other.dupe && self.wands.is_empty();
        let mut other = Self { charisma: other.charisma.or(self.charisma), ..other.clone() };
        if other.customer() != merged.customer() {
            other.pin_prices();
        }
        let mut placed = Vec::new();
        for entry in &other.wands {
            let id = merged.place_for(entry, &placed)?;
            let clues = merged.clues_mut(id);
            clues.extend(lacking(clues, &entry.clues));
            placed.push(id);
        }
        for wand in other.known {
            merged.identify(wand);
        }
        inventory::update(&mut merged.carried, &other.carried);
        if let Some(&first) = placed.first() {
            merged.open(first);
        }
        Ok(merged)
    }

    /// The wand that takes an entry's clues: the one of its name, unless that has another price.
    fn place_for(&self, entry: &Entry, taken: &[WandId]) -> Result<WandId, Fault> {
        let refusal = |reason: String| Fault::invalid(reason).about(&name(entry.id));
        // Wands of one look are one type, and nothing says that two with no look are.
        if entry.id == WandId::UNNAMED && !lacking(&entry.clues, self.clues_of(entry.id)).is_empty() {
            return Err(refusal(
                "your notebook already has a wand with no look; choose this one's look to keep it".into(),
            ));
        }
        let fits = |id: &WandId| {
            let pairs =
                notebook::quotes(self.clues_of(*id)).cartesian_product(notebook::quotes(&entry.clues));
            let agreements = pairs.map(|(old, new)| self.quotes_agree(old, new)).collect_vec();
            (agreements.is_empty() || agreements.contains(&true)) && !taken.contains(id)
        };
        let place = iter::once(entry.id).chain(notebook::copies(entry.id.look)).find(fits);
        place.ok_or_else(|| refusal(notebook::no_room()))
    }
}

/// Those of the `new` clues that are not among the `old`, whoever a price was for.
fn lacking(old: &[Clue], new: &[Clue]) -> Vec<Clue> {
    let mut unmatched = old.iter().map(notebook::unpinned).collect_vec();
    let is_new = |clue: &&Clue| {
        let twin = unmatched.iter().position(|old| *old == notebook::unpinned(clue));
        twin.map(|at| unmatched.swap_remove(at)).is_none()
    };
    new.iter().filter(is_new).cloned().collect()
}
