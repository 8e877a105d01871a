use super::{AnyParam, Param, Syntax};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a printed link escapes; `,` and `:` stay readable.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b':');

/// A value as it stands in a link.
pub fn escape(value: &str) -> String {
    utf8_percent_encode(value, ESCAPED).collect()
}

/// Where a link in an answer leads, relative to the question; see [`Link::follow`](crate::Link::follow).
///
/// It is written as a relative URL: `?zaps=3` changes the question, `recharge/?wand=fire` goes to
/// another tool of the game, and `/gnollhack/cast/` starts at the site's root.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target(String);

impl Target {
    /// The same question, to be changed.
    pub fn here() -> Self {
        Self("?".into())
    }

    /// Another page of the game, by its folders: `recharge` or `wands/fire`. It is given the inputs
    /// that the two tools share.
    pub fn page(folders: impl fmt::Display) -> Self {
        Self(format!("{folders}/"))
    }

    /// Exactly this address.
    pub fn absolute(address: impl fmt::Display) -> Self {
        Self(format!("/{address}"))
    }

    /// A target as it is written in marked-up text.
    pub fn written(text: &str) -> Self {
        Self(text.into())
    }

    pub fn set<S: Syntax>(self, param: &Param<S>, value: &S::Value) -> Self {
        self.set_text(param.name, &param.syntax.print(value))
    }

    pub fn clear(self, param: &AnyParam) -> Self {
        self.set_text(param.name, "")
    }

    /// Sets an input by name; an empty value removes it.
    pub fn set_text(self, name: &str, value: &str) -> Self {
        let separator = match self.0.split_once('?') {
            None => "?",
            Some((_, "")) => "",
            Some(_) => "&",
        };
        Self(format!("{}{separator}{}={}", self.0, escape(name), escape(value)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
