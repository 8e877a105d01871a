//! Fractional damage, against a running total kept for every possible sum of parts.

use super::{FractionalHealth, Wounds};
use crate::gnollhack::fight::FightKey;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use zapwise_odds::{self as odds, Budget, Chance, CreatureId, Dice, Dist, Model, Odds, Results};

const BUDGET: Budget = Budget { replays: 1_000_000, trials: 100 };

struct Hits(FractionalHealth, u32);

impl Hits {
    fn new(hp: Dist, roll: Dist, divisor: f64, halved: Chance, hits: u32) -> Self {
        Self(FractionalHealth::new(CreatureId(1), hp, roll, divisor, halved), hits)
    }

    fn odds(&self) -> Odds<FightKey> {
        odds::measure(self, BUDGET)
    }
}

impl Model for Hits {
    type State = Wounds;
    type Key = FightKey;
    type Event = ();

    fn start(&self, dice: &mut Dice) -> Wounds {
        self.0.unhurt(dice)
    }

    fn steps(&self) -> u32 {
        self.1
    }

    fn step(&self, _: u32, wounds: &mut Wounds, dice: &mut Dice) -> ControlFlow<()> {
        let halved = self.0.halves(dice);
        self.0.hit(wounds, halved, dice);
        if wounds.dead { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn report(&self, wounds: &Wounds, _: &mut Dice, results: &mut Results<FightKey>) {
        results.add(FightKey::Damage, self.0.damage(*wounds));
        results.add(FightKey::Killed, wounds.dead);
    }
}

/// The whole points lost after some hits, in integers: `divisor` is in ten-thousandths.
fn brute_force(roll: &Dist, divisor: i64, halved: f64, hits: u32) -> Dist {
    let mut totals = BTreeMap::from([(0, 1.0)]);
    for _ in 0..hits {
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
    totals.into_iter().map(|(total, weight)| (((total + 9_999) / 10_000) as i32, weight)).collect()
}

#[test]
fn every_loss_has_the_chance_that_brute_force_gives() {
    // 145 / 1.3679 is 106.0019 and 247 / 1.8712 is 132.0009: what each hit loses to truncation
    // decides whether they round up.
    for (dice, divisor, halved, hits, hp) in [
        (2, 13_679, 0, 3, Dist::uniform(5, 20)),
        (1, 13_679, 0, 40, Dist::uniform(100, 110)),
        (4, 18_712, 0, 18, Dist::uniform(130, 136)),
        (3, 18_712, 30, 14, Dist::uniform(60, 70)),
        (2, 2_856, 100, 2, Dist::uniform(20, 30)),
    ] {
        let roll = Dist::dice(dice, 6);
        let model = Hits::new(hp.clone(), roll.clone(), divisor as f64 / 1e4, Chance::of(halved, 100), hits);
        let solved = model.odds();
        assert!(!solved.is_estimate());
        let mut expected = Dist::default();
        let mut killed = 0.0;
        for (lost, weight) in brute_force(&roll, divisor, f64::from(halved) / 100.0, hits).iter() {
            expected.mix(weight, &hp.map(|hp| lost.min(hp)));
            killed += weight * hp.clone().below(lost + 1).total();
        }
        assert!((solved.chance(FightKey::Killed).yes - killed).abs() < 1e-9);
        let sampled = odds::sample(&model, 1, 20_000);
        for (lost, weight) in expected.iter() {
            assert!((solved.get(FightKey::Damage).between(lost, lost).yes - weight).abs() < 1e-9);
            // Five standard errors at the widest.
            let seen = sampled.get(FightKey::Damage).at_least(lost).yes;
            assert!((seen - expected.at_least(lost).total()).abs() < 0.018);
        }
    }
}

#[test]
fn certainty_survives_the_dropping_of_tails() {
    let killed = |hp| {
        Hits::new(Dist::constant(hp), Dist::dice(100, 6), 1.0, Chance::NEVER, 10)
            .odds()
            .chance(FightKey::Killed)
    };
    assert!(killed(1_000).certain() && !killed(1_001).certain());
    assert!(killed(6_000).possible() && !killed(6_001).possible());
}

#[test]
fn truncation_too_costly_to_track_gives_an_estimate() {
    let model = Hits::new(Dist::constant(9_999), Dist::dice(100, 6), 1.3679, Chance::NEVER, 30);
    assert_eq!(model.odds().get(FightKey::Damage).trials, 100);
}
