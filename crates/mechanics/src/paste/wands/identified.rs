//! Wands whose type the game has named.

use super::event::Mention;
use crate::nethack::counts::CHARGES_HELD;
use crate::nethack::identify::Notebook;
use crate::nethack::inventory::{Carried, Charges};
use crate::paste::interview::Interview;
use enumset::EnumSet;
use itertools::Itertools;
use zapwise_rules::nethack::identify::{Clue, Entry, Error, Evidence, WandId, Whereabouts};
use zapwise_rules::nethack::{Look, Wand};

impl Notebook {
    /// Notes that an identified wand is in the pack. A message may be older than what is known, so
    /// only a list can raise a count of charges.
    pub(super) fn take_carried(&mut self, wand: Wand, seen: &Mention, is_listed: bool) {
        let Some(letter) = seen.letter else { return };
        let former = self.lettered(letter).map(|entry| (entry.id, entry.uses()));
        if let Some((id, _)) = former {
            self.place(id, Whereabouts::Gone);
        }
        self.carried.retain(|old| old.letter != Some(letter) || old.wand == wand);
        let find = |letter| self.carried.iter().position(|old| old.wand == wand && old.letter == letter);
        let at = find(Some(letter)).or_else(|| find(None)).unwrap_or_else(|| {
            // The uses of the look that it was are still spent.
            let spent = former.filter(|&(id, uses)| uses > 0 && self.type_of(id.look) == Some(wand));
            let charges =
                spent.map_or(Charges::Unshown, |(_, uses)| Charges::Spent(uses.min(CHARGES_HELD.max)));
            self.carried.push(Carried { charges, ..Carried::new(wand) });
            self.carried.len() - 1
        });
        let carried = &mut self.carried[at];
        carried.charges = match (
            seen.charges.map(|count| count.clamp(CHARGES_HELD.min, CHARGES_HELD.max)),
            carried.charges,
        ) {
            (Some(new), Charges::Exactly(old)) if !is_listed && carried.letter.is_some() => {
                Charges::Exactly(new.min(old))
            }
            (Some(new), _) => Charges::Exactly(new),
            (None, old) => old,
        };
        carried.cursed = seen.cursed.unwrap_or(carried.cursed);
        carried.letter = Some(letter);
    }

    /// The type that the game has named for a look.
    pub(super) fn type_of(&self, look: Option<Look>) -> Option<Wand> {
        let mut clues =
            self.wands.iter().filter(|entry| entry.id.look == look).flat_map(|entry| &entry.clues);
        clues.find_map(|clue| if let Clue::Is(wand) = *clue { Some(wand) } else { None })
    }

    /// A type that has become known since `before` may be one of the looks: one that has left the
    /// pack, or one that can be nothing else. Those that are `shown` by their look are not.
    pub(super) fn settle_identified(
        &mut self,
        before: &Self,
        shown: EnumSet<Look>,
        interview: &mut Interview<'_>,
    ) {
        let is_lost = |entry: &&Entry| {
            entry.whereabouts() == Whereabouts::Pack
                && self.entry(entry.id).is_some_and(|now| now.whereabouts() == Whereabouts::Gone)
        };
        let lost = before.wands.iter().filter(is_lost).map(|entry| entry.id.look).collect_vec();
        let newly_known = self.known - before.known;
        if newly_known.is_empty() || before.wands.is_empty() {
            return;
        }
        let mut stuck = self.stuck_looks();
        for wand in newly_known {
            let may_be = |look: &Option<Look>| {
                look.is_none_or(|look| !shown.contains(look))
                    && self.type_of(*look).is_none()
                    && self.may_be(*look, wand)
            };
            let forced = stuck.iter().copied().filter(may_be).collect_vec();
            let suspects =
                forced.iter().copied().chain(lost.iter().copied().filter(may_be)).unique().collect_vec();
            let look = match forced[..] {
                [only] => Some(only),
                _ if suspects.is_empty() => None,
                _ => {
                    let name = |look: Option<Look>| {
                        look.map_or("the one with no look".into(), |look| format!("the {look} wand"))
                    };
                    let options = suspects.into_iter().map(|look| (Some(look), name(look)));
                    let other = (None, "another wand, or I don't know".into());
                    interview.ask(
                        format!("Which wand turned out to be {wand}?"),
                        [other].into_iter().chain(options),
                    )
                }
            };
            if let Some(look) = look {
                self.name_look(look, wand);
                stuck = self.stuck_looks();
            }
        }
    }

    /// Notes a look's type. Its wands in the pack are those that are now carried by type.
    pub(super) fn name_look(&mut self, look: Option<Look>, wand: Wand) {
        let ids = self.wands.iter().map(|entry| entry.id).filter(|id| id.look == look).collect_vec();
        match ids.first() {
            Some(&id) if self.type_of(look) != Some(wand) => self.note(id, Clue::Is(wand)),
            Some(_) => {}
            None => drop(self.identify(wand)),
        }
        let is_counted_twice = |id: &WandId| {
            let is_unlettered = self
                .entry(*id)
                .is_some_and(|entry| entry.letter().is_none() && entry.whereabouts() == Whereabouts::Pack);
            is_unlettered && self.carried.iter().any(|carried| carried.wand == wand)
        };
        for id in ids.into_iter().filter(is_counted_twice).collect_vec() {
            self.place(id, Whereabouts::Gone);
        }
    }

    /// The looks that have too few types left between them.
    fn stuck_looks(&self) -> Vec<Option<Look>> {
        match Evidence::new(self.version, &self.wands, self.known).with_prices(self.customer()) {
            Err(Error::Conflict { looks, .. }) => looks,
            Err(Error::TooManyShopkeepers { .. }) | Ok(_) => Vec::new(),
        }
    }

    /// Whether a look's own clues allow a type.
    pub(super) fn may_be(&self, look: Option<Look>, wand: Wand) -> bool {
        self.allows(look, None, EnumSet::only(wand))
    }

    /// Whether a look's own clues agree with one more.
    pub(super) fn may_show(&self, look: Option<Look>, clue: &Clue) -> bool {
        self.allows(look, Some(clue), EnumSet::all())
    }

    fn allows(&self, look: Option<Look>, clue: Option<&Clue>, types: EnumSet<Wand>) -> bool {
        let mut entries = self.wands.iter().filter(|entry| entry.id.look == look).cloned().collect_vec();
        if let Some(first) = entries.first_mut() {
            first.clues.extend(clue.cloned());
        }
        Evidence::new(self.version, &entries, !types).with_prices(self.customer()).is_ok()
    }
}
