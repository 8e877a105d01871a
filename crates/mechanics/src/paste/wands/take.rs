//! Takes events into a notebook.

use super::event::{Event, Extent, Mention, Name, Place, Who};
use super::taker::Taker;
use crate::Fault;
use crate::nethack::identify::{MOST_CLUES, MOST_COPIES, Notebook};
use crate::nethack::inventory::Charges;
use crate::paste::interview::Interview;
use itertools::Itertools;
use zapwise_rules::nethack::identify::{Clue, Entry, WandId, Whereabouts};

/// The notebook afterwards, opened at the first wand that changed.
pub fn take(events: &[Event], before: &Notebook, interview: &mut Interview<'_>) -> Result<Notebook, Fault> {
    let mut taker = Taker::new(events, before, interview);
    for event in events {
        taker.take(event);
        if taker.notebook.clues().count() > MOST_CLUES {
            return Err(Fault::invalid(format!(
                "That would be more than the {MOST_CLUES} clues that My wands holds."
            )));
        }
    }
    let Taker { mut notebook, shown, .. } = taker;
    notebook.settle_identified(before, shown, interview);
    // A wand that was put down and picked up again has not changed.
    for entry in &mut notebook.wands {
        let old = before.clues_of(entry.id);
        if old.len() == entry.clues.len() && entry.clues.iter().all(|clue| old.contains(clue)) {
            entry.clues = old.to_vec();
        }
    }
    let is_news =
        |entry: &&Entry| entry.whereabouts() != Whereabouts::Gone && before.entry(entry.id) != Some(entry);
    if let Some(first) = notebook.wands.iter().find(is_news) {
        notebook.open(first.id);
    }
    Ok(notebook)
}

impl<'a> Taker<'a, '_> {
    fn take(&mut self, event: &'a Event) {
        match event {
            Event::Seen(wand) => drop(self.see(wand, false)),
            Event::Pack { wands, others, extent } => self.take_pack(wands, others, *extent),
            Event::Called(..) => {}
            Event::ShortOffer => self
                .interview
                .note("An offer of \"only\" so much is all the shopkeeper's gold, and was not taken."),
            &Event::Discovered(look, wand) => self.notebook.name_look(Some(look), wand),
            Event::Tried(who, clues) => {
                if let Some(id) = self.find(who).or_else(|| self.guess(who, clues)) {
                    clues.iter().for_each(|clue| self.notebook.add_clue(id, clue));
                }
            }
            Event::MaybeSilent(who) => self.ask_if_silent(who),
            Event::Spent { who, history } => self.count_use(who, *history),
            Event::Empty(who) => match (self.find(who), self.carried(who)) {
                (Some(id), _) => self.notebook.add_clue(id, &Clue::Used),
                (None, Some(at)) if !matches!(self.notebook.carried[at].charges, Charges::Exactly(..0)) => {
                    self.notebook.carried[at].charges = Charges::Exactly(0);
                }
                (None, _) => {}
            },
            Event::Lost(who) => match (self.find(who), self.carried(who)) {
                (Some(id), _) => self.notebook.place(id, Whereabouts::Gone),
                (None, Some(at)) => drop(self.notebook.carried.remove(at)),
                (None, None) => {}
            },
        }
    }

    fn take_pack(&mut self, wands: &'a [Mention], others: &[char], extent: Extent) {
        let complete = extent == Extent::AllWands;
        others.iter().for_each(|&letter| self.vacate(letter));
        let is_listed = |letter| wands.iter().any(|wand| wand.letter == Some(letter));
        if complete {
            // A wand that has lost its letter may have another.
            for carried in &mut self.notebook.carried {
                carried.letter = carried.letter.filter(|&letter| is_listed(letter));
            }
            for entry in &mut self.notebook.wands {
                let is_unlisted = entry.letter().is_some_and(|letter| !is_listed(letter));
                entry.clues.retain(|clue| !(is_unlisted && matches!(clue, Clue::Letter(_) | Clue::InShop)));
            }
        }
        // Of two wands of a type, the one that shows its charges is the one whose charges were known.
        let latest = wands.iter().rev().unique_by(|wand| wand.letter).collect_vec();
        let in_order = latest.into_iter().rev().sorted_by_key(|wand| wand.charges.is_none());
        let unknown = in_order.filter(|wand| !self.see(wand, true)).count();
        if complete && unknown == 0 {
            self.notebook.carried.retain(|carried| carried.letter.is_some());
            let is_missing = |entry: &&Entry| {
                entry.id.look.is_some()
                    && entry.letter().is_none()
                    && entry.whereabouts() == Whereabouts::Pack
            };
            for id in self.notebook.wands.iter().filter(is_missing).map(|entry| entry.id).collect_vec() {
                self.notebook.place(id, Whereabouts::Gone);
            }
        }
        let looks = self.notebook.wands.iter().filter(|entry| entry.whereabouts() == Whereabouts::Pack);
        let mut letters = looks.map(Entry::letter).chain(self.notebook.carried.iter().map(|it| it.letter));
        if extent == Extent::SomePages && letters.any(|letter| !letter.is_some_and(is_listed)) {
            self.interview.note(
                "That is only part of your inventory, so the wands that it does not show were kept. If one is \
                 gone, paste all the pages together, or remove it in My wands.",
            );
        }
    }

    /// Whatever had a letter has it no longer.
    fn vacate(&mut self, letter: char) {
        self.notebook.carried.retain(|carried| carried.letter != Some(letter));
        if let Some(entry) = self.notebook.lettered(letter) {
            self.notebook.place(entry.id, Whereabouts::Gone);
        }
    }

    /// Takes a wand that is named, in a list of the pack or a message. Returns whether it could be told.
    fn see(&mut self, wand: &'a Mention, is_listed: bool) -> bool {
        if let Name::Type(kind) = wand.name {
            // Within one text, a wand that keeps its letter is the same wand.
            let former = wand.letter.and_then(|letter| self.notebook.lettered(letter)).map(|entry| entry.id);
            let is_same = |id: &WandId| {
                self.named.contains(id) && id.look.is_some_and(|look| !self.shown.contains(look))
            };
            if let Some(id) = former.filter(is_same).filter(|id| self.notebook.may_be(id.look, kind)) {
                self.notebook.name_look(id.look, kind);
            }
            self.notebook.identify(kind);
            self.notebook.take_carried(kind, wand, is_listed);
            if let Some(entry) =
                self.notebook.wands.iter().find(|entry| is_listed && entry.clues.contains(&Clue::Is(kind)))
            {
                self.notebook.name_look(entry.id.look, kind);
            }
            return true;
        }
        let Some(look) = self.look(&wand.name, wand.letter) else {
            let is_held = self.carried(&Who { letter: wand.letter, name: None }).is_some();
            if wand.name == Name::Unseen && !is_held {
                self.interview.note("A wand whose look is not shown was left out.");
            }
            return is_held;
        };
        let Some(id) = self.notebook.matching(look, wand, self.named.last().copied()) else {
            self.interview
                .note(format!("A wand was left out: My wands holds at most {MOST_COPIES} of a look."));
            return false;
        };
        self.remember(id);
        let was = self.notebook.entry(id).map(|entry| (entry.whereabouts(), entry.letter()));
        // A history may name the look of a wand that has since been identified, or paid for.
        let holder =
            self.carried(&Who { letter: wand.letter, name: None }).map(|at| self.notebook.carried[at].wand);
        let is_identified = !is_listed
            && holder.is_some_and(|kind| {
                self.notebook.type_of(Some(look)).or(self.types.get(&look).copied()) == Some(kind)
            });
        let is_paid = !is_listed && wand.letter.is_some() && was == Some((Whereabouts::Pack, wand.letter));
        let whereabouts = match (wand.place, was) {
            _ if is_identified => Some(Whereabouts::Gone),
            _ if is_paid => None,
            (Place::Pack, _) => Some(Whereabouts::Pack),
            (Place::Unpaid, _) | (Place::Shop, None | Some((Whereabouts::Gone, _))) => {
                Some(Whereabouts::Shop)
            }
            (Place::Elsewhere, None) => Some(Whereabouts::Gone),
            (Place::Unsaid, Some((Whereabouts::Gone, _))) if wand.letter.is_some() => Some(Whereabouts::Pack),
            (Place::Shop | Place::Elsewhere | Place::Unsaid, _) => None,
        };
        let letter = wand.letter.or(was.and_then(|(_, letter)| letter)).filter(|_| !is_identified);
        if let Some(letter) = letter.filter(|&letter| was.is_none_or(|(_, own)| own != Some(letter))) {
            self.vacate(letter);
        }
        self.notebook.clues_mut(id);
        wand.clues.iter().for_each(|clue| self.notebook.add_clue(id, clue));
        if let Some(whereabouts) = whereabouts.filter(|&now| was.is_none_or(|(was, _)| was != now)) {
            self.notebook.place(id, whereabouts);
        }
        if let Some(letter) = letter {
            self.notebook.note(id, Clue::Letter(letter));
        }
        true
    }
}
