//! Reads whatever NetHack shows into a saved run.
//!
//! The text is cleaned once and cut into lines. `scan` hands each line to the readers of the hero,
//! the inventory and the messages, which know no run. Their findings are then taken into the
//! character, the notebook and the room. Only that step asks questions.
//!
//! ```
//! use zapwise_mechanics::{Game, character::Saved, paste};
//!
//! let text = "f - a wand of fire (0:4)\nDlvl:5 $:0 HP:31(40) Pw:7(7) AC:3 Xp:6";
//! let pasted = paste::read(text, &Saved::blank(Game::NetHack367), &[])?;
//! assert_eq!(pasted.saved.sheet().get("hero-hp").unwrap(), "31");
//! assert_eq!(pasted.saved.notebook_link().unwrap().get("wands").unwrap(), "fire:4:@f");
//! # Ok::<(), zapwise_mechanics::Fault>(())
//! ```

mod clean;
mod hero;
mod interview;
mod lines;
mod listing;
mod map;
mod report;
mod scan;
mod version;
mod wands;

pub use interview::Question;

use crate::character::Saved;
use crate::nethack::identify::Notebook;
use crate::nethack::params::ROLE;
use crate::text::format;
use crate::{Fault, Game};
use interview::Interview;
use scan::Scan;

/// In bytes: a long dumplog, several times over.
pub const LENGTH_LIMIT: usize = 200_000;

/// What a paste does to a run.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    /// The run afterwards, with all that needs no answer. It has the room once that has no question left.
    pub saved: Saved,
    /// One line that says what changed.
    pub summary: String,
    /// A line for each change.
    pub details: Vec<String>,
    /// A line for each thing that was assumed, or could not be taken or counted.
    pub notes: Vec<String>,
    /// The open questions. The next reply answers the first, and may change the rest.
    pub questions: Vec<Question>,
    /// Nothing is taken until the player says whether it is a new game.
    pub is_held: bool,
    /// If the room has one hostile monster, and that in line: its board and monsters, for `advise/`.
    pub fight: Option<String>,
    /// The version that the text is plainly from, if that is not the run's.
    pub other_version: Option<Game>,
}

/// Reads a text into a run. `replies` are the options picked for its questions so far; to take one
/// back, read again from the same run without it. A text that proves nothing is refused.
pub fn read(text: &str, saved: &Saved, replies: &[usize]) -> Result<Pasted, Fault> {
    let version = saved.game.nethack().ok_or_else(|| {
        Fault::invalid(format!(
            "Only NetHack's text can be read. Enter your {} character by hand.",
            saved.game.name()
        ))
    })?;
    if text.len() > LENGTH_LIMIT {
        let limit = format::count(LENGTH_LIMIT as i64 / 1_000);
        return Err(Fault::invalid(format!(
            "That is more than {limit} KB of text. Paste a few screens at a time."
        )));
    }
    if text.trim().is_empty() {
        return Err(Fault::invalid("There is nothing to paste. Copy the game's screen first."));
    }
    let text = clean::clean(text);
    let lines = lines::of(&text);
    let scan = Scan::of(&lines, saved.game, version);
    let other_version = version::other(&text, version).map(Game::from);
    let grid = map::find(&text, version, scan.hero.has_status_at_side);
    if scan.is_empty() && !matches!(grid, Ok(Some(_))) {
        return Err(grid.err().unwrap_or_else(|| report::nothing_read(&text, other_version)));
    }

    let mut interview = Interview::new(replies);
    let before =
        if starts_afresh(&scan, saved, &mut interview) { Saved::blank(saved.game) } else { saved.clone() };
    if interview.is_waiting() {
        // Two characters must not be mixed.
        let (questions, notes) = interview.finish();
        return Ok(Pasted {
            saved: before,
            summary: report::WAITING.into(),
            details: Vec::new(),
            notes,
            questions,
            is_held: true,
            fight: None,
            other_version,
        });
    }
    let sheet = hero::take(&scan.hero, &scan.inventories, &before.sheet(), &mut interview);
    let mut after = Saved { character: sheet.query(), ..before };

    let room = grid.and_then(|grid| {
        grid.map_or(Ok(None), |grid| map::read(&grid, &after, scan.hero.polymorphed, version, &mut interview))
    });
    let room = match room {
        Err(fault) if scan.is_empty() => return Err(fault),
        Err(fault) => {
            interview.note(format!("The room was not taken. {}", fault.problem));
            None
        }
        Ok(room) => room,
    };
    if let Some(room) = &room {
        after.room.clone_from(&room.query);
    }

    let old_wands = notebook(&after)?;
    let new_wands = wands::take(&scan.events, &old_wands, &mut interview)?;
    if !new_wands.wands.is_empty() || new_wands != old_wands {
        after.notebook = new_wands.link().query();
    }

    let changes = report::Changes::between((saved, &old_wands), (&after, &new_wands));
    let (questions, notes) = interview.finish();
    Ok(Pasted {
        summary: changes.summary(!questions.is_empty()),
        details: changes.lines().collect(),
        notes,
        saved: after,
        questions,
        is_held: false,
        fight: room.and_then(|room| room.fight),
        other_version,
    })
}

/// A run's notebook, with its prices held to the Charisma that they were quoted at.
fn notebook(saved: &Saved) -> Result<Notebook, Fault> {
    let link = saved.notebook_link().expect("NetHack has a notebook");
    Notebook::from_link(&link).map_err(|fault| Fault::invalid(format!("Mend My wands first: {fault}")))
}

/// Whether the text is of another role, and the player says that it is another game.
fn starts_afresh(scan: &Scan<'_>, saved: &Saved, interview: &mut Interview<'_>) -> bool {
    let (Some(old), Some(new)) = (saved.sheet().get_value(&ROLE), scan.hero.role) else { return false };
    let [old_name, new_name] = [old, new].map(|role| format::a(&format::capital(role)));
    let question = format!("This is {new_name}, and your run is {old_name}. Is it a new game?");
    old != new && interview.ask(question, [(false, "no: keep the rest"), (true, "yes: forget the last game")])
}
