//! Hit points worn down by blows whose damage has fractions.
//!
//! Each blow is cut to ten-thousandths, the fractions add up, and the loss is their total rounded
//! up. Every blow is the same roll, so the solver need only remember how many have landed.

use super::{Chance, Dice, Dist, Roll, Value};
use std::cell::RefCell;

/// Parts in one point.
pub const PARTS: i32 = 10_000;
/// Weights below this cannot move a double's worth of probability.
const NEGLIGIBLE: f64 = 1e-18;
/// Stands in for the weight of the extreme totals, which keeps "certain" and "impossible" true.
const TRACE: f64 = 1e-100;
/// Multiplications from which a sum drops its negligible tails.
const TRIM_FROM: usize = 50_000;
/// Multiplications that one settling of cut-off parts may take; beyond it, odds are estimated.
const SETTLE_LIMIT: usize = 40_000_000;

/// A number cut to [`PARTS`].
pub fn parts(points: f64) -> i32 {
    let whole = points as i32;
    whole * PARTS + ((points - f64::from(whole)) * f64::from(PARTS)) as i32
}

/// [`PARTS`] rounded up to whole points.
pub fn points(parts: i32) -> i32 {
    (parts + PARTS - 1) / PARTS
}

/// One creature and the one kind of blow that it takes.
pub struct Attrition {
    hp: Roll,
    roll: Roll,
    halved: Chance,
    divisor: f64,
    solved: RefCell<Solved>,
}

/// How far a creature is worn down. Only the sampler fills in `hp` and `taken`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wear {
    pub dead: bool,
    blows: u16,
    hp: i32,
    taken: i32,
}

/// One sampled blow; all zero to the solver.
#[derive(Clone, Copy, Debug, Default)]
pub struct Landed {
    pub roll: i32,
    /// Its damage, rounded up.
    pub size: i32,
    /// What it took off the whole hit points.
    pub loss: i32,
}

/// The solver counts in steps: points of the roll, or half points if blows can be halved.
#[derive(Default)]
struct Solved {
    blow: Dist,
    /// The steps of all blows so far, short of those that no creature survives.
    sums: Dist,
    /// The weight of those.
    beyond: f64,
    /// By number of blows.
    stages: Vec<Stage>,
    /// For each sum of `settled` blows, weights on the parts cut off, plus one.
    cuts: Vec<Vec<f64>>,
    settled: usize,
}

struct Stage {
    kills: Chance,
    /// The hit points that survivors have lost, and that those killed by the last blow had.
    lost: [Roll; 2],
    /// For each number of hit points, the chance of a total below it and of one that reaches it.
    edges: Vec<(f64, f64)>,
    exact: bool,
}

impl Attrition {
    /// Each blow is `roll` over `divisor`, and halved with a chance.
    pub fn new(hp: Dist, roll: Dist, divisor: f64, halved: Chance) -> Self {
        let mut solved = Solved { sums: Dist::constant(0), cuts: vec![vec![0.0, 1.0]], ..Solved::default() };
        solved.blow.mix(halved.yes, &roll);
        solved.blow.mix(halved.no, &roll.map(&|roll| roll << i32::from(halved.possible())));
        Self { hp: hp.into(), roll: roll.into(), halved, divisor, solved: solved.into() }
    }

    pub fn unhurt(&self, dice: &mut Dice) -> Wear {
        Wear { hp: if dice.samples() { dice.roll(&self.hp) } else { 0 }, ..Wear::default() }
    }

    /// Whether the next blow is halved, for its message and for [`hurt`](Self::hurt). The solver's
    /// blows already allow for it.
    pub fn halves(&self, dice: &mut Dice) -> bool {
        (dice.samples() || dice.telling()) && dice.happens(self.halved)
    }

    /// Lands a blow on a living creature.
    pub fn hurt(&self, wear: &mut Wear, halved: bool, dice: &mut Dice) -> Landed {
        wear.blows += 1;
        if dice.samples() {
            let (roll, before) = (dice.roll(&self.roll), points(wear.taken));
            let size = parts(f64::from(roll) / self.divisor / if halved { 2.0 } else { 1.0 });
            wear.taken += size;
            wear.dead = points(wear.taken) >= wear.hp;
            return Landed { roll, size: points(size), loss: points(wear.taken) - before };
        }
        let solved = &mut *self.solved.borrow_mut();
        while solved.stages.len() <= wear.blows.into() {
            self.add_stage(solved);
        }
        let stage = &solved.stages[usize::from(wear.blows)];
        if !stage.exact {
            dice.give_up();
        }
        wear.dead = dice.happens(stage.kills);
        Landed::default()
    }

    /// The whole hit points lost. A creature marked dead without a blow has lost them all.
    pub fn damage(&self, wear: Wear) -> Value {
        match wear {
            Wear { hp: 1.., dead: true, .. } => wear.hp.into(),
            Wear { blows: 0, dead: true, .. } => Value::Roll(self.hp.clone()),
            Wear { hp: 1.., .. } | Wear { blows: 0, .. } => points(wear.taken).into(),
            _ => {
                let stages = &self.solved.borrow().stages;
                Value::Roll(stages[usize::from(wear.blows)].lost[usize::from(wear.dead)].clone())
            }
        }
    }

    /// The parts that so many steps would come to as one blow.
    fn amount(&self, steps: i32) -> i32 {
        parts(f64::from(steps) / self.divisor / if self.halved.possible() { 2.0 } else { 1.0 })
    }

    fn add_stage(&self, solved: &mut Solved) {
        let (blows, most) = (solved.stages.len() as i32, self.hp.dist().max());
        if blows > 0 {
            let wide = solved.sums.weights().len() * solved.blow.weights().len() > TRIM_FROM;
            solved.sums = match wide {
                true => trimmed(&solved.sums).plus(&trimmed(&solved.blow)),
                false => solved.sums.plus(&solved.blow),
            };
        }
        let (mut totals, mut kept, mut exact) = (Dist::default(), Dist::default(), true);
        totals.add(points(blows * self.amount(solved.blow.min())).min(most), TRACE);
        for (sum, mut weight) in std::mem::take(&mut solved.sums).iter() {
            let amount = self.amount(sum);
            if points(amount) > most {
                solved.beyond += weight;
                continue;
            }
            kept.add(sum, weight);
            // Each blow loses up to one part, which matters only just above a whole number.
            let spare = (amount + PARTS - 1) % PARTS;
            if blows > 1 && spare < blows && weight > NEGLIGIBLE {
                exact = exact && self.settle(solved, blows as usize, most);
                let cuts = solved.cuts.get(sum as usize).filter(|_| exact).map_or(&[][..], Vec::as_slice);
                let (above, below) = cuts.split_at(cuts.len().min(spare as usize + 2));
                totals.add(points(amount) - 1, below.iter().sum());
                weight = if exact { above.iter().sum() } else { weight };
            }
            totals.add(points(amount), weight);
        }
        totals.add(points(blows * self.amount(solved.blow.max())).min(most), TRACE);
        totals.add(most, solved.beyond);
        solved.sums = kept;
        let stage = self.stage(totals.into(), solved.stages.last(), exact);
        solved.stages.push(stage);
    }

    fn stage(&self, totals: Roll, before: Option<&Stage>, exact: bool) -> Stage {
        let (mut survivors, mut victims, mut edges) = (Dist::default(), Dist::default(), Vec::new());
        let (mut below, mut rest) = (0.0, totals.dist().iter().peekable());
        for (hp, weight) in self.hp.dist().iter() {
            while let Some((total, share)) = rest.next_if(|&(total, _)| total < hp) {
                below += share;
                survivors.add(total, share * self.hp.at_least(hp));
            }
            let reached = totals.at_least(hp);
            let (was_below, had_reached) = before.map_or((0.0, 0.0), |stage| stage.edges[edges.len()]);
            // Of two equal differences, the one between smaller numbers keeps its digits.
            let killed = if was_below < reached { was_below - below } else { reached - had_reached };
            victims.add(hp, weight * killed.max(0.0));
            edges.push((below, reached));
        }
        let kills = Chance::weigh(victims.total(), survivors.total());
        Stage { kills, lost: [survivors.into(), victims.into()], edges, exact }
    }

    /// Brings [`Solved::cuts`] up to `blows`, unless that is too much work.
    fn settle(&self, solved: &mut Solved, blows: usize, most: i32) -> bool {
        let mut amounts = Vec::new();
        while amounts.len() <= blows * solved.blow.max() as usize && amounts.last() <= Some(&(most * PARTS)) {
            amounts.push(self.amount(amounts.len() as i32));
        }
        let work = (amounts.len() * solved.blow.weights().len()) as u64 * (blows * (blows + 8) / 4) as u64;
        if work > SETTLE_LIMIT as u64 {
            return solved.settled == blows;
        }
        for _ in solved.settled..blows {
            solved.settled += 1;
            let mut next = vec![Vec::new(); amounts.len()];
            for (sum, cuts) in solved.cuts.iter().enumerate().filter(|(_, cuts)| !cuts.is_empty()) {
                for (steps, weight) in solved.blow.iter() {
                    let Some(row) = next.get_mut(sum + steps as usize) else { break };
                    let cut = amounts[sum + steps as usize] - amounts[sum] - amounts[steps as usize];
                    row.resize(solved.settled + 2, 0.0);
                    let from = &cuts[(-cut).max(0) as usize..];
                    for (slot, share) in row[cut.max(0) as usize..].iter_mut().zip(from) {
                        *slot += share * weight;
                    }
                }
            }
            solved.cuts = next;
        }
        true
    }
}

fn trimmed(dist: &Dist) -> Dist {
    let mut kept = Dist::default();
    for (value, weight) in dist.iter().filter(|&(_, weight)| weight > NEGLIGIBLE) {
        kept.add(value, weight);
    }
    kept
}
