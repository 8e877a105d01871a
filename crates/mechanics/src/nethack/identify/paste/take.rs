//! Adds findings to a notebook.

use super::Finding;
use crate::nethack::identify::notebook::{self, Notebook};
use crate::nethack::identify::words;
use crate::nethack::inventory::{self, Carried};
use indexmap::IndexMap;
use itertools::Itertools;
use std::iter;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::identify::{Clue, WandId};

/// Where findings went.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Taken {
    /// Each wand of the notebook that they were about, with its clues from them.
    pub wands: IndexMap<WandId, Vec<Clue>>,
    /// The identified types that are no look of the notebook.
    pub identified: Vec<Wand>,
    /// The carried wands that gave way, each with those of its type that are carried now.
    pub replaced: Vec<(Carried, Vec<Carried>)>,
}

impl Notebook {
    /// Adds what is not here yet, and opens the first wand that was seen.
    pub fn take(&mut self, findings: &[Finding]) -> Taken {
        let mut taken = Taken::default();
        let mut carried = Vec::new();
        let mut first_seen = None;
        for finding in findings {
            match *finding {
                Finding::Seen(id) => {
                    self.clues_mut(id);
                    taken.wands.entry(id).or_default();
                    first_seen.get_or_insert(id);
                }
                Finding::Clue(id, ref clue) => self.take_clue(id, clue, &mut taken),
                Finding::AboutOpenWand(ref clue) => self.take_clue(self.open_wand(), clue, &mut taken),
                Finding::Identified(wand) => taken.identified.extend(self.identify(wand).then_some(wand)),
                Finding::Carried(wand) => carried.push(wand),
            }
        }
        let before = self.carried.clone();
        inventory::update(&mut self.carried, &carried);
        for old in before.into_iter().filter(|old| !self.carried.contains(old)) {
            taken
                .replaced
                .push((old, self.carried.iter().copied().filter(|new| new.wand == old.wand).collect()));
        }
        if let Some(id) = first_seen {
            self.open(id);
        }
        taken
    }

    /// One wand has one price, so a quote that disagrees with it is for another wand of the look.
    fn take_clue(&mut self, id: WandId, clue: &Clue, taken: &mut Taken) {
        let agrees = |&id: &WandId| match clue {
            Clue::Quoted(new) => notebook::quotes(self.clues_of(id)).all(|old| self.quotes_agree(old, new)),
            _ => true,
        };
        let id = iter::once(id).chain(notebook::copies(id.look)).find(agrees).unwrap_or(id);
        for clues in [self.clues_mut(id), taken.wands.entry(id).or_default()] {
            if !clues.iter().any(|old| says_as_much(old, clue)) {
                clues.push(clue.clone());
            }
        }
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
        _ => old == new,
    }
}

impl Taken {
    /// How many wands the findings were about.
    pub fn count(&self) -> usize {
        self.wands.len() + self.identified.len()
    }

    /// A few words for each wand: "oak (shop asks 200)", "fire (identified)".
    pub fn lines(&self) -> Vec<String> {
        let wands = self.wands.iter().map(|(&id, clues)| match clues.is_empty() {
            true => words::wand(id),
            false => format!("{} ({})", words::wand(id), clues.iter().map(words::clue).join(", ")),
        });
        let identified = self.identified.iter().map(|wand| format!("{wand} (identified)"));
        let state = |carried: &Carried| {
            format!("{}{}", words::charges(carried.charges), if carried.cursed { " (cursed)" } else { "" })
        };
        let replaced = self.replaced.iter().map(|(old, new)| {
            let now = new.iter().map(state).join(" and ");
            format!("{} has {now}, in place of {}", old.wand, state(old))
        });
        wands.chain(identified).chain(replaced).collect()
    }
}
