//! What a wand may be.

use super::WandId;
use crate::nethack::Wand;
use zapwise_odds::{Chance, Dist};

/// The posterior odds of one wand.
#[derive(Clone, Debug)]
pub struct WandOdds {
    /// Which wand it is.
    pub id: WandId,
    /// The types that it can be, likeliest first. There is at least one.
    pub candidates: Vec<Candidate>,
}

/// One type that a wand may be.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// The type.
    pub wand: Wand,
    /// That it is this type.
    pub chance: Chance,
    /// If it is: that it asks for a direction.
    pub aimed: Chance,
    /// If it is: its charges left.
    pub charges: Dist,
}

impl Candidate {
    /// If it is this type: that it has no charges left.
    pub fn empty(&self) -> Chance {
        Chance::weigh(self.charges.clone().below(1).total(), self.charges.at_least(1).total())
    }
}

impl WandOdds {
    /// That it is this type.
    pub fn chance_of(&self, wand: Wand) -> Chance {
        self.chance_that(|other| other == wand)
    }

    /// That its type passes a test.
    pub fn chance_that(&self, test: impl Fn(Wand) -> bool) -> Chance {
        let chance = Chance::tally(
            self.candidates.iter().map(|candidate| (test(candidate.wand), candidate.chance.yes)),
        );
        // Which types are possible is exact even in an estimate.
        let trials = if chance.possible() && !chance.certain() { self.trials() } else { 0 };
        Chance { trials, ..chance }
    }

    /// Its type, if only one is left.
    pub fn settled(&self) -> Option<Wand> {
        if let [only] = &self.candidates[..] { Some(only.wand) } else { None }
    }

    /// Its charges left, over all the types that it may be.
    pub fn charges(&self) -> Dist {
        let mut charges = Dist::default();
        for candidate in &self.candidates {
            charges.mix(candidate.chance.yes, &candidate.charges);
        }
        charges
    }

    /// The effective sample size of an estimate; 0 when exact, as in [`Chance::trials`].
    pub fn trials(&self) -> u32 {
        self.candidates[0].chance.trials
    }
}
