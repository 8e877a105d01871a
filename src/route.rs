//! Which page an address names.

use zapwise_mechanics::{Fault, Game, Link, fill};

/// The game that a new visitor starts on.
pub const FIRST_GAME: Game = Game::NetHack500;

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
        let mut folders = path.split('/').filter(|folder| !matches!(*folder, "" | "index.html"));
        let Some(first) = folders.next() else { return Self::Home };
        match (Game::find(first), folders.next(), folders.next()) {
            (Some(game), None, _) => Self::Game(game),
            (None, None, _) if first == "run" => Self::Run(None),
            (game @ Some(_), Some("run"), None) => Self::Run(game),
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
            _ => fill!("{} · Zapwise", heading),
        }
    }
}

/// The address of a page of a game, such as `run/`.
pub fn in_game(game: Game, page: &str) -> String {
    fill!("{}/{}", game.slug(), page)
}

/// The text of a search that stands in the home page's address, as `?q=oak`.
pub fn sought(address: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(address.strip_prefix('?')?.as_bytes());
    pairs.find(|pair| pair.0 == "q").map(|pair| pair.1.into_owned())
}
