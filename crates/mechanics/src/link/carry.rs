//! Passing inputs on to another tool, or to another version of the game.

use super::{Form, Link, Tool};
use crate::Game;
use crate::param::{AnyParam, Scope, items};
use itertools::Itertools;

/// What a parameter can take of a text, and what it cannot. Of a list, it takes the items that it knows.
pub(crate) fn sift<'a>(param: &AnyParam, text: &'a str, game: Game) -> (String, Vec<&'a str>) {
    let fits = |text: &&str| param.exists_in(game) && param.syntax.normalize(text, game).is_ok();
    let parts = if param.syntax.has_items() && !fits(&text) { items(text).collect() } else { vec![text] };
    let (kept, lost): (Vec<&str>, Vec<&str>) = parts.into_iter().partition(fits);
    (kept.join(","), lost)
}

impl Form {
    /// See [`Link::pass_to`].
    pub(crate) fn pass_to(&self, tool: &'static Tool) -> Link {
        let game = self.valid.game;
        let travels = |param: &AnyParam| param.scope != Scope::Local;
        let value = |param: &AnyParam| {
            let text = self.valid.get(param.name)?;
            self.field(param.name).filter(|field| travels(field.param))?;
            let (kept, _) = sift(param, &text, game);
            Some((param.name.into(), kept)).filter(|(_, kept)| !kept.is_empty())
        };
        let params = tool.all_params().into_iter().filter(|param| travels(param));
        Link { game, tool, inputs: params.filter_map(value).collect() }
    }
}

impl Link {
    /// A link to another tool of the game, with the inputs that mean the same in both.
    pub fn pass_to(&self, tool: &'static Tool) -> Self {
        self.form().pass_to(tool)
    }

    /// The same question for another version of the game, and what could not carry over, as
    /// `name=value` texts.
    pub fn for_version(&self, game: Game) -> (Self, Vec<String>) {
        let mut link = Self { game, ..self.clone() };
        let mut lost = Vec::new();
        let faulty_already = self.form().faults.into_iter().map(|fault| fault.param).collect_vec();
        let form = link.form();
        for name in form.faults.iter().map(|fault| &fault.param).filter(|name| !faulty_already.contains(name))
        {
            let text = link.get(name).unwrap_or_default();
            let (kept, dropped) = match form.field(name) {
                Some(field) => sift(field.param, &text, game),
                None => (String::new(), vec![text.as_str()]),
            };
            lost.extend(dropped.iter().map(|item| format!("{name}={item}")));
            link.set(name, &kept);
        }
        (link.canonical(), lost)
    }
}
