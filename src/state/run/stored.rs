//! The stored form, as docs/contributing/stored-form.md describes it.

use super::record::PasteRecord;
use crate::state::route::FIRST_GAME;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;
use zapwise_mechanics::Game;
use zapwise_mechanics::character::Saved;

const VERSION: u64 = 2;
/// How many pastes of a game can be taken back.
const MOST_PASTES: usize = 10;

/// Games and fields that this build does not know are kept as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRun {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<String>,
    pub(super) games: BTreeMap<String, StoredGame>,
    #[serde(flatten)]
    pub(super) unknown: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct StoredGame {
    #[serde(skip_serializing_if = "String::is_empty")]
    character: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    notebook: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    room: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    previous_character: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    previous_notebook: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    previous_room: String,
    /// The latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pastes: Vec<PasteRecord>,
    #[serde(flatten)]
    pub unknown: BTreeMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("it is not JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("it is from a newer Zapwise")]
    Newer,
    #[error("it needs \"version\": 1 or {VERSION}, and \"games\"")]
    NotARun,
    #[error("its \"game\" and the fields of its games must be text ({0})")]
    WrongType(serde_json::Error),
}

/// One change. It names only what it changes, so that it can be made to a run that another tab has
/// changed meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    ChooseGame(Game),
    /// Sets one input of a character, or removes it if the value is empty.
    SetInput {
        game: Game,
        name: String,
        value: String,
    },
    SetNotebook(Game, String),
    /// Sets a notebook so that [`Undo`](Self::Undo) brings back the one before.
    ReplaceNotebook(Game, String),
    /// Sets whole games so that [`Undo`](Self::Undo) brings back what they were.
    Replace(Vec<Saved>),
    /// Swaps games with what they were before they were last replaced.
    Undo(Vec<Game>),
    Paste(Game, PasteRecord),
    /// Takes a paste back, unless that has been done.
    UndoPaste(Game, PasteRecord),
}

impl Default for StoredRun {
    fn default() -> Self {
        Self { version: VERSION, game: None, games: BTreeMap::new(), unknown: BTreeMap::new() }
    }
}

impl StoredRun {
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let json: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(ReadError::NotJson)?;
        match json["version"].as_u64() {
            // Version 1 is this form without rooms and pastes.
            Some(1..=VERSION) if json["games"].is_object() => {
                Ok(Self { version: VERSION, ..Self::deserialize(json).map_err(ReadError::WrongType)? })
            }
            Some(version) if version > VERSION => Err(ReadError::Newer),
            _ => Err(ReadError::NotARun),
        }
    }

    /// The game last chosen.
    pub fn game(&self) -> Game {
        self.game.as_deref().and_then(Game::find).unwrap_or(FIRST_GAME)
    }

    pub fn saved(&self, game: Game) -> Saved {
        match self.games.get(game.slug()) {
            Some(stored) => {
                Saved { room: stored.room.clone(), ..Saved::new(game, &stored.character, &stored.notebook) }
            }
            None => Saved::blank(game),
        }
    }

    /// The paste that Undo would take back.
    pub fn last_paste(&self, game: Game) -> Option<&PasteRecord> {
        self.games.get(game.slug())?.pastes.last()
    }

    /// The run as a file holds it. No import reads the pastes, and they would only make it long.
    pub fn for_export(&self) -> Self {
        let mut run = self.clone();
        run.games.values_mut().for_each(|game| game.pastes.clear());
        run
    }

    /// Whether it remembers nothing of any game.
    pub fn is_blank(&self) -> bool {
        Game::ALL.into_iter().all(|game| self.saved(game).is_blank())
    }

    /// Whether Undo would bring anything back.
    pub fn has_previous(&self, game: Game) -> bool {
        let stored = self.games.get(game.slug());
        stored.is_some_and(|stored| {
            [&stored.previous_character, &stored.previous_notebook, &stored.previous_room]
                .iter()
                .any(|part| !part.is_empty())
        })
    }

    pub fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::ChooseGame(game) => self.game = Some(game.slug().into()),
            Edit::SetInput { game, name, value } => {
                let character = self.saved(*game).with_input(name, value).character;
                self.play(*game).character = character;
            }
            Edit::SetNotebook(game, notebook) => self.play(*game).notebook.clone_from(notebook),
            Edit::ReplaceNotebook(game, notebook) => {
                self.replace(&Saved { notebook: notebook.clone(), ..self.saved(*game) });
            }
            Edit::Replace(games) => games.iter().for_each(|saved| self.replace(saved)),
            Edit::Undo(games) => {
                games.iter().for_each(|game| self.entry(*game).swap());
            }
            Edit::Paste(game, record) => {
                let pasted = record.applied_to(&self.saved(*game));
                let stored = self.play(*game);
                stored.set(&pasted);
                stored.pastes.push(record.clone());
                stored.pastes.drain(..stored.pastes.len().saturating_sub(MOST_PASTES));
            }
            Edit::UndoPaste(game, record) => {
                let undone = record.undone_in(&self.saved(*game));
                let stored = self.entry(*game);
                if let Some(at) = stored.pastes.iter().rposition(|made| made == record) {
                    stored.pastes.remove(at);
                    stored.set(&undone);
                }
            }
        }
    }

    /// A game to write to, which becomes the one last chosen.
    fn play(&mut self, game: Game) -> &mut StoredGame {
        self.game = Some(game.slug().into());
        self.entry(game)
    }

    fn entry(&mut self, game: Game) -> &mut StoredGame {
        self.games.entry(game.slug().into()).or_default()
    }

    /// Replacing a game with itself keeps what Undo would bring back.
    fn replace(&mut self, new: &Saved) {
        if self.saved(new.game) != *new {
            let stored = self.entry(new.game);
            stored.swap();
            stored.set(new);
        }
    }
}

impl StoredGame {
    fn set(&mut self, saved: &Saved) {
        self.character.clone_from(&saved.character);
        self.notebook.clone_from(&saved.notebook);
        self.room.clone_from(&saved.room);
    }

    /// Exchanges it with what it was before. Its pastes were made to the run that goes.
    fn swap(&mut self) {
        std::mem::swap(&mut self.character, &mut self.previous_character);
        std::mem::swap(&mut self.notebook, &mut self.previous_notebook);
        std::mem::swap(&mut self.room, &mut self.previous_room);
        self.pastes.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RELEASED: &str = include_str!("../../../tests/stored-runs/version-1.json");
    const GAME: Game = Game::NetHack367;

    #[test]
    fn a_released_run_is_read_whole() {
        let mut run = StoredRun::parse(RELEASED).unwrap();
        assert_eq!(run.game(), GAME);
        assert_eq!(run.saved(GAME).character, "role=wizard&xl=9&hero-hp=48&hero=reflection&depth=12");
        assert_eq!(run.saved(GAME).notebook, "oak=quoted:200,engrave:vanishes&known=fire");
        assert_eq!(run.saved(Game::GnollHack).character, "xl=4&difficulty=adept");
        assert_eq!(run.saved(Game::Remixed).character, "hero-hp=30");
        run.apply(&Edit::Undo(vec![GAME]));
        assert_eq!(run.saved(GAME), Saved::new(GAME, "xl=3", ""));
    }

    #[test]
    fn a_run_of_version_1_is_written_as_version_2_and_loses_nothing() {
        let mut expected: Value = serde_json::from_str(RELEASED).unwrap();
        expected["version"] = 2.into();
        expected["games"][GAME.slug()].as_object_mut().unwrap().remove("previous-notebook");
        assert_eq!(serde_json::json!(StoredRun::parse(RELEASED).unwrap()), expected);
    }

    #[test]
    fn a_stored_paste_is_taken_back_once() {
        let mut run = StoredRun::parse(include_str!("../../../tests/stored-runs/version-2.json")).unwrap();
        assert_eq!(run.saved(GAME).room, "board=h.1&monsters=troll&direction=e");
        let undo = Edit::UndoPaste(GAME, run.last_paste(GAME).unwrap().clone());
        run.apply(&undo);
        assert!(run.saved(GAME).room.is_empty() && run.saved(GAME).character.contains("depth=11"));
        run.apply(&Edit::SetInput { game: GAME, name: "depth".into(), value: "12".into() });
        run.apply(&undo);
        assert!(run.last_paste(GAME).is_none() && run.saved(GAME).character.contains("depth=12"));
    }

    #[test]
    fn what_this_build_does_not_know_survives_an_edit() {
        let text =
            r#"{"version": 1, "theme": [1], "games": {"rogue": {"pet": "cat"}, "remixed": {"x": "y"}}}"#;
        let mut run = StoredRun::parse(text).unwrap();
        run.apply(&Edit::Replace(vec![Saved::new(Game::Remixed, "depth=2", "")]));
        let games =
            serde_json::json!({"rogue": {"pet": "cat"}, "remixed": {"x": "y", "character": "depth=2"}});
        assert_eq!(serde_json::json!(run), serde_json::json!({"version": 2, "theme": [1], "games": games}));
    }

    #[test]
    fn a_second_new_game_does_not_lose_the_first_run() {
        let mut run = StoredRun::parse(RELEASED).unwrap();
        let before = run.saved(GAME);
        let new_game = Edit::Replace(vec![Saved::blank(GAME)]);
        for edit in [&new_game, &new_game, &Edit::Undo(vec![GAME])] {
            run.apply(edit);
        }
        assert_eq!(run.saved(GAME), before);
    }
}
