use super::{AnySyntax, Choose, EntryText, Flag, Kind, Many, Number, One, items};
use crate::Game;
use itertools::Itertools;
use std::fmt;

/// The inputs that name what is zapped or cast.
pub(crate) const WEAPONS: [&str; 2] = ["wand", "spell"];

/// One input of a tool. Its syntax `S` gives the type of its value.
///
/// Whether it is required, decisive or has a default is said where a tool
/// [reads](crate::link::Reader) it.
#[derive(Clone, Copy)]
pub struct Param<S: ?Sized> {
    /// Its name in a link, and its form control's.
    pub name: &'static str,
    pub label: &'static str,
    /// A line for the form and the manual.
    pub help: Option<&'static str>,
    /// What an empty field without a default means, such as "none" or "rolled".
    pub blank: Option<&'static str>,
    /// Folded away in the form unless the link sets it.
    pub advanced: bool,
    /// Shown with the question's subjects, over the decision.
    pub prominent: bool,
    /// An input that cannot be given with this one; setting either clears the other.
    pub rival: Option<&'static str>,
    /// The inputs whose subject this one describes, as `hp` describes `monster`. Changing one of
    /// them clears it.
    pub describes: &'static [&'static str],
    /// Reads what its text says about other inputs, as an inventory line names its wand.
    pub implies: Option<Implies>,
    pub scope: Scope,
    /// The first version of the game that has it.
    pub since: Option<Game>,
    pub syntax: S,
}

/// Takes a value as typed, and gives the names and texts of other inputs.
pub type Implies = fn(&str) -> Vec<(&'static str, String)>;

/// A parameter of any syntax. `&Param<Number>` coerces to `&AnyParam`.
pub type AnyParam = Param<dyn AnySyntax>;

/// How far a value travels when a link inside the site is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It stays behind: in other tools its name may mean something else.
    Local,
    /// It goes to any tool that also shares an input of this name.
    Shared,
    /// Shared, and part of the saved character.
    Character,
}

impl<S: Copy> Param<S> {
    pub const fn new(name: &'static str, label: &'static str, syntax: S) -> Self {
        Self {
            name,
            label,
            help: None,
            blank: None,
            advanced: false,
            prominent: false,
            rival: None,
            describes: &[],
            implies: None,
            scope: Scope::Local,
            since: None,
            syntax,
        }
    }

    pub const fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub const fn help(self, help: &'static str) -> Self {
        Self { help: Some(help), ..self }
    }

    pub const fn blank(self, blank: &'static str) -> Self {
        Self { blank: Some(blank), ..self }
    }

    pub const fn advanced(self) -> Self {
        Self { advanced: true, ..self }
    }

    pub const fn prominent(self) -> Self {
        Self { prominent: true, ..self }
    }

    pub const fn rival(self, rival: &'static str) -> Self {
        Self { rival: Some(rival), ..self }
    }

    pub const fn describes(self, subjects: &'static [&'static str]) -> Self {
        Self { describes: subjects, ..self }
    }

    pub const fn implies(self, read: Implies) -> Self {
        Self { implies: Some(read), ..self }
    }

    pub const fn shared(self) -> Self {
        Self { scope: Scope::Shared, ..self }
    }

    pub const fn character(self) -> Self {
        Self { scope: Scope::Character, ..self }
    }

    pub const fn since(self, game: Game) -> Self {
        Self { since: Some(game), ..self }
    }
}

impl Param<Number> {
    pub const fn number(name: &'static str, label: &'static str, min: i32, max: i32) -> Self {
        Self::new(name, label, Number { min, max })
    }
}

impl Param<Flag> {
    pub const fn flag(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, Flag)
    }
}

impl<T: Choose> Param<One<T>> {
    /// One of all the `T`s.
    pub const fn one(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, One(T::all))
    }
}

impl<T: Choose> Param<Many<T>> {
    /// Any of all the `T`s.
    pub const fn many(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, Many(T::all))
    }
}

impl<S: ?Sized> Param<S> {
    pub fn exists_in(&self, game: Game) -> bool {
        self.since.is_none_or(|since| game >= since)
    }

    /// Whether it names what is zapped or cast.
    pub fn is_weapon(&self) -> bool {
        WEAPONS.contains(&self.name)
    }

    /// Whether it names what that is aimed at.
    pub fn is_creature(&self) -> bool {
        ["monster", "mob"].contains(&self.name)
    }

    /// Whether it names either, and so what a question is about.
    pub fn names_a_thing(&self) -> bool {
        self.is_weapon() || self.is_creature()
    }
}

impl AnyParam {
    /// A canonical value without a link's syntax: `ring mail (2), helmet`.
    pub fn worded(&self, text: &str, game: Game) -> String {
        let choices = match self.syntax.control(game) {
            Kind::One(choices) | Kind::Many(choices) | Kind::Entries(choices, _) => choices,
            Kind::Flag => return if text == "true" { "yes" } else { "no" }.into(),
            Kind::Number { .. } | Kind::Text | Kind::Board | Kind::Edited => return text.into(),
        };
        let label =
            |slug: &str| choices.iter().find(|choice| choice.slug == slug).map(|choice| choice.label());
        let worded = |item: &str| {
            let counted = || {
                let entry = EntryText::split(item);
                Some(format!("{} ({})", label(entry.name)?, entry.details().format(", ")))
            };
            label(item).or_else(counted).unwrap_or_else(|| item.into())
        };
        items(text).map(worded).join(", ")
    }
}

impl<S: ?Sized> PartialEq for Param<S> {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.label) == (other.name, other.label)
    }
}

impl<S: ?Sized> fmt::Debug for Param<S> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
