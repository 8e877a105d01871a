//! One zap played out with dice: for Roll, and for estimates.

use super::fight::{Fight, HERO, MOST_HITS, Set, first_strength, next_strength};
use super::forecast::{Fate, Forecast, Total};
use crate::odds::{Dice, Event, Experiment, Glyph, Odds};
use crate::remixed::Wand;
use crate::remixed::damage::KILLED_BY_BONES;

const SPARK: Glyph = Glyph::new('*', "bright-cyan");

/// What a zap did. One is used for many trials.
#[derive(Default)]
struct Outcome {
    /// By creature, and not capped at its hit points.
    damage: Vec<i32>,
    /// The creatures that took damage.
    hurt: Vec<usize>,
    struck: Vec<usize>,
    /// The creatures that the arc can no longer jump to.
    closed: Set,
    kills: i32,
    total_damage: i32,
    killed_by_bones: bool,
}

impl Fight {
    fn zap(&self, dice: &mut Dice, outcome: &mut Outcome) {
        outcome.damage.resize(self.creatures.len(), 0);
        while let Some(at) = outcome.hurt.pop() {
            outcome.damage[at] = 0;
        }
        outcome.struck.clear();
        (outcome.kills, outcome.total_damage, outcome.killed_by_bones) = (0, 0, false);
        let Some(mut at) = self.first else { return };
        outcome.closed = 1 << at;
        let (mut range, mut jumps) = (first_strength(self.level), [(0, 0); 8]);
        while range.1 > 0 && outcome.struck.len() < MOST_HITS {
            let (creature, strength) = (&self.creatures[at], dice.between(range.0, range.1));
            outcome.struck.push(at);
            if dice.telling() {
                dice.show(Event::Cross(creature.cell, SPARK));
                dice.show(Event::Hit(creature.cell));
            }
            let shock = creature.shock(strength);
            let damage = if creature.resists { dice.between(0, shock) } else { shock };
            self.hurt(at, damage, dice, outcome);
            let count = self.jumps(at, outcome.closed, &mut jumps);
            if count == 0 {
                break;
            }
            let jump = jumps[dice.between(0, count as i32 - 1) as usize];
            at = jump.0;
            outcome.closed |= jump.1;
            range = next_strength(strength);
        }
    }

    /// Deals damage and returns whether it killed. A skeleton's blast lands at once.
    fn hurt(&self, at: usize, damage: i32, dice: &mut Dice, outcome: &mut Outcome) -> bool {
        let creature = &self.creatures[at];
        let left = creature.hp - outcome.damage[at];
        if left == creature.hp && damage > 0 {
            outcome.hurt.push(at);
        }
        outcome.damage[at] += damage;
        if left <= 0 {
            return false;
        }
        dice.show(Event::Hurt(creature.cell, damage));
        if at != HERO {
            outcome.total_damage += damage.min(left);
            outcome.kills += i32::from(damage >= left);
        }
        if damage < left {
            return false;
        }
        dice.show(Event::Dies(creature.cell));
        for (victim, blast) in &self.blasts[at] {
            let damage = dice.roll(blast);
            if self.hurt(*victim, damage, dice, outcome) {
                outcome.closed |= 1 << victim;
                outcome.killed_by_bones |= *victim == HERO;
            }
        }
        true
    }

    /// Counts seeded outcomes. With no trials, it is a blank for exact results to fill.
    pub(super) fn estimate(&self, seed: u64, trials: u32) -> Forecast {
        let (mut dice, mut outcome) = (Dice::seeded(seed), Outcome::default());
        let (mut forecast, bursts) = (Forecast::default(), self.may_burst());
        let Forecast { fates, totals } = &mut forecast;
        self.creatures.iter().for_each(|_| fates.push(Fate { trials, ..Fate::default() }));
        for _ in 0..trials {
            self.zap(&mut dice, &mut outcome);
            for &at in &outcome.struck {
                fates[at].struck += 1.0;
            }
            for &at in &outcome.hurt {
                fates[at].damage.add(outcome.damage[at], 1.0);
            }
            totals[Total::Hits as usize].0.add(outcome.struck.len() as i32, 1.0);
            totals[Total::Kills as usize].0.add(outcome.kills, 1.0);
            totals[Total::Damage as usize].0.add(outcome.total_damage, 1.0);
            if bursts {
                totals[Total::KilledByBones as usize].0.add(outcome.killed_by_bones.into(), 1.0);
            }
        }
        for fate in fates {
            fate.spared = f64::from(trials) - fate.struck;
            fate.damage.add(0, f64::from(trials) - fate.damage.total());
        }
        totals.iter_mut().for_each(|total| total.1 = trials);
        forecast
    }
}

impl Experiment for Fight {
    fn play(&self, dice: &mut Dice) {
        let mut outcome = Outcome::default();
        self.flight.iter().for_each(|&cell| dice.show(Event::Cross(cell, SPARK)));
        self.zap(dice, &mut outcome);
        let (hp, damage) = (self.creatures[HERO].hp, outcome.damage[HERO]);
        if outcome.killed_by_bones {
            dice.say(KILLED_BY_BONES);
        }
        if damage >= hp {
            dice.say(Wand::Lightning.death_message());
        }
        dice.report("hero-damage", damage.min(hp));
        dice.report("hits", outcome.struck.len() as i32);
        dice.report("kills", outcome.kills);
        dice.report("total-damage", outcome.total_damage);
    }

    fn sample(&self, seed: u64, trials: u32) -> Option<Odds> {
        Some(self.estimate(seed, trials).odds(self))
    }
}
