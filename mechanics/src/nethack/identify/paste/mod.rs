//! Reads clues from text copied out of the game.

mod phrase;

use super::clue::describe;
use super::notebook::{self, KNOWN, MOST_COPIES};
use crate::answer::{append, format};
use crate::link::{Fault, Link, spelling};
use crate::nethack::{Wand, appearance, inventory};
use crate::{fill, pieces};
use phrase::{Found, Kind, squeezed};

/// Several screenfuls, in bytes.
pub const LENGTH_LIMIT: usize = 20_000;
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
    let text = text.replace("--More--", " ").replace("\r", "\n");
    let found = phrase::find(&text, link.game.into());
    let mut reader = Reader {
        text: &text,
        left: text.as_bytes().to_vec(),
        pasted: Pasted { link: link.clone(), understood: Vec::new(), unread: Vec::new() },
        named: Vec::new(),
    };
    let styluses = reader.read_wands(&found);
    reader.place_messages(&found, &styluses);
    reader.add_known(&found);
    reader.list_unread();
    reader.carry();
    if let Some((name, _)) = reader.named.first() {
        notebook::open(&mut reader.pasted.link, name);
    }
    Ok(reader.pasted)
}

struct Reader<'a> {
    text: &'a str,
    /// The text, with what has been understood blanked out.
    left: Vec<u8>,
    pasted: Pasted,
    /// Each wand named, as its input, with its inventory letter if it had one.
    named: Vec<(String, String)>,
}

impl Reader<'_> {
    /// Adds the looks and what is said of them. Returns, for each phrase, the wand that it names if
    /// that was engraved with.
    fn read_wands(&mut self, found: &[Found]) -> Vec<String> {
        // The wand last named, and where its name ended.
        let (mut name, mut named_at, mut styluses) = (String::new(), 0, Vec::new());
        for (at, phrase) in found.iter().enumerate() {
            let (since, mut stylus) = (&self.text[named_at..phrase.start], "");
            match phrase.kind {
                Kind::Look if appearance::looks(self.pasted.link.game.into()).contains(&&*phrase.meaning) => {
                    (name, named_at) = (self.wand_named(phrase), phrase.end);
                    self.take(phrase.start, phrase.end);
                    if let Some(lead) = found[..at].last().filter(|lead| self.leads_to(lead, phrase)) {
                        self.take(lead.start, phrase.start);
                        match lead.meaning == STYLUS {
                            true => stylus = &name,
                            false => self.add(&name, &self.with_keeper(lead)),
                        }
                    }
                }
                Kind::Look => name.clear(),
                Kind::Type => {
                    if !name.is_empty() && self.names_look(found, at) {
                        self.add(&name, &fill!("is:{}", &phrase.meaning));
                    }
                    name.clear();
                    // An identified wand's price is understood, and tells nothing.
                    self.take(phrase.start, phrase.end + self.rest_of_sentence(phrase).len());
                }
                Kind::After if !name.is_empty() && is_one_sentence(since) => {
                    for clue in &pieces::split(&phrase.meaning, ',') {
                        self.add(&name, clue);
                    }
                    self.take(named_at, phrase.end);
                }
                _ => {}
            }
            styluses.push(stylus.into());
        }
        styluses
    }

    fn take(&mut self, start: usize, end: usize) {
        self.left[start..end].fill(b' ');
    }

    /// Whether a phrase is about the look that follows, with at most an article between them.
    fn leads_to(&self, lead: &Found, look: &Found) -> bool {
        let between = squeezed(&self.text[lead.end..look.start]);
        let words = ["an", "a", "uncursed", "cursed", "blessed"];
        lead.kind == Kind::Before
            && words.iter().fold(&*between, |rest, word| rest.strip_prefix(word).unwrap_or(rest)).is_empty()
    }

    /// Whether the nth phrase ends "This oak wand is a wand of fire!"
    fn names_look(&self, found: &[Found], nth: usize) -> bool {
        let look = found[..nth].last().filter(|look| look.kind == Kind::Look);
        look.is_some_and(|look| squeezed(&self.text[look.end..found[nth].start]) == "isa")
    }

    fn rest_of_sentence(&self, phrase: &Found) -> &str {
        let rest = &self.text[phrase.end..];
        &rest[..rest.bytes().take_while(|byte| !matches!(byte, b'\n' | b'.' | b'!')).count()]
    }

    /// A phrase's clue. An offer's has the word before it, if that is a shopkeeper's name.
    fn with_keeper(&self, phrase: &Found) -> String {
        let mut clue = phrase.meaning.clone();
        let keeper = spelling::slug(tail(self.text[..phrase.start].trim_ascii_end(), " \t\n.\"!"));
        // In a clue, a number is Charisma and `dupe` is a word of its own.
        let nameless = pieces::position("it shopkeeper someone", &keeper).is_some()
            || keeper.bytes().any(|letter| letter.is_ascii_digit())
            || keeper.ends_with("dupe");
        if clue.starts_with("offered") && !nameless {
            append(&mut clue, ":", keeper);
        }
        clue
    }

    /// The inventory letter of the item that a phrase names; empty if it has none.
    fn inventory_letter(&self, phrase: &Found) -> &str {
        let line = tail(&self.text[..phrase.start], "\n.");
        let at = line.as_bytes().windows(4).rposition(|item| &item[1..] == b" - ");
        at.and_then(|at| line.get(at..at + 1)).unwrap_or_default()
    }

    /// The input of the wand that a look names. Another inventory letter is another wand.
    fn wand_named(&mut self, look: &Found) -> String {
        let (letter, mut copy) = (self.inventory_letter(look).to_owned(), 1);
        for (name, other) in &mut self.named {
            if notebook::look_of(name) == look.meaning {
                if other.is_empty() {
                    *other += &letter;
                }
                if letter.is_empty() || *other == letter {
                    return name.clone();
                }
                copy += 1;
            }
        }
        let name = notebook::copy_name(&look.meaning, copy.min(MOST_COPIES));
        self.add(&name, "seen");
        self.named.push((name.clone(), letter));
        name
    }

    /// Whether one of a wand's clues passes a test.
    fn has(&self, name: &str, test: &dyn Fn(&str) -> bool) -> bool {
        pieces::split(&self.pasted.link.get(name), ',').iter().any(|clue| test(clue))
    }

    /// Adds a clue that is not there yet. One wand has one price, so a second price is a second
    /// wand's.
    fn add(&mut self, name: &str, clue: &str) {
        let (mut name, mut copy) = (name.to_owned(), 0);
        let clashes =
            |old: &str| !quote(old).is_empty() && !quote(clue).is_empty() && quote(old) != quote(clue);
        while copy < MOST_COPIES && self.has(&name, &clashes) {
            copy += 1;
            name = notebook::copy_name(notebook::look_of(&name), copy);
        }
        if !self
            .has(&name, &|old| old.strip_prefix(clue).is_some_and(|rest| pieces::cut(rest, ':').0.is_empty()))
        {
            notebook::put(&mut self.pasted.link, &name, usize::MAX, clue);
        }
        let (note, seen) = (fill!("{}: {}", &name, describe(clue)), fill!("{}: seen", name));
        self.pasted.understood.retain(|old| *old != note && *old != seen);
        self.pasted.understood.push(note);
    }

    /// Gives each message that names no wand to the wand that was engraved with.
    fn place_messages(&mut self, found: &[Found], styluses: &[String]) {
        let identified =
            (0..found.len()).any(|at| found[at].kind == Kind::Type && !self.names_look(found, at));
        let only = match self.named.as_slice() {
            [] if !identified => notebook::open_wand(&self.pasted.link),
            [only] if !identified => &only.0,
            _ => "",
        }
        .to_owned();
        for (at, phrase) in found.iter().enumerate() {
            let step = match phrase.meaning.strip_prefix("engrave:") {
                // These come before "You write in the dust with …", or instead of it; the rest after.
                Some("vanishes") => 1,
                Some("changes" | "worn-out") | None => 0,
                Some(_) => -1,
            };
            let mut next = at.wrapping_add_signed(step);
            while step != 0
                && found.get(next).is_some_and(|other| other.kind != Kind::Apart && styluses[next].is_empty())
            {
                next = next.wrapping_add_signed(step);
            }
            let name = styluses.get(next).filter(|name| !name.is_empty()).unwrap_or(&only);
            if phrase.kind == Kind::Apart && !name.is_empty() {
                self.add(name, &phrase.meaning);
                self.take(phrase.start, phrase.end);
            }
        }
    }

    /// Adds the identified wands that are no look of the notebook.
    fn add_known(&mut self, found: &[Found]) {
        for phrase in found {
            if phrase.kind == Kind::Type {
                let (slug, clue) = (&phrase.meaning, fill!("is:{}", &phrase.meaning));
                let marked =
                    self.pasted.link.inputs.iter().any(|input| self.has(&input.0, &|old| old == clue));
                let note = "{} is identified; if it is one of the looks here, mark it there instead";
                let note = fill!(note, Wand::from_slug(slug).name());
                if !marked && !self.pasted.understood.contains(&note) {
                    self.pasted.understood.push(note);
                    if !self.has(KNOWN.name, &|old| old == slug) {
                        notebook::put(&mut self.pasted.link, KNOWN.name, usize::MAX, slug);
                    }
                }
            }
        }
    }

    /// Updates the carried wands, and says which charges gave way.
    fn carry(&mut self) {
        let link = &mut self.pasted.link;
        let before = link.get(inventory::WANDS.name);
        inventory::carry(&latest_lines(self.text), link);
        let after = link.get(inventory::WANDS.name);
        for old in before.split_terminator(',').filter(|old| !after.split(',').any(|new| new == *old)) {
            let same_type = |new: &&str| pieces::cut(new, ':').0 == pieces::cut(old, ':').0;
            let new: Vec<&str> = after.split(',').filter(same_type).collect();
            self.pasted.understood.push(fill!("carried: {}, in place of {}", new.join(" and "), old));
        }
    }

    fn list_unread(&mut self) {
        let mut start = 0;
        for &line in &pieces::split(self.text, '\n') {
            let left = &self.left[start..start + line.len()];
            start += line.len() + 1;
            let untouched = left == line.as_bytes() && left.iter().any(u8::is_ascii_alphanumeric);
            let priced = line.contains("zorkmid") || line.contains("gold piece");
            if untouched || priced && left.iter().any(u8::is_ascii_digit) {
                self.pasted.unread.push(line.trim().into());
            }
        }
    }
}

/// A text without the inventory lines that a later one, of the same letter and type, outdates.
fn latest_lines(text: &str) -> String {
    fn item(line: &str) -> Option<(char, &str)> {
        let (before, item) = line.split_once(" - ")?;
        Some((
            before.chars().last()?,
            pieces::cut(item.split_once("wand of ")?.1, '(').0.trim_matches([' ', '.']),
        ))
    }
    let (mut later, mut lines) = (Vec::new(), Vec::new());
    for line in text.rsplit('\n') {
        if item(line).is_none_or(|item| !later.contains(&item)) {
            later.extend(item(line));
            lines.push(line);
        }
    }
    lines.reverse();
    lines.join("\n")
}

/// The price that a clue quotes; empty if it is no quote.
fn quote(clue: &str) -> &str {
    pieces::cut(clue.strip_prefix("quoted:").unwrap_or_default(), ':').0
}

/// What follows the last of some ASCII characters.
fn tail<'a>(text: &'a str, stops: &str) -> &'a str {
    &text[text.bytes().rposition(|byte| stops.as_bytes().contains(&byte)).map_or(0, |at| at + 1)..]
}

/// Whether what stands between two phrases leaves them in one sentence. Only words that follow on
/// directly may have wrapped.
fn is_one_sentence(between: &str) -> bool {
    tail(between, if squeezed(between).is_empty() { ".!" } else { ".!\n" }).len() == between.len()
}
