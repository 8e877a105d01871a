//! Damage with fractions, against a running total kept for every possible sum of parts.

use crate::support::{assert_close, check_sample};
use std::collections::BTreeMap;
use zapwise_mechanics::odds::{self, Attrition, Chance, Dice, Dist, Model, Wear};

struct Beating(Attrition, u32);

impl Model for Beating {
    type State = Wear;

    fn start(&self, dice: &mut Dice) -> Wear {
        self.0.unhurt(dice)
    }

    fn steps(&self) -> u32 {
        self.1
    }

    fn step(&self, _: u32, wear: &mut Wear, dice: &mut Dice) -> bool {
        let halved = self.0.halves(dice);
        self.0.hurt(wear, halved, dice);
        !wear.dead
    }

    fn report(&self, wear: &Wear, dice: &mut Dice) {
        dice.report("damage", self.0.damage(*wear));
        dice.report("killed", wear.dead);
    }
}

/// The whole points lost after some blows, in integers: `divisor` is in ten-thousandths.
fn brute_force(roll: &Dist, divisor: i64, halved: f64, blows: u32) -> BTreeMap<i32, f64> {
    let mut totals = BTreeMap::from([(0, 1.0)]);
    for _ in 0..blows {
        let mut next = BTreeMap::new();
        for (total, weight) in totals {
            for (roll, share) in roll.iter() {
                for (by, chance) in [(1, 1.0 - halved), (2, halved)] {
                    let parts = i64::from(roll) * 100_000_000 / (divisor * by);
                    *next.entry(total + parts).or_default() += weight * share * chance;
                }
            }
        }
        totals = next;
    }
    let mut lost = BTreeMap::new();
    for (total, weight) in totals {
        *lost.entry(((total + 9_999) / 10_000) as i32).or_default() += weight;
    }
    lost
}

#[test]
fn every_loss_has_the_chance_that_brute_force_gives() {
    // 145 / 1.3679 is 106.0019 and 247 / 1.8712 is 132.0009: what each blow loses to the cut
    // decides whether they round up.
    for (dice, divisor, halved, blows, hp) in [
        (2, 13_679, 0, 3, (5, 20)),
        (1, 13_679, 0, 40, (100, 110)),
        (4, 18_712, 0, 18, (130, 136)),
        (3, 18_712, 30, 14, (60, 70)),
        (2, 2_856, 100, 2, (20, 30)),
    ] {
        let (roll, hp) = (Dist::dice(dice, 6), Dist::uniform(hp.0, hp.1));
        let body = Attrition::new(hp.clone(), roll.clone(), divisor as f64 / 1e4, Chance::of(halved, 100));
        let beating = Beating(body, blows);
        let solved = odds::measure(&beating);
        assert_eq!(solved.get("damage").trials, 0);
        let (mut expected, mut killed) = (Dist::default(), 0.0);
        for (lost, weight) in brute_force(&roll, divisor, f64::from(halved) / 100.0, blows) {
            for (hp, share) in hp.iter() {
                expected.add(lost.min(hp), weight * share);
                killed += if lost >= hp { weight * share } else { 0.0 };
            }
        }
        assert_close(solved.chance("killed").yes, killed);
        for (lost, weight) in expected.iter() {
            assert_close(solved.get("damage").between(lost, lost).yes, weight);
        }
        check_sample(&solved, &odds::sample(&beating, 1, 20_000)).unwrap();
    }
}

#[test]
fn certainty_survives_the_dropping_of_tails() {
    let killed = |hp| {
        let body = Attrition::new(Dist::constant(hp), Dist::dice(100, 6), 1.0, Chance::NEVER);
        odds::measure(&Beating(body, 10)).chance("killed")
    };
    assert!(killed(1_000).certain() && !killed(1_001).certain());
    assert!(killed(6_000).possible() && !killed(6_001).possible());
}

#[test]
fn cuts_too_costly_to_settle_give_an_estimate() {
    let body = Attrition::new(Dist::constant(9_999), Dist::dice(100, 6), 1.3679, Chance::NEVER);
    assert_eq!(odds::measure_within(&Beating(body, 30), 1_000_000, 100).get("damage").trials, 100);
}
