//! The wands of a run, read from a link and written back to it.

use super::clue::Clue;
use crate::answer::append;
use crate::link::{Fault, Kind, Link, Options, Param, Question, spelling};
use crate::nethack::engrave::Engraving;
use crate::nethack::price::{CHARISMA, Customer, DUPE};
use crate::nethack::{Version, Wand, appearance};
use crate::{Game, fill, pieces};

/// The look of a wand whose look was not noted.
pub const UNNAMED: &str = "unnamed";
/// The most wands of one look.
pub const MOST_COPIES: usize = 20;
const MOST_CLUES: usize = 300;

pub static KNOWN: Param = Param::many("known", "Identified under other looks", Wand::OPTIONS);

#[derive(Debug)]
pub struct Notebook {
    /// In the link's order. The first is the one being asked about.
    pub looks: Vec<Look>,
    /// The types that no look here can be.
    pub known: Vec<Wand>,
    pub customer: Customer,
}

#[derive(Debug)]
pub struct Look {
    pub name: String,
    pub wands: Vec<Entry>,
}

/// One wand.
#[derive(Debug)]
pub struct Entry {
    /// Its input: `oak`, `oak-2`.
    pub name: String,
    pub clues: Vec<Clue>,
}

impl Entry {
    /// Whether it may have lost charges that the clues do not count.
    pub fn may_be_used(&self) -> bool {
        self.clues
            .iter()
            .any(|clue| matches!(clue, Clue::Used | Clue::Monster(_) | Clue::Engraved(Engraving::WornOut, _)))
    }
}

impl Notebook {
    pub fn read(question: &Question) -> Result<Self, Fault> {
        let mut notebook = Self { looks: Vec::new(), known: Vec::new(), customer: Customer::of(question) };
        for slug in &question.items(&KNOWN) {
            notebook.known.push(Wand::from_slug(slug));
        }
        for &name in &wand_names(&question.link) {
            let mut entry = Entry { name: name.into(), clues: Vec::new() };
            for text in &pieces::split(&question.link.get(name), ',') {
                // A question's clues have been checked.
                if let Ok((clue, _)) = Clue::read(text, question.game()) {
                    entry.clues.push(clue);
                }
            }
            let (looks, name) = (&mut notebook.looks, look_of(name));
            let at = looks.iter().position(|look| look.name == name).unwrap_or(looks.len());
            if at == looks.len() {
                looks.push(Look { name: name.into(), wands: Vec::new() });
            }
            looks[at].wands.push(entry);
        }
        let (count, types) =
            (notebook.looks.len() + notebook.known.len(), Wand::of(notebook.version()).len());
        let excess = if count > types {
            fill!(
                "{} looks, counting those identified, but {} has only {} types of wand",
                count,
                question.game().name(),
                types
            )
        } else if notebook.clues().len() > MOST_CLUES {
            fill!("more than {} clues", MOST_CLUES)
        } else {
            return Ok(notebook);
        };
        Err(Fault::about("link", excess))
    }

    pub fn version(&self) -> Version {
        self.customer.version
    }

    pub fn clues(&self) -> Vec<&Clue> {
        let mut clues = Vec::new();
        for look in &self.looks {
            for wand in &look.wands {
                for clue in &wand.clues {
                    clues.push(clue);
                }
            }
        }
        clues
    }

    /// Whether any quote goes by the link's Charisma.
    pub fn needs_charisma(&self) -> bool {
        self.clues().iter().any(|clue| matches!(clue, Clue::Quoted(deal) if deal.charisma.is_none()))
    }
}

/// Reads one wand's input into its canonical name and clues; `None` if the name is no look.
pub fn read_entry(name: &str, clues: &str, game: Game) -> Option<Result<(String, String), Fault>> {
    const CLUES: Param =
        Param::new("", "", Kind::Entries(Options::Words(""), |text, game| Ok(Clue::read(text, game)?.1)));
    let typed = look_of(name);
    let look = match appearance::OPTIONS.read(game, typed) {
        _ if typed == UNNAMED => UNNAMED,
        Ok(look) => look.slug,
        Err(mut fault) => {
            // A look of another version, or a slip, unless it is nearer to a declared input.
            let declared =
                super::TOOL.params.iter().any(|param| spelling::distance(name, param.name).is_some());
            for fix in &mut fault.fixes {
                if let Some(look) = fix.target.strip_prefix('=') {
                    fix.target = fill!("?{}=&{}={}", Link::escape(name), look, Link::escape(clues));
                }
            }
            return (!declared).then(|| Err(fault.offer("leave it out", "=")));
        }
    };
    let copy = &name[typed.len()..];
    let copy =
        if copy.is_empty() { 1 } else { copy.parse().map_or(0, |copy: i32| copy.unsigned_abs() as usize) };
    if !(1..=MOST_COPIES).contains(&copy) {
        return Some(Err(Fault::says(fill!("number the wands of a look from 2 to {}", MOST_COPIES))));
    }
    Some(CLUES.read(game, clues).map(|clues| (copy_name(look, copy), joined(&pieces::split(&clues, ',')))))
}

/// `oak` for `oak-2`.
pub fn look_of(name: &str) -> &str {
    &name[..name.len()
        - name.bytes().rev().take_while(|&letter| letter.is_ascii_digit() || letter == b'-').count()]
}

/// The input of the nth wand of a look, from 1.
pub fn copy_name(look: &str, copy: usize) -> String {
    fill!(if copy == 1 { "{}" } else { "{}-{}" }, look, copy)
}

/// The inputs of a link that are wands, each once.
pub fn wand_names(link: &Link) -> Vec<&str> {
    let mut names = Vec::new();
    for (name, _) in &link.inputs {
        if !names.contains(&name.as_str()) && link.tool.param(name).is_none() {
            names.push(name.as_str());
        }
    }
    names
}

/// The wand being asked about: the link's first.
pub fn open_wand(link: &Link) -> &str {
    wand_names(link).first().unwrap_or(&UNNAMED)
}

/// Makes a wand the one being asked about.
pub fn open(link: &mut Link, name: &str) {
    let clues = joined(&[&link.get(name)]);
    link.set(name, "");
    link.inputs.insert(0, (name.into(), clues));
}

/// Adds a wand under the first free name of its look, and opens it.
pub fn add_wand(link: &mut Link, look: &str, clues: &str) {
    let mut copy = 1;
    while !link.get(&copy_name(look, copy)).is_empty() {
        copy += 1;
    }
    let name = copy_name(look, copy);
    link.set(&name, clues);
    open(link, &name);
}

/// Turns to a look. An open wand that had none takes it; any other stays as it is.
pub fn choose_look(link: &mut Link, look: &str) {
    if open_wand(link) == UNNAMED {
        if joined(&[link.get(UNNAMED).trim()]) != "seen" {
            return rename(link, look);
        }
        link.set(UNNAMED, "");
    }
    if link.get(look).is_empty() {
        *link = pin_prices(link);
    }
    open(link, look);
}

/// Gives the open wand, with its clues, another look.
pub fn rename(link: &mut Link, look: &str) {
    let old = open_wand(link).to_owned();
    let clues = link.get(&old);
    link.set(&old, "");
    add_wand(link, look, &clues);
}

/// Clues as an input's value. `seen` stands in for none.
pub fn joined(clues: &[&str]) -> String {
    let mut joined = String::new();
    for &clue in clues {
        append(&mut joined, ",", if clue == "seen" { "" } else { clue });
    }
    joined += if joined.is_empty() { "seen" } else { "" };
    joined
}

/// Replaces a wand's clue at a position, or adds one past the end. An empty text removes it.
pub fn put(link: &mut Link, name: &str, at: usize, clue: &str) {
    let old = link.get(name);
    let mut clues = pieces::split(&old, ',');
    match clues.get_mut(at) {
        Some(old) => *old = clue,
        None => clues.push(clue),
    }
    link.set(name, &joined(&clues));
}

/// Rewrites every quote and offer of a link.
fn reprice(link: &Link, change: &dyn Fn(&str) -> String) -> Link {
    let mut changed = link.clone();
    for name in &wand_names(link) {
        for (at, clue) in pieces::split(&link.get(name), ',').iter().enumerate() {
            if clue.starts_with("quoted:") || clue.starts_with("offered:") {
                put(&mut changed, name, at, &change(clue));
            }
        }
    }
    changed
}

/// Writes the link's Charisma and dupe into its prices, so that they stay true when the hero
/// changes. Quotes wait until the Charisma is given.
pub fn pin_prices(link: &Link) -> Link {
    let (charisma, dupe) = (link.get(CHARISMA.name), link.get(DUPE.name) == "true");
    reprice(link, &|clue| {
        let mut pinned = clue.to_owned();
        if clue.starts_with("quoted") && !clue.contains(":cha") {
            if charisma.is_empty() {
                return pinned;
            }
            append(&mut pinned, ":cha", charisma.as_str());
        }
        if !is_pinned(clue) {
            pinned += if dupe { ":dupe" } else { ":no-dupe" };
        }
        pinned
    })
}

/// Whether a price says for itself who was dealing.
pub fn is_pinned(clue: &str) -> bool {
    clue.contains("dupe")
}

/// Makes every price go by the link's Charisma and dupe again.
pub fn unpin_prices(link: &Link) -> Link {
    reprice(link, &unpinned)
}

/// A clue without the Charisma and dupe that a price may have.
pub(super) fn unpinned(clue: &str) -> String {
    let mut unpinned = String::new();
    for &part in &pieces::split(clue, ':') {
        let pin = part.ends_with("dupe") || part.starts_with("cha") && clue.starts_with("quoted");
        append(&mut unpinned, ":", if pin { "" } else { part });
    }
    unpinned
}
