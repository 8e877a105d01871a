//! The pickers of a game's tools that name wands, spells, monsters and pages.

use super::score::{self, Score};
use crate::link::{Presence, Tool};
use crate::param::{AnyParam, Choice, Kind};
use crate::{Game, Link};

/// The inputs that name what is zapped or cast.
pub const WEAPONS: [&str; 2] = ["wand", "spell"];
/// The inputs that name what it is aimed at.
const CREATURES: [&str; 2] = ["monster", "mob"];

pub struct Input {
    game: Game,
    pub tool: &'static Tool,
    pub param: &'static AnyParam,
    pub choices: Vec<Choice>,
}

fn names_a_thing(name: &str) -> bool {
    WEAPONS.contains(&name) || CREATURES.contains(&name)
}

impl Input {
    /// In the order of the game's tools.
    pub fn all(game: Game) -> Vec<Self> {
        let of_tool = |&tool: &&'static Tool| {
            let params = tool.all_params().into_iter();
            let named = params.filter(move |param| names_a_thing(param.name) || tool.subject == Some(param));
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

    pub fn is_weapon(&self) -> bool {
        WEAPONS.contains(&self.param.name)
    }

    pub fn is_creature(&self) -> bool {
        CREATURES.contains(&self.param.name)
    }

    /// The score of a choice for a typed slug or, if it is a wand, for the text that gave the slug.
    pub fn score(&self, choice: &Choice, slug: &str, text: &str) -> Option<Score> {
        let shorthand = self.is_wand().then(|| score::of_shorthand(text, choice.slug));
        shorthand.flatten().or_else(|| score::of_choice(slug, choice))
    }

    /// Its tool with one choice made, and the example's values for what else the tool needs.
    pub fn open(&self, choice: &Choice) -> Link {
        let mut link = Link::new(self.game, self.tool).with(self.tool.example);
        for field in self.tool.fields(self.game) {
            if field.presence != Presence::Required && !names_a_thing(field.param.name) {
                link.remove(field.param.name);
            }
        }
        link.set(self.param.name, choice.slug);
        link.canonical()
    }
}
