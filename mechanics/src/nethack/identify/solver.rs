//! Solves all the looks of a notebook together.

use super::assignment::{self, Matrix};
use super::clue::Clue;
use super::evidence::{self, Charges, Fit};
use super::notebook::Notebook;
use super::{TOOL, conflict};
use crate::fill;
use crate::link::{Effort, Fault, Link, Question, spelling};
use crate::nethack::price::{Band, CHARISMA, Customer, LOW_OFFER};
use crate::nethack::{Version, Wand};
use crate::odds::Chance;

/// The most shopkeepers whose several offers may all have been low, or all not. Each doubles the
/// work.
const MOST_UNSETTLED: usize = 4;
/// The states, of eight bytes each, beyond which odds are estimated: in full, and within a frame.
pub const LIMIT: usize = 1 << 21;
const QUICK_LIMIT: usize = 1 << 16;

/// What one wand of the notebook may be.
#[derive(Clone, Debug)]
pub struct WandOdds {
    /// Its input: `oak`, `oak-2`.
    pub name: String,
    /// The types that it can be, likeliest first.
    pub candidates: Vec<Candidate>,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub wand: Wand,
    pub chance: Chance,
    /// If it is this type: the chance that it asks for a direction.
    pub aimed: f64,
    /// If it is this type: the chance of each number of charges left, from 0.
    pub left: Charges,
}

impl Candidate {
    /// If it is this type: the chance that it has no charges left.
    pub fn empty(&self) -> Chance {
        Chance::weigh(self.left[0], self.left[1..].iter().sum())
    }
}

impl WandOdds {
    /// How many trials it was estimated from; 0 when exact.
    pub fn trials(&self) -> u32 {
        self.candidates[0].chance.trials
    }

    pub fn chance_of(&self, wand: Wand) -> Chance {
        self.candidates
            .iter()
            .find(|candidate| candidate.wand == wand)
            .map_or(Chance::NEVER, |found| found.chance)
    }
}

/// The odds of every wand in a notebook's query, such as `oak=engrave:bugs-stop&charisma=11`.
pub fn wand_odds(version: Version, query: &str) -> Result<Vec<WandOdds>, Fault> {
    let question = Link::new(version.game(), &TOOL).with(query).question()?;
    Ok(readings(&question, &Notebook::read(&question)?)?.swap_remove(0))
}

/// A notebook's odds at each Charisma that it may have been written at, the link's own first.
pub fn readings(question: &Question, notebook: &Notebook) -> Result<Vec<Vec<WandOdds>>, Fault> {
    let (solver, own, glance) = (Solver::new(notebook), notebook.customer, question.effort == Effort::Glance);
    let limit = if question.effort == Effort::Quick { QUICK_LIMIT } else { LIMIT };
    let mut readings = match solver.solve(own, limit)? {
        Some(wands) => vec![wands],
        None if glance => return Err(Fault::about("link", "the clues conflict".into())),
        None => return Err(conflict::explain(question, notebook)),
    };
    let open = !glance && notebook.needs_charisma() && !question.has(&CHARISMA);
    for &band in &Band::ALL {
        if open && band != Band::of(own.charisma) {
            readings.extend(solver.solve(Customer { charisma: band.low, ..own }, limit / 2)?);
        }
    }
    Ok(readings)
}

pub struct Solver<'a> {
    notebook: &'a Notebook,
    /// The types that are not identified yet.
    pub types: Vec<Wand>,
    /// By look, then by type.
    fits: Vec<Vec<Fit>>,
}

impl<'a> Solver<'a> {
    pub fn new(notebook: &'a Notebook) -> Self {
        let mut types = Wand::of(notebook.version());
        types.retain(|wand| !notebook.known.contains(wand));
        let mut fits = Vec::new();
        for look in &notebook.looks {
            fits.push(types.iter().map(|&wand| evidence::fit(look, wand, notebook.version())).collect());
        }
        Self { notebook, types, fits }
    }

    /// The weights of looks against types, for each way that the named shopkeepers may deal, with
    /// the chance of that way.
    pub fn worlds(&self, customer: Customer) -> Result<Vec<(f64, Matrix)>, Fault> {
        let (mut keepers, unsettled) = self.keepers(customer)?;
        let mut worlds = Vec::new();
        for lows in 0..1 << unsettled.len() {
            for (bit, &at) in unsettled.iter().enumerate() {
                keepers[at].1 = lows >> bit & 1 == 1;
            }
            let chance =
                keepers.iter().map(|keeper| if keeper.1 { LOW_OFFER.yes } else { LOW_OFFER.no }).product();
            let mut weights = Matrix::new();
            for (look, fits) in self.notebook.looks.iter().zip(&self.fits) {
                // Scaling a row changes no odds, and keeps long products in range.
                let scale = fits.iter().fold(f64::MIN_POSITIVE, |most, fit| most.max(fit.weight));
                let weight = |(fit, wand): (&Fit, &Wand)| {
                    fit.weight / scale * evidence::price_chance(look, wand.cost(), customer, &keepers)
                };
                weights.push(fits.iter().zip(&self.types).map(weight).collect());
            }
            worlds.push((chance, weights));
        }
        Ok(worlds)
    }

    /// The shopkeepers who made several offers, each with whether those were low, and the
    /// positions of those for whom that is not settled.
    #[expect(clippy::type_complexity)]
    fn keepers(&self, customer: Customer) -> Result<(Vec<(&'a str, bool)>, Vec<usize>), Fault> {
        let mut offers = Vec::new();
        for clue in self.notebook.clues() {
            match clue {
                Clue::Offered(deal) if !deal.keeper.is_empty() && customer.version >= Version::V367 => {
                    offers.push(deal)
                }
                _ => {}
            }
        }
        let (mut keepers, mut unsettled) = (Vec::<(&str, bool)>::new(), Vec::new());
        for offer in &offers {
            let (mut count, mut may_be) = (0, [true; 2]);
            for deal in offers.iter().filter(|deal| deal.keeper == offer.keeper) {
                count += 1;
                for low in [false, true] {
                    let fits = |wand: &Wand| deal.customer(customer).offer(wand.cost(), low) == deal.price;
                    may_be[usize::from(low)] &= self.types.iter().any(fits);
                }
            }
            if count > 1 && !keepers.iter().any(|keeper| keeper.0 == offer.keeper) {
                if may_be == [true; 2] {
                    unsettled.push(keepers.len());
                }
                keepers.push((&offer.keeper, may_be[1]));
            }
        }
        if unsettled.len() > MOST_UNSETTLED {
            let message = "more than {} named shopkeepers whose offers may be low or not; leave a name out";
            return Err(Fault::about("link", fill!(message, MOST_UNSETTLED)));
        }
        Ok((keepers, unsettled))
    }

    /// Whether the clues can all be true.
    pub fn consistent(&self, customer: Customer) -> bool {
        self.worlds(customer).unwrap_or_default().iter().any(|world| assignment::crowded(&world.1).is_empty())
    }

    /// Every wand's odds, look by look; `None` if the clues conflict. Past `limit` states they are
    /// estimated.
    pub fn solve(&self, customer: Customer, limit: usize) -> Result<Option<Vec<WandOdds>>, Fault> {
        let mut sums = vec![vec![0.0; self.types.len()]; self.fits.len()];
        let (mut worlds, mut trials) = (self.worlds(customer)?, 0);
        worlds.retain(|(_, weights)| !weights.is_empty() && assignment::crowded(weights).is_empty());
        for (chance, weights) in &worlds {
            let (cells, worth) = assignment::cell_weights(weights, 2 * limit / (worlds.len() + 1));
            if worth > 0 && (trials == 0 || worth < trials) {
                trials = worth;
            }
            for (sums, cells) in sums.iter_mut().zip(&cells) {
                for (sum, cell) in sums.iter_mut().zip(cells) {
                    *sum += chance * cell;
                }
            }
        }
        let mut wands = Vec::new();
        for ((look, fits), sums) in self.notebook.looks.iter().zip(&self.fits).zip(&sums) {
            let total: f64 = sums.iter().sum();
            // Rounding keeps equal odds in the order of the wand table.
            let order = spelling::ranked(sums.len(), &|at| {
                (sums[at] > 0.0).then_some(f64::from(-(sums[at] / total) as f32))
            });
            if order.is_empty() {
                return Ok(None);
            }
            for (copy, entry) in look.wands.iter().enumerate() {
                let candidate = |&at: &usize| {
                    let others = order.iter().filter(|&&other| other != at).map(|&other| sums[other]).sum();
                    let Fit { weight, aimed, ref left } = fits[at];
                    // A look that has one type left is certain even in an estimate.
                    let trials = if order.len() > 1 { trials } else { 0 };
                    let chance = Chance { trials, ..Chance::weigh(sums[at], others) };
                    let mut left = left[copy];
                    left.iter_mut().for_each(|part| *part /= weight);
                    Candidate { wand: self.types[at], chance, aimed: aimed / weight, left }
                };
                wands.push(WandOdds {
                    name: entry.name.clone(),
                    candidates: order.iter().map(candidate).collect(),
                });
            }
        }
        Ok(Some(wands))
    }
}
