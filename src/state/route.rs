//! Which page an address names.

use std::rc::Rc;
use zapwise_mechanics::{Fault, Game, Link, Question};

/// The game that a new visitor starts on.
pub const FIRST_GAME: Game = Game::NetHack500;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    /// Home; without a game, for the one last chosen.
    Home(Option<Game>),
    /// My run; without a game, for the one last chosen.
    Run(Option<Game>),
    /// A bare link stands for its tool's example.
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
                Ok(link) => Self::Tool(link.or_example().into()),
                Err(fault) => Self::Lost(fault.into()),
            },
        }
    }

    /// The game that the address names.
    pub fn game(&self) -> Option<Game> {
        match self {
            Self::Home(game) | Self::Run(game) => *game,
            Self::Tool(link) => Some(link.game),
            Self::Lost(_) => None,
        }
    }

    pub fn link(&self) -> Option<&Rc<Link>> {
        match self {
            Self::Tool(link) => Some(link),
            Self::Home(_) | Self::Run(_) | Self::Lost(_) => None,
        }
    }

    /// The document's title. A tool's holds its `question`, once that is known.
    pub fn title(&self, game: Game, question: Option<&str>) -> String {
        let game = game.name();
        match self {
            Self::Home(None) => "Zapwise: exact odds for wands and spells".into(),
            Self::Home(Some(_)) => format!("Zapwise: exact odds for {game}"),
            Self::Run(_) => format!("My run in {game} · Zapwise"),
            Self::Tool(link) => format!("{} · {game} · Zapwise", question.unwrap_or(link.tool.title)),
            Self::Lost(_) => "No such page · Zapwise".into(),
        }
    }
}

/// A question without what does not change its answer.
pub fn asked(question: &Question) -> Question {
    Question { link: question.link.clone().without_view().canonical() }
}

/// An address without its query and anchor.
pub fn path_of(address: &str) -> &str {
    address.find(['?', '#']).map_or(address, |end| &address[..end])
}

/// The address of a page of a game, such as `run/`.
pub fn in_game(game: Game, page: &str) -> String {
    format!("{}/{page}", game.slug())
}

/// The text of a search that stands in the home page's address, as `?q=oak`.
pub fn sought(address: &str) -> Option<String> {
    let (_, query) = address.split_once('?')?;
    form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "q").map(|(_, text)| text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_write_them() {
        assert_eq!(Route::parse("index.html?q=oak"), Route::Home(None));
        assert_eq!(Route::parse("NetHack-3.6"), Route::Home(Some(Game::NetHack367)));
        assert_eq!(Route::parse("run/#main"), Route::Run(None));
        assert_eq!(Route::parse("gnollhack/Run)."), Route::Run(Some(Game::GnollHack)));
        assert_eq!(Route::parse("NetHack-3.6/Wrest").game(), Some(Game::NetHack367));
        assert!(matches!(Route::parse("nethack-3.6.7/wrset/"), Route::Lost(_)));
    }

    #[test]
    fn a_title_holds_the_question_and_the_game() {
        let title = Route::parse("nethack-3.4.3/wrest/").title(Game::NetHack343, Some("84 tries"));
        assert_eq!(title, "84 tries · NetHack 3.4.3 · Zapwise");
    }
}
