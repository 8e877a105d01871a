//! Takes events into a notebook.

use super::event::{self, Event, Mention, Name, Place, Who};
use crate::Fault;
use crate::nethack::identify::{MOST_CLUES, MOST_COPIES, Notebook, words};
use crate::nethack::inventory::Charges;
use crate::paste::interview::Interview;
use crate::text::format::{capital, quote};
use enumset::EnumSet;
use itertools::Itertools;
use std::collections::HashMap;
use zapwise_rules::nethack::engrave::{Engraving, Setting};
use zapwise_rules::nethack::identify::{Clue, Entry, WandId, Whereabouts};
use zapwise_rules::nethack::{Look, Wand};

/// Nobody answers more about one paste.
const MOST_QUESTIONS: usize = 12;
const UNSURE: &str = "I don't know";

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
    let is_news =
        |entry: &&Entry| entry.whereabouts() != Whereabouts::Gone && before.entry(entry.id) != Some(entry);
    if let Some(first) = notebook.wands.iter().find(is_news) {
        notebook.open(first.id);
    }
    Ok(notebook)
}

struct Taker<'a, 'b> {
    notebook: Notebook,
    interview: &'a mut Interview<'b>,
    /// The looks of the player's names. `None` if the player could not say.
    called: HashMap<&'a str, Option<Look>>,
    /// The types that the text names for looks.
    types: HashMap<Look, Wand>,
    /// The looks that a list of the pack prints, and so are neither called nor identified.
    shown: EnumSet<Look>,
    /// The wands that the text has named so far, the latest last.
    named: Vec<WandId>,
    /// It names an identified wand, which may be the one that a message is about.
    names_a_type: bool,
    names_a_look: bool,
    /// The questions so far about messages.
    asked: Vec<(Who, Option<Clue>)>,
}

impl<'a, 'b> Taker<'a, 'b> {
    fn new(events: &'a [Event], notebook: &Notebook, interview: &'a mut Interview<'b>) -> Self {
        let mut taker = Self {
            notebook: notebook.clone(),
            interview,
            called: HashMap::new(),
            types: HashMap::new(),
            shown: EnumSet::new(),
            named: Vec::new(),
            names_a_type: false,
            names_a_look: false,
            asked: Vec::new(),
        };
        let is_type = |wand: &Mention| matches!(wand.name, Name::Type(_));
        for event in events {
            match event {
                Event::Called(name, look) => drop(taker.called.insert(name, Some(*look))),
                &Event::Discovered(look, wand) => drop(taker.types.insert(look, wand)),
                Event::Tried(Who { name: Some(Name::Look(look)), .. }, clues) => {
                    if let Some(&Clue::Is(wand)) = clues.last() {
                        taker.types.insert(*look, wand);
                    }
                }
                Event::Seen(wand) if is_type(wand) => taker.names_a_type = true,
                Event::Seen(_) => taker.names_a_look = true,
                Event::Pack { wands, .. } => {
                    taker.names_a_type |= wands.iter().any(is_type);
                    let looks = wands
                        .iter()
                        .filter_map(|wand| if let Name::Look(look) = wand.name { Some(look) } else { None });
                    taker.shown.extend(looks);
                }
                _ => {}
            }
        }
        taker
    }

    fn take(&mut self, event: &'a Event) {
        match event {
            Event::Seen(wand) => drop(self.see(wand, false)),
            Event::Pack { wands, others, complete } => self.take_pack(wands, others, *complete),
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

    fn take_pack(&mut self, wands: &'a [Mention], others: &[char], complete: bool) {
        others.iter().for_each(|&letter| self.vacate(letter));
        if complete {
            // A wand that has lost its letter may have another.
            let is_listed = |letter| wands.iter().any(|wand| wand.letter == Some(letter));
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
            self.interview.note(format!("My wands holds {MOST_COPIES} wands of a look."));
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

    fn remember(&mut self, id: WandId) {
        self.named.retain(|&other| other != id);
        self.named.push(id);
    }

    /// The look of a wand that is not identified, if it can be told.
    fn look(&mut self, name: &'a Name, letter: Option<char>) -> Option<Look> {
        let by_letter = letter.and_then(|letter| self.notebook.lettered(letter)?.id.look);
        let called = match name {
            &Name::Look(look) => return Some(look),
            Name::Type(_) => return None,
            Name::Unseen => return by_letter,
            Name::Called(called) => called.as_str(),
        };
        if let Some(&look) = self.called.get(called) {
            return look;
        }
        let first_word = called.split(|letter: char| !letter.is_alphabetic()).next()?;
        let hinted = [by_letter, event::look(first_word, self.notebook.version)];
        let look = hinted
            .into_iter()
            .flatten()
            .find(|&look| !self.shown.contains(look))
            .or_else(|| self.ask_look(called));
        self.called.insert(called, look);
        look
    }

    fn ask_look(&mut self, called: &str) -> Option<Look> {
        let (noted, all) = (self.notebook.looks().flatten(), Look::all(self.notebook.version));
        let is_free =
            |look: &Look| !self.shown.contains(*look) && !self.called.values().contains(&Some(*look));
        let options = noted.chain(all).unique().filter(is_free).map(|look| (Some(look), look.name()));
        let question =
            format!("What does the wand called {} look like? The game's \\ lists it.", quote(called));
        let look = (self.called.len() < Look::all(self.notebook.version).count())
            .then(|| self.interview.ask(question, [(None, UNSURE)].into_iter().chain(options)))
            .flatten();
        if look.is_none() {
            self.interview.note("A wand that is only called something is left out until its look is known.");
        }
        look
    }

    /// The wand of a look that the text means.
    fn find(&mut self, who: &'a Who) -> Option<WandId> {
        let Some(name) = &who.name else { return Some(self.notebook.lettered(who.letter?)?.id) };
        let look = self.look(name, who.letter)?;
        // One that was dropped may never have been seen under its letter.
        let wand = Mention { letter: who.letter, ..Mention::new(Name::Look(look), Place::Unsaid) };
        let id = self.notebook.matching(look, &wand, self.named.last().copied())?;
        self.remember(id);
        Some(id)
    }

    /// The place of the identified wand that the text means.
    fn carried(&self, who: &Who) -> Option<usize> {
        let carried = self.notebook.carried.iter();
        let kind = if let Some(Name::Type(wand)) = who.name { Some(wand) } else { None };
        let fitting = carried.positions(|own| match (who.letter, own.letter) {
            (Some(letter), Some(held)) => letter == held && kind.is_none_or(|kind| kind == own.wand),
            _ => kind == Some(own.wand),
        });
        fitting.exactly_one().ok()
    }

    /// The wand of a message that names none: the only one that it can be, or the player's choice.
    fn guess(&mut self, who: &Who, clues: &[Clue]) -> Option<WandId> {
        let clue = clues.last().filter(|clue| !matches!(clue, Clue::AsksDirection(_)))?;
        if who.name.is_some() || self.carried(who).is_some() {
            return None;
        }
        let may_be = |entry: &&Entry| {
            let is_in_reach = entry.whereabouts() == Whereabouts::Pack || entry.letter().is_some();
            let is_named = self.named.is_empty() || self.named.contains(&entry.id);
            is_in_reach && is_named && (who.letter.is_none() || entry.letter().is_none())
        };
        let candidates = self.notebook.wands.iter().filter(may_be).map(|entry| entry.id).collect_vec();
        let has_rival =
            self.names_a_type || (!matches!(clue, Clue::Engraved(..)) && !self.notebook.carried.is_empty());
        // A history may begin in the middle of a test, with a wand that it never names.
        let comes_before_names = self.named.is_empty() && self.names_a_look;
        let is_lone = who.letter.is_none() && !has_rival && !comes_before_names;
        let id = match candidates[..] {
            [] if is_lone && self.notebook.entry(WandId::UNNAMED).is_none() => Some(WandId::UNNAMED),
            [only] if is_lone => Some(only),
            [] => None,
            _ if !self.may_ask(who, Some(clue)) => None,
            _ => {
                let wand =
                    who.letter.map_or("Which wand was it".into(), |letter| format!("Which wand is {letter}"));
                let options = candidates.into_iter().map(|id| (Some(id), words::wand(id)));
                self.interview.ask(
                    format!("{wand}? {}.", capital(words::clue(clue))),
                    [(None, UNSURE.into())].into_iter().chain(options),
                )
            }
        };
        if id.is_none() {
            self.interview.note(format!("Not taken, as its wand is not known ({}).", words::clue(clue)));
        }
        id
    }

    fn ask_if_silent(&mut self, who: &'a Who) {
        let Some(id) = self.find(who) else { return };
        if self.notebook.clues_of(id).iter().any(|clue| matches!(clue, Clue::Engraved(..)))
            || !self.may_ask(who, None)
        {
            return;
        }
        let question = format!("Did engraving with the {} wand print anything more?", words::wand(id));
        let options = [
            (None, "I don't know, or I will paste it"),
            (Some(false), "no, and there was writing there"),
            (Some(true), "no, and the floor was bare"),
        ];
        if let Some(bare) = self.interview.ask(question, options) {
            self.notebook.add_clue(id, &Clue::Engraved(Engraving::Silent, Setting { bare, blind: false }));
        }
    }

    /// Whether a question is not a repeat, nor one too many.
    fn may_ask(&mut self, who: &Who, clue: Option<&Clue>) -> bool {
        let question = (who.clone(), clue.cloned());
        let is_new = self.asked.len() < MOST_QUESTIONS && !self.asked.contains(&question);
        self.asked.extend(is_new.then_some(question));
        is_new
    }
}
