use super::{Change, Fault, Kind, Problem, Syntax};
use crate::Game;
use crate::text::{format, spelling};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use strum::{EnumString, IntoStaticStr};
use zapwise_rules::Glyph;

/// A refusal lists all the choices if there are no more than this, and otherwise [`SUGGESTED`].
const LISTED: usize = 9;
const SUGGESTED: usize = 3;

/// The colour of a wand's or spell's name, glyph and ray.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Element {
    Fire,
    Cold,
    Lightning,
    Sleep,
    Death,
    /// Striking, missiles and cancellation.
    Force,
    Earth,
    /// Teleportation and polymorph.
    Warp,
    Wish,
    #[default]
    Plain,
}

/// One value of a picker or list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub slug: &'static str,
    /// Its proper name, if that is not the slug with spaces.
    pub name: Option<&'static str>,
    /// Other slugs that mean it.
    pub aliases: &'static [&'static str],
    pub glyph: Option<Glyph>,
    /// A wand's or spell's symbol, and its colour.
    pub symbol: Option<(char, Element)>,
    /// Whether a form offers a number for it, in a list whose entries may have one.
    pub has_amount: bool,
}

impl Choice {
    pub const fn new(slug: &'static str) -> Self {
        Self { slug, name: None, aliases: &[], glyph: None, symbol: None, has_amount: true }
    }

    pub const fn wand(slug: &'static str, element: Element) -> Self {
        Self { symbol: Some(('/', element)), ..Self::new(slug) }
    }

    pub const fn spell(slug: &'static str, element: Element) -> Self {
        Self { symbol: Some(('+', element)), ..Self::new(slug) }
    }

    pub fn label(&self) -> String {
        self.name.map_or_else(|| format::words(self.slug), String::from)
    }

    /// Its aliases, and its proper name as a slug if that is another.
    pub fn other_slugs(&self) -> impl Iterator<Item = Cow<'static, str>> {
        let name = self.name.map(spelling::slug).filter(|name| name != self.slug);
        self.aliases.iter().map(|&alias| alias.into()).chain(name.map(Cow::from))
    }
}

/// A type whose values are picked by name.
pub trait Choose: Copy + PartialEq + 'static {
    /// The values that a game has, in the order of a picker and of a canonical list.
    fn all(game: Game) -> Vec<Self>;

    fn choice(self) -> Choice;

    /// The refusal for a text that names another kind of thing, as a spell's name in a wand's box.
    fn mistaken(_text: &str, _game: Game) -> Option<Fault> {
        None
    }
}

/// Implements [`Choose`] for enums whose slugs are their variants' names.
macro_rules! choose_variants {
    ($($kind:ty),+) => {$(
        impl $crate::param::Choose for $kind {
            fn all(_: $crate::Game) -> Vec<Self> {
                <Self as strum::VariantArray>::VARIANTS.to_vec()
            }

            fn choice(self) -> $crate::param::Choice {
                $crate::param::Choice::new(self.into())
            }
        }
    )+};
}
pub(crate) use choose_variants;

/// The place of the choice that `text` names, whatever its case, spacing or article.
pub fn find(choices: &[Choice], text: &str) -> Option<usize> {
    let typed = spelling::slug(text);
    let first = |fits: &dyn Fn(&Choice) -> bool| choices.iter().position(fits);
    [&typed, spelling::bare(&typed)].into_iter().find_map(|typed| {
        first(&|choice| choice.slug == typed)
            .or_else(|| first(&|choice| spelling::same(choice.slug, typed)))
            .or_else(|| first(&|choice| choice.aliases.iter().any(|alias| spelling::same(alias, typed))))
            .or_else(|| first(&|choice| choice.name.is_some_and(|name| spelling::slug(name) == typed)))
    })
}

/// The choices that `text` may be the start or a misspelling of, likeliest first.
pub fn suggest(choices: &[Choice], text: &str) -> Vec<Choice> {
    let typed = spelling::slug(text);
    let rank = |choice: &Choice| {
        let names = choice.other_slugs().chain([choice.slug.into()]);
        let distance = names.filter_map(|name| spelling::distance(spelling::bare(&typed), &name)).min()?;
        Some((distance, if typed.is_empty() { 0 } else { choice.slug.len() }))
    };
    let ranked = choices.iter().filter_map(|choice| Some((rank(choice)?, *choice)));
    ranked.sorted_by_key(|&(rank, _)| rank).map(|(_, choice)| choice).collect()
}

/// One of the values that a function lists for a game.
#[derive(Clone, Copy, Debug)]
pub struct One<T>(pub fn(Game) -> Vec<T>);

impl<T: Choose> One<T> {
    pub fn choices(self, game: Game) -> Vec<Choice> {
        (self.0)(game).into_iter().map(T::choice).collect()
    }

    pub fn find(self, text: &str, game: Game) -> Option<T> {
        let values = (self.0)(game);
        let as_typed = || {
            let choices: Vec<Choice> = values.iter().map(|value| value.choice()).collect();
            find(&choices, text)
        };
        // Nearly every text is canonical already.
        values.iter().position(|value| value.choice().slug == text).or_else(as_typed).map(|at| values[at])
    }
}

impl<T: Choose> Syntax for One<T> {
    type Value = T;

    fn parse(&self, text: &str, game: Game) -> Result<T, Fault> {
        self.find(text, game).ok_or_else(|| {
            let elsewhere =
                game.other_versions().filter(|&other| self.find(text, other).is_some()).collect_vec();
            match elsewhere.is_empty() {
                true => T::mistaken(text, game)
                    .unwrap_or_else(|| Fault::no_such_choice(&self.choices(game), text, game)),
                false => Fault::only_in(format::quote(text), elsewhere),
            }
        })
    }

    fn print(&self, value: &T) -> String {
        value.choice().slug.into()
    }

    fn kind(&self, game: Game) -> Kind {
        Kind::One(self.choices(game))
    }
}

impl Fault {
    /// Says that `text` names none of the choices, and offers the nearest.
    pub fn no_such_choice(choices: &[Choice], text: &str, game: Game) -> Self {
        let typed = spelling::slug(text);
        let distance = |choice: &Choice| spelling::distance(spelling::bare(&typed), choice.slug);
        let near = suggest(choices, text);
        let offered: Vec<&Choice> = match near.first() {
            Some(best) => {
                near.iter().filter(|choice| distance(choice) == distance(best)).take(SUGGESTED).collect()
            }
            None if choices.len() > LISTED => choices.iter().take(SUGGESTED).collect(),
            None => choices.iter().collect(),
        };
        let text = text.into();
        let names = offered.iter().map(|choice| choice.slug.into()).collect();
        let problem = match near.is_empty() {
            true => Problem::Unknown { text, game, examples: names },
            false => Problem::Misspelt { text, game, nearest: names },
        };
        offered.into_iter().fold(problem.into(), Self::offer_choice)
    }

    /// Offers a choice in place of the faulty text.
    pub fn offer_choice(self, choice: &Choice) -> Self {
        self.offer(choice.label(), Change::Value(choice.slug.into()))
    }
}
