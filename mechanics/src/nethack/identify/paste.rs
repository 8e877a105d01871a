//! Reads clues from text copied out of the game.
//!
//! Messages are matched on their letters and digits alone, so wrapping, `--More--`, spacing and
//! quotation marks make no difference.

use super::clue::describe;
use super::notebook::{self, KNOWN, MOST_COPIES};
use crate::answer::format;
use crate::fill;
use crate::link::{Fault, Link, spelling};
use crate::nethack::engrave::{self, Engraving, Setting};
use crate::nethack::{Version, Wand, appearance, inventory};

/// Several screenfuls, in bytes.
pub const LENGTH_LIMIT: usize = 20_000;
/// The longest name of a floor, for `*`.
const LONGEST_GAP: usize = 12;

/// Where a phrase stands to the wand that it is about.
#[derive(Clone, Copy, PartialEq)]
enum Stands {
    Before,
    After,
    /// It names no wand.
    Apart,
}

/// Phrases and their clues. `#` is a number and `*` a few letters.
const PHRASES: [(Stands, &str, &str); 22] = [
    (Stands::Before, "scum*#zorkmidsforthis", "quoted:#:angry"),
    (Stands::Before, "scum*#forthis", "quoted:#:angry"),
    (Stands::Before, "#zorkmidsforthis", "quoted:#"),
    (Stands::Before, "#forthis", "quoted:#"),
    (Stands::Before, "offers#goldpiecesforyour", OFFER),
    (Stands::Before, "inthe*with", STYLUS),
    (Stands::Before, "intothe*with", STYLUS),
    (Stands::Before, "zaps", "used"),
    (Stands::Before, "selfwith", "used"),
    (Stands::After, "unpaid#", "quoted:#"),
    (Stands::After, "forsale#", "quoted:#"),
    (Stands::After, "price#", "quoted:#"),
    (Stands::After, "willcostyou#", "quoted:#"),
    (Stands::After, "is#zorkmids", "quoted:#"),
    (Stands::After, "buy#-#", "quoted:#,quoted:#"),
    (Stands::After, "buy#", "quoted:#"),
    (Stands::After, "sell#-#", "offered:#,offered:#"),
    (Stands::After, "sell#", "offered:#"),
    (Stands::After, "glowsandfades", "asks-direction"),
    (Stands::Apart, "thedoorlocks", "zap:door:locks"),
    (Stands::Apart, "thedoorunlocks", "zap:locked-door:unlocks"),
    (Stands::Apart, "thedoorcrashesopen", "zap:door:struck"),
];
/// An offer, which is followed by its shopkeeper's name.
const OFFER: &str = "offered:#:";
/// No clue, but the wand that the nearest engraving message is about.
const STYLUS: &str = "stylus";

/// A notebook with pasted text added.
#[derive(Clone, Debug)]
pub struct Pasted {
    pub link: Link,
    /// What was taken from it, in words.
    pub understood: Vec<String>,
    /// The lines that gave nothing, or held a price that was not taken.
    pub unread: Vec<String>,
}

/// Adds pasted text to a notebook. Messages that name no wand are about the link's first; the
/// first wand that the text names takes that place.
pub fn read(text: &str, link: &Link) -> Result<Pasted, Fault> {
    if text.len() > LENGTH_LIMIT {
        let limit = format::count(LENGTH_LIMIT as i64);
        return Err(Fault::about(
            "paste",
            fill!("longer than {} characters; paste a screenful at a time", limit),
        ));
    }
    let text = text.replace("--More--", " ").replace('\r', "\n");
    let mut reader = Reader::new(&text, link);
    reader.scan();
    reader.place_messages();
    reader.add_known();
    inventory::carry(&text, &mut reader.link);
    if let Some((name, _)) = reader.named.first() {
        notebook::open(&mut reader.link, name);
    }
    Ok(Pasted { unread: reader.unread(), link: reader.link, understood: reader.understood })
}

struct Reader<'a> {
    text: &'a str,
    /// Its letters and digits in lower case, with a `-` between numbers.
    letters: String,
    /// For each of those, its place in the text and whether it has been understood.
    places: Vec<(usize, bool)>,
    link: Link,
    understood: Vec<String>,
    /// Each wand named, as its input, with its inventory letter if it had one.
    named: Vec<(String, Option<char>)>,
    known: Vec<Wand>,
    /// Messages that name no wand, and the wands engraved with, in order: the letters, then a
    /// clue or a wand.
    loose: Vec<(usize, usize, Result<String, String>)>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, link: &Link) -> Self {
        let (mut letters, mut places) = (String::new(), Vec::<(usize, bool)>::new());
        for (at, byte) in text.bytes().enumerate().filter(|byte| byte.1.is_ascii_alphanumeric()) {
            let after_number = places.last().is_some_and(|last| {
                text.as_bytes()[last.0].is_ascii_digit()
                    && !text[last.0 + 1..at].trim_matches('\n').is_empty()
            });
            if byte.is_ascii_digit() && after_number {
                letters.push('-');
                places.push((at, false));
            }
            letters.push(byte.to_ascii_lowercase().into());
            places.push((at, false));
        }
        let (understood, named, known, loose) = Default::default();
        Self { text, letters, places, link: link.clone(), understood, named, known, loose }
    }

    fn scan(&mut self) {
        let (version, mut phrases) = (Version::from(self.link.game), Vec::new());
        for (stands, phrase, clue) in PHRASES {
            phrases.push((stands, phrase.to_owned(), clue.to_owned()));
        }
        for (message, clue) in engraving_messages(version) {
            let letters = spelling::slug(message).replace('-', "").replace("floor", "*");
            phrases.push((Stands::Apart, letters, clue));
        }
        let looks = appearance::looks(Version::V500);
        // The last wand named and where its name ended; a phrase that waits for the next one.
        let (mut last, mut waiting) = (None::<(String, usize)>, None::<(usize, usize, String)>);
        let mut at = 0;
        while at < self.letters.len() {
            let rest = &self.letters[at..];
            if let Some((length, look)) = look_at(rest, &looks) {
                let end = at + length;
                last = appearance::looks(version).contains(&look).then(|| (self.wand_named(look, at), end));
                if let Some((name, _)) = &last {
                    let lead = waiting.take().filter(|lead| is_article(&self.letters[lead.1..at]));
                    self.take(lead.as_ref().map_or(at, |lead| lead.0), end);
                    match lead {
                        Some((.., clue)) if clue == STYLUS => self.loose.push((at, end, Err(name.clone()))),
                        Some((.., clue)) => self.add(name, &clue),
                        None => {}
                    }
                }
                at = end;
            } else if let Some((length, wand)) = type_at(rest, version) {
                match last.take().filter(|last| self.letters[last.1..at] == *"isa") {
                    Some((name, _)) => self.add(&name, &["is:", wand.slug()].concat()),
                    None => self.known.push(wand),
                }
                // An identified wand's price is understood, and tells nothing.
                let line_end = self.text[self.places[at].0..]
                    .find(['\n', '.', '!'])
                    .map_or(self.text.len(), |end| self.places[at].0 + end);
                self.take(at, self.places.partition_point(|place| place.0 < line_end).max(at + length));
                at += length;
            } else if let Some((stands, length, clue)) = phrase_at(rest, &phrases) {
                let end = at + length;
                match (stands, &last) {
                    (Stands::Before, _) if clue.ends_with(':') => {
                        waiting = Some((at, end, self.with_keeper(&clue, at)))
                    }
                    (Stands::Before, _) => waiting = Some((at, end, clue)),
                    (Stands::After, Some((name, from))) if self.same_sentence(*from, at) => {
                        clue.split(',').for_each(|clue| self.add(name, clue));
                        self.take(*from, end);
                    }
                    (Stands::After, _) => {}
                    (Stands::Apart, _) => self.loose.push((at, end, Ok(clue))),
                }
                at = end;
            } else {
                at += 1;
            }
        }
    }

    fn take(&mut self, from: usize, to: usize) {
        self.places[from..to].iter_mut().for_each(|place| place.1 = true);
    }

    /// Whether the letter at `to` follows that before `from` directly or in the same sentence.
    fn same_sentence(&self, from: usize, to: usize) -> bool {
        let between = &self.text[self.places[from - 1].0..self.places[to].0];
        !between.contains(['.', '!']) && (from == to || !between.contains('\n'))
    }

    /// An offer with the word before it, if that is a shopkeeper's name.
    fn with_keeper(&self, offer: &str, at: usize) -> String {
        let word = self.text[..self.places[at].0].split_whitespace().next_back().unwrap_or_default();
        let keeper = spelling::slug(word.rsplit(['.', '"', '!']).next().unwrap_or_default());
        // In a clue, a number is Charisma and `dupe` is a word of its own.
        let nameless = ["it", "shopkeeper", "someone"].contains(&keeper.as_str())
            || keeper.contains(|letter: char| letter.is_ascii_digit())
            || keeper.ends_with("dupe");
        [offer, if nameless { "" } else { &keeper }].concat().trim_end_matches(':').into()
    }

    /// The input of a wand named at this letter. Another inventory letter is another wand.
    fn wand_named(&mut self, look: &str, at: usize) -> String {
        let line = self.text[..self.places[at].0].rsplit(['\n', '.']).next().unwrap_or_default();
        let letter = line.rsplit_once(" - ").and_then(|parts| parts.0.chars().next_back());
        let mut copy = 1;
        for (name, other) in self.named.iter_mut().filter(|named| notebook::look_of(&named.0) == look) {
            if letter.is_none() || other.is_none() || *other == letter {
                *other = other.or(letter);
                return name.clone();
            }
            copy += 1;
        }
        let name = notebook::copy_name(look, copy.min(MOST_COPIES));
        self.named.push((name.clone(), letter));
        self.add(&name, "seen");
        name
    }

    /// Adds a clue that is not there yet. One wand has one price, so a second price is a second
    /// wand's.
    fn add(&mut self, name: &str, clue: &str) {
        let price = |clue: &str| {
            clue.strip_prefix("quoted:").and_then(|rest| rest.split(':').next()?.parse::<i32>().ok())
        };
        let clashes = |name: &String| {
            price(clue).is_some()
                && self.link.get(name).split(',').any(|old| price(old).is_some() && price(old) != price(clue))
        };
        let copies = (1..=MOST_COPIES).map(|copy| notebook::copy_name(notebook::look_of(name), copy));
        let name =
            [name.to_owned()].into_iter().chain(copies).find(|name| !clashes(name)).unwrap_or(name.into());
        if !self.link.get(&name).split(',').any(|old| [old, ":"].concat().starts_with(&[clue, ":"].concat()))
        {
            notebook::put(&mut self.link, &name, usize::MAX, clue);
        }
        let (note, seen) = (fill!("{}: {}", &name, describe(clue)), [&name, ": seen"].concat());
        self.understood.retain(|old| *old != note && *old != seen);
        self.understood.push(note);
    }

    /// Gives each message that names no wand to the wand that was engraved with.
    fn place_messages(&mut self) {
        let only = match self.named.as_slice() {
            [] if self.known.is_empty() => Some(notebook::open_wand(&self.link).to_owned()),
            [only] if self.known.is_empty() => Some(only.0.clone()),
            _ => None,
        };
        let loose = std::mem::take(&mut self.loose);
        for (at, (from, to, clue)) in loose.iter().enumerate() {
            let Ok(clue) = clue else { continue };
            // These come before "You write in the dust with …", or instead of it; the rest after.
            let neighbour = match clue.as_str() {
                "engrave:vanishes" => loose.get(at + 1),
                "engrave:changes" | "engrave:worn-out" => None,
                _ if clue.starts_with("engrave") => loose.get(at.wrapping_sub(1)),
                _ => None,
            };
            if let Some(name) = neighbour.and_then(|next| next.2.as_ref().err()).or(only.as_ref()) {
                self.add(name, clue);
                self.take(*from, *to);
            }
        }
    }

    fn add_known(&mut self) {
        for wand in std::mem::take(&mut self.known) {
            let (note, known) = (
                wand.name() + " is identified; if it is one of the looks here, mark it there instead",
                self.link.get(KNOWN.name),
            );
            let marked =
                self.link.inputs.iter().any(|input| input.1.contains(&["is:", wand.slug()].concat()));
            if !marked && !self.understood.contains(&note) {
                if !known.split(',').any(|slug| slug == wand.slug()) {
                    self.link.set(KNOWN.name, [&known, ",", wand.slug()].concat().trim_start_matches(','));
                }
                self.understood.push(note);
            }
        }
    }

    fn unread(&self) -> Vec<String> {
        let (mut unread, mut start, mut places) = (Vec::new(), 0, self.places.as_slice());
        for line in self.text.split('\n') {
            start += line.len() + 1;
            let (own, rest) = places.split_at(places.partition_point(|place| place.0 < start));
            places = rest;
            let lost_number = own.windows(2).any(|pair| {
                pair.iter().all(|place| !place.1 && self.text.as_bytes()[place.0].is_ascii_digit())
            });
            let priced = line.contains("zorkmid") || line.contains("gold piece");
            if !own.is_empty() && own.iter().all(|place| !place.1) || priced && lost_number {
                unread.push(line.trim().into());
            }
        }
        unread
    }
}

/// The game's engraving messages, each with its clue.
fn engraving_messages(version: Version) -> Vec<(&'static str, String)> {
    let mut messages: Vec<_> = Engraving::ALL
        .iter()
        .map(|result| (result.message(), ["engrave:", result.slug()].concat()))
        .collect();
    for wand in [Wand::Light, Wand::Enlightenment, Wand::Wishing] {
        messages.push((engrave::message(wand, version, Setting::default()), ["is:", wand.slug()].concat()));
    }
    messages.retain(|message| !message.0.is_empty());
    messages
}

/// "oak wand" or "wand called oak" at the start of some letters, with its length.
fn look_at(letters: &str, looks: &[&'static str]) -> Option<(usize, &'static str)> {
    let called = letters.strip_prefix("wandcalled");
    looks.iter().find_map(|&look| {
        let rest = match called {
            Some(name) => name.strip_prefix(look)?,
            None => letters.strip_prefix(look)?.strip_prefix("wand")?,
        };
        Some((letters.len() - rest.len(), look))
    })
}

/// "wand of fire" at the start of some letters, with its length.
fn type_at(letters: &str, version: Version) -> Option<(usize, Wand)> {
    let name = letters.strip_prefix("wandof")?;
    // Backwards, so that lightning is tried before light.
    Wand::of(version).into_iter().rev().find_map(|wand| {
        Some((letters.len() - name.strip_prefix(&wand.slug().replace('-', ""))?.len(), wand))
    })
}

/// The phrase at the start of some letters, with its length and its clue filled in.
fn phrase_at(letters: &str, phrases: &[(Stands, String, String)]) -> Option<(Stands, usize, String)> {
    phrases.iter().find_map(|(stands, phrase, clue)| {
        let mut clue = clue.as_str().into();
        let rest = matched(letters, phrase, &mut clue)?;
        Some((*stands, letters.len() - rest.len(), clue.into_owned()))
    })
}

/// The letters after a phrase, whose numbers go into the clue.
fn matched<'a>(letters: &'a str, phrase: &str, clue: &mut std::borrow::Cow<str>) -> Option<&'a str> {
    match phrase.split_at_checked(1) {
        None => Some(letters),
        Some(("*", phrase)) => {
            let gap = letters.bytes().take(LONGEST_GAP).take_while(u8::is_ascii_lowercase).count();
            (0..=gap).find_map(|skip| matched(&letters[skip..], phrase, clue))
        }
        Some(("#", phrase)) => {
            let digits = letters.bytes().take(5).take_while(u8::is_ascii_digit).count();
            let is_price = (1..5).contains(&digits) && !letters.starts_with('0');
            let mut filled = is_price.then(|| clue.replacen('#', &letters[..digits], 1))?.into();
            let rest = matched(&letters[digits..], phrase, &mut filled)?;
            *clue = filled;
            Some(rest)
        }
        Some((letter, phrase)) => matched(letters.strip_prefix(letter)?, phrase, clue),
    }
}

/// Whether these letters may stand between a phrase and a wand's look.
fn is_article(letters: &str) -> bool {
    let words = ["an", "a", "uncursed", "cursed", "blessed"];
    words.iter().fold(letters, |rest, word| rest.strip_prefix(word).unwrap_or(rest)).is_empty()
}
