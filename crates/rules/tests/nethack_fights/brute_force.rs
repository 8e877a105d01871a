//! The solver against a plain enumeration that throws every die and keeps hit points as numbers.

use crate::{assert_close, hero, plain, spell};
use std::collections::BTreeMap;
use zapwise_rules::nethack::fight::{Duel, FightKey};
use zapwise_rules::nethack::{AttackSpell, Hero, Property, Skill, Version, Wand};
use zapwise_rules::odds::{Dice, Measure};

/// The monster's full and current hit points, and the hero's.
type Healths = (i32, i32, i32);
type Weights = BTreeMap<Healths, f64>;

/// A wand of magic missile in a corridor.
#[derive(Debug)]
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
        let x = x + dx;
        let range = range - 1;
        let same = (full, hp, hero);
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
            let ray = (x, dx, range - 2);
            let weight = weight * hit * chance;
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

#[track_caller]
fn assert_measure(measure: &Measure<FightKey>, weights: &Weights, value: fn(Healths) -> i32) {
    let mut expected = BTreeMap::<i32, f64>::new();
    weights.iter().for_each(|(&healths, weight)| *expected.entry(value(healths)).or_default() += weight);
    let values: Vec<i32> = measure.outcomes.iter().map(|&(value, _)| value).collect();
    assert_eq!(values, expected.keys().copied().collect::<Vec<_>>(), "{}", measure.name);
    for (&(_, got), &expected) in measure.outcomes.iter().zip(expected.values()) {
        assert_close(got, expected);
    }
}

#[test]
fn missiles_in_random_corridors() {
    let mut random = Dice::<()>::seeded(1);
    for _ in 0..12 {
        let distance = random.between(1, 3);
        let mr = random.between(0, 89);
        let zaps = random.between(1, 2) as u32;
        let corridor = Corridor {
            distance,
            wall: distance + random.between(1, 3),
            behind: random.between(1, 4),
            ac: random.between(-20, 11),
            hero_ac: random.between(-20, 11),
            resist: f64::from(mr) / 110.0,
            hero_reflects: random.chance(3, 10),
        };
        println!("{zaps} zaps in {corridor:?}");
        let mut weights: Weights = two_dice(8).iter().map(|&(hp, chance)| ((hp, hp, 9), chance)).collect();
        (0..zaps).for_each(|_| weights = corridor.zap(&weights));

        let properties = corridor.hero_reflects.then_some(Property::Reflection).into_iter().collect();
        let hero = Hero { ac: corridor.hero_ac, properties, ..Hero::new(1, 9) };
        let mut monster = plain(2, corridor.ac);
        monster.species.mr = mr;
        let duel = Duel::new(Version::V343, hero, Wand::MagicMissile, monster);
        let odds = duel
            .distance(distance)
            .wall(corridor.wall)
            .wall_behind(corridor.behind)
            .zaps(zaps)
            .odds()
            .unwrap();
        assert_measure(&odds.monster.damage, &weights, |(full, hp, _)| full - hp);
        assert_measure(&odds.monster.hp_left.unwrap(), &weights, |(_, hp, _)| hp);
        assert_measure(&odds.hero.damage, &weights, |(_, _, hero)| 9 - hero);
        assert_close(
            odds.monster.killed.yes,
            weights.iter().filter(|((_, hp, _), _)| *hp == 0).map(|(_, weight)| weight).sum(),
        );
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
    let bolt = spell(AttackSpell::ForceBolt, 8, Skill::Unskilled);
    let odds = Duel::new(Version::V343, hero(1), bolt, plain(2, 11)).zaps(3).odds().unwrap().monster;
    assert_measure(&odds.hp_left.unwrap(), &weights, |(_, hp, _)| hp);
    assert_measure(&odds.damage, &weights, |(full, hp, _)| (full - hp).max(0));
}
