//! Merging states, and what happens past the limits of work and memory.

use crate::{AMPLE, Stat, assert_close, assert_same};
use std::ops::ControlFlow;
use zapwise_odds::{Budget, Dice, Dist, Experiment, Model, OutOfBudget, Results, measure, once, play};

/// Adds up so many six-sided dice.
struct Sum(u32);

impl Model for Sum {
    type State = i32;
    type Key = Stat;
    type Event = ();

    fn start(&self, _: &mut Dice) -> i32 {
        0
    }

    fn steps(&self) -> u32 {
        self.0
    }

    fn step(&self, _: u32, total: &mut i32, dice: &mut Dice) -> ControlFlow<()> {
        *total += dice.between(1, 6);
        ControlFlow::Continue(())
    }

    fn report(&self, &total: &i32, _: &mut Dice, results: &mut Results<Stat>) {
        results.add(Stat::Total, total);
    }
}

/// Throws a die of 300 sides at each of its first two steps, and remembers both throws.
struct Throws(u32);

impl Model for Throws {
    type State = Vec<i32>;
    type Key = Stat;
    type Event = ();

    fn start(&self, _: &mut Dice) -> Vec<i32> {
        Vec::new()
    }

    fn steps(&self) -> u32 {
        self.0
    }

    fn step(&self, number: u32, throws: &mut Vec<i32>, dice: &mut Dice) -> ControlFlow<()> {
        throws.push(if number < 2 { dice.between(1, 300) } else { 0 });
        ControlFlow::Continue(())
    }

    fn report(&self, throws: &Vec<i32>, _: &mut Dice, results: &mut Results<Stat>) {
        results.add(Stat::Total, throws[1] > throws[0]);
    }
}

const SECOND_IS_HIGHER: f64 = 299.0 / 600.0;

#[test]
fn equal_states_merge() {
    // 6³⁰ paths, but no more than 151 totals at any step.
    let odds = Sum(30).solve(30 * 151 * 6).unwrap();
    assert_same(&odds.get(Stat::Total).dist(), &Dist::dice(30, 6));
}

#[test]
fn a_model_of_no_steps_reports_its_start() {
    assert_eq!(measure(&Sum(0), AMPLE).get(Stat::Total).outcomes, [(0, 1.0)]);
}

#[test]
fn past_its_budget_a_question_has_one_marked_estimate() {
    let budget = Budget { replays: 100, trials: 5_000 };
    assert_eq!(Sum(30).solve(budget.replays), Err(OutOfBudget));
    let odds = measure(&Sum(30), budget);
    assert_eq!(odds.get(Stat::Total).trials, 5_000);
    assert!((odds.get(Stat::Total).mean() - 105.0).abs() < 1.0);
    assert_eq!(odds, measure(&Sum(30), budget));
}

#[test]
fn too_many_endings_to_merge_are_still_exact() {
    let higher = measure(&Throws(2), AMPLE).chance(Stat::Total);
    assert!(!higher.is_estimate());
    assert_close(higher.yes, SECOND_IS_HIGHER);
}

#[test]
fn too_many_states_between_steps_are_estimated() {
    let higher = measure(&Throws(3), AMPLE).chance(Stat::Total);
    assert!(higher.is_estimate() && (higher.yes - SECOND_IS_HIGHER).abs() < 0.01, "{higher:?}");
}

#[test]
fn a_rule_that_gives_up_is_estimated() {
    let rule = once(|dice: &mut Dice, results| {
        dice.give_up();
        results.add(Stat::Total, dice.chance(1, 2));
    });
    assert!(measure(&rule, AMPLE).is_estimate());
}

#[test]
fn a_pick_follows_its_weights_and_never_takes_a_zero() {
    let rule =
        once(|dice: &mut Dice, results| results.add(Stat::Total, dice.pick(&[1.0, 0.0, 3.0, 0.0]) as i32));
    assert_same(
        &measure(&rule, AMPLE).get(Stat::Total).dist(),
        &[(0, 0.25), (2, 0.75)].into_iter().collect(),
    );
    assert_eq!(rule.sample(1, 1_000).get(Stat::Total).outcomes.len(), 2);
}

#[test]
fn a_seed_stands_for_one_outcome() {
    assert_eq!(play(&Sum(30), 7), play(&Sum(30), 7));
    assert!((0..5).any(|seed| play(&Sum(30), seed) != play(&Sum(30), 7)));
}

#[test]
#[should_panic(expected = "no measure Dead; there are [Total]")]
fn a_missing_measure_is_no_chance_of_zero() {
    measure(&Sum(1), AMPLE).chance(Stat::Dead);
}

#[test]
#[should_panic(expected = "every outcome must report")]
fn every_outcome_reports_the_same_results() {
    let rule = once(|dice: &mut Dice, results| {
        results.add(if dice.chance(1, 2) { Stat::Total } else { Stat::Dead }, 1)
    });
    measure(&rule, AMPLE);
}
