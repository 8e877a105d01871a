//! The exact odds of a [`Bout`].
//!
//! On any one path through the rules, the two creatures' hit points are independent. So the chance
//! of a state is kept as a sum of products: for each distribution that creature 1 may have there (a
//! [`Body`]), weights on the hit points of creature 0. Bodies are few, because most paths differ only
//! in what happens to creature 0.

use crate::bodies::{self, Bodies, Body};
use crate::cohort::Cohort;
use crate::ledger::{History, Operator, Row};
use crate::{Bout, Dice, Dist, Flow, Odds, OutOfBudget, Results, Weighted};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::rc::Rc;

/// The chance below which a state is not followed.
const NEGLIGIBLE: f64 = 1e-13;
/// The states that may be held, and the products at any moment, which bounds the solver's memory.
const MAX_STATES: usize = 24_000;
/// What following one edge costs besides its multiplications.
const EDGE_PRODUCTS: u64 = 120;

/// By state and body, what creature 0 has lost.
type Products = IndexMap<(usize, Body), Row, FxBuildHasher>;

/// A state and, for the end of a turn rather than an action, its clock.
type Step<Clock> = (usize, Option<Clock>);

/// The paths from one state to another that do the same to creature 1.
struct Edge {
    to: usize,
    flow: Flow,
    /// The operator on creature 0, which holds the paths' weight.
    first: usize,
    /// That on creature 1, unless they leave it alone.
    second: Option<usize>,
}

pub(crate) struct Solver<'a, B: Bout> {
    bout: &'a B,
    limit: u64,
    dice: Dice<B::Event>,
    states: IndexSet<B::State, FxBuildHasher>,
    edges: FxHashMap<Step<B::Clock>, Rc<[Edge]>>,
    /// By their histories, each with the leading bits of its weight.
    operators: IndexMap<Vec<(History, u64)>, Operator, FxBuildHasher>,
    bodies: Bodies,
    acting: Products,
    waiting: Products,
    /// By state and turn.
    ended: Weighted<(usize, u32)>,
    /// Creature 1 in the outcomes that have ended in this turn.
    ended_bodies: Weighted<Body>,
}

impl<'a, B: Bout> Solver<'a, B> {
    pub fn new(bout: &'a B, limit: u64) -> Self {
        Self {
            bout,
            limit,
            dice: Dice::solving(),
            states: IndexSet::default(),
            edges: FxHashMap::default(),
            operators: IndexMap::default(),
            bodies: Bodies::new(),
            acting: Products::default(),
            waiting: Products::default(),
            ended: Weighted::default(),
            ended_bodies: Weighted::default(),
        }
    }

    pub fn solve(mut self) -> Result<Odds<B::Key>, OutOfBudget> {
        let turns = self.bout.turns();
        self.start()?;
        for turn in 1..=turns {
            while !self.acting.is_empty() {
                let acting = std::mem::take(&mut self.acting);
                self.advance(acting, None, turn)?;
            }
            let waiting = std::mem::take(&mut self.waiting);
            self.advance(waiting, Some(self.bout.clock(turn)), turn)?;
            if turn == turns {
                for (place, row) in
                    std::mem::take(&mut self.acting).into_iter().chain(std::mem::take(&mut self.waiting))
                {
                    self.end(place, &row, turns);
                }
            }
            for (body, weight) in self.ended_bodies.drain(..) {
                self.bodies.add_left(body, weight, &mut self.dice.ledger.left[1]);
            }
            if self.acting.is_empty() && self.waiting.is_empty() {
                break;
            }
            self.bodies.make_room(self.acting.keys().chain(self.waiting.keys()).map(|&(_, body)| body));
        }
        self.report()
    }

    fn start(&mut self) -> Result<(), OutOfBudget> {
        let mut starts = Weighted::default();
        self.dice.explore(1.0, self.limit, |dice| {
            let state = self.states.insert_full(self.bout.start(dice)).0;
            *starts.entry((state, dice.ledger.entered)).or_default() += dice.weight();
        })?;
        let mut bodies = FxHashMap::default();
        for ((state, [first, second]), weight) in starts {
            let ledger = &self.dice.ledger;
            let body = *bodies
                .entry(second)
                .or_insert_with(|| self.bodies.intern(Cohort::all(ledger.vitals(second))));
            let cohorts = Cohort::all(ledger.vitals(first));
            let [row] = cohorts.iter().flat_map(Cohort::rows).collect::<Vec<_>>()[..] else {
                panic!("creature 0's vitals must be known")
            };
            self.acting.insert((state, body), Row { lost: row.lost.scaled(weight), ..*row });
        }
        Ok(())
    }

    /// Plays one step of each product: an action or, with a clock, the end of the turn.
    fn advance(&mut self, products: Products, clock: Option<B::Clock>, turn: u32) -> Result<(), OutOfBudget> {
        for ((state, body), row) in products {
            if row.lost.total() < NEGLIGIBLE {
                self.end((state, body), &row, self.bout.turns());
                continue;
            }
            for edge in self.edges(state, clock)?.iter() {
                self.follow(edge, body, &row, turn);
            }
            let held = self.states.len().max(self.acting.len() + self.waiting.len());
            if self.dice.work() > self.limit || held > MAX_STATES || self.bodies.is_full() {
                return Err(OutOfBudget);
            }
        }
        Ok(())
    }

    fn follow(&mut self, edge: &Edge, body: Body, row: &Row, turn: u32) {
        let ledger = &self.dice.ledger;
        let products = &mut self.dice.wounds.products;
        *products += EDGE_PRODUCTS;
        let mut lost = Dist::default();
        ledger.apply(&self.operators[edge.first], row, &mut lost, products);
        if lost.iter().next().is_none() {
            return;
        }
        let (body, weight) = match edge.second {
            Some(number) => self.bodies.apply(body, (number, &self.operators[number]), ledger, products),
            None => (body, 1.0),
        };
        if weight < f64::MIN_POSITIVE {
            return;
        }
        let next = match edge.flow {
            Flow::Acts => &mut self.acting,
            Flow::TurnEnds => &mut self.waiting,
            Flow::Over => {
                return self.end((edge.to, body), &Row { lost: lost.rescaled(weight), ..*row }, turn);
            }
        };
        let sum = next.entry((edge.to, body)).or_insert_with(|| Row { lost: Dist::default(), ..*row });
        sum.lost.mix(weight, &lost);
    }

    fn end(&mut self, (state, body): (usize, Body), row: &Row, turn: u32) {
        let weight = row.lost.total();
        *self.ended.entry((state, turn)).or_default() += weight;
        *self.ended_bodies.entry(body).or_default() += weight;
        bodies::add_left(row, 1.0, &mut self.dice.ledger.left[0]);
    }

    /// Where one step from a state can lead. The rule is replayed only the first time.
    fn edges(&mut self, state: usize, clock: Option<B::Clock>) -> Result<Rc<[Edge]>, OutOfBudget> {
        if let Some(edges) = self.edges.get(&(state, clock)) {
            return Ok(edges.clone());
        }
        let before = self.states[state].clone();
        let mut paths: IndexMap<_, Weighted<History>, FxBuildHasher> = IndexMap::default();
        self.dice.explore(1.0, self.limit, |dice| {
            dice.ledger.path = Default::default();
            let mut after = before.clone();
            let flow = match clock {
                Some(clock) => self.bout.end_turn(clock, &mut after, dice),
                None => self.bout.act(&mut after, dice),
            };
            let [first, second] = dice.ledger.path;
            let to = self.states.insert_full(after).0;
            *paths.entry((to, flow, first)).or_default().entry(second).or_default() += dice.weight();
        })?;

        let mut alike: IndexMap<_, Vec<(History, f64)>, FxBuildHasher> = IndexMap::default();
        for ((to, flow, first), seconds) in paths {
            let weight: f64 = seconds.values().sum();
            let second = seconds.keys().any(|&history| history != 0).then(|| {
                self.operator(
                    &seconds.iter().map(|(&history, share)| (history, share / weight)).collect::<Vec<_>>(),
                )
            });
            alike.entry((to, flow, second)).or_default().push((first, weight));
        }
        let edge = |((to, flow, second), firsts): (_, Vec<_>)| Edge {
            to,
            flow,
            first: self.operator(&firsts),
            second,
        };
        let edges: Rc<[Edge]> = alike.into_iter().map(edge).collect();
        self.edges.insert((state, clock), edges.clone());
        Ok(edges)
    }

    /// The number of the operator that sums some histories. Those equal but for rounding share one.
    fn operator(&mut self, histories: &[(History, f64)]) -> usize {
        let rounded = |&(history, weight): &(History, f64)| (history, (weight.to_bits() + (1 << 7)) >> 8);
        let entry = self.operators.entry(histories.iter().map(rounded).collect());
        let number = entry.index();
        entry.or_insert_with(|| self.dice.ledger.operator(histories, &mut self.dice.wounds.products));
        number
    }

    fn report(mut self) -> Result<Odds<B::Key>, OutOfBudget> {
        let mut results = Results::new();
        for (&(state, turn), &weight) in &self.ended {
            self.dice.explore(weight, u64::MAX, |dice| {
                self.bout.report(&self.states[state], turn, &mut results);
                results.close_outcome(dice);
            })?;
        }
        Ok(results.into_odds(&self.dice))
    }
}
