//! Tells which wand an event means, and asks where the text does not say.

use super::event::{self, Event, Mention, Name, Place, Who};
use crate::nethack::counts::CHARGES_HELD;
use crate::nethack::identify::{Notebook, words};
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

/// A notebook that is taking a text, and what the text has said of which wand is which.
pub struct Taker<'a, 'b> {
    pub notebook: Notebook,
    pub interview: &'a mut Interview<'b>,
    /// The looks of the player's names. `None` if the player could not say.
    called: HashMap<&'a str, Option<Look>>,
    /// The types that the text names for looks.
    pub types: HashMap<Look, Wand>,
    /// The looks that a list of the pack prints, and so are neither called nor identified.
    pub shown: EnumSet<Look>,
    /// The wands that the text has named so far, the latest last.
    pub named: Vec<WandId>,
    /// It names an identified wand, which may be the one that a message is about.
    names_a_type: bool,
    names_a_look: bool,
    /// The uses of each wand in each history.
    uses: Vec<(WandId, usize)>,
    /// The questions so far about messages.
    asked: Vec<(Who, Option<Clue>)>,
}

impl<'a, 'b> Taker<'a, 'b> {
    pub fn new(events: &'a [Event], notebook: &Notebook, interview: &'a mut Interview<'b>) -> Self {
        let mut taker = Self {
            notebook: notebook.clone(),
            interview,
            called: HashMap::new(),
            types: HashMap::new(),
            shown: EnumSet::new(),
            named: Vec::new(),
            names_a_type: false,
            names_a_look: false,
            uses: Vec::new(),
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

    pub fn remember(&mut self, id: WandId) {
        self.named.retain(|&other| other != id);
        self.named.push(id);
    }

    /// The look of a wand that is not identified, if it can be told.
    pub fn look(&mut self, name: &'a Name, letter: Option<char>) -> Option<Look> {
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
        let is_free =
            |look: &Look| !self.shown.contains(*look) && !self.called.values().contains(&Some(*look));
        let looks = self.looks().filter(is_free).collect();
        let question =
            format!("What does the wand called {} look like? The game's \\ lists it.", quote(called));
        let look = (self.called.len() < Look::all(self.notebook.version).count())
            .then(|| self.ask_among(question, looks))
            .flatten();
        if look.is_none() {
            self.interview.note("A wand that is only called something is left out until its look is known.");
        }
        look
    }

    /// Every look, the notebook's first.
    fn looks(&self) -> impl Iterator<Item = Look> {
        self.notebook.looks().flatten().chain(Look::all(self.notebook.version)).unique()
    }

    fn ask_among(&mut self, question: String, looks: Vec<Look>) -> Option<Look> {
        let options = looks.into_iter().map(|look| (Some(look), look.name()));
        self.interview.ask(question, [(None, UNSURE)].into_iter().chain(options))
    }

    /// The wand under a letter that no wand of the notebook has. It may be one that is not noted yet.
    fn ask_letter(&mut self, letter: char, clue: &Clue) -> Option<WandId> {
        let looks = self.looks().filter(|&look| self.notebook.may_show(Some(look), clue));
        let is_lettered = |look: &Look| {
            self.notebook.wands.iter().any(|entry| entry.id.look == Some(*look) && entry.letter().is_some())
        };
        let looks = looks.sorted_by_key(is_lettered).collect();
        let look =
            self.ask_among(format!("Which wand is {letter}? {}.", capital(words::clue(clue))), looks)?;
        let id = self.of_look(look, Some(letter))?;
        self.notebook.place(id, Whereabouts::Pack);
        self.notebook.note(id, Clue::Letter(letter));
        Some(id)
    }

    /// The wand of a look that the text means.
    pub fn find(&mut self, who: &'a Who) -> Option<WandId> {
        let Some(name) = &who.name else { return Some(self.notebook.lettered(who.letter?)?.id) };
        let look = self.look(name, who.letter)?;
        self.of_look(look, who.letter)
    }

    fn of_look(&mut self, look: Look, letter: Option<char>) -> Option<WandId> {
        // One that was dropped may never have been seen under its letter.
        let wand = Mention { letter, ..Mention::new(Name::Look(look), Place::Unsaid) };
        let id = self.notebook.matching(look, &wand, self.named.last().copied())?;
        self.remember(id);
        Some(id)
    }

    /// The place of the identified wand that the text means.
    pub fn carried(&self, who: &Who) -> Option<usize> {
        let carried = self.notebook.carried.iter();
        let kind = if let Some(Name::Type(wand)) = who.name { Some(wand) } else { None };
        let fitting = carried.positions(|own| match (who.letter, own.letter) {
            (Some(letter), Some(held)) => letter == held && kind.is_none_or(|kind| kind == own.wand),
            _ => kind == Some(own.wand),
        });
        fitting.exactly_one().ok()
    }

    /// The wand of a message that names none: the only one that it can be, or the player's choice.
    pub fn guess(&mut self, who: &Who, clues: &[Clue]) -> Option<WandId> {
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
        // Nobody engraves to test an identified wand, so one that is not noted yet is worth a question.
        let is_test = who.letter.is_some() && matches!(clue, Clue::Engraved(..));
        let id = match (&candidates[..], who.letter) {
            ([], _) if is_lone && self.notebook.entry(WandId::UNNAMED).is_none() => Some(WandId::UNNAMED),
            (&[only], _) if is_lone => Some(only),
            ([], _) if !is_test => None,
            _ if !self.may_ask(who, Some(clue)) => None,
            (_, Some(letter)) => self.ask_letter(letter, clue),
            (_, None) => {
                let options = candidates.into_iter().map(|id| (Some(id), words::wand(id)));
                self.interview.ask(
                    format!("Which wand was it? {}.", capital(words::clue(clue))),
                    [(None, UNSURE.into())].into_iter().chain(options),
                )
            }
        };
        if id.is_none() {
            self.interview.note(format!("Not taken, as its wand is not known ({}).", words::clue(clue)));
        }
        id
    }

    /// Raises a wand's uses to as many as one history shows, so that pasting it again adds none.
    /// Without its prompt's letter, a use may be one that another screen has shown.
    pub fn count_use(&mut self, who: &'a Who, history: usize) {
        let Some(id) = self.find(who) else { return };
        self.uses.extend(who.letter.map(|_| (id, history)));
        let shown = self.uses.iter().filter(|&&used| used == (id, history)).count().max(1);
        if self.notebook.uses_of(id) < shown as i32 {
            self.notebook.spend(id);
        }
        // The wand may have named itself, and be carried by its type since.
        let uses = self.notebook.uses_of(id).min(CHARGES_HELD.max);
        let named = self.notebook.type_of(id.look).map(Name::Type).filter(|_| who.letter.is_some());
        if let Some(at) = named.and_then(|name| self.carried(&Who { name: Some(name), ..*who })) {
            let charges = &mut self.notebook.carried[at].charges;
            *charges = match *charges {
                Charges::Unshown if uses > 0 => Charges::Spent(uses),
                Charges::Spent(spent) => Charges::Spent(spent.max(uses)),
                shown => shown,
            };
        }
    }

    pub fn ask_if_silent(&mut self, who: &'a Who) {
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
