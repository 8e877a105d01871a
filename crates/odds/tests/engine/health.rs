//! The solver never branches on damage. Here every hit point total and every throw is tried.

use crate::{AMPLE, Stat, assert_close, assert_same, evenly};
use proptest::prelude::*;
use std::ops::{ControlFlow, Range};
use zapwise_odds::{
    Chance, CreatureId, Dice, Dist, Experiment, Health, Model, Results, Roll, Value, measure,
};

/// Blows that each land two times in three.
struct Beating {
    hp: Roll,
    blows: Vec<Roll>,
}

const LANDS: Chance = Chance::of(2, 3);

impl Beating {
    fn new(hp: &[i32], blows: &[Vec<i32>]) -> Self {
        Self { hp: evenly(hp).into(), blows: blows.iter().map(|faces| evenly(faces).into()).collect() }
    }

    /// The full hit points and those left, with the chance of each pair.
    fn brute_force(&self) -> Vec<(i32, i32, f64)> {
        let start = self.hp.dist().iter().map(|(full, weight)| (full, full, weight)).collect();
        self.blows.iter().fold(start, |bodies: Vec<(i32, i32, f64)>, blow| {
            let strike = |(full, left, weight): (i32, i32, f64)| {
                let after = move |damage: i32| if left == 0 { 0 } else { (left - damage).max(0) };
                let hits = blow
                    .dist()
                    .iter()
                    .map(move |(damage, share)| (full, after(damage), weight * LANDS.yes * share));
                hits.chain([(full, left, weight * LANDS.no)])
            };
            bodies.into_iter().flat_map(strike).collect()
        })
    }

    fn check(&self) {
        let odds = measure(self, AMPLE);
        let bodies = self.brute_force();
        let expected = |value: fn(i32, i32) -> i32| -> Dist {
            bodies.iter().map(|&(full, left, weight)| (value(full, left), weight)).collect()
        };
        assert!(!odds.is_estimate());
        assert_same(&odds.get(Stat::Dead).dist(), &expected(|_, left| (left == 0).into()));
        assert_same(&odds.get(Stat::Left).dist(), &expected(|_, left| left));
        assert_same(&odds.get(Stat::Damage).dist(), &expected(|full, left| (full - left).max(0)));
    }
}

impl Model for Beating {
    type State = Health;
    type Key = Stat;
    type Event = ();

    fn start(&self, dice: &mut Dice) -> Health {
        dice.health(CreatureId(1), &self.hp)
    }

    fn steps(&self) -> u32 {
        self.blows.len() as u32
    }

    fn step(&self, number: u32, health: &mut Health, dice: &mut Dice) -> ControlFlow<()> {
        let died = dice.happens(LANDS) && dice.hurt(health, &self.blows[number as usize]);
        if died { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn report(&self, &health: &Health, _: &mut Dice, results: &mut Results<Stat>) {
        results.add(Stat::Dead, health.is_dead());
        results.add(Stat::Damage, Value::Damage(health));
        results.add(Stat::Left, Value::Left(health));
    }
}

fn beating(damage: Range<i32>) -> impl Strategy<Value = Beating> {
    let blows = prop::collection::vec(prop::collection::vec(damage, 1..4), 0..5);
    (prop::collection::vec(1..15, 1..4), blows).prop_map(|(hp, blows)| Beating::new(&hp, &blows))
}

impl std::fmt::Debug for Beating {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_list().entry(self.hp.dist()).entries(self.blows.iter().map(Roll::dist)).finish()
    }
}

#[test]
fn healing_does_not_raise_the_dead() {
    let odds = measure(&Beating::new(&[5], &[vec![5], vec![-9]]), AMPLE);
    assert_close(odds.chance(Stat::Dead).yes, LANDS.yes);
}

#[test]
fn a_blow_that_cannot_kill_has_no_chance_at_all() {
    let odds = measure(&Beating::new(&[13, 20], &vec![vec![1, 2, 3, 4, 5, 6]; 2]), AMPLE);
    assert!(!odds.chance(Stat::Dead).possible());
}

proptest! {
    #[test]
    fn unknown_hit_points_are_exact(beating in beating(0..9)) {
        beating.check();
    }

    #[test]
    fn healing_is_exact(beating in beating(-6..9)) {
        beating.check();
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn the_sampler_agrees_with_the_solver(beating in beating(-6..9), seed: u64) {
        let (exact, sampled) = (measure(&beating, AMPLE), beating.sample(seed, 10_000));
        for stat in [Stat::Dead, Stat::Damage, Stat::Left] {
            prop_assert_eq!(sampled.get(stat).trials, 10_000);
            for &(value, _) in &sampled.get(stat).outcomes {
                prop_assert!(exact.get(stat).between(value, value).possible());
                // By the Dvoretzky–Kiefer–Wolfowitz bound, a larger gap is rarer than one in 10¹³.
                prop_assert!((sampled.get(stat).at_least(value).yes - exact.get(stat).at_least(value).yes).abs() < 0.04);
            }
        }
    }
}

#[test]
fn sums_of_throws_leave_the_wounds_of_their_total() {
    let die = Roll::from(Dist::dice(1, 4));
    let blows = [2, 3, 1, 4].map(|throws| die.times(throws)).into();
    Beating { hp: Dist::dice(3, 8).into(), blows }.check();
}
