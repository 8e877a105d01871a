use super::Tool;
use crate::Game;
use crate::param::{AnyParam, Param, Syntax, escape};
use crate::text::spelling;
use itertools::Itertools;
use std::fmt;

/// An address as typed: a tool of a game, and inputs that may be wrong. A form edits this.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub game: Game,
    pub tool: &'static Tool,
    /// Names and values, decoded. A tool's subject is among them.
    pub inputs: Vec<(String, String)>,
}

impl Link {
    pub fn new(game: Game, tool: &'static Tool) -> Self {
        Self { game, tool, inputs: Vec::new() }
    }

    /// The text of an input, if it is given. Repeats are joined by commas.
    pub fn get(&self, name: &str) -> Option<String> {
        let values = self.inputs.iter().filter(|(given, _)| given == name).map(|(_, value)| value.as_str());
        Some(Itertools::intersperse(values, ",").collect::<String>()).filter(|text| !text.is_empty())
    }

    /// The value of an input, if it is given and valid.
    pub fn get_value<S: Syntax>(&self, param: &Param<S>) -> Option<S::Value> {
        param.syntax.parse(self.get(param.name)?.trim(), self.game).ok()
    }

    /// Replaces an input, and removes its rival. An empty value removes the input.
    pub fn set(&mut self, name: &str, value: &str) {
        self.set_among(&self.tool.all_params(), name, value);
    }

    pub(super) fn set_among(&mut self, params: &[&AnyParam], name: &str, value: &str) {
        let at = self.inputs.iter().position(|(given, _)| given == name).unwrap_or(self.inputs.len());
        self.remove(name);
        if value.is_empty() {
            return;
        }
        self.inputs.insert(at, (name.into(), value.into()));
        for param in params {
            match param.rival {
                Some(rival) if param.name == name => self.remove(rival),
                Some(rival) if rival == name => self.remove(param.name),
                _ => {}
            }
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.inputs.retain(|(given, _)| given != name);
    }

    /// The same link with a typed value set.
    pub fn with_value<S: Syntax>(mut self, param: &Param<S>, value: &S::Value) -> Self {
        self.set(param.name, &param.syntax.print(value));
        self
    }

    /// The same link with the inputs of a query set, or removed where their value is empty.
    pub fn with(&self, query: &str) -> Self {
        let params = self.tool.all_params();
        let mut link = self.clone();
        for (name, value) in pairs_for(&params, query) {
            link.set_among(&params, &name, &value);
        }
        link
    }

    /// `game/tool/` or `game/tool/subject/`.
    pub fn path(&self) -> String {
        let subject = self.tool.subject.and_then(|param| self.get(param.name));
        let folder = subject.map(|subject| escape(&subject) + "/").unwrap_or_default();
        format!("{}/{}/{folder}", self.game.slug(), self.tool.slug)
    }

    /// The inputs that are not in the path, escaped, without the `?`.
    pub fn query(&self) -> String {
        let in_query = |name: &str| self.tool.subject.is_none_or(|subject| subject.name != name);
        let inputs = self.inputs.iter().filter(|(name, _)| in_query(name));
        query(inputs.map(|(name, value)| (name, value)))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = self.query();
        write!(out, "{}{}{query}", self.path(), if query.is_empty() { "" } else { "?" })
    }
}

/// Names and values as a query, escaped, without the `?`.
pub(crate) fn query(inputs: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> String {
    inputs.map(|(name, value)| format!("{}={}", escape(name.as_ref()), escape(value.as_ref()))).join("&")
}

/// The names and values of a query, without what chat programs and trackers add.
pub fn pairs(query: &str) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(query.as_bytes())
        .map(|(name, value)| (spelling::slug(name.trim_start_matches("amp;")), value.into_owned()))
        .filter(|(name, _)| !name.starts_with("utm-") && !["fbclid", "gclid"].contains(&name.as_str()))
}

/// [`pairs`], with a parameter's name as it is declared: `herohp` is `hero-hp`.
pub(crate) fn pairs_for(params: &[&AnyParam], query: &str) -> impl Iterator<Item = (String, String)> {
    pairs(query).map(|(name, value)| {
        let declared = params.iter().find(|param| spelling::same(param.name, &name));
        (declared.map_or(name, |param| param.name.into()), value)
    })
}
