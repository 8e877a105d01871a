//! Turns messages, lists and discoveries into events.

use super::event::{self, Event, Extent, Mention, Name, Place, Who};
use super::phrase::{self, Command, Meaning, Message, Phrase, Remark};
use super::trial::{Context, Trial};
use crate::nethack::identify::{PRICE, shopkeeper};
use crate::nethack::item_name::ItemName;
use crate::paste::lines::{MORE, has_word};
use crate::paste::listing::{Inventory, Item, Section};
use itertools::Itertools;
use std::mem;
use zapwise_rules::nethack::identify::{Clue, PriceSeen};
use zapwise_rules::nethack::{Look, Version, Wand};

/// No object's name is longer, and no prompt.
const LONGEST: usize = 160;

pub struct Messages {
    version: Version,
    /// The text is one message, so that a message which other things also print is taken for a wand's.
    is_brief: bool,
    /// The lines since the last list.
    text: String,
    trial: Option<Trial>,
    /// How many message histories have begun.
    history: usize,
    /// Something was recharged, so further uses do not show what a wand had when found.
    has_charged: bool,
    events: Vec<Event>,
}

impl Messages {
    pub fn new(version: Version, is_brief: bool) -> Self {
        Self {
            version,
            is_brief,
            text: String::new(),
            trial: None,
            history: 0,
            has_charged: false,
            events: Vec::new(),
        }
    }

    pub fn push_text(&mut self, line: &str) {
        if self.read_discovery(line).is_none() && !line.trim().is_empty() {
            self.text.extend(line.split(MORE).flat_map(|part| [part, "\n"]));
        }
    }

    pub fn push_inventory(&mut self, inventory: &Inventory<'_>) {
        self.end_trial(true);
        let mut wands = Vec::new();
        let mut others = Vec::new();
        for item in &inventory.items {
            match self.mention(item, Place::Pack) {
                Some(wand) => wands.push(wand),
                None => others.extend(item.letter.filter(|_| item.section.is_some())),
            }
        }
        let extent = match inventory.has_all(Section::Wands) {
            true => Extent::AllWands,
            false if inventory.is_paged => Extent::SomePages,
            false => Extent::SomeItems,
        };
        if inventory.is_message {
            self.events.extend(wands.into_iter().map(Event::Seen));
        } else if extent == Extent::AllWands || !wands.is_empty() || !others.is_empty() {
            self.events.push(Event::Pack { wands, others, extent });
        }
    }

    pub fn push_item_elsewhere(&mut self, item: &Item<'_>) {
        self.end_trial(true);
        self.events.extend(self.mention(item, Place::Elsewhere).map(Event::Seen));
    }

    pub fn finish(mut self) -> Vec<Event> {
        self.end_trial(false);
        self.events
    }

    fn mention(&self, item: &Item<'_>, place: Place) -> Option<Mention> {
        let name = Name::of(&item.name, item.cut, self.version)?;
        let mut wand =
            Mention { letter: item.letter.filter(char::is_ascii_alphabetic), ..Mention::new(name, place) }
                .described(&item.name);
        if let Some(price) = item.owed.filter(|price| (PRICE.min..=PRICE.max).contains(price)) {
            wand.place = if item.letter.is_some() { Place::Unpaid } else { Place::Shop };
            wand.clues.push(Clue::Quoted(PriceSeen::at(price)));
        }
        Some(wand)
    }

    /// "wand of fire (oak)", "wand called vanish (oak)", or in 5.0.0 "wand (oak) {buy 200}".
    fn read_discovery(&mut self, line: &str) -> Option<()> {
        let item = ItemName::parse(line[line.find("wand ")?..].split("   ").next()?);
        let look = item.closed_brackets().find_map(|word| event::look(word, self.version))?;
        let name = Name::of(&item, false, self.version)?;
        self.end_trial(true);
        match name {
            Name::Type(wand) => self.events.push(Event::Discovered(look, wand)),
            _ => {
                self.events.extend(item.called.map(|name| Event::Called(name.into(), look)));
                self.events
                    .push(Event::Seen(Mention::new(Name::Look(look), Place::Elsewhere).described(&item)));
            }
        }
        Some(())
    }

    /// Reads the messages so far, and ends the zap or engraving that they end with.
    fn end_trial(&mut self, is_over: bool) {
        let text = mem::take(&mut self.text);
        let phrases = phrase::find(&text);
        // What is inside a name that the player gave says nothing.
        let mut read_to = 0;
        for (nth, phrase) in phrases.iter().enumerate() {
            let last = phrases[..nth].last();
            let before = &text[last.map_or(0, |last| last.span.end)..phrase.span.start];
            let after = &text[phrase.span.end..];
            match &phrase.meaning {
                _ if phrase.span.start < read_to => {}
                Meaning::Look(_) | Meaning::Type(_) | Meaning::Called => {
                    read_to =
                        self.read_wand(&text, last.filter(|_| ItemName::is_prefix(before)), &phrases[nth..]);
                }
                &Meaning::Prompt(command) => {
                    self.start(Trial::new(command, Who { letter: answer(after), name: None }));
                    self.has_charged |= command == Command::Charge;
                }
                Meaning::History => {
                    self.close_trial(false);
                    self.history += 1;
                }
                Meaning::Message(message) => {
                    self.read_message(message, &Context { before, after, version: self.version })
                }
                Meaning::Before(_) | Meaning::After(_) => {}
            }
        }
        self.close_trial(is_over);
    }

    fn close_trial(&mut self, is_over: bool) {
        let Some(trial) = self.trial.take() else { return };
        let is_counted = trial.has_spent() && trial.who != Who::default() && !self.has_charged;
        let spent = is_counted.then(|| Event::Spent { who: trial.who.clone(), history: self.history });
        self.events.extend(trial.finish(is_over));
        self.events.extend(spent);
    }

    fn start(&mut self, trial: Trial) {
        self.close_trial(true);
        self.trial = Some(trial);
    }

    /// A history may begin in the middle of a trial, and a screen shows no prompt.
    fn read_message(&mut self, message: &Message, context: &Context<'_>) {
        match message {
            &Message::Engraved(result) if !self.trial.as_ref().is_some_and(|trial| trial.awaits(result)) => {
                self.start(Trial::new(Command::Engrave, Who::default()));
            }
            // A ray may be a monster's.
            Message::Effect(Clue::Is(wand)) if wand.bounces() => {}
            Message::Effect(clue) if self.is_brief && self.trial.is_none() => {
                self.events.push(Event::Tried(Who::default(), vec![clue.clone()]));
            }
            _ => {}
        }
        if let Some(trial) = &mut self.trial {
            trial.read(message, context);
        }
    }

    /// Reads the wand that `phrases` start with, and what is said of it. Returns where its name ends.
    fn read_wand(&mut self, text: &str, lead: Option<&Phrase>, phrases: &[Phrase]) -> usize {
        let span = &phrases[0].span;
        let sentence = sentence(&text[span.end..]);
        let follows = |phrase: &&Phrase| phrase.span.start <= span.end + sentence.len() + 1;
        let next = phrases[1..]
            .iter()
            .take_while(follows)
            .find(|phrase| matches!(phrase.meaning, Meaning::After(_)));
        let end = next.map_or(span.end + sentence.len(), |next| next.span.start);
        let item = ItemName::parse(text[span.start..end].trim_end_matches([',', ' ']));
        // A bracket or a remark after further words is about something else.
        let ends_there = item.kind.len() <= span.len();
        let name = match phrases[0].meaning {
            Meaning::Look(look) if Look::all(self.version).contains(&look) => Name::Look(look),
            Meaning::Type(wand) if Wand::all(self.version).contains(&wand) => Name::Type(wand),
            _ => item.called.map_or(Name::Unseen, |name| Name::Called(name.into())),
        };
        let bare = Mention::new(name, Place::Unsaid);
        let mut wand = if ends_there { bare.clone().described(&item) } else { bare.clone() };
        // Prose names wands too, but says nothing of them as the game does.
        let mut is_seen = wand != bare && starts_sentence(&text[..span.start]);
        if let Some(Phrase { meaning: Meaning::Before(remark), span }) = lead
            && (ends_there || *remark != Remark::At(Place::Elsewhere))
        {
            is_seen |= self.read_remark(remark, &mut wand, &text[..span.start], sentence);
        }
        if let Some(Phrase { meaning: Meaning::After(remark), .. }) = next.filter(|_| ends_there) {
            is_seen |= self.read_remark(remark, &mut wand, &text[..span.start], sentence);
        }
        if is_seen {
            self.events.push(Event::Seen(wand));
        }
        if item.called.or(item.named).is_some() { end } else { span.end }
    }

    /// Returns whether the wand is still to be reported as seen.
    fn read_remark(&mut self, remark: &Remark, wand: &mut Mention, before: &str, after: &str) -> bool {
        let is_engraving = self.trial.as_ref().is_some_and(Trial::awaits_name);
        match (remark, &wand.name) {
            (Remark::Clue(Clue::Is(wand), _), _) if !Wand::all(self.version).contains(wand) => {}
            (Remark::Clue(Clue::Is(_), _) | Remark::EngravedWith, _) => {
                if !is_engraving {
                    self.start(Trial::new(Command::Engrave, Who::default()));
                }
                let trial = self.trial.as_mut().expect("one has begun");
                // A wand that has just named itself is then called by its type.
                if trial.has_named_itself() {
                    return false;
                }
                trial.who.name = Some(wand.name.clone());
                wand.letter = trial.who.letter;
                if let Remark::Clue(clue, _) = remark {
                    trial.add(clue.clone());
                }
            }
            (Remark::Aborted, name) => {
                let is_its_own = |trial: &Trial| {
                    trial.command == Command::Engrave
                        && (trial.who.name.as_ref() == Some(name) || trial.has_named_itself())
                };
                if !self.trial.as_ref().is_some_and(is_its_own) {
                    self.start(Trial::new(Command::Engrave, wand.who()));
                }
                self.trial.as_mut().expect("one has begun").is_aborted = true;
            }
            (Remark::Clue(clue, place), _) => {
                let mut clue = clue.clone();
                if let Clue::Offered(deal) = &mut clue {
                    deal.shopkeeper = speaker(before);
                }
                wand.clues.push(clue);
                wand.place = *place;
            }
            (&Remark::At(place), _) if wand.place == Place::Unsaid => wand.place = place,
            (Remark::At(_), _) => {}
            (Remark::ShortOffer, _) => self.events.push(Event::ShortOffer),
            (Remark::Calling, &Name::Look(look)) => {
                let Some(name) = after.strip_prefix(':') else { return false };
                self.events.push(Event::Called(name.trim().into(), look));
                return false;
            }
            (Remark::Calling, _) => return false,
            (Remark::Lost, _) => {
                let letter = self
                    .trial
                    .as_ref()
                    .filter(|trial| !matches!(trial.command, Command::Charge | Command::Other))
                    .and_then(|trial| trial.who.letter);
                self.close_trial(true);
                self.events.push(Event::Lost(Who { letter, ..wand.who() }));
                return false;
            }
        }
        true
    }
}

/// As much of a text as is in the sentence that it starts in.
fn sentence(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let text = text.split(['.', '!', '"', '\n']).next().unwrap_or(text);
    text.split("  ").next().unwrap_or(text)
}

/// As much of the end of a text as one sentence can fill.
fn tail(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST))..]
}

/// Whether a name that follows a text starts a sentence, apart from its article and the map beside it.
fn starts_sentence(before: &str) -> bool {
    let sentence = tail(before).rsplit(['\n', '.', '!', ':']).next().unwrap_or_default();
    sentence.split(' ').all(|word| !has_word(word) || ItemName::is_prefix(word))
}

/// The letter that was typed at a prompt, or the only one offered: `? [efg or ?*] f`.
fn answer(after: &str) -> Option<char> {
    let line = after[..after.floor_char_boundary(LONGEST)].lines().next()?;
    let (offered, typed) = line.split_once('[')?.1.split_once(']')?;
    let only = offered.strip_suffix(" or ?*").filter(|offered| offered.len() == 1);
    let typed =
        typed.strip_prefix(' ').and_then(|typed| typed.split(' ').next()).filter(|typed| typed.len() == 1);
    typed.or(only)?.chars().next().filter(char::is_ascii_alphabetic)
}

/// The last word of a text, if it may be a shopkeeper's name.
fn speaker(before: &str) -> Option<String> {
    let word = tail(before).trim_end().rsplit([' ', '\n', '.', '"', '!']).next()?;
    let is_name = |name: &String| {
        !["it", "shopkeeper", "someone"].contains(&name.as_str())
            && !name.contains(|letter: char| letter.is_ascii_digit())
    };
    shopkeeper(word).filter(is_name)
}
