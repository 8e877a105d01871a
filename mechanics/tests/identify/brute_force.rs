//! The solver against a sum over every assignment.

use crate::support::assert_close;
use zapwise_mechanics::nethack::identify::assignment::{Matrix, cell_weights, crowded};
use zapwise_mechanics::nethack::identify::wand_odds;
use zapwise_mechanics::nethack::{Version, Wand};
use zapwise_mechanics::odds::Dice;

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
    let (cells, trials) = cell_weights(weights, usize::MAX);
    assert_eq!(trials, 0);
    cells
}

/// A square matrix of uneven weights, some of them zero, with at least one way through.
fn uneven(size: usize, zeros_in_ten: i32, dice: &mut Dice) -> Matrix {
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
            assert_close(got / expected.max(1.0), expected.min(1.0));
        }
    }
}

#[test]
fn sixteen_looks_that_each_rule_out_one_type_count_the_derangements() {
    let weights = (0..16).map(|row| (0..16).map(|column| f64::from(row != column)).collect()).collect();
    assert_close(exact(&weights)[0][1] * 15.0 / 7_697_064_251_745.0, 1.0);
}

#[test]
fn an_estimate_keeps_to_its_margin_and_rules_nothing_out() {
    let mut dice = Dice::seeded(4);
    for zeros_in_ten in [0, 2, 4] {
        let weights = uneven(18, zeros_in_ten, &mut dice);
        let (expected, (cells, trials)) = (exact(&weights), cell_weights(&weights, 1 << 16));
        assert!(trials > 200, "{trials}");
        let (total, estimate) = (expected[0].iter().sum::<f64>(), cells[0].iter().sum::<f64>());
        assert!((estimate / total - 1.0).abs() < 0.1);
        for (got, expected) in cells.concat().into_iter().zip(expected.concat()) {
            assert_eq!(got == 0.0, expected == 0.0);
            // Four standard errors, at their widest.
            assert!((got / estimate - expected / total).abs() < 2.0 / f64::from(trials).sqrt());
        }
    }
}

#[test]
fn random_matrices_agree() {
    let (mut dice, mut solved) = (Dice::seeded(1), 0);
    for _ in 0..2_000 {
        let width = dice.between(1, 7);
        // Few distinct weights make equal rows, equal columns and forced cells common.
        let (height, most) = (dice.between(1, width), dice.between(1, 4));
        let weights: Matrix =
            (0..height).map(|_| (0..width).map(|_| dice.between(0, most).into()).collect()).collect();
        let expected = brute_force(&weights);
        assert_eq!(crowded(&weights).is_empty(), expected[0].iter().any(|&cell| cell > 0.0), "{weights:?}");
        if crowded(&weights).is_empty() {
            solved += 1;
            // The looks not met yet can take the spare types in any order.
            let orders: f64 = (1..=width - height).map(f64::from).product();
            for (got, expected) in exact(&weights).concat().into_iter().zip(expected.concat()) {
                assert_eq!(got == 0.0, expected == 0.0, "{weights:?}");
                assert_close(got / orders / expected.max(1.0), expected.min(1.0));
            }
        }
    }
    assert!(solved > 1_500);
}

/// A clue's chance in 3.6.7 at Charisma 11, written out afresh. Each is on a wand of its own.
fn likelihood(clue: &str, wand: Wand, low_keeper: bool) -> f64 {
    let is = |names: &str| f64::from(u8::from(names.split(' ').any(|name| name == wand.slug())));
    let costs = |cost| f64::from(u8::from(wand.cost() == cost));
    match clue {
        "quoted:200" => 0.75 * costs(200) + 0.25 * costs(150),
        "quoted:175" => 0.75 * costs(175),
        "offered:75" => 0.75 * costs(150) + 0.25 * costs(200),
        "offered:75:izchak" => costs(if low_keeper { 200 } else { 150 }),
        "engrave:vanishes" => is("cancellation teleportation make-invisible"),
        "engrave:bugs-stop" => is("sleep death"),
        "engrave:silent" => is("nothing locking opening probing undead-turning secret-door-detection"),
        _ => 1.0,
    }
}

#[test]
fn random_notebooks_agree() {
    const CLUES: &str = "seen quoted:200 quoted:175 offered:75 offered:75:izchak engrave:vanishes engrave:bugs-stop engrave:silent";
    let (clues, mut dice, mut solved) = (CLUES.split(' ').collect::<Vec<_>>(), Dice::seeded(2), 0);
    for _ in 0..200 {
        let mut types = Wand::of(Version::V367);
        let known = types.remove(dice.between(0, 23) as usize);
        let (mut query, mut looks) = (format!("charisma=11&known={}", known.slug()), Vec::new());
        for look in ["oak", "tin", "zinc", "pine"].iter().take(dice.between(1, 4) as usize) {
            let count = dice.between(1, 2);
            let wands: Vec<&str> = (0..count).map(|_| clues[dice.between(0, 7) as usize]).collect();
            for (copy, clue) in wands.iter().enumerate() {
                query += &format!("&{look}-{}={clue}", copy + 1);
            }
            looks.push((*look, wands));
        }

        let mut expected = vec![vec![0.0; types.len()]; looks.len()];
        for (low, share) in [(false, 0.75), (true, 0.25)] {
            let weight = |clues: &[&str], wand: Wand| -> f64 {
                let found = f64::from(wand.per_thousand(Version::V367));
                clues.iter().map(|clue| found * likelihood(clue, wand, low)).product()
            };
            let weights =
                looks.iter().map(|look| types.iter().map(|&wand| weight(&look.1, wand)).collect()).collect();
            enumerate(&weights, &mut Vec::new(), share, &mut expected);
        }

        let total: f64 = expected[0].iter().sum();
        let Ok(wands) = wand_odds(Version::V367, &query) else {
            assert_eq!(total, 0.0, "{query}");
            continue;
        };
        solved += 1;
        for (look, cells) in looks.iter().zip(expected) {
            let odds = wands.iter().find(|odds| odds.name == look.0).unwrap();
            types
                .iter()
                .zip(cells)
                .for_each(|(&wand, cell)| assert_close(odds.chance_of(wand).yes, cell / total));
        }
    }
    assert!((100..200).contains(&solved), "{solved}");
}
