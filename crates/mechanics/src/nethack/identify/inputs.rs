//! A notebook as a link's inputs: `oak=quoted:200&oak-2=seen&known=fire&charisma=11`.

use super::clue_syntax::Clues;
use super::notebook::{MOST_COPIES, Notebook, USUAL_CHARISMA};
use crate::Game;
use crate::link::{Reader, Undeclared};
use crate::nethack::inventory::{CarriedWands, WANDS};
use crate::nethack::params::{CHARISMA, DUPE};
use crate::param::{Change, Choose, Fault, Many, One, Param, Syntax, Target};
use crate::text::spelling;
use zapwise_rules::nethack::identify::{Entry, WandId};
use zapwise_rules::nethack::{Look, Wand};

/// The name of the look that was not noted.
pub const UNNAMED: &str = "unnamed";

pub const KNOWN: Param<Many<Wand>> = Param::many("known", "Wands I know")
    .shared()
    .help("The types that you have identified, other than the looks in the notebook.");
const CARRIED: Param<CarriedWands> =
    WANDS.help("Kept for the advice, with their charges, as in fire:4. Paste your inventory to update them.");

/// A wand's input: `oak`, `oak-2`, `unnamed`.
pub fn name(id: WandId) -> String {
    let look = id.look.map_or(UNNAMED, Look::name);
    if id.copy == 1 { look.into() } else { format!("{look}-{}", id.copy) }
}

impl Notebook {
    /// Reads all of a link, so call it after the tool's own parameters. `None` outside NetHack.
    pub fn read(link: &mut Reader<'_>) -> Option<Self> {
        let charisma = link.decisive(&CHARISMA, USUAL_CHARISMA).given();
        let dupe = link.or_default(&DUPE);
        let known = link.or_default(&KNOWN).into_iter().collect();
        let carried = link.or_default(&CARRIED);
        let wands = read_entries(link);
        Some(Self { version: link.game().nethack()?, wands, known, carried, charisma, dupe })
    }

    /// Its canonical inputs, in order.
    pub fn inputs(&self) -> Vec<(String, String)> {
        let wands = self.wands.iter().map(|entry| (name(entry.id), Clues.print(&entry.clues)));
        let declared = [
            (CHARISMA.name, self.charisma.map(|charisma| CHARISMA.syntax.print(&charisma))),
            (DUPE.name, self.dupe.then(|| DUPE.syntax.print(&true))),
            (KNOWN.name, (!self.known.is_empty()).then(|| KNOWN.syntax.print(&self.known.iter().collect()))),
            (WANDS.name, (!self.carried.is_empty()).then(|| WANDS.syntax.print(&self.carried))),
        ];
        wands.chain(declared.into_iter().filter_map(|(name, text)| Some((name.into(), text?)))).collect()
    }

    /// A target that also takes this notebook with it.
    pub fn add_to(&self, target: Target) -> Target {
        self.inputs().iter().fold(target, |target, (name, text)| target.set_text(name, text))
    }

    /// The target that turns this notebook's link into another's.
    pub(super) fn target_for(&self, changed: &Self) -> Target {
        let old = self.inputs();
        let new = changed.inputs();
        let dropped = old.iter().filter(|(name, _)| new.iter().all(|(kept, _)| kept != name));
        let target = dropped.fold(Target::here(), |target, (name, _)| target.set_text(name, ""));
        new.iter()
            .filter(|input| !old.contains(input))
            .fold(target, |target, (name, text)| target.set_text(name, text))
    }

    /// The same notebook in another version, if that has every look, wand and monster in it.
    pub(super) fn in_game(&self, game: Game) -> Option<Self> {
        let version = game.nethack()?;
        let reread =
            |entry: &Entry| Some(read_entry(&name(entry.id), &Clues.print(&entry.clues), game).ok()?.value);
        let wands = self.wands.iter().map(reread).collect::<Option<_>>()?;
        let mut types = self.known.iter().chain(self.carried.iter().map(|carried| carried.wand));
        types.all(|wand| Wand::all(version).any(|other| other == wand)).then(|| Self {
            version,
            wands,
            ..self.clone()
        })
    }
}

/// Reads the inputs that are named after looks. Call it after every parameter has been asked for.
pub fn read_entries(link: &mut Reader<'_>) -> Vec<Entry> {
    let game = link.game();
    let declared = link.declared();
    let entries = link.undeclared(|name, text| {
        // What is no look may be a slip for a parameter, which the link's reader will say.
        let is_near = |declared: &&str| spelling::distance(name, declared).is_some();
        let is_slip = || read_look(split_name(name).0, game).is_err() && declared.iter().any(is_near);
        Some(read_entry(name, text, game)).filter(|entry| entry.is_ok() || !is_slip())
    });
    entries.into_iter().map(|entry| entry.value).collect()
}

/// `oak` and `-2`, for `oak-2`.
fn split_name(name: &str) -> (&str, &str) {
    name.split_at(name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '-').len())
}

fn read_look(text: &str, game: Game) -> Result<Option<Look>, Fault> {
    if text == UNNAMED { Ok(None) } else { One(<Look as Choose>::all).parse(text, game).map(Some) }
}

fn read_entry(input: &str, text: &str, game: Game) -> Result<Undeclared<Entry>, Fault> {
    let (look, suffix) = split_name(input);
    let look = read_look(look, game).map_err(|mut fault| {
        for fix in &mut fault.fixes {
            if let Change::Value(look) = &fix.change {
                fix.change = Target::here().set_text(input, "").set_text(look, text).into();
            }
        }
        fault.offer("leave it out", Change::Remove)
    })?;
    let copy =
        if suffix.is_empty() { Some(1) } else { suffix.strip_prefix('-').unwrap_or(suffix).parse().ok() };
    let Some(copy @ 1..=MOST_COPIES) = copy else {
        return Err(Fault::invalid(format!("number the wands of a look from 2 to {MOST_COPIES}")));
    };
    let entry = Entry { id: WandId { look, copy }, clues: Clues.parse(text, game)? };
    Ok(Undeclared { name: name(entry.id), text: Clues.print(&entry.clues), value: entry })
}
