//! Whole notebooks against a sum over every assignment.

use crate::support::assert_close;
use crate::{notebook, wand_odds};
use itertools::Itertools;
use zapwise_mechanics::nethack::identify::name;
use zapwise_mechanics::odds::Dice;
use zapwise_mechanics::rules::nethack::{Version, Wand};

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
    let clues: Vec<&str> = CLUES.split(' ').collect();
    let mut dice = Dice::<()>::seeded(2);
    let mut solved = 0;
    for _ in 0..200 {
        let mut types = Wand::all(Version::V367).collect::<Vec<_>>();
        let known = types.remove(dice.between(0, 23) as usize);
        let mut query = format!("charisma=11&known={}", known.slug());
        let mut looks = Vec::new();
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
            let weights: Vec<Vec<f64>> =
                looks.iter().map(|look| types.iter().map(|&wand| weight(&look.1, wand)).collect()).collect();
            let possible = weights.iter().map(|row| row.iter().positions(|&cell| cell > 0.0).collect_vec());
            for columns in possible.multi_cartesian_product().filter(|columns| columns.iter().all_unique()) {
                let cells = columns.into_iter().enumerate();
                let weight = cells.clone().map(|(row, column)| weights[row][column]).product::<f64>();
                cells.for_each(|(row, column)| expected[row][column] += share * weight);
            }
        }

        let total: f64 = expected[0].iter().sum();
        let Ok(wands) = wand_odds(&notebook(Version::V367, &query)) else {
            assert_eq!(total, 0.0, "{query}");
            continue;
        };
        solved += 1;
        for (look, cells) in looks.iter().zip(expected) {
            let odds = wands.iter().find(|odds| name(odds.id) == look.0).unwrap();
            types
                .iter()
                .zip(cells)
                .for_each(|(&wand, cell)| assert_close(odds.chance_of(wand).yes, cell / total));
        }
    }
    assert!((100..200).contains(&solved), "{solved}");
}
