//! Which page an address names.

use std::rc::Rc;
use zapwise_mechanics::{Fault, Game, Link};

/// The game that a new visitor starts on.
pub const FIRST_GAME: Game = Game::NetHack500;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// Home; without a game, for the one last chosen.
    Home(Option<Game>),
    /// My run; without a game, for the one last chosen.
    Run(Option<Game>),
    Tool(Rc<Link>),
    Lost(Rc<Fault>),
}

impl Route {
    /// Reads an address relative to the site's root.
    pub fn parse(address: &str) -> Self {
        let path = path_of(address).trim_end_matches(['.', ')']).to_ascii_lowercase();
        let mut folders = path.split('/').filter(|folder| !matches!(*folder, "" | "index.html"));
        let Some(first) = folders.next() else { return Self::Home(None) };
        match (Game::find(first), folders.next(), folders.next()) {
            (game @ Some(_), None, _) => Self::Home(game),
            (None, None, _) if first == "run" => Self::Run(None),
            (game @ Some(_), Some("run"), None) => Self::Run(game),
            _ => match Link::parse(address) {
                Ok(link) => Self::Tool(link.into()),
                Err(fault) => Self::Lost(fault.into()),
            },
        }
    }
}

/// An address without its query and anchor.
pub fn path_of(address: &str) -> &str {
    address.find(['?', '#']).map_or(address, |end| &address[..end])
}
