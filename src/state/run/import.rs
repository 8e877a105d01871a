//! Reading a run from a file, which is taken whole or not at all.

use super::stored::{ReadError, StoredRun};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::text::format::quote;
use zapwise_mechanics::{Fault, Game};

pub const MAX_FILE_BYTES: u64 = 200_000;

#[derive(Debug, PartialEq)]
pub struct Imported {
    /// The game last chosen, if the file says.
    pub game: Option<Game>,
    pub games: Vec<Saved>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("it is over {} KB", MAX_FILE_BYTES / 1000)]
    TooLarge,
    #[error("the browser could not open it")]
    Unopened,
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("{} is not a game here", quote(.0))]
    UnknownGame(String),
    #[error("it has an unknown field, {}", quote(.0))]
    UnknownField(String),
    #[error("in {}, {}", .0.name(), .1)]
    Invalid(Game, Box<Fault>),
}

pub fn import(text: &str) -> Result<Imported, ImportError> {
    let run = StoredRun::parse(text)?;
    let game_of = |slug: &String| {
        let game = Game::ALL.into_iter().find(|game| game.slug() == slug);
        game.ok_or_else(|| ImportError::UnknownGame(slug.clone()))
    };
    let game = run.game.as_ref().map(game_of).transpose()?;
    let games: Vec<Saved> =
        run.games.keys().map(|slug| Ok(run.saved(game_of(slug)?))).collect::<Result<_, ImportError>>()?;
    let mut unknown = run.unknown.keys().chain(run.games.values().flat_map(|game| game.unknown.keys()));
    if let Some(name) = unknown.next() {
        return Err(ImportError::UnknownField(name.clone()));
    }
    for saved in &games {
        saved.check().map_err(|fault| ImportError::Invalid(saved.game, fault.into()))?;
    }
    Ok(Imported { game, games })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_released_run_is_taken_even_as_a_windows_editor_saves_it() {
        for text in [
            include_str!("../../../tests/stored-runs/version-1.json"),
            include_str!("../../../tests/stored-runs/version-2.json"),
        ] {
            let imported = import(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
            assert_eq!((imported.game, imported.games.len()), (Some(Game::NetHack367), 3));
        }
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        for (cause, text) in [
            ("not JSON", r#"{"version": 1, "games": {"#),
            ("newer Zapwise", r#"{"version": 3, "games": {}}"#),
            ("needs \"version\": 1", "[1, 2]"),
            ("needs \"version\": 1", r#"{"version": {"toString": 1}, "games": {}}"#),
            ("must be text", r#"{"version": 1, "game": {}, "games": {}}"#),
            ("must be text", r#"{"version": 1, "games": {"remixed": {"character": 1}}}"#),
            ("\"zork\" is not a game", r#"{"version": 1, "game": "zork", "games": {}}"#),
            ("\"3.6\" is not a game", r#"{"version": 1, "games": {"3.6": {}}}"#),
            ("unknown field, \"extra\"", r#"{"version": 1, "extra": 1, "games": {}}"#),
            ("unknown field, \"xl\"", r#"{"version": 1, "games": {"gnollhack": {"xl": "2"}}}"#),
            (
                "xl: \"99\" is out of range",
                r#"{"version": 1, "games": {"nethack-5.0.0": {"character": "xl=99"}}}"#,
            ),
            ("has none", r#"{"version": 2, "games": {"remixed": {"room": "board=h"}}}"#),
            ("board: ", r#"{"version": 2, "games": {"nethack-5.0.0": {"room": "board=h?"}}}"#),
            ("has none", r#"{"version": 1, "games": {"remixed": {"notebook": "oak=seen"}}}"#),
        ] {
            let refusal = import(text).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{text}: {refusal}");
        }
    }
}
