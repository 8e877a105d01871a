//! Works out which wand each phrase of a text is about.

use super::phrase::{self, Meaning, Phrase, squeezed};
use crate::nethack::identify::clue_syntax;
use crate::nethack::identify::notebook::MOST_COPIES;
use crate::nethack::inventory::Carried;
use crate::param::Fault;
use crate::text::format;
use itertools::Itertools;
use std::ops::Range;
use zapwise_rules::nethack::engrave::Engraving;
use zapwise_rules::nethack::identify::{Clue, WandId};
use zapwise_rules::nethack::{Look, Version, Wand};

/// Several screenfuls, in bytes.
pub const LENGTH_LIMIT: usize = 20_000;

/// One thing that a text proves.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// There is such a wand. Those of one look are numbered in the order of the text.
    Seen(WandId),
    Clue(WandId, Clue),
    /// A clue from a text that names no wand at all.
    AboutOpenWand(Clue),
    /// The hero knows this type.
    Identified(Wand),
    Carried(Carried),
}

/// What a text says about wands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pasted {
    pub findings: Vec<Finding>,
    /// The lines that gave nothing, or held a price that was not taken.
    pub unread: Vec<String>,
}

pub fn read(text: &str, version: Version) -> Result<Pasted, Fault> {
    if text.len() > LENGTH_LIMIT {
        let limit = format::count(LENGTH_LIMIT as i64);
        return Err(Fault::invalid(format!("longer than {limit} characters; paste a screenful at a time"))
            .about("paste"));
    }
    let text = text.replace("--More--", " ").replace('\r', "\n");
    let phrases = phrase::find(&text, version);
    let mut reader = TextReader {
        text: &text,
        phrases: &phrases,
        understood: vec![false; text.len()],
        named: Vec::new(),
        engraved_with: vec![None; phrases.len()],
        findings: Vec::new(),
    };
    reader.read_wands(version);
    reader.place_messages();
    let unread = reader.unread();
    let identified = phrases.iter().filter_map(|phrase| match phrase.meaning {
        Meaning::Type(wand) => Some(wand),
        _ => None,
    });
    let mut findings = reader.findings;
    findings.extend(identified.unique().map(Finding::Identified));
    findings.extend(carried(&text, version).map(Finding::Carried));
    Ok(Pasted { findings, unread })
}

struct TextReader<'a> {
    text: &'a str,
    phrases: &'a [Phrase],
    /// By byte of the text.
    understood: Vec<bool>,
    /// Each wand named, with its inventory letter if it had one.
    named: Vec<(WandId, Option<char>)>,
    /// By phrase: the wand that it names, if the hero engraved with that.
    engraved_with: Vec<Option<WandId>>,
    findings: Vec<Finding>,
}

impl TextReader<'_> {
    /// Finds the looks, and what is said of them by name.
    fn read_wands(&mut self, version: Version) {
        // The wand last named, and where its name ended.
        let mut last: Option<(WandId, usize)> = None;
        for (nth, Phrase { meaning, span }) in self.phrases.iter().enumerate() {
            match *meaning {
                Meaning::Look(look) if Look::all(version).contains(&look) => {
                    last = Some((self.read_look(look, nth), span.end));
                }
                Meaning::Look(_) => last = None,
                Meaning::Type(wand) => {
                    if let Some((id, _)) = last.take().filter(|_| self.identifies_look(nth)) {
                        self.findings.push(Finding::Clue(id, Clue::Is(wand)));
                    }
                    // An identified wand's price is understood, and tells nothing.
                    let rest = &self.text[span.end..];
                    self.understand(span.start..span.end + rest.find(['\n', '.', '!']).unwrap_or(rest.len()));
                }
                Meaning::AboutLast(ref clues) => {
                    if let Some((id, end)) =
                        last.filter(|&(_, end)| is_one_sentence(&self.text[end..span.start]))
                    {
                        self.findings.extend(clues.iter().map(|clue| Finding::Clue(id, clue.clone())));
                        self.understand(end..span.end);
                    }
                }
                Meaning::EngravedWith | Meaning::AboutNext(_) | Meaning::Message(_) => {}
            }
        }
    }

    /// Reads the nth phrase, which is a look, and the one that leads up to it.
    fn read_look(&mut self, look: Look, nth: usize) -> WandId {
        let span = &self.phrases[nth].span;
        let id = self.wand_named(look, span.start);
        self.understand(span.clone());
        let lead =
            self.phrases[..nth].last().filter(|lead| is_article(&self.text[lead.span.end..span.start]));
        let Some(lead) = lead else { return id };
        match &lead.meaning {
            Meaning::EngravedWith => self.engraved_with[nth] = Some(id),
            Meaning::AboutNext(clue) => {
                let mut clue = clue.clone();
                if let Clue::Offered(deal) = &mut clue {
                    deal.shopkeeper = shopkeeper(&self.text[..lead.span.start]);
                }
                self.findings.push(Finding::Clue(id, clue));
            }
            _ => return id,
        }
        self.understand(lead.span.start..span.start);
        id
    }

    /// The wand that a look at a place in the text names. Another inventory letter is another wand.
    fn wand_named(&mut self, look: Look, at: usize) -> WandId {
        let letter = inventory_letter(&self.text[..at]);
        let mut copy = 1;
        for (id, known_letter) in self.named.iter_mut().filter(|(id, _)| id.look == Some(look)) {
            *known_letter = known_letter.or(letter);
            if letter.is_none() || letter == *known_letter {
                return *id;
            }
            copy = MOST_COPIES.min(copy + 1);
        }
        let id = WandId { look: Some(look), copy };
        self.named.push((id, letter));
        self.findings.push(Finding::Seen(id));
        id
    }

    /// Whether the nth phrase ends "This oak wand is a wand of fire!"
    fn identifies_look(&self, nth: usize) -> bool {
        let look = self.phrases[..nth].last().filter(|phrase| matches!(phrase.meaning, Meaning::Look(_)));
        look.is_some_and(|look| squeezed(&self.text[look.span.end..self.phrases[nth].span.start]) == "isa")
    }

    /// Gives each message that names no wand to the wand that was engraved with, or to the only one.
    fn place_messages(&mut self) {
        let is_other_wand = |(nth, phrase): (usize, &Phrase)| {
            matches!(phrase.meaning, Meaning::Type(_)) && !self.identifies_look(nth)
        };
        let names_identified_wand = self.phrases.iter().enumerate().any(is_other_wand);
        for (nth, phrase) in self.phrases.iter().enumerate() {
            let Meaning::Message(clue) = &phrase.meaning else { continue };
            let engraved_with = match clue {
                // This comes before "You write in the dust with …".
                Clue::Engraved(Engraving::Vanishes, _) => self.nearest_engraver(nth + 1..self.phrases.len()),
                // These come instead of it.
                Clue::Engraved(Engraving::Changes | Engraving::WornOut, _) => None,
                Clue::Engraved(..) => self.nearest_engraver((0..nth).rev()),
                _ => None,
            };
            self.findings.push(match (engraved_with, &self.named[..]) {
                (Some(id), _) => Finding::Clue(id, clue.clone()),
                _ if names_identified_wand => continue,
                (None, []) => Finding::AboutOpenWand(clue.clone()),
                (None, &[(only, _)]) => Finding::Clue(only, clue.clone()),
                (None, _) => continue,
            });
            self.understand(phrase.span.clone());
        }
    }

    /// The first wand engraved with among these phrases, unless another message comes before it.
    fn nearest_engraver(&self, phrases: impl Iterator<Item = usize>) -> Option<WandId> {
        let mut before_message =
            phrases.take_while(|&nth| !matches!(self.phrases[nth].meaning, Meaning::Message(_)));
        before_message.find_map(|nth| self.engraved_with[nth])
    }

    fn understand(&mut self, span: Range<usize>) {
        self.understood[span].fill(true);
    }

    fn unread(&self) -> Vec<String> {
        let mut understood = self.understood.iter().copied();
        let is_unread = |line: &&str| {
            let bytes =
                line.bytes().zip(understood.by_ref()).filter(|(byte, _)| byte.is_ascii_alphanumeric());
            let (taken, left): (Vec<_>, Vec<_>) = bytes.partition(|&(_, understood)| understood);
            let priced = line.contains("zorkmid") || line.contains("gold piece");
            taken.is_empty() && !left.is_empty()
                || priced && left.iter().any(|(byte, _)| byte.is_ascii_digit())
        };
        self.text.split_inclusive('\n').filter(is_unread).map(|line| line.trim().into()).collect()
    }
}

/// The identified wands of inventory lines. Of lines with one letter and type, the last counts.
fn carried(text: &str, version: Version) -> impl Iterator<Item = Carried> {
    let item = |line: &str| {
        let (before, item) = line.split_once(" - ").filter(|(_, item)| item.contains("wand of "))?;
        Some((before.chars().last(), Carried::parse(item, version.into()).ok()?))
    };
    let latest = text.lines().rev().filter_map(item).unique_by(|(letter, carried)| (*letter, carried.wand));
    latest.map(|(_, carried)| carried).collect_vec().into_iter().rev()
}

/// The inventory letter of the item that is named right after this text.
fn inventory_letter(before: &str) -> Option<char> {
    before.rsplit(['\n', '.']).next()?.rsplit_once(" - ")?.0.chars().last()
}

/// The last word of a text, if it may be a shopkeeper's name.
fn shopkeeper(before: &str) -> Option<String> {
    let word = before.trim_ascii_end().rsplit([' ', '\t', '\n', '.', '"', '!']).next()?;
    let is_name = |name: &String| {
        !["it", "shopkeeper", "someone"].contains(&name.as_str())
            && !name.contains(|letter: char| letter.is_ascii_digit())
    };
    clue_syntax::shopkeeper(word).filter(is_name)
}

/// Whether a text is at most an article and a blessing.
fn is_article(text: &str) -> bool {
    let text = squeezed(text);
    let words = ["an", "a", "uncursed", "cursed", "blessed"];
    words.iter().fold(&*text, |rest, word| rest.strip_prefix(word).unwrap_or(rest)).is_empty()
}

/// Whether what stands between two phrases leaves them in one sentence. Only words that follow on
/// directly may have wrapped.
fn is_one_sentence(between: &str) -> bool {
    !between.contains(['.', '!']) && (!between.contains('\n') || squeezed(between).is_empty())
}
