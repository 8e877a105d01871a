//! The search box: from anything a player types or pastes to the pages that answer it.
//!
//! Names and `fire vs troll` follow from each game's tools. Appearances, prices and messages are
//! each game's own, and come from `games/`.

mod fights;
mod games;
mod hits;
mod inputs;
mod message;
mod names;
mod query;
mod score;

use crate::{Game, Link};
use hits::Search;
use query::Query;
use score::{EXACT, GOOD};

pub use games::version_note;
pub use hits::Hit;

/// The longest text searched: a few lines of the game's messages, or a link.
pub const LENGTH_LIMIT: usize = 8_000;

/// The best pages for a text, in `game` unless the text names another or only another has it.
pub fn search(text: &str, game: Game) -> Vec<Hit> {
    if text.chars().nth(LENGTH_LIMIT).is_some() {
        return Vec::new();
    }
    if let Ok(link) = Link::parse(text) {
        return vec![Hit { fillable: false, ..Hit::new(link.tool.title, link.game.name(), &link) }];
    }
    let query = Query::read(text);
    let home = query.game.unwrap_or(game);
    let mut search = Search::new(&query, games::details, game, home);
    if query.words.is_empty() {
        if query.game.is_some() {
            search.add(
                EXACT,
                Hit::new(home.name(), "Every calculator and reference page", format!("{}/", home.slug())),
            );
        }
        return search.into_hits();
    }
    games::find_words(&mut search);
    games::find_own(&mut search);
    names::find(&mut search);
    if query.game.is_none() && search.best().is_none_or(|best| best >= GOOD) {
        look_elsewhere(&mut search, home);
    }
    search.into_hits()
}

/// Names and players' words are sought in each game's newest version. Messages and looks are sought
/// only in the home game's other versions: another game's page would not explain them.
fn look_elsewhere(search: &mut Search<'_>, home: Game) {
    for game in Game::ALL.into_iter().rev().filter(|&game| game != home) {
        search.game = game;
        if game.is_related(home) {
            games::find_own(search);
        }
        if game.other_versions().all(|other| other < game) {
            games::find_words(search);
            names::find(search);
        }
    }
}
