//! The identified wands that the hero carries: `fire:4`, or `g - a wand of fire (0:4)` as the game lists it.

use crate::Game;
use crate::param::{Amount, Choose, Fault, Kind, Number, One, Param, Syntax, parse_each};
use crate::text::format::quote;
use crate::text::spelling;
use itertools::Itertools;
use std::fmt;
use zapwise_odds::Dist;
use zapwise_rules::nethack::charges::{self, CANCELLED};
use zapwise_rules::nethack::{Version, Wand};

pub const WANDS: Param<CarriedWands> = Param::new("wands", "Your identified wands", CarriedWands)
    .shared()
    .help("Add charges if you know them, as in fire:4, or fire:used if it may be empty.");

/// The charges that a carried wand may have.
pub const CHARGES: Number = Number { min: CANCELLED, max: 127 };

/// What the game may put in brackets after a wand, other than its charges.
const REMARKS: [&str; 6] = ["unpaid", "weapon", "wielded", "alternate", "in quiver", "at the ready"];

/// What a link puts before the name of a cursed wand.
const CURSED: &str = "cursed-";

/// One identified wand in the pack. It prints as a link writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    pub wand: Wand,
    pub charges: Charges,
    /// It is known to be cursed. A blessing changes nothing about a zap.
    pub cursed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charges {
    /// Not shown, and taken to be those of a new wand.
    Unshown,
    /// Not shown, and it may be empty.
    Used,
    Exactly(i32),
}

impl fmt::Display for Carried {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let slug = self.wand.slug();
        if self.cursed {
            out.write_str(CURSED)?;
        }
        match self.charges {
            Charges::Unshown => out.write_str(slug),
            Charges::Used => write!(out, "{slug}:used"),
            Charges::Exactly(count) => write!(out, "{slug}:{count}"),
        }
    }
}

impl Carried {
    /// The charges that it may have.
    pub fn possible_charges(self, version: Version) -> Dist {
        match self.charges {
            Charges::Unshown => charges::fresh_dist(self.wand, version),
            Charges::Used => charges::used_dist(self.wand, version),
            Charges::Exactly(count) => Dist::constant(count),
        }
    }

    /// Reads `fire`, `fire:4`, `fire:used`, `cursed-fire:4` or an inventory line.
    pub fn parse(text: &str, game: Game) -> Result<Self, Fault> {
        let (adjectives, text) = text.split_once("wand of ").unwrap_or(("", text));
        let (name, counts) = text.split_once('(').or(text.split_once(':')).unwrap_or((text, ""));
        let name = name.split_once(" named ").map_or(name, |(name, _)| name);
        let slug = spelling::slug(name);
        let cursed_name = slug.strip_prefix(CURSED);
        let cursed = cursed_name.is_some() || spelling::slug(adjectives).split('-').contains(&"cursed");
        let wand = One(<Wand as Choose>::all).parse(cursed_name.unwrap_or(name), game)?;
        let (counts, rest) = counts.split_once(')').unwrap_or((counts, ""));
        if rest.contains("wand") {
            return Err(Fault::invalid(format!(
                "{} holds several wands; put commas between them",
                quote(text)
            )));
        }
        let count = counts.split_once(':').map_or(counts, |(_, charges)| charges).trim();
        let charges = if count.is_empty() || REMARKS.iter().any(|remark| counts.starts_with(remark)) {
            Charges::Unshown
        } else if spelling::slug(count) == "used" {
            Charges::Used
        } else {
            let count =
                CHARGES.read(count).map_err(|fault| Fault::invalid(format!("charges: {}", fault.problem)))?;
            Charges::Exactly(count)
        };
        Ok(Self { wand, charges, cursed })
    }
}

/// Brings a pack up to date. The `news` replace the wands of their types, except that a type's only
/// wand, if it shows no charges, says no more than whether it is cursed.
pub fn update(pack: &mut Vec<Carried>, news: &[Carried]) {
    let as_news = |&new: &Carried| {
        let of_type =
            |wands: &[Carried]| wands.iter().copied().filter(|it| it.wand == new.wand).collect_vec();
        if new.charges != Charges::Unshown || of_type(news).len() > 1 {
            return Some(new);
        }
        match of_type(pack)[..] {
            [] => Some(new),
            [old] => (old.cursed != new.cursed).then_some(Carried { charges: old.charges, ..new }),
            ref several => (new.cursed && several.iter().all(|old| !old.cursed)).then_some(new),
        }
    };
    let news = news.iter().filter_map(as_news).collect_vec();
    pack.retain(|old| news.iter().all(|new| new.wand != old.wand));
    pack.extend(news);
}

/// A list of [`Carried`] wands, or a pasted inventory of them.
#[derive(Clone, Copy, Debug)]
pub struct CarriedWands;

impl Syntax for CarriedWands {
    type Value = Vec<Carried>;

    fn parse(&self, text: &str, game: Game) -> Result<Vec<Carried>, Fault> {
        let parse_line = |line: &str| {
            if starts_line(line, true) && !line.contains("wand of ") {
                let advice = "a wand known only by its look goes in the notebook";
                return Err(Fault::invalid(format!("{} is no identified wand; {advice}", quote(line))));
            }
            Carried::parse(line, game)
        };
        // The comma of "(unpaid, 175 zorkmids)" has cut the price off its wand.
        let is_price = |line: &str| {
            line.trim_start_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches('.')
                == " zorkmids)"
        };
        let parse_item =
            |item: &str| lines(item).into_iter().filter(|line| !is_price(line)).map(parse_line).collect();
        Ok(parse_each::<Vec<Carried>>(text, parse_item)?.concat())
    }

    fn print(&self, wands: &Vec<Carried>) -> String {
        wands.iter().join(",")
    }

    fn kind(&self, game: Game) -> Kind {
        let amount = Amount { label: "Charges", range: CHARGES, usual: None };
        Kind::Entries(One(<Wand as Choose>::all).choices(game), amount)
    }

    fn is_list(&self) -> bool {
        true
    }
}

/// Whether a text starts like an inventory line: `f - a …`, or `f) a …` in the curses interface.
fn starts_line(text: &str, after_space: bool) -> bool {
    let Some(rest) = text.strip_prefix(|letter: char| letter.is_ascii_alphabetic()) else { return false };
    let item = rest.strip_prefix(" - ").or(rest.strip_prefix(") ").filter(|_| after_space));
    item.is_some_and(|item| {
        item.starts_with(|letter: char| letter.is_ascii_digit())
            || ["a ", "an ", "the "].iter().any(|article| item.starts_with(article))
    })
}

/// The items of a pasted inventory, though a text box may have turned its line ends into spaces or
/// dropped them.
pub fn lines(text: &str) -> Vec<&str> {
    let breaks = text.char_indices().filter(|&(at, letter)| {
        matches!(letter, '\n' | '\r') || starts_line(&text[at..], text[..at].ends_with(' '))
    });
    let bounds = [0].into_iter().chain(breaks.map(|(at, _)| at)).chain([text.len()]);
    let lines = bounds.tuple_windows().map(|(start, end)| text[start..end].trim());
    lines.filter(|line| !matches!(*line, "" | "Wands" | "(end)")).collect()
}
