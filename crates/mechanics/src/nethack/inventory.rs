//! The identified wands that the hero carries: `fire:4`, or `g - a wand of fire (0:4)` as the game lists it.

use super::counts::{CHARGES_HELD, Counts};
use super::item_name;
use crate::Game;
use crate::param::{Amount, Choose, Fault, Kind, One, Param, Syntax, parse_each};
use crate::text::format::quote;
use crate::text::spelling;
use itertools::Itertools;
use std::fmt;
use zapwise_odds::Dist;
use zapwise_rules::nethack::charges;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::{Version, Wand};

pub const WANDS: Param<CarriedWands> = Param::new("wands", "Your identified wands", CarriedWands)
    .shared()
    .help("Add charges if you know them, as in fire:4, or fire:used if it may be empty.");

/// What the game may put in brackets after a wand, other than its charges.
const REMARKS: [&str; 6] = ["unpaid", "weapon", "wielded", "alternate", "in quiver", "at the ready"];

const CURSED: &str = "cursed";
const SPENT: &str = "spent-";

/// One identified wand in the pack. It prints as a link writes it: `fire:4:cursed:@f`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    pub wand: Wand,
    pub charges: Charges,
    /// It is known to be cursed. A blessing changes nothing about a zap.
    pub cursed: bool,
    /// Its inventory letter.
    pub letter: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charges {
    /// Not shown, and taken to be those of a new wand.
    Unshown,
    /// Not shown, and it may be empty.
    Used,
    /// Not shown, and taken to be those of a new wand that has worked so many times.
    Spent(i32),
    Exactly(i32),
}

impl fmt::Display for Carried {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let charges = match self.charges {
            Charges::Unshown => None,
            Charges::Used => Some("used".into()),
            Charges::Spent(times) => Some(format!("{SPENT}{times}")),
            Charges::Exactly(count) => Some(count.to_string()),
        };
        let letter = self.letter.map(|letter| format!("@{letter}"));
        let parts = [Some(self.wand.slug().into()), charges, self.cursed.then(|| CURSED.into()), letter];
        parts.into_iter().flatten().format(":").fmt(out)
    }
}

impl Carried {
    /// A wand of which only the type is known.
    pub const fn new(wand: Wand) -> Self {
        Self { wand, charges: Charges::Unshown, cursed: false, letter: None }
    }

    /// The same wand after a zap that worked.
    #[must_use]
    pub fn zapped(self) -> Self {
        let charges = match self.charges {
            Charges::Unshown => Charges::Spent(1),
            Charges::Spent(times) => Charges::Spent(CHARGES_HELD.max.min(times + 1)),
            Charges::Exactly(count @ 1..) => Charges::Exactly(count - 1),
            Charges::Used | Charges::Exactly(_) => self.charges,
        };
        Self { charges, ..self }
    }

    /// The charges that it may have.
    pub fn possible_charges(self, version: Version) -> Dist {
        match self.charges {
            Charges::Unshown => charges::fresh_dist(self.wand, version),
            Charges::Used => charges::used_dist(self.wand, version),
            // One that has worked more often than any new wand can is taken to be empty by now.
            Charges::Spent(times) => {
                charges::left_after(self.wand, version, times).unwrap_or_else(|| Dist::constant(0))
            }
            Charges::Exactly(count) => Dist::constant(count),
        }
    }

    /// Reads `fire`, `fire:4`, `fire:used`, `fire:spent-2`, `fire:4:cursed:@f`, `cursed-fire:4` or an
    /// inventory line.
    pub fn parse(text: &str, game: Game) -> Result<Self, Fault> {
        let (status, text) = item_name::identified_wand(text).unwrap_or((None, text));
        let (name, counts) = text.split_once('(').or(text.split_once(':')).unwrap_or((text, ""));
        let name = name.split_once(" named ").map_or(name, |(name, _)| name);
        let slug = spelling::slug(name);
        let cursed_name = slug.strip_prefix("cursed-");
        let mut carried = Self::new(One(<Wand as Choose>::all).parse(cursed_name.unwrap_or(name), game)?);
        carried.cursed = cursed_name.is_some() || status == Some(Beatitude::Cursed);
        let (counts, rest) = counts.split_once(')').unwrap_or((counts, ""));
        if rest.contains("wand") {
            return Err(Fault::invalid(format!(
                "{} holds several wands; put commas between them",
                quote(text)
            )));
        }
        if REMARKS.iter().any(|remark| counts.starts_with(remark)) {
            return Ok(carried);
        }
        let named = |fault: Fault| Fault::invalid(format!("charges: {}", fault.problem));
        let mut numbers = Vec::new();
        for part in counts.split(':').map(str::trim).filter(|part| !part.is_empty()) {
            match (part.as_bytes(), part.strip_prefix(SPENT)) {
                (&[b'@', letter], _) if letter.is_ascii_alphabetic() => carried.letter = Some(letter.into()),
                (_, Some(times)) => {
                    carried.charges = Charges::Spent(CHARGES_HELD.read(times).map_err(named)?.max(1))
                }
                _ if part.eq_ignore_ascii_case(CURSED) => carried.cursed = true,
                _ if part.eq_ignore_ascii_case("used") => carried.charges = Charges::Used,
                _ => numbers.push(part),
            }
        }
        // A count that is known outranks a guess.
        if !numbers.is_empty() {
            carried.charges = Charges::Exactly(Counts::read(&numbers.join(":")).map_err(named)?.charges);
        }
        Ok(carried)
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
            [old] => (old.cursed != new.cursed).then_some(Carried { cursed: new.cursed, ..old }),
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
            if starts_line(line, true) && item_name::identified_wand(line).is_none() {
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
        let amount = Amount { label: "Charges", range: CHARGES_HELD, usual: None };
        Kind::Entries(One(<Wand as Choose>::all).choices(game), amount)
    }

    fn is_list(&self) -> bool {
        true
    }
}

/// Whether a text starts like an inventory line: `f - a …`, or `f) a …` in the curses interface.
fn starts_line(text: &str, after_space: bool) -> bool {
    (after_space || text.get(1..2) != Some(")"))
        && item_name::lettered(text).is_some_and(|(_, item)| item_name::is_counted(item))
}

/// The items of a pasted inventory, though a text box may have turned its line ends into spaces or
/// dropped them.
fn lines(text: &str) -> Vec<&str> {
    let breaks = text.char_indices().filter(|&(at, letter)| {
        matches!(letter, '\n' | '\r') || starts_line(&text[at..], text[..at].ends_with(' '))
    });
    let bounds = [0].into_iter().chain(breaks.map(|(at, _)| at)).chain([text.len()]);
    let lines = bounds.tuple_windows().map(|(start, end)| text[start..end].trim());
    lines.filter(|line| !matches!(*line, "" | "Wands" | "(end)")).collect()
}
