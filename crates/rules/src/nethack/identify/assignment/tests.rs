//! The solver against a sum over every assignment.

use super::{Assignments, Matrix, hall_violator};
use zapwise_odds::{Budget, Dice};

/// Adds each assignment's weight to its cells.
fn enumerate(weights: &Matrix, chosen: &mut Vec<usize>, weight: f64, cells: &mut Matrix) {
    let Some(row) = weights.get(chosen.len()) else {
        chosen.iter().enumerate().for_each(|(row, &column)| cells[row][column] += weight);
        return;
    };
    for (column, &cell) in row.iter().enumerate() {
        if cell > 0.0 && !chosen.contains(&column) {
            chosen.push(column);
            enumerate(weights, chosen, weight * cell, cells);
            chosen.pop();
        }
    }
}

fn brute_force(weights: &Matrix) -> Matrix {
    let mut cells = vec![vec![0.0; weights[0].len()]; weights.len()];
    enumerate(weights, &mut Vec::new(), 1.0, &mut cells);
    cells
}

fn exact(weights: &Matrix) -> Matrix {
    let budget = Budget { replays: u64::MAX, trials: 0 };
    let assignments = Assignments::of(weights).unwrap();
    let marginals = assignments.marginals(budget);
    assert_eq!(marginals.trials, None);
    assert!(marginals.work <= assignments.most_work(budget));
    marginals.cells
}

#[track_caller]
fn assert_close(got: f64, expected: f64) {
    assert_eq!(got == 0.0, expected == 0.0);
    assert!((got - expected).abs() <= 1e-9 * expected, "got {got}, expected {expected}");
}

/// A square matrix of uneven weights, some of them zero, with at least one assignment.
fn uneven(size: usize, zeros_in_ten: i32, dice: &mut Dice<()>) -> Matrix {
    let mut cell = |row, column| match row != column && dice.chance(zeros_in_ten, 10) {
        true => 0.0,
        false => f64::from(dice.between(1, 20)).powi(3),
    };
    (0..size).map(|row| (0..size).map(|column| cell(row, column)).collect()).collect()
}

#[test]
fn matrices_of_many_pages_agree() {
    let mut dice = Dice::seeded(3);
    for _ in 0..20 {
        let weights = uneven(12, 7, &mut dice);
        for (got, expected) in exact(&weights).concat().into_iter().zip(brute_force(&weights).concat()) {
            assert_close(got, expected);
        }
    }
}

#[test]
fn sixteen_rows_that_each_rule_out_one_column_count_the_derangements() {
    let weights = (0..16).map(|row| (0..16).map(|column| f64::from(row != column)).collect()).collect();
    assert_close(exact(&weights)[0][1] * 15.0, 7_697_064_251_745.0);
}

#[test]
fn an_estimate_keeps_to_its_margin_and_rules_nothing_out() {
    let mut dice = Dice::seeded(4);
    for zeros_in_ten in [0, 2, 4] {
        let weights = uneven(18, zeros_in_ten, &mut dice);
        let expected = exact(&weights);
        let estimate = Assignments::of(&weights).unwrap().marginals(Budget { replays: 8_192, trials: 1_024 });
        let trials = estimate.trials.unwrap();
        assert!(trials > 200, "{trials}");
        let permanent: f64 = expected[0].iter().sum();
        let estimated: f64 = estimate.cells[0].iter().sum();
        assert!((estimated / permanent - 1.0).abs() < 0.1);
        for (got, expected) in estimate.cells.concat().into_iter().zip(expected.concat()) {
            assert_eq!(got == 0.0, expected == 0.0);
            // Four standard errors, at their widest.
            assert!((got / estimated - expected / permanent).abs() < 2.0 / f64::from(trials).sqrt());
        }
    }
}

#[test]
fn random_matrices_agree() {
    let mut dice = Dice::<()>::seeded(1);
    let mut solved = 0;
    for _ in 0..2_000 {
        let width = dice.between(1, 7);
        let height = dice.between(1, width);
        // Few distinct weights make equal rows, equal columns and forced cells common.
        let most = dice.between(1, 4);
        let weights: Matrix =
            (0..height).map(|_| (0..width).map(|_| dice.between(0, most).into()).collect()).collect();
        let expected = brute_force(&weights);
        let solvable = expected[0].iter().any(|&cell| cell > 0.0);
        assert_eq!(hall_violator(&weights).is_none(), solvable, "{weights:?}");
        assert_eq!(Assignments::of(&weights).is_some(), solvable, "{weights:?}");
        if solvable {
            solved += 1;
            // The spare columns can be taken in any order.
            let orders: f64 = (1..=width - height).map(f64::from).product();
            for (got, expected) in exact(&weights).concat().into_iter().zip(expected.concat()) {
                assert_close(got / orders, expected);
            }
        }
    }
    assert!(solved > 1_500);
}
