//! Which page an address names.

use zapwise_mechanics::fill;
use zapwise_mechanics::{Fault, Game, Link};

/// The game that a new visitor starts on.
pub const FIRST_GAME: Game = Game::NetHack500;

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    /// The list of a game's pages.
    Game(Game),
    /// My run; without a game, for the one last played.
    Run(Option<Game>),
    Tool(Link),
    Lost(Fault),
}

impl Route {
    /// Reads an address relative to the site's root.
    pub fn parse(address: &str) -> Self {
        let path =
            address.split('?').next().unwrap_or_default().trim_end_matches(['.', ')']).to_ascii_lowercase();
        let folders: Vec<&str> =
            path.split('/').filter(|folder| !["", "index.html"].contains(folder)).collect();
        match (folders.first().and_then(|first| Game::find(first)), &folders[..]) {
            (_, []) => Self::Home,
            (Some(game), [_]) => Self::Game(game),
            (game @ Some(_), [_, "run"]) | (game, ["run"]) => Self::Run(game),
            _ => Link::parse(address).map_or_else(Self::Lost, Self::Tool),
        }
    }

    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Game(game) => Some(*game),
            Self::Run(game) => *game,
            Self::Tool(link) => Some(link.game),
            Self::Home | Self::Lost(_) => None,
        }
    }

    /// The document's title, for a page with this heading.
    pub fn title(&self, heading: &str) -> String {
        match self {
            Self::Home => "Zapwise: exact odds for roguelike wands and spells".into(),
            Self::Tool(Link { game, .. }) => fill!("{} · {} · Zapwise", heading, game.name()),
            _ => [heading, " · Zapwise"].concat(),
        }
    }
}

/// The address of a page of a game, such as `run/`.
pub fn in_game(game: Game, page: &str) -> String {
    [game.slug(), "/", page].concat()
}

/// The text of a search that stands in the home page's address, as `?q=oak`.
pub fn sought(address: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(address.strip_prefix('?')?.as_bytes());
    pairs.find(|pair| pair.0 == "q").map(|pair| pair.1.into_owned())
}
