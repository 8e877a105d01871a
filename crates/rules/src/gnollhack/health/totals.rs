//! The distribution of the total damage after each number of identical hits.
//!
//! Sums of rolls come from convolution. Truncating each hit loses up to one part, which changes the
//! rounded total only when it lies just above a whole number; only then is the truncation error
//! tracked, jointly with the sum.

use crate::budget::GNOLLHACK_TRUNCATION;
use crate::gnollhack::fraction::{PARTS, round_up, to_parts};
use zapwise_odds::{Chance, Dist, Roll};

/// Weights below this are lost in the rounding of a probability.
const NEGLIGIBLE: f64 = 1e-18;
/// The weight given to the extreme totals, so that dropping tails never makes a chance 0 or 1.
const TRACE: f64 = 1e-100;
/// Multiplications from which a convolution drops its negligible tails.
const TRIM_FROM: usize = 50_000;

/// Sums are counted in steps: points of the roll, or half points if hits can be halved.
pub struct Totals {
    hp: Roll,
    divisor: f64,
    steps_per_point: f64,
    /// One hit, in steps.
    hit: Dist,
    /// The sum of all hits so far, without the sums that no creature survives.
    sums: Dist,
    /// The weight of those.
    overkill: f64,
    /// By number of hits.
    stages: Vec<Stage>,
    /// For each sum of `tracked_hits` hits, weights on the parts lost to truncation. They start at
    /// -1, as floating point can truncate the sum itself one part lower than its terms.
    errors: Vec<Vec<f64>>,
    tracked_hits: usize,
}

/// The situation after some number of hits.
pub struct Stage {
    /// The chance that the last hit kills, given that the others did not.
    pub kills: Chance,
    /// The hit points that survivors have lost.
    pub survivors_loss: Roll,
    /// The hit points of those whom the last hit killed.
    pub victims_hp: Roll,
    /// False if the truncation error mattered, and was too costly to track.
    pub exact: bool,
    /// For each number of hit points that it may have.
    tails: Vec<Tails>,
}

/// Both sides of a cumulative distribution, each summed on its own.
#[derive(Clone, Copy, Default)]
struct Tails {
    below: f64,
    at_least: f64,
}

impl Totals {
    pub fn new(hp: Roll, roll: &Dist, divisor: f64, halved: Chance) -> Self {
        let steps_per_point = if halved.possible() { 2 } else { 1 };
        let mut hit = roll.scaled(halved.yes);
        hit.mix(halved.no, &roll.map(|roll| roll * steps_per_point));
        Self {
            hp,
            divisor,
            steps_per_point: steps_per_point.into(),
            hit,
            sums: Dist::constant(0),
            overkill: 0.0,
            stages: Vec::new(),
            errors: vec![vec![0.0, 1.0]],
            tracked_hits: 0,
        }
    }

    pub fn after(&mut self, hits: usize) -> &Stage {
        while self.stages.len() <= hits {
            self.add_stage();
        }
        &self.stages[hits]
    }

    /// The parts that so many steps would come to as one hit.
    fn parts(&self, steps: i32) -> i32 {
        to_parts(f64::from(steps) / self.divisor / self.steps_per_point)
    }

    fn add_stage(&mut self) {
        let hits = self.stages.len() as i32;
        let max_hp = self.hp.dist().max();
        if hits > 0 {
            let wide = self.sums.weights().len() * self.hit.weights().len() > TRIM_FROM;
            self.sums =
                if wide { trimmed(&self.sums).plus(&trimmed(&self.hit)) } else { self.sums.plus(&self.hit) };
        }
        let mut losses = Dist::default();
        let mut exact = true;
        losses.add(round_up(hits * self.parts(self.hit.min())).min(max_hp), TRACE);
        for (sum, mut weight) in std::mem::take(&mut self.sums).iter() {
            let parts = self.parts(sum);
            if round_up(parts) > max_hp {
                self.overkill += weight;
                continue;
            }
            self.sums.add(sum, weight);
            // The most that truncation can take without lowering the rounded total.
            let margin = (parts + PARTS - 1) % PARTS;
            if hits > 1 && margin < hits && weight > NEGLIGIBLE {
                exact = exact && self.track_errors(hits as usize);
                if exact {
                    let errors = self.errors.get(sum as usize).map_or(&[][..], Vec::as_slice);
                    let (within, beyond) = errors.split_at(errors.len().min(margin as usize + 2));
                    losses.add(round_up(parts) - 1, beyond.iter().sum());
                    weight = within.iter().sum();
                }
            }
            losses.add(round_up(parts), weight);
        }
        losses.add(round_up(hits * self.parts(self.hit.max())).min(max_hp), TRACE);
        losses.add(max_hp, self.overkill);
        self.stages.push(self.stage(&losses.into(), exact));
    }

    /// Sets the losses after the next number of hits against the hit points.
    fn stage(&self, losses: &Roll, exact: bool) -> Stage {
        let mut survivors = Dist::default();
        let mut victims = Dist::default();
        let mut tails = Vec::new();
        let mut below = 0.0;
        let mut rest = losses.dist().iter().peekable();
        for (hp, weight) in self.hp.dist().iter() {
            while let Some((loss, share)) = rest.next_if(|&(loss, _)| loss < hp) {
                below += share;
                survivors.add(loss, share * self.hp.at_least(hp));
            }
            let at_least = losses.at_least(hp);
            let before = self.stages.last().map_or(Tails::default(), |stage| stage.tails[tails.len()]);
            // The two differences are equal. That of the smaller numbers has less cancellation error.
            let killed =
                if before.below < at_least { before.below - below } else { at_least - before.at_least };
            victims.add(hp, weight * killed.max(0.0));
            tails.push(Tails { below, at_least });
        }
        let kills = Chance::weigh(victims.total(), survivors.total());
        Stage { kills, survivors_loss: survivors.into(), victims_hp: victims.into(), exact, tails }
    }

    /// Brings [`errors`](Self::errors) up to so many hits. Returns false if that is too much work.
    fn track_errors(&mut self, hits: usize) -> bool {
        let fatal = self.hp.dist().max() * PARTS;
        let mut parts = Vec::new();
        while parts.len() <= hits * self.hit.max() as usize && parts.last() <= Some(&fatal) {
            parts.push(self.parts(parts.len() as i32));
        }
        if (parts.len() * self.hit.weights().len()) as u64 * (hits * (hits + 8) / 4) as u64
            > GNOLLHACK_TRUNCATION
        {
            return self.tracked_hits == hits;
        }
        while self.tracked_hits < hits {
            self.tracked_hits += 1;
            let mut next = vec![Vec::new(); parts.len()];
            for (sum, errors) in self.errors.iter().enumerate().filter(|(_, errors)| !errors.is_empty()) {
                for (steps, weight) in self.hit.iter() {
                    let steps = steps as usize;
                    let Some(row) = next.get_mut(sum + steps) else { break };
                    row.resize(self.tracked_hits + 2, 0.0);
                    let added_error = parts[sum + steps] - parts[sum] - parts[steps];
                    let shifted = row.iter_mut().skip(added_error.max(0) as usize);
                    for (slot, share) in shifted.zip(&errors[(-added_error).max(0) as usize..]) {
                        *slot += share * weight;
                    }
                }
            }
            self.errors = next;
        }
        true
    }
}

fn trimmed(dist: &Dist) -> Dist {
    dist.iter().filter(|&(_, weight)| weight > NEGLIGIBLE).collect()
}
