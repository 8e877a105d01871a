//! The order of actions, from their figures alone.

use zapwise_odds::Chance;
use zapwise_rules::nethack::advice::{Standing, rank};

const KILL: Standing =
    Standing { danger: Chance::NEVER, least_danger: 0.0, exposed: 0.0, rid: 1.0, away: 0.0, cost: 0.0 };
const RUN: Standing = Standing { rid: 0.0, away: 1.0, ..KILL };

fn dying(danger: f64, standing: Standing) -> Standing {
    Standing { danger: Chance::weigh(danger, 1.0 - danger), least_danger: danger, ..standing }
}

/// The places of some actions, best first.
fn order<const N: usize>(standings: [Standing; N]) -> [usize; N] {
    let mut places = std::array::from_fn(|place| place);
    rank(&mut places, |&place| standings[place]);
    places
}

#[test]
fn a_kill_beats_running_only_within_half_a_point() {
    assert_eq!(order([RUN, dying(0.004, KILL)]), [1, 0]);
    assert_eq!(order([dying(0.006, KILL), RUN]), [1, 0]);
    // The half point is from the least danger, and does not chain.
    assert_eq!(order([RUN, dying(0.004, RUN), dying(0.008, KILL)]), [0, 2, 1]);
}

#[test]
fn estimates_within_their_standard_error_are_tied() {
    let estimated = |danger, standing| {
        let exact = dying(danger, standing);
        Standing { danger: Chance { trials: 1_500, ..exact.danger }, ..exact }
    };
    // Near 20%, the difference of two such estimates has a standard error of 1.5 points.
    assert_eq!(order([estimated(0.2, RUN), estimated(0.21, KILL)]), [1, 0]);
    assert_eq!(order([estimated(0.22, KILL), estimated(0.2, RUN)]), [1, 0]);
    assert_eq!(order([dying(0.21, KILL), dying(0.2, RUN)]), [1, 0]);
}

#[test]
fn between_kills_the_cheaper_wins() {
    let costing = |cost, danger| Standing { cost, ..dying(danger, KILL) };
    assert_eq!(order([costing(0.2, 0.0), costing(0.05, 0.001), costing(0.0, 0.004)]), [2, 1, 0]);
}

#[test]
fn what_is_not_modelled_loses_to_a_safe_action_but_not_to_a_risky_one() {
    let exposed = Standing { exposed: 0.01, ..KILL };
    assert_eq!(order([exposed, dying(0.009, RUN)]), [1, 0]);
    assert_eq!(order([dying(0.01, RUN), exposed]), [1, 0]);
    assert_eq!(order([RUN, Standing { exposed: 0.009, ..KILL }]), [1, 0]);
}

#[test]
fn where_all_are_exposed_a_far_smaller_exposure_is_worth_a_charge() {
    let exposing = |exposed, cost| Standing { exposed, cost, ..KILL };
    assert_eq!(order([exposing(0.9, 0.0), exposing(0.04, 0.2), exposing(0.06, 0.02)]), [2, 1, 0]);
}

#[test]
fn no_charge_is_saved_for_the_grave() {
    let lost = Standing { rid: 0.0, ..dying(1.0, KILL) };
    assert_eq!(order([lost, Standing { least_danger: 0.0, cost: 0.2, ..lost }]), [1, 0]);
}
