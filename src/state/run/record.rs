//! What a paste changed, kept so that it can be taken back.

use serde::{Deserialize, Serialize};
use zapwise_mechanics::Game;
use zapwise_mechanics::character::Saved;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PasteRecord {
    /// One line, in plain text.
    pub summary: String,
    before: Snapshot,
    after: Snapshot,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Snapshot {
    character: String,
    notebook: String,
    room: String,
}

impl PasteRecord {
    pub fn new(summary: String, before: Saved, after: Saved) -> Self {
        let snapshot = |Saved { character, notebook, room, .. }| Snapshot { character, notebook, room };
        Self { summary, before: snapshot(before), after: snapshot(after) }
    }

    /// A run with the paste's changes made.
    pub fn applied_to(&self, run: &Saved) -> Saved {
        run.changed(&self.before.of(run.game), &self.after.of(run.game))
    }

    /// A run with the paste's changes taken back, but for those that have been edited since.
    pub fn undone_in(&self, run: &Saved) -> Saved {
        run.changed(&self.after.of(run.game), &self.before.of(run.game))
    }
}

impl Snapshot {
    fn of(&self, game: Game) -> Saved {
        Saved { room: self.room.clone(), ..Saved::new(game, &self.character, &self.notebook) }
    }
}
