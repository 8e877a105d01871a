//! The values that a data file may hold, and how each is written as Rust.
//!
//! | In `build/` | In TOML | In `src/` |
//! |---|---|---|
//! | `String`, `char`, `i32`, `bool` | the same | `&'static str`, `char`, `i32`, `bool` |
//! | `Option<T>` | may be left out | `Option<T>` |
//! | `Vec<T>` | an array | `&'static [T]` |
//! | a [`record!`] | a table | a struct of the same name and fields |
//! | a [`variants!`] type | `"magic-missile"` | `Wand::MagicMissile` |
//! | [`Set<T>`] | an array of those | `EnumSet<T>` |
//!
//! serde checks fields and types. The compiler checks variants: its message quotes the generated
//! line, and so the comment on it that names the data file's line.

use heck::ToUpperCamelCase;
use serde::Deserialize;
use std::ops::Range;
use toml::Spanned;

/// A data file.
pub struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    /// `data/file.toml:12`, for a range of its bytes.
    pub fn place(&self, span: Range<usize>) -> String {
        format!("{}:{}", self.path, 1 + self.text[..span.start].matches('\n').count())
    }

    /// `Wand::MagicMissile`, from `Wand` and `magic-missile`, with a comment that says where it is.
    pub fn variant(&self, type_name: &str, word: &Spanned<String>) -> String {
        format!("{type_name}::{} /* {} */", word.get_ref().to_upper_camel_case(), self.place(word.span()))
    }
}

pub trait Literal {
    /// A constant Rust expression.
    fn literal(&self, source: &Source) -> String;
}

/// For the types whose `Debug` form is Rust.
macro_rules! debug_literals {
    ($($type:ty),+) => {$(
        impl Literal for $type {
            fn literal(&self, _: &Source) -> String {
                format!("{self:?}")
            }
        }
    )+};
}

debug_literals!(String, char, i32, bool);

impl<T: Literal> Literal for Option<T> {
    fn literal(&self, source: &Source) -> String {
        self.as_ref().map_or("None".into(), |value| format!("Some({})", value.literal(source)))
    }
}

impl<T: Literal> Literal for Vec<T> {
    fn literal(&self, source: &Source) -> String {
        let items: String = self.iter().map(|item| item.literal(source) + ",\n").collect();
        format!("&[{items}]")
    }
}

/// An `EnumSet` of a [`variants!`] type.
#[derive(Deserialize)]
pub struct Set<T>(Vec<T>);

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Literal> Literal for Set<T> {
    fn literal(&self, source: &Source) -> String {
        let variants: Vec<String> = self.0.iter().map(|variant| variant.literal(source)).collect();
        format!("enumset::enum_set!({})", variants.join("\n| "))
    }
}

/// Declares the shape of a TOML table. Unknown fields are refused, and names are in kebab case.
macro_rules! record {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$serde:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        pub struct $name {
            $($(#[$serde])* $field: $type),*
        }

        impl $crate::literal::Literal for $name {
            fn literal(&self, source: &$crate::literal::Source) -> String {
                let fields = [$(format!("{}: {},\n", stringify!($field), self.$field.literal(source))),*];
                format!("{} {{\n{}}}", stringify!($name), fields.concat())
            }
        }
    )*};
}
pub(crate) use record;

/// Declares types that stand for the enums of the same names in `src/`.
macro_rules! variants {
    ($($name:ident),*) => {$(
        #[derive(serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(toml::Spanned<String>);

        impl $crate::literal::Literal for $name {
            fn literal(&self, source: &$crate::literal::Source) -> String {
                source.variant(stringify!($name), &self.0)
            }
        }
    )*};
}
pub(crate) use variants;
