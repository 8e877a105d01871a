//! What the solver does with more states than it may hold.

use crate::support::assert_close;
use zapwise_mechanics::odds::{self, Dice, Model};

/// Throws a die of 300 sides at each of its first two steps, and remembers both throws.
struct Throws(u32);

impl Model for Throws {
    type State = Vec<i32>;

    fn start(&self, _: &mut Dice) -> Vec<i32> {
        Vec::new()
    }

    fn steps(&self) -> u32 {
        self.0
    }

    fn step(&self, number: u32, throws: &mut Vec<i32>, dice: &mut Dice) -> bool {
        throws.push(if number < 2 { dice.between(1, 300) } else { 0 });
        true
    }

    fn report(&self, throws: &Vec<i32>, dice: &mut Dice) {
        dice.report("higher", throws[1] > throws[0]);
    }
}

const HIGHER: f64 = 299.0 / 600.0;

#[test]
fn too_many_endings_to_merge_are_still_exact() {
    let higher = odds::measure(&Throws(2)).chance("higher");
    assert_eq!(higher.trials, 0);
    assert_close(higher.yes, HIGHER);
}

#[test]
fn too_many_states_between_steps_are_estimated() {
    let higher = odds::measure(&Throws(3)).chance("higher");
    assert!(higher.trials > 0 && (higher.yes - HIGHER).abs() < 0.01, "{higher:?}");
}
