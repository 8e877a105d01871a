//! My run: the game, character and wand notebook that this browser remembers.

mod notebook;
mod page;
pub mod store;

pub use notebook::notebook_bar;
pub use page::{Sheet, draw, follow, open, save};

use crate::browser;
use crate::route::FIRST_GAME;
use crate::shell::Site;
use crate::ui::{Act, El, text};
use zapwise_mechanics::link::Tool;
use zapwise_mechanics::{Game, Link, character};

/// What is remembered of one game, as it was when read.
pub struct Run {
    pub game: Game,
    pub character: String,
    pub notebook: String,
    pub can_undo: bool,
    /// Why it is not being saved; empty if it is.
    pub problem: String,
}

impl Run {
    /// Reads the run of a game, or of the game last played. A prerendered page has an empty one.
    pub fn read(game: Option<Game>) -> Self {
        let stored = |read: &dyn Fn() -> String| if browser::LIVE { read() } else { String::new() };
        let game = game.or_else(|| Game::find(&stored(&store::last_game))).unwrap_or(FIRST_GAME);
        let field = |name| stored(&|| store::field(game.slug(), name));
        Self {
            game,
            character: field(store::CHARACTER),
            notebook: field(store::NOTEBOOK),
            can_undo: !field("previous-character").is_empty() || !field("previous-notebook").is_empty(),
            problem: stored(&store::problem),
        }
    }

    /// The address of a link with this run filled in, if the link is to this game.
    pub fn fill(&self, link: &Link) -> String {
        if link.game != self.game {
            return link.to_string();
        }
        character::fill(link, &self.character, &self.notebook).to_string()
    }

    /// The address of one of this game's tools, with this run filled in.
    pub fn address_of(&self, tool: &'static Tool) -> String {
        self.fill(&Link::new(self.game, tool))
    }

    /// Whether a link shows this run's own notebook.
    pub fn owns(&self, link: &Link) -> bool {
        let clues = |link: &Link| character::notebook_of(link).and_then(Result::ok);
        let Some(shown) = clues(link) else { return false };
        let bare = Link::new(link.game, link.tool);
        let as_saved = clues(&bare.with(&self.notebook)).is_some_and(|saved| saved == shown);
        as_saved || self.fill(&bare) == bare.with(&shown).to_string()
    }

    /// A sentence on why the run is not being saved.
    pub fn trouble(&self) -> Option<&'static str> {
        Some(match self.problem.as_str() {
            "" => return None,
            "blocked" => {
                "This browser blocks storage, so your run is not saved. It lasts until you close or reload this tab."
            }
            "full" => {
                "This browser's storage is full, so your latest changes are not saved. They last until you close or reload this tab."
            }
            _ => {
                "Your saved run cannot be read, and has been left as it is. Changes are not saved until you set it aside."
            }
        })
    }
}

fn site_button(spec: &'static str, label: &str, click: fn(&mut Site, &Act)) -> El {
    text(spec, label).with("[type=button]").on_site("click", click)
}
