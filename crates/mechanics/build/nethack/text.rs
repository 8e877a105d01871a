//! The spoiler's texts and conditions. Their twins are in `src/nethack/spoiler/`.

use crate::literal::{Literal, Source, variants};
use heck::ToUpperCamelCase;
use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserializer, Visitor};
use std::fmt;
use std::marker::PhantomData;
use toml::Spanned;

variants!(Wand, Group, WandTarget, Switch);

#[derive(Debug, Deserialize)]
pub enum Version {
    #[serde(rename = "3.4.3")]
    V343,
    #[serde(rename = "3.6.7")]
    V367,
    #[serde(rename = "5.0.0")]
    V500,
}

impl Literal for Version {
    fn literal(&self, _: &Source) -> String {
        format!("Version::{self:?}")
    }
}

/// [`record!`](crate::literal::record) for a table that also has a condition's fields, which are
/// gathered into `condition`. serde's `flatten` would let unknown fields through.
macro_rules! conditional {
    ($(#[$doc:meta])* struct $name:ident { $($(#[$serde:meta])* $field:ident: $type:ty),* $(,)? }) => {
        conditional!($(#[$doc])* struct $name { $($(#[$serde])* $field: $type),* }
            since: Option<$crate::nethack::text::Version>,
            until: Option<$crate::nethack::text::Version>,
            wands: $crate::literal::Set<$crate::nethack::text::Wand>,
            groups: $crate::literal::Set<$crate::nethack::text::Group>,
            targets: $crate::literal::Set<$crate::nethack::text::WandTarget>,
            when: $crate::literal::Set<$crate::nethack::text::Switch>,
            when_any: $crate::literal::Set<$crate::nethack::text::Switch>,
            unless: $crate::literal::Set<$crate::nethack::text::Switch>,
            except: Vec<$crate::nethack::text::Condition>
        );
    };
    ($(#[$doc:meta])* struct $name:ident { $($(#[$serde:meta])* $field:ident: $type:ty),* } $($term:ident: $kind:ty),+) => {
        $(#[$doc])*
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        pub struct $name {
            $($(#[$serde])* $field: $type,)*
            $(#[serde(default)] $term: $kind,)+
        }

        impl $crate::literal::Literal for $name {
            fn literal(&self, source: &$crate::literal::Source) -> String {
                let terms = [$(format!("{}: {},\n", stringify!($term), self.$term.literal(source))),+];
                let condition = format!("Condition {{\n{}}}", terms.concat());
                let fields: &[String] = &[$(format!("{}: {},\n", stringify!($field), self.$field.literal(source))),*];
                match fields {
                    [] => condition,
                    _ => format!("{} {{\ncondition: {condition},\n{}}}", stringify!($name), fields.concat()),
                }
            }
        }
    };
}
pub(crate) use conditional;

conditional! {
    /// A condition alone.
    struct Condition {}
}

/// A value that may be a string or a boolean, in place of its full form `T`. serde's `untagged`
/// would lose the lines.
enum Shorthand<T> {
    Text(String),
    Flag(bool),
    Full(T),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Shorthand<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Either<T> {
            type Value = Shorthand<T>;

            fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str("a string, boolean, table or array")
            }

            fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
                Ok(Shorthand::Text(text.into()))
            }

            fn visit_bool<E>(self, flag: bool) -> Result<Self::Value, E> {
                Ok(Shorthand::Flag(flag))
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map)).map(Shorthand::Full)
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
                T::deserialize(SeqAccessDeserializer::new(items)).map(Shorthand::Full)
            }
        }

        deserializer.deserialize_any(Either(PhantomData))
    }
}

/// An expression that fails to compile, with a message that names the data file's line.
fn refusal(place: &str, problem: &str) -> String {
    format!("compile_error!({:?})", format!("{place}: {problem}"))
}

/// `true`, or a table of the conditions under which it is true.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Provided(Spanned<Shorthand<Condition>>);

impl Literal for Provided {
    fn literal(&self, source: &Source) -> String {
        match self.0.get_ref() {
            Shorthand::Flag(true) => "Condition::ALWAYS".into(),
            Shorthand::Full(condition) => condition.literal(source),
            _ => refusal(&source.place(self.0.span()), "expected true or a table of conditions"),
        }
    }
}

/// Words with figures in braces: `{amount ray-damage}`, `{chance wrest}`, `{fresh wishing}`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Template(Spanned<String>);

impl Literal for Template {
    fn literal(&self, source: &Source) -> String {
        template(self.0.get_ref(), &source.place(self.0.span()))
    }
}

fn template(text: &str, place: &str) -> String {
    let mut pieces = String::new();
    for chunk in text.split_terminator('}') {
        let (words, figure) =
            chunk.split_once('{').map_or((chunk, None), |(words, name)| (words, Some(name)));
        if !words.is_empty() {
            pieces += &format!("Piece::Words({words:?}), ");
        }
        let piece = match figure.map(|figure| figure.split_once(' ')) {
            None => continue,
            Some(Some(("amount", name))) => format!("Amount(Amount::{})", name.to_upper_camel_case()),
            Some(Some(("chance", name))) => format!("Chance({})", probability(name)),
            Some(Some(("word", name))) => format!("Word(Word::{})", name.to_upper_camel_case()),
            Some(Some((statistic, wand))) => {
                format!(
                    "Of(Statistic::{}, Wand::{})",
                    statistic.to_upper_camel_case(),
                    wand.to_upper_camel_case()
                )
            }
            Some(None) => return refusal(place, "a figure is two words, such as {amount ray-damage}"),
        };
        pieces += &format!("Piece::{piece} /* {place} */,\n");
    }
    format!("Template(&[{pieces}])")
}

/// A fraction, `1/3`, or a chance's name.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Probability(Spanned<String>);

impl Literal for Probability {
    fn literal(&self, source: &Source) -> String {
        format!("{} /* {} */", probability(self.0.get_ref()), source.place(self.0.span()))
    }
}

fn probability(text: &str) -> String {
    match text.split_once('/') {
        Some((ways, total)) => format!("Probability::Fraction({ways}, {total})"),
        None => format!("Probability::{}", text.to_upper_camel_case()),
    }
}

conditional! {
    struct Part {
        text: Template,
    }
}

/// One template, or an array of templates and [`Part`]s.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Parts(Option<Spanned<Shorthand<PartList>>>);

type PartList = Vec<Spanned<Shorthand<Part>>>;

impl Literal for Parts {
    fn literal(&self, source: &Source) -> String {
        let Some(parts) = &self.0 else { return "&[]".into() };
        let part =
            |part: &Spanned<Shorthand<Part>>| part_literal(part, source, |part| part.literal(source)) + ",\n";
        format!("&[{}]", part_literal(parts, source, |parts| parts.iter().map(part).collect()))
    }
}

/// A string as a part with no condition, or else what `full` makes of the full form.
fn part_literal<T>(value: &Spanned<Shorthand<T>>, source: &Source, full: impl Fn(&T) -> String) -> String {
    let place = source.place(value.span());
    match value.get_ref() {
        Shorthand::Text(text) => {
            format!("Part {{ condition: Condition::ALWAYS, text: {} }}", template(text, &place))
        }
        Shorthand::Full(value) => full(value),
        Shorthand::Flag(_) => refusal(&place, "expected text"),
    }
}
