//! The status: two or three lines under the map, or a column beside it (`botl.c`, `cursstat.c`).

use super::facts::{HeroFacts, leading_number};
use crate::Game;
use crate::nethack::caster::{DEX, ENERGY, INT, WIS};
use crate::nethack::equipment::STRENGTH;
use crate::nethack::item_name::lettered;
use crate::nethack::params::{CHARISMA, CON, DEPTH, HERO_AC, HERO_HP, MAX_HP, TURN, XL};
use crate::param::{Number, Param, Syntax};
use crate::paste::lines::MORE;
use crate::text::spelling;
use enumset::EnumSet;
use itertools::Itertools;
use std::mem;
use strum::VariantArray;
use zapwise_rules::nethack::{Property, Role, Species, Version};

/// So many lines without a figure may stand within a column.
const LONGEST_GAP: usize = 8;
/// More figures than any line of the game's has.
const MOST_IN_LINE: usize = 20;
/// A title that was cut to fit is known by so many letters.
const SHORTEST_CUT_TITLE: usize = 12;

/// Each condition's word and its abbreviations, and the first version that shows it.
const CONDITIONS: [(Property, &[&str], Version); 10] = [
    (Property::Blind, &["Blind", "Blnd", "Bl"], Version::V343),
    (Property::Confused, &["Conf", "Cnf", "Cf"], Version::V343),
    (Property::Stunned, &["Stun", "St"], Version::V343),
    (Property::Hallucinating, &["Hallu", "Hal", "Hl"], Version::V343),
    (Property::Levitating, &["Lev", "Lv"], Version::V367),
    (Property::Flying, &["Fly", "Fl"], Version::V367),
    (Property::Held, &["Held", "Hld", "Hd", "Grab", "Grb", "Gr"], Version::V343),
    (Property::Burdened, &["Burdened", "Burden", "Brd"], Version::V343),
    (Property::Stressed, &["Stressed", "Stress", "Strs"], Version::V343),
    (Property::Strained, &["Strained", "Strain", "Strn"], Version::V343),
];

/// The conditions that stop or kill the hero and are in no odds, with their words and abbreviations.
const UNCOUNTED: [(&str, &[&str]); 6] = [
    ("overtaxed", &["Overtaxed", "Overtax", "Ovtx"]),
    ("overloaded", &["Overloaded", "Overload", "Ovld"]),
    ("turning to stone", &["Stone", "Ston", "Sto"]),
    ("turning to slime", &["Slime", "Slim", "Slm"]),
    ("being strangled", &["Strngl", "Stngl", "Str"]),
    ("deathly sick", &["FoodPois", "Fpois", "Poi", "TermIll", "Ill"]),
];

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Number(&'static Param<Number>),
    HitPoints,
    Strength,
    /// It stands for the level while the hero is polymorphed.
    HitDice,
}

impl Label {
    /// A label, and whether it is a column's.
    fn of(word: &str) -> Option<(Self, bool)> {
        let label = match word {
            "HP" | "Hitpoints" => Self::HitPoints,
            "St" | "Strength" => Self::Strength,
            "HD" | "Hit-dice" | "Hit-die" => Self::HitDice,
            "Dx" | "Dexterity" => Self::Number(&DEX),
            "Co" | "Constitution" => Self::Number(&CON),
            "In" | "Intelligence" => Self::Number(&INT),
            "Wi" | "Wisdom" => Self::Number(&WIS),
            "Ch" | "Charisma" => Self::Number(&CHARISMA),
            "Dlvl" | "Dl" => Self::Number(&DEPTH),
            "Pw" | "Power" => Self::Number(&ENERGY),
            "AC" | "Armor-class" => Self::Number(&HERO_AC),
            "Xp" | "Exp" | "Experience" => Self::Number(&XL),
            "T" | "Time" => Self::Number(&TURN),
            _ => return None,
        };
        Some((label, word.len() > 3 && word != "Dlvl"))
    }
}

struct Field<'a> {
    label: Label,
    in_column: bool,
    /// Where its label starts.
    at: usize,
    number: i32,
    /// From its number on.
    value: &'a str,
    /// After its number.
    rest: &'a str,
}

fn fields(line: &str) -> Vec<Field<'_>> {
    let field = |(colon, _)| {
        let before = line[..colon].trim_end();
        let at = before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '-').len();
        let (label, in_column) = Label::of(&before[at..])?;
        let value = line[colon + 1..].trim_start();
        let (number, rest) = leading_number(value)?;
        // A menu that starts right after a number may hide the rest of it.
        let next = rest.strip_prefix(' ').unwrap_or(rest);
        let is_covered = next.starts_with("(end)") || next.starts_with(MORE) || lettered(next).is_some();
        (!is_covered).then_some(Field { label, in_column, at, number, value, rest })
    };
    line.match_indices(':').filter_map(field).collect()
}

/// Whether a row is one of the status lines under the map.
pub fn is_status_line(row: &str) -> bool {
    are_status(&fields(row), row)
}

fn are_status(fields: &[Field<'_>], row: &str) -> bool {
    fields.iter().filter(|field| !field.in_column).count() > 1
        || fields
            .first()
            .is_some_and(|field| row[..field.at].trim().is_empty() && field.label == Label::Number(&DEPTH))
}

/// Gathers the lines of one status.
pub struct Status<'a> {
    game: Game,
    version: Version,
    fields: Vec<Field<'a>>,
    /// The texts that may end with the hero's title.
    titles: Vec<&'a str>,
    conditions: EnumSet<Property>,
    uncounted: Vec<&'static str>,
    /// The lines since the last that had a figure.
    gap: usize,
    /// The last line that may be a column's title.
    last_title: Option<&'a str>,
}

impl<'a> Status<'a> {
    pub fn new(game: Game, version: Version) -> Self {
        Self {
            game,
            version,
            fields: Vec::new(),
            titles: Vec::new(),
            conditions: EnumSet::new(),
            uncounted: Vec::new(),
            gap: 0,
            last_title: None,
        }
    }

    pub fn read(&mut self, line: &'a str, facts: &mut HeroFacts) {
        let found = fields(line);
        let in_column = self.fields.iter().chain(&found).any(|field| field.in_column);
        let goes_on = !self.fields.is_empty() && self.gap < if in_column { LONGEST_GAP } else { 1 };
        let Some(first) =
            found.first().filter(|first| goes_on || first.in_column || are_status(&found, line))
        else {
            // The last line of three, and a column, may have conditions alone.
            if goes_on && !line.contains(['.', '!']) {
                self.read_conditions(line);
            }
            self.gap += 1;
            self.last_title = Some(line).filter(|line| line.contains(" the ")).or(self.last_title);
            return;
        };
        if !goes_on || self.fields.iter().any(|field| field.label == first.label) {
            self.finish(facts);
            self.titles.extend(self.last_title.filter(|_| first.in_column));
        }
        self.gap = 0;
        match first.label {
            Label::Strength => self.titles.push(&line[..first.at]),
            _ => self.read_conditions(first.rest),
        }
        self.fields.extend(found.into_iter().take(MOST_IN_LINE));
    }

    fn read_conditions(&mut self, text: &str) {
        for word in text.split(' ').filter(|word| word.starts_with(|first: char| first.is_ascii_uppercase()))
        {
            self.conditions.extend(
                CONDITIONS.iter().find(|(_, words, _)| words.contains(&word)).map(|&(property, ..)| property),
            );
            let uncounted = UNCOUNTED.iter().find(|(_, words)| words.contains(&word));
            self.uncounted.extend(uncounted.map(|&(state, _)| state));
        }
    }

    /// Takes the status that has been gathered, unless it is a stray figure or two.
    pub fn finish(&mut self, facts: &mut HeroFacts) {
        let last_title = self.last_title;
        let Self { fields, titles, conditions, uncounted, .. } =
            mem::replace(self, Self { last_title, ..Self::new(self.game, self.version) });
        let find = |label| fields.iter().find(|field| field.label == label);
        // Other programs' sheets have such labels, but no maximum in brackets.
        let hit_points = find(Label::HitPoints).and_then(|field| Some((field.number, maximum(field.rest)?)));
        if hit_points.is_none() && (fields.len() < 3 || fields.iter().any(|field| field.in_column)) {
            return;
        }
        if let Some((now, most)) = hit_points {
            facts.set(&HERO_HP, Some(now));
            facts.set(&MAX_HP, Some(most));
            // The Quest, Fort Ludios and the Planes show no depth.
            facts.set(&DEPTH, None);
            facts.polymorphed = find(Label::HitDice).is_some();
            facts.uncounted = uncounted;
            facts.has_status_at_side = fields.iter().any(|field| field.in_column);
            let shown = CONDITIONS.iter().filter(|&&(.., since)| self.version >= since);
            facts.has_only(conditions, shown.map(|&(property, ..)| property).collect());
        }
        for field in &fields {
            match field.label {
                Label::Number(param) => facts.set(param, Some(field.number)),
                Label::Strength => {
                    let text = field.value.split(' ').next().unwrap_or_default();
                    facts.strength = STRENGTH.syntax.parse(text, self.game).ok();
                }
                Label::HitPoints | Label::HitDice => {}
            }
        }
        // A polymorphed hero shows no level, and the form's name for a title.
        let is_own = |title: &&str| {
            let may_be_form = || Species::find(self.version, &spelling::slug(title)).is_some();
            find(Label::Number(&XL)).is_some() || (find(Label::HitDice).is_none() && !may_be_form())
        };
        facts.role = titles.into_iter().filter_map(title).filter(is_own).find_map(role).or(facts.role);
    }
}

/// `40`, of `(40)`.
fn maximum(text: &str) -> Option<i32> {
    let (most, rest) = leading_number(text.trim_start().strip_prefix('(')?.trim_start())?;
    rest.starts_with(')').then_some(most)
}

/// The title that follows the hero's name. The hit point bar pads it with spaces or dashes.
fn title(text: &str) -> Option<&str> {
    let (_, title) = text.rsplit_once(" the ")?;
    Some(title.split([']', '[']).next()?.split("  ").next()?.trim_end_matches([' ', '-']))
}

fn role(title: &str) -> Option<Role> {
    let fits = |own: &str| {
        own.eq_ignore_ascii_case(title) || (title.len() >= SHORTEST_CUT_TITLE && own.starts_with(title))
    };
    Role::VARIANTS.iter().copied().filter(|role| role.titles().any(fits)).exactly_one().ok()
}
