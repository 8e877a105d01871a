//! The wands that the hero carries, each as the odds of its type and its charges.

use super::input::Input;
use crate::answer::{Answer, Detail, Error, Work};
use crate::nethack::identify::{self, Notebook, Readings};
use crate::nethack::inventory::Carried;
use zapwise_odds::{Chance, Dist};
use zapwise_rules::nethack::identify::{Candidate, WandId, WandOdds};
use zapwise_rules::nethack::{Version, Wand, charges, wrest};

pub struct PackWand {
    /// Its type or its look, numbered if there are several: `fire`, `fire-2`, `oak`.
    pub name: String,
    pub known_as: KnownAs,
    /// What it may be at the link's Charisma, likeliest first.
    pub guesses: Vec<Guess>,
    /// The same at each other Charisma that the link leaves open.
    pub other_readings: Vec<Vec<Guess>>,
}

#[derive(Clone, Copy)]
pub enum KnownAs {
    Type(Carried),
    Look(WandId),
}

/// One type that a wand may be.
pub struct Guess {
    pub wand: Wand,
    pub chance: Chance,
    pub charges: Dist,
}

impl Guess {
    fn identified(carried: Carried, version: Version) -> Self {
        Self { wand: carried.wand, chance: Chance::ALWAYS, charges: carried.possible_charges(version) }
    }

    fn all(odds: &WandOdds) -> Vec<Self> {
        let guess = |it: &Candidate| Self { wand: it.wand, chance: it.chance, charges: it.charges.clone() };
        odds.candidates.iter().map(guess).collect()
    }

    /// The zaps that so many tries get out of it. Each try after its last charge may wrest one more.
    pub fn zaps(&self, tries: i32) -> Dist {
        let outcomes = |(count, weight): (i32, f64)| {
            let wrests =
                if count == charges::CANCELLED { Chance::NEVER } else { wrest::CHANCE.within(tries - count) };
            [(count.clamp(0, tries), weight * wrests.no), (count + 1, weight * wrests.yes)]
        };
        self.charges.iter().flat_map(outcomes).collect()
    }

    /// The zaps that so many tries get out of it at its fullest, and at least one.
    pub fn most_zaps(&self, tries: i32) -> i32 {
        self.charges.max().clamp(1, tries)
    }
}

impl PackWand {
    pub fn is_cursed(&self) -> bool {
        matches!(self.known_as, KnownAs::Type(Carried { cursed: true, .. }))
    }

    /// Its type, if only one is possible.
    pub fn settled(&self) -> Option<&Guess> {
        let [only] = self.guesses.as_slice() else { return None };
        self.other_readings.iter().flatten().all(|other| other.wand == only.wand).then_some(only)
    }
}

/// The identified wands, then the notebook's that were not left behind. Notes in the answer what
/// solving the notebook cost.
pub fn of(input: &Input, answer: &mut Answer, work: &mut Work) -> Result<Vec<PackWand>, Error> {
    let notebook = &input.notebook;
    let identified = notebook.carried.iter().enumerate().map(|(place, &carried)| {
        let slug = carried.wand.slug();
        let copy = notebook.carried[..=place].iter().filter(|other| other.wand == carried.wand).count();
        PackWand {
            name: if copy == 1 { slug.into() } else { format!("{slug}-{copy}") },
            known_as: KnownAs::Type(carried),
            guesses: vec![Guess::identified(carried, notebook.version)],
            other_readings: Vec::new(),
        }
    });
    if notebook.wands.is_empty() {
        return Ok(identified.collect());
    }
    let readings = solve(notebook, work)?;
    answer.odds.work += readings.work;
    answer.pending |= work.detail == Detail::Quick && readings.is_estimate();
    let unidentified = readings.own.iter().map(|odds| PackWand {
        name: identify::name(odds.id),
        known_as: KnownAs::Look(odds.id),
        guesses: Guess::all(odds),
        other_readings: readings.of_wand(odds.id).skip(1).map(Guess::all).collect(),
    });
    Ok(identified.chain(unidentified.filter(|wand| !input.left_behind.contains(&wand.name))).collect())
}

/// An identified wand rules its type out for the rest, unless it must be one of them.
fn solve(notebook: &Notebook, work: &mut Work) -> Result<Readings, Error> {
    let known =
        notebook.known | notebook.carried.iter().map(|carried| carried.wand).collect::<enumset::EnumSet<_>>();
    if known == notebook.known {
        return Readings::of(notebook, work);
    }
    match Readings::of(&Notebook { known, ..notebook.clone() }, work) {
        Err(Error::Refused(_)) => Readings::of(notebook, work),
        narrowed => narrowed,
    }
}
