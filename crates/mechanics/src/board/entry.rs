//! What the digits of a board stand for: `troll:7:30:pet` is a kind, numbers and tags.

use crate::Game;
use crate::param::{AnySyntax, Choice, Choose, Fault, Kind, Number, One, Syntax, find, parse_each};
use crate::text::format::quote;
use enumset::{EnumSet, EnumSetType};
use itertools::Itertools;
use strum::IntoStaticStr;

/// A number that may follow an entry's kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Level,
    Hp,
}

impl Detail {
    pub fn label(self) -> &'static str {
        match self {
            Self::Level => "Level",
            Self::Hp => "HP",
        }
    }

    pub fn range(self) -> Number {
        match self {
            Self::Level => Number { min: 0, max: 50 },
            Self::Hp => Number { min: 1, max: 9_999 },
        }
    }

    fn read(self, text: &str) -> Result<i32, Fault> {
        self.range().read(text).map_err(|fault| Fault {
            fixes: fault.fixes,
            ..Fault::invalid(format!("{} {}", self.label(), fault.problem))
        })
    }
}

/// A word that may end an entry.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tag {
    Levitating,
    Stunned,
    Pet,
    Peaceful,
}

/// A creature of kind `K`. What is left out is as the game would make it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry<K> {
    pub kind: K,
    pub level: Option<i32>,
    pub hp: Option<i32>,
    pub tags: EnumSet<Tag>,
}

impl<K> Entry<K> {
    pub fn new(kind: K) -> Self {
        Self { kind, level: None, hp: None, tags: EnumSet::new() }
    }

    pub fn get(&self, detail: Detail) -> Option<i32> {
        match detail {
            Detail::Level => self.level,
            Detail::Hp => self.hp,
        }
    }

    pub fn set(&mut self, detail: Detail, value: Option<i32>) {
        match detail {
            Detail::Level => self.level = value,
            Detail::Hp => self.hp = value,
        }
    }

    /// Whether it is a pet or peaceful.
    pub fn is_friendly(&self) -> bool {
        !self.tags.is_disjoint(Tag::Pet | Tag::Peaceful)
    }
}

impl<K: PartialEq> Entry<K> {
    /// Makes it a creature of another kind, with none of the former one's numbers or tags.
    pub fn change_kind(&mut self, kind: K) {
        if kind != self.kind {
            *self = Self::new(kind);
        }
    }
}

impl<K: Choose> Entry<K> {
    /// As an editor holds it, which knows no game.
    pub fn untyped(&self) -> Entry<Choice> {
        Entry { kind: self.kind.choice(), level: self.level, hp: self.hp, tags: self.tags }
    }
}

/// A list of entries, of which the nth describes the digit n.
#[derive(Clone, Copy, Debug)]
pub struct Entries<K> {
    pub kinds: One<K>,
    /// The numbers that may follow a kind, in order. One that is left out is empty: `troll::30`.
    pub details: &'static [Detail],
    pub tags: &'static [Tag],
}

impl<K: Choose> Entries<K> {
    fn parse_entry(&self, text: &str, game: Game) -> Result<Entry<K>, Fault> {
        let parts = text.split(':').map(str::trim).collect_vec();
        let kind = self.kinds.parse(parts[0], game).map_err(|fault| fault.in_part(&parts, 0))?;
        let mut entry = Entry::new(kind);
        let mut details = self.details.iter();
        for (at, part) in parts.iter().enumerate().skip(1) {
            let within = |fault: Fault| fault.in_part(&parts, at);
            if part.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
                entry.tags |= self.parse_tag(part, game).map_err(within)?;
                continue;
            }
            match details.next() {
                _ if part.is_empty() => {}
                Some(&detail) => entry.set(detail, Some(detail.read(part).map_err(within)?)),
                None => return Err(Fault::invalid(format!("{} has too many numbers", quote(text)))),
            }
        }
        Ok(entry)
    }

    fn parse_tag(&self, text: &str, game: Game) -> Result<Tag, Fault> {
        let choices = self.tags.iter().map(|tag| Choice::new(tag.into())).collect_vec();
        find(&choices, text)
            .map(|at| self.tags[at])
            .ok_or_else(|| Fault::no_such_choice(&choices, text, game))
    }
}

impl<K: Choose> Syntax for Entries<K> {
    type Value = Vec<Entry<K>>;

    fn parse(&self, text: &str, game: Game) -> Result<Self::Value, Fault> {
        parse_each(text, |entry| self.parse_entry(entry, game))
    }

    fn print(&self, entries: &Self::Value) -> String {
        self.print_untyped(&entries.iter().map(Entry::untyped).collect_vec())
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Edited
    }

    fn is_list(&self) -> bool {
        true
    }
}

/// [`Entries`] without their type, for an editor.
pub trait AnyEntries: AnySyntax {
    fn kinds(&self, game: Game) -> Vec<Choice>;

    fn details(&self) -> &'static [Detail];

    fn tags(&self) -> &'static [Tag];

    fn parse_untyped(&self, text: &str, game: Game) -> Result<Vec<Entry<Choice>>, Fault>;

    fn print_untyped(&self, entries: &[Entry<Choice>]) -> String {
        let print = |entry: &Entry<Choice>| {
            let details = self.details();
            let given =
                details.iter().rposition(|&detail| entry.get(detail).is_some()).map_or(0, |last| last + 1);
            let number =
                |&detail: &Detail| entry.get(detail).map_or(":".into(), |number| format!(":{number}"));
            let numbers: String = details[..given].iter().map(number).collect();
            let tags: String = entry.tags.iter().map(|tag| format!(":{}", <&str>::from(tag))).collect();
            format!("{}{numbers}{tags}", entry.kind.slug)
        };
        entries.iter().map(print).join(",")
    }
}

impl<K: Choose> AnyEntries for Entries<K> {
    fn kinds(&self, game: Game) -> Vec<Choice> {
        self.kinds.choices(game)
    }

    fn details(&self) -> &'static [Detail] {
        self.details
    }

    fn tags(&self) -> &'static [Tag] {
        self.tags
    }

    fn parse_untyped(&self, text: &str, game: Game) -> Result<Vec<Entry<Choice>>, Fault> {
        Ok(self.parse(text, game)?.iter().map(Entry::untyped).collect())
    }
}
