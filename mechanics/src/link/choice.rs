use super::spelling::{self, bare, same};
use crate::Game;
use crate::odds::Glyph;

/// One value of a picker or list.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choice {
    pub slug: &'static str,
    /// Its proper name; empty if that is the slug with spaces.
    pub name: &'static str,
    /// Other slugs that mean it, separated by spaces.
    pub also: &'static str,
    pub glyph: Option<Glyph>,
}

impl Choice {
    pub const fn new(slug: &'static str) -> Self {
        Self { slug, name: "", also: "", glyph: None }
    }

    pub fn label(&self) -> String {
        if self.name.is_empty() { self.slug.replace('-', " ") } else { self.name.into() }
    }

    fn aliases(&self) -> impl Iterator<Item = &'static str> {
        self.also.split_terminator(' ')
    }
}

/// The values that a parameter can take.
#[derive(Clone, Copy, Debug)]
pub enum Options {
    /// Slugs separated by spaces.
    Words(&'static str),
    Of(fn(Game) -> Vec<Choice>),
}

impl Options {
    pub fn list(self, game: Game) -> Vec<Choice> {
        match self {
            Self::Words(words) => words.split(' ').map(Choice::new).collect(),
            Self::Of(list) => list(game),
        }
    }

    /// The choice that `text` names, whatever its case, spacing or article.
    pub fn find(self, game: Game, text: &str) -> Option<Choice> {
        let (choices, typed) = (self.list(game), spelling::slug(text));
        [&typed, bare(&typed)].into_iter().find_map(|typed| {
            let by_slug = choices.iter().find(|choice| choice.slug == typed);
            let by_letters = || choices.iter().find(|choice| same(choice.slug, typed));
            let by_alias = || choices.iter().find(|choice| choice.aliases().any(|alias| same(alias, typed)));
            let by_name = || choices.iter().find(|c| !c.name.is_empty() && spelling::slug(c.name) == typed);
            by_slug.or_else(by_letters).or_else(by_alias).or_else(by_name).copied()
        })
    }

    /// The choices that `text` may be the start or a misspelling of, likeliest first.
    pub fn suggest(self, game: Game, text: &str) -> Vec<Choice> {
        let (choices, typed) = (self.list(game), spelling::slug(text));
        let score = |at: usize| {
            let choice: &Choice = &choices[at];
            let named = spelling::slug(choice.name);
            let mut names: Vec<&str> = choice.aliases().collect();
            names.extend([choice.slug, if named.is_empty() { choice.slug } else { &named }]);
            let nearest = names.iter().filter_map(|name| spelling::distance(bare(&typed), name)).min()?;
            let length = if typed.is_empty() { 0 } else { choice.slug.len() };
            Some((nearest * 100 + length) as f64)
        };
        spelling::ranked(choices.len(), &score).iter().map(|&at| choices[at]).collect()
    }

    /// [`find`](Self::find), or a message with the nearest valid values.
    pub fn read(self, game: Game, text: &str) -> Result<Choice, super::Fault> {
        self.find(game, text).ok_or_else(|| super::Fault::no_such_choice(self, game, text))
    }
}

/// Declares an enum whose variants are the choices of a parameter.
///
/// It gains `ALL`, `WORDS` (for [`Options::Words`]), `slug()` and `from_slug()`, which gives the
/// first variant for an unknown slug.
#[macro_export]
macro_rules! choices {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $(#[$first_meta:meta])* $first:ident = $first_slug:literal
        $(, $(#[$variant_meta:meta])* $variant:ident = $slug:literal)* $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $(#[$first_meta])* $first, $($(#[$variant_meta])* $variant),* }

        #[allow(dead_code)]
        impl $name {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];
            pub const WORDS: &str = concat!($first_slug $(, " ", $slug)*);

            pub fn slug(self) -> &'static str {
                $crate::pieces::word(Self::WORDS, self as usize)
            }

            pub fn from_slug(slug: &str) -> Self {
                Self::ALL[$crate::pieces::position(Self::WORDS, slug).unwrap_or(0)]
            }
        }
    };
}
