//! How many zaps a kill takes.

use super::lingering::{self, Lingering};
use super::setup::Zap;
use crate::remixed::wand::Wand;
use std::iter;
use zapwise_odds::{Dist, PRODUCTS_PER_REPLAY};

/// A chance below this adds nothing that shows to a mean.
const NEGLIGIBLE: f64 = 1e-9;

impl Zap {
    /// The mean number of zaps that kill the mob once, if poison and burning then run their course.
    /// `None` if no number does. It ignores [`zaps`](Self::zaps), and any harm to the hero.
    ///
    /// That mean is the sum, over every number of zaps from 0, of the chance to survive so many.
    pub fn mean_needed(&self) -> Option<f64> {
        if self.wand == Wand::Poison {
            return self.mean_doses();
        }
        let parts = [self.damage(), self.frostbite()].into_iter().flatten();
        let each = parts.reduce(|sum, part| sum.plus(&part)).filter(|each| each.mean() > 0.0)?;
        let first = self.ignition().map_or_else(|| each.clone(), |ignition| ignition.plus(&each));
        Some(1.0 + lingering::survivors(self, &stays(&first, &each, self.mob.hp)).total())
    }

    /// The same if each zap's fire is left to burn out, so that the next lights it again. `None` unless
    /// the mob catches fire.
    pub fn mean_needed_burning_out(&self) -> Option<f64> {
        let each = self.damage().into_iter().fold(self.ignition()?, |sum, damage| sum.plus(&damage));
        let after_one_more = |lost: &Dist| Some(lingering::survivors(self, &lost.plus(&each)));
        let survivors = iter::successors(Some(Dist::constant(0)), after_one_more);
        Some(survivors.map(|lost| lost.total()).take_while(|&alive| alive > NEGLIGIBLE).sum())
    }

    /// Roughly what that costs, in replays of a rule.
    pub fn cost_of_burning_out(&self) -> u64 {
        self.ignition().map_or(0, |_| 8 * Lingering::cost(self))
    }

    /// Roughly what [`mean_needed`](Self::mean_needed) costs, in replays of a rule.
    pub fn cost_of_needed(&self) -> u64 {
        let hp = self.mob.hp;
        match self.wand.damage(self.level) {
            Some(damage) => Lingering::cost(self) + (hp * (damage.max() + 20)) as u64 / PRODUCTS_PER_REPLAY,
            None => {
                // Resisted poison of t turns deals about t²/12, and each number of zaps is followed.
                let zaps = ((12 * hp).isqrt() / (5 + self.level) + 1) as u32;
                u64::from(zaps) * (Lingering::cost(&Self { zaps, ..*self }) + hp as u64 / 10)
            }
        }
    }

    /// Each zap of poison prolongs it, so each number of zaps has a course of its own.
    fn mean_doses(&self) -> Option<f64> {
        let mut mean = 1.0;
        for zaps in (1..=Self::MOST_ZAPS).filter(|_| !self.is_immune()) {
            let survives = lingering::survivors(&Self { zaps, ..*self }, &Dist::constant(0)).total();
            if survives < NEGLIGIBLE {
                return Some(mean);
            }
            mean += survives;
        }
        None
    }
}

/// For each number of hit points lost below `hp`, the mean number of zaps that leave the mob there.
fn stays(first: &Dist, each: &Dist, hp: i32) -> Dist {
    let harmless = each.clone().below(1).total();
    let steps = each.at_least(1);
    let mut arrivals = vec![0.0; hp as usize];
    first.clone().below(hp).iter().for_each(|(lost, weight)| arrivals[lost as usize] = weight);
    let mut stays = Dist::default();
    for lost in 0..hp {
        let stay = arrivals[lost as usize] / (1.0 - harmless);
        stays.add(lost, stay);
        for (later, step) in arrivals.iter_mut().skip((lost + steps.min()) as usize).zip(steps.weights()) {
            *later += stay * step;
        }
    }
    stays
}
