//! The wands that the hero carries, each as the odds of its type and its charges.

use super::input::Input;
use crate::answer::{Answer, Detail, Error, Work};
use crate::nethack::fight::ranking::ROUNDING;
use crate::nethack::identify::{self, Notebook, Readings};
use crate::nethack::inventory::Carried;
use zapwise_odds::Chance;
use zapwise_rules::nethack::advice::{Guess, PackWand};
use zapwise_rules::nethack::identify::{Candidate, WandId, WandOdds, Whereabouts};

/// A wand as the link lists it.
pub struct Listed {
    /// Its type or its look, numbered if there are several: `fire`, `fire-2`, `oak`.
    pub name: String,
    pub known_as: KnownAs,
    pub letter: Option<char>,
    /// What it may be at the link's Charisma.
    pub odds: PackWand,
    /// The same at each other Charisma that the link leaves open.
    pub other_readings: Vec<PackWand>,
}

#[derive(Clone, Copy)]
pub enum KnownAs {
    Type(Carried),
    Look(WandId),
}

impl Listed {
    /// Every type that it may be, at any Charisma.
    pub fn all_guesses(&self) -> impl Iterator<Item = &Guess> {
        [&self.odds].into_iter().chain(&self.other_readings).flat_map(|reading| &reading.guesses)
    }

    /// Its type, if only one is possible.
    pub fn settled(&self) -> Option<&Guess> {
        self.odds.settled().filter(|only| self.all_guesses().all(|other| other.wand == only.wand))
    }

    /// Whether another has the same odds of each type, and as many charges.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_shared = |ours: &Guess| {
            other.all_guesses().any(|theirs| {
                ours.wand == theirs.wand
                    && (ours.chance.yes - theirs.chance.yes).abs() < ROUNDING
                    && (ours.charges.mean() - theirs.charges.mean()).abs() < ROUNDING
            })
        };
        self.all_guesses().count() == other.all_guesses().count() && self.all_guesses().all(is_shared)
    }

    /// "fire", "the oak wand".
    pub fn called(&self) -> String {
        match self.known_as {
            KnownAs::Type(carried) => carried.wand.to_string(),
            KnownAs::Look(_) => format!("the {} wand", self.name),
        }
    }
}

/// The identified wands, then those of the notebook that are in the pack. Notes in the answer what
/// solving the notebook cost.
pub fn of(input: &Input, answer: &mut Answer, work: &mut Work) -> Result<Vec<Listed>, Error> {
    let notebook = &input.notebook;
    let identified = notebook.carried.iter().enumerate().map(|(place, &carried)| {
        let slug = carried.wand.slug();
        let copy = notebook.carried[..=place].iter().filter(|other| other.wand == carried.wand).count();
        let charges = carried.possible_charges(notebook.version);
        Listed {
            name: if copy == 1 { slug.into() } else { format!("{slug}-{copy}") },
            known_as: KnownAs::Type(carried),
            letter: carried.letter,
            odds: PackWand {
                guesses: vec![Guess { wand: carried.wand, chance: Chance::ALWAYS, charges }],
                cursed: carried.cursed,
            },
            other_readings: Vec::new(),
        }
    });
    if notebook.wands.is_empty() {
        return Ok(identified.collect());
    }
    let readings = solve(notebook, work)?;
    answer.odds.work += readings.work;
    answer.pending |= work.detail == Detail::Quick && readings.is_estimate();
    let unidentified = readings.odds.usual.iter().filter_map(|odds| {
        let entry = notebook.entry(odds.id).filter(|entry| entry.whereabouts() == Whereabouts::Pack)?;
        let reading = |odds: &WandOdds| PackWand {
            guesses: odds.candidates.iter().map(guess).collect(),
            cursed: false,
        };
        Some(Listed {
            name: identify::name(odds.id),
            known_as: KnownAs::Look(odds.id),
            letter: entry.letter(),
            odds: reading(odds),
            other_readings: readings.of_wand(odds.id).skip(1).map(reading).collect(),
        })
    });
    Ok(identified.chain(unidentified.filter(|wand| !input.left_behind.contains(&wand.name))).collect())
}

fn guess(candidate: &Candidate) -> Guess {
    Guess { wand: candidate.wand, chance: candidate.chance, charges: candidate.charges.clone() }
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
