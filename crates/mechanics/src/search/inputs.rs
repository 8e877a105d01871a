//! The pickers of a game's tools that name wands, spells, monsters and pages.

use super::hits::{Hit, Search};
use super::query::Query;
use super::score::{self, Score};
use crate::link::Tool;
use crate::param::{AnyParam, Choice, Kind};
use crate::text::format;
use crate::{Game, Link};
use std::borrow::Cow;
use std::cmp::Reverse;

pub struct Input {
    game: Game,
    pub tool: &'static Tool,
    pub param: &'static AnyParam,
    pub choices: Vec<Choice>,
}

impl Input {
    /// In the order of the game's tools.
    pub fn all(game: Game) -> Vec<Self> {
        let of_tool = |&tool: &&'static Tool| {
            let params = tool.all_params().into_iter();
            let named = params.filter(move |param| param.names_a_thing() || tool.subject == Some(param));
            named.filter_map(move |param| match param.syntax.control(game) {
                Kind::One(choices) => Some(Self { game, tool, param, choices }),
                _ => None,
            })
        };
        game.tools().iter().flat_map(of_tool).collect()
    }

    /// Whether each of its choices has a page.
    pub fn is_subject(&self) -> bool {
        self.tool.subject == Some(self.param)
    }

    pub fn is_wand(&self) -> bool {
        self.param.name == "wand"
    }

    /// The choice with the longest name among the words of a text, and that name.
    pub fn mentioned(&self, query: &Query) -> Option<(&Choice, Cow<'static, str>)> {
        let mentioned = self.choices.iter().filter_map(|choice| Some((choice, query.mention_of(choice)?)));
        mentioned.min_by_key(|(_, slug)| Reverse(slug.len()))
    }

    /// Whether its tool has any odds for a choice, as `attack/` has none for a spell that only blesses.
    pub fn takes(&self, choice: &Choice) -> bool {
        let mut fields = self.tool.fields(self.game).iter();
        !fields.any(|field| field.param == self.param && field.irrelevant_choices.contains(&choice.slug))
    }

    /// The score of a choice for a typed slug or, if it is a wand, for the text that gave the slug.
    pub fn score(&self, choice: &Choice, slug: &str, text: &str) -> Option<Score> {
        let shorthand = self.is_wand().then(|| score::of_shorthand(text, choice.slug));
        shorthand.flatten().or_else(|| score::of_choice(slug, choice))
    }

    /// A hit that [opens](Self::open) it on a choice.
    pub fn hit(&self, choice: &Choice, search: &Search<'_>) -> Hit {
        let label = match self.is_wand() {
            true => format!("Wand of {}", choice.label()),
            false => format::capital(choice.label()),
        };
        let detail = if self.is_subject() { self.param.label } else { self.tool.title };
        Hit { glyph: choice.glyph, ..Hit::new(label, detail, search.detailed(self.open(choice))) }
    }

    /// Its tool with one choice made, and the example's values for what else the tool needs.
    pub fn open(&self, choice: &Choice) -> Link {
        let mut link = Link::new(self.game, self.tool).example();
        for field in self.tool.fields(self.game) {
            if !field.is_essential() {
                link.remove(field.param.name);
            }
        }
        link.set(self.param.name, choice.slug);
        link.canonical()
    }
}
