//! The odds of a fight: exact where the budget allows, and estimated where it does not.

use super::fight::{Creature, Fight, HERO};
use super::routes::Routes;
use super::totals;
use crate::fill;
use crate::odds::{Chance, Dist, Measure, Odds, Shape};

/// How much work a forecast may take. It counts work, not time, so a link has one answer.
#[derive(Clone, Copy)]
pub struct Budget {
    /// Stops of [`Routes`].
    pub stops: usize,
    /// Work on exact `kills` and `total-damage`.
    pub totals: usize,
    /// Outcomes to sample for what is not exact.
    pub trials: u32,
    /// Whether to sample when only `kills` and `total-damage` are not exact, or to leave them out.
    pub complete: bool,
}

impl Budget {
    /// Enough for a full 4×4 block's routes, and for everything about any nine creatures.
    pub const FULL: Self = Self { stops: 200_000, totals: 2_000_000, trials: 640_000, complete: true };
    /// What fits in a frame.
    pub const QUICK: Self = Self { stops: 2_000, totals: 40_000, trials: 3_000, complete: false };
    /// For one row of a table of aims or levels.
    pub const ROW: Self = Self { stops: 60_000, totals: 0, trials: 5_000, complete: false };
}

/// What may become of one creature, as weights.
#[derive(Clone, Default)]
pub struct Fate {
    /// Not capped at its hit points.
    pub damage: Dist,
    pub(super) struck: f64,
    pub(super) spared: f64,
    /// How many trials it was estimated from; 0 when exact.
    pub trials: u32,
}

impl Fate {
    /// Its chance to be struck by the arc.
    pub fn hit(&self) -> Chance {
        Chance { trials: self.trials, ..Chance::weigh(self.struck, self.spared) }
    }

    /// Its chance to take `amount` or more.
    pub fn takes(&self, amount: i32) -> Chance {
        self.lost("", amount).at_least(amount)
    }

    /// The hit points that it loses, if it has `hp`.
    pub fn lost(&self, name: &str, hp: i32) -> Measure {
        Measure {
            trials: self.trials,
            ..Measure::new(name, Shape::Whole, &self.damage.map(&|damage| damage.min(hp)))
        }
    }

    /// From the strength that reaches a creature, where 0 is none.
    fn of(creature: &Creature, strength: &Dist) -> Self {
        let mut fate = Self { damage: creature.damage(strength), ..Self::default() };
        for (strength, weight) in strength.iter() {
            *(if strength > 0 { &mut fate.struck } else { &mut fate.spared }) += weight;
        }
        fate
    }
}

#[derive(Default)]
pub struct Forecast {
    /// By creature.
    pub fates: Vec<Fate>,
    /// The measures of the chain as a whole.
    pub(super) chain: Odds,
}

impl Forecast {
    pub fn new(fight: &Fight, routes: &Routes, budget: Budget) -> Self {
        let bursts = fight.may_burst();
        let solved = routes.solved(fight).filter(|_| !bursts);
        let totals = solved.and_then(|layers| totals::kills_and_damage(fight, layers, budget.totals));
        let sampled = solved.is_none() || (totals.is_none() && budget.complete);
        let mut forecast = if sampled { fight.estimate(0, budget.trials) } else { Self::default() };
        forecast.fates.resize(fight.creatures.len(), Fate::default());
        let (strengths, earliest) = (fight.strengths(routes.layers.len()), fight.earliest_hits());
        let in_a_blast = |at| bursts && fight.blasts.iter().flatten().any(|victim| victim.0 == at);
        for (at, creature) in fight.creatures.iter().enumerate() {
            let passed = routes.unfinished.is_some_and(|struck| struck >> at & 1 == 1) && !bursts;
            let settled = passed || (matches!(earliest[at], None | Some(0)) && !in_a_blast(at));
            if solved.is_some() || settled {
                forecast.fates[at] = Fate::of(creature, &arriving(at, routes, &strengths));
            }
        }
        if let Some(layers) = solved {
            let mut hits = Dist::default();
            hits.add(0, f64::from(layers.is_empty()));
            for (hit, layer) in layers.iter().enumerate() {
                // Only a strength of 1 is followed by 0.
                for (strength, weight) in strengths[hit].iter().filter(|outcome| outcome.0 > 0) {
                    hits.add(
                        hit as i32 + 1,
                        weight * (layer.ends + if strength == 1 { layer.goes_on } else { 0.0 }),
                    );
                }
            }
            forecast.set("hits", &hits, 0);
        }
        if let Some([kills, damage]) = totals {
            forecast.set("kills", &kills, 0);
            forecast.set("total-damage", &damage, 0);
        }
        forecast
    }

    pub(super) fn set(&mut self, name: &str, dist: &Dist, trials: u32) {
        self.chain.measures.retain(|measure| measure.name != name);
        self.chain.measures.push(Measure { trials, ..Measure::new(name, Shape::Whole, dist) });
    }

    /// The mean number of deaths among pets, or among the other mobs, and the trials behind it.
    pub fn mean_kills(&self, fight: &Fight, pets: bool) -> (f64, u32) {
        let (mut mean, mut trials) = (0.0, 0);
        for (fate, creature) in
            self.fates.iter().zip(&fight.creatures).skip(1).filter(|pair| pair.1.pet == pets)
        {
            mean += fate.takes(creature.hp).yes;
            trials = trials.max(fate.trials);
        }
        (mean, trials)
    }

    /// Every measure, under its name.
    pub fn odds(&self, fight: &Fight) -> Odds {
        let mut odds = self.chain.clone();
        odds.measures.push(Measure::flag("hero-hit", self.fates[HERO].hit()));
        for (at, (fate, creature)) in self.fates.iter().zip(&fight.creatures).enumerate() {
            let name = |what| {
                if at == HERO { fill!("hero-{}", what) } else { fill!("{}-{}", what, creature.square) }
            };
            odds.measures.push(fate.lost(&name("damage"), creature.hp));
            odds.measures.push(Measure::flag(&name("killed"), fate.takes(creature.hp)));
        }
        odds
    }
}

/// The strength with which the arc reaches a creature; 0 if it does not.
fn arriving(at: usize, routes: &Routes, strengths: &[Dist]) -> Dist {
    let (mut strength, mut visited) = (Dist::default(), 0.0);
    for (hit, layer) in routes.layers.iter().enumerate() {
        visited += layer.visits[at];
        match strengths.get(hit) {
            Some(at_hit) => strength.mix(layer.visits[at], at_hit),
            None => strength.add(0, layer.visits[at]),
        }
    }
    if routes.unavoidable >> at & 1 == 0 {
        strength.add(0, (1.0 - visited).max(f64::EPSILON));
    }
    strength
}
