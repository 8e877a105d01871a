//! What My run's Undo takes back.

use super::import::Imported;
use super::stored::StoredRun;
use zapwise_mechanics::Game;

/// A new game, or an import.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The games that it changed.
    pub games: Vec<Game>,
    /// The game to show now, and the one to show once it is reversed.
    pub shown: Game,
    other_side: Game,
    pub undone: bool,
}

impl Change {
    /// A change to one game.
    pub fn to(game: Game) -> Self {
        Self { games: vec![game], shown: game, other_side: game, undone: false }
    }

    /// What an import will do to a run, of which `here` is on show. It shows a game that it changes:
    /// the file's own if it can, or else this one.
    pub fn importing(file: &Imported, run: &StoredRun, here: Game) -> Self {
        let changed = file.games.iter().filter(|saved| run.saved(saved.game) != **saved);
        let mut games: Vec<Game> = changed.map(|saved| saved.game).collect();
        games.sort();
        let preferred = file.game.into_iter().chain([here]).find(|game| games.contains(game));
        let shown = preferred.or(games.first().copied()).unwrap_or(here);
        Self { games, shown, other_side: here, undone: false }
    }

    /// The same change undone, or done again.
    pub fn reversed(&self) -> Self {
        Self {
            games: self.games.clone(),
            shown: self.other_side,
            other_side: self.shown,
            undone: !self.undone,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use zapwise_mechanics::character::Saved;

    #[test]
    fn an_import_shows_a_game_that_it_changed_and_undo_leads_back() {
        let games = vec![Saved::blank(Game::Remixed), Saved::new(Game::GnollHack, "xl=4", "")];
        let file = Imported { game: Some(Game::Remixed), games };
        let change = Change::importing(&file, &StoredRun::default(), Game::NetHack500);
        assert_eq!((change.games.as_slice(), change.shown), ([Game::GnollHack].as_slice(), Game::GnollHack));
        assert_eq!(change.reversed().shown, Game::NetHack500);
        assert_eq!(change.reversed().reversed(), change);
    }
}
