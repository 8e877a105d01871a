//! What the hero has to fight or run with, and the actions that it allows.

use crate::nethack::escape::Way;
use crate::nethack::{AttackSpell, Spellcraft, Wand};
use zapwise_odds::{Chance, Dist};

/// One type that a wand may be.
#[derive(Clone, Debug)]
pub struct Guess {
    /// The type.
    pub wand: Wand,
    /// That it is this one.
    pub chance: Chance,
    /// Its charges, if so.
    pub charges: Dist,
}

/// A wand in the pack, identified or not.
#[derive(Clone, Debug)]
pub struct PackWand {
    /// What it may be, likeliest first.
    pub guesses: Vec<Guess>,
    /// It is known to be cursed.
    pub cursed: bool,
}

/// The hero's wands and attack spells.
#[derive(Clone, Debug, Default)]
pub struct Means {
    /// The wands.
    pub wands: Vec<PackWand>,
    /// The spells, each with the hero's skill in it and chance to fail.
    pub spells: Vec<(AttackSpell, Spellcraft)>,
}

/// Something to do about a monster. A wand is given by its place in the [`Means`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Standing and fighting.
    Melee,
    /// Zapping a wand at it.
    Zap(usize),
    /// Casting a spell at it.
    Cast(AttackSpell, Spellcraft),
    /// Getting away, with a wand or a finger.
    Escape(Way, Option<usize>),
}

impl PackWand {
    /// An identified one that is not cursed, with any of these charges.
    pub fn identified(wand: Wand, charges: Dist) -> Self {
        Self { guesses: vec![Guess { wand, chance: Chance::ALWAYS, charges }], cursed: false }
    }

    /// Its type, if only one is possible.
    pub fn settled(&self) -> Option<&Guess> {
        if let [only] = self.guesses.as_slice() { Some(only) } else { None }
    }

    /// Whether it is sure to have no charge.
    pub fn is_empty(&self) -> bool {
        self.guesses.iter().all(|guess| guess.charges.max() <= 0)
    }
}

impl Means {
    /// Every action that it allows. A way out takes the most reliable wand of its type.
    pub fn actions(&self) -> Vec<Action> {
        let is_for_running = |wand: &PackWand| {
            wand.settled().is_some_and(|it| matches!(it.wand, Wand::Digging | Wand::Teleportation))
        };
        let zaps = (0..self.wands.len()).filter(|&at| !is_for_running(&self.wands[at])).map(Action::Zap);
        let casts = self.spells.iter().map(|&(spell, craft)| Action::Cast(spell, craft));
        let escapes = Way::all().filter_map(|way| match way.wand() {
            Some(wand) => Some(Action::Escape(way, Some(self.most_reliable(wand)?))),
            None => Some(Action::Escape(way, None)),
        });
        [Action::Melee].into_iter().chain(zaps).chain(casts).chain(escapes).collect()
    }

    fn most_reliable(&self, wanted: Wand) -> Option<usize> {
        let reliability = |(at, wand): (usize, &PackWand)| {
            let charges = &wand.settled().filter(|guess| guess.wand == wanted)?.charges;
            let works = Chance::tally(charges.iter().map(|(charges, share)| (charges > 0, share)));
            Some((at, (works.yes, !wand.cursed, charges.mean())))
        };
        let candidates = self.wands.iter().enumerate().filter_map(reliability);
        candidates.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(at, _)| at)
    }
}

impl Action {
    /// The place of the wand that it takes, if any.
    pub fn wand(self) -> Option<usize> {
        match self {
            Self::Zap(wand) | Self::Escape(_, Some(wand)) => Some(wand),
            Self::Melee | Self::Cast(..) | Self::Escape(_, None) => None,
        }
    }
}
