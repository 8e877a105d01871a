//! The solver against a plain enumeration that throws every die and keeps hit points as numbers.

use crate::support::{answer, assert_close};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeMap;

/// The monster's full and current hit points, and the hero's.
type Healths = (i32, i32, i32);
type Weights = BTreeMap<Healths, f64>;

/// A wand of magic missile in a corridor.
struct Corridor {
    distance: i32,
    wall: i32,
    behind: i32,
    ac: i32,
    hero_ac: i32,
    resist: f64,
    hero_reflects: bool,
}

fn hit_chance(ac: i32) -> f64 {
    let values: Vec<i32> = if ac < 0 { (ac..0).collect() } else { vec![ac] };
    let lucky = (1..=10).filter(|&roll| roll < ac).count() as f64 / 10.0;
    let usual = values.iter().map(|&value| (1..20).filter(|roll| 3 - roll < value).count()).sum::<usize>();
    (lucky + usual as f64 / values.len() as f64) / 20.0
}

fn two_dice(sides: i32) -> Vec<(i32, f64)> {
    (2..=2 * sides)
        .map(|sum| (sum, f64::from(sides - (sum - sides - 1).abs()) / f64::from(sides * sides)))
        .collect()
}

impl Corridor {
    fn fly(
        &self,
        (x, dx, range): (i32, i32, i32),
        (full, hp, hero): Healths,
        weight: f64,
        out: &mut Weights,
    ) {
        if weight == 0.0 {
            return;
        }
        if range <= 0 || hero == 0 {
            *out.entry((full, hp, hero)).or_default() += weight;
            return;
        }
        let (x, range, same) = (x + dx, range - 1, (full, hp, hero));
        if x == self.wall || x == -self.behind {
            return self.fly((x, -dx, range - 1), same, weight, out);
        }
        let hit = match x {
            0 => hit_chance(self.hero_ac),
            _ if x == self.distance && hp > 0 => hit_chance(self.ac),
            _ => 0.0,
        };
        self.fly((x, dx, range), same, weight * (1.0 - hit), out);
        if x == 0 && self.hero_reflects {
            return self.fly((x, -dx, range - 2), same, weight * hit, out);
        }
        for (damage, chance) in two_dice(6) {
            let (ray, weight) = ((x, dx, range - 2), weight * hit * chance);
            if x == 0 {
                self.fly(ray, (full, hp, (hero - damage).max(0)), weight, out);
            } else {
                self.fly(ray, (full, (hp - damage).max(0), hero), weight * (1.0 - self.resist), out);
                self.fly(ray, (full, (hp - damage / 2).max(0), hero), weight * self.resist, out);
            }
        }
    }

    fn zap(&self, before: &Weights) -> Weights {
        let mut after = Weights::new();
        for (&healths, &weight) in before {
            for range in 7..=13 {
                let range = if healths.1 == 0 { 0 } else { range };
                self.fly((0, 1, range), healths, weight / 7.0, &mut after);
            }
        }
        after
    }
}

fn assert_measure(link: &str, name: &str, weights: &Weights, value: fn(Healths) -> i32) {
    let mut expected = BTreeMap::<i32, f64>::new();
    weights.iter().for_each(|(&healths, weight)| *expected.entry(value(healths)).or_default() += weight);
    let got = answer(link).odds.get(name).outcomes.clone();
    assert_eq!(
        got.iter().map(|o| o.0).collect::<Vec<_>>(),
        expected.keys().copied().collect::<Vec<_>>(),
        "{link}: {name}"
    );
    got.iter().zip(expected.values()).for_each(|(got, expected)| assert_close(got.1, *expected));
}

#[test]
fn missiles_in_random_corridors() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..12 {
        let (distance, mr, zaps) = (rng.random_range(1..4), rng.random_range(0..90), rng.random_range(1..3));
        let corridor = Corridor {
            distance,
            wall: distance + rng.random_range(1..4),
            behind: rng.random_range(1..5),
            ac: rng.random_range(-20..12),
            hero_ac: rng.random_range(-20..12),
            resist: f64::from(mr) / 110.0,
            hero_reflects: rng.random_bool(0.3),
        };
        let mut weights: Weights = two_dice(8).iter().map(|&(hp, chance)| ((hp, hp, 9), chance)).collect();
        (0..zaps).for_each(|_| weights = corridor.zap(&weights));
        let Corridor { wall, behind, ac, hero_ac, hero_reflects, .. } = corridor;
        let link = format!(
            "nethack-3.4.3/zap/?wand=magic-missile&monster=custom&level=2&ac={ac}&mr={mr}&distance={distance}&wall={wall}\
             &wall-behind={behind}&zaps={zaps}&hero-hp=9&hero-ac={hero_ac}&hero={}",
            if hero_reflects { "reflection" } else { "" }
        );
        assert_measure(&link, "damage", &weights, |(full, hp, _)| full - hp);
        assert_measure(&link, "hp-left", &weights, |(_, hp, _)| hp);
        assert_measure(&link, "killed", &weights, |(_, hp, _)| i32::from(hp == 0));
        assert_measure(&link, "hero-damage", &weights, |(_, _, hero)| 9 - hero);
    }
}

#[test]
fn a_feeble_force_bolt_that_can_heal() {
    let mut weights: Weights = two_dice(8).iter().map(|&(hp, chance)| ((hp, hp, 1), chance)).collect();
    for _ in 0..3 {
        let mut after = Weights::new();
        for ((full, hp, hero), weight) in weights {
            for (roll, chance) in two_dice(12) {
                let left = if hp == 0 { 0 } else { (hp - (roll - 3)).max(0) };
                *after.entry((full, left, hero)).or_default() += weight * chance;
            }
        }
        weights = after;
    }
    let link = "nethack-3.4.3/zap/?spell=force-bolt&monster=custom&level=2&ac=11&int=8&xl=1&zaps=3";
    assert_measure(link, "hp-left", &weights, |(_, hp, _)| hp);
    assert_measure(link, "damage", &weights, |(full, hp, _)| (full - hp).max(0));
}
