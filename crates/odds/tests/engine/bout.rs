//! A bout, against the same rules played on plain numbers.

use crate::{Stat, assert_same};
use std::collections::BTreeMap;
use zapwise_odds::{
    Bout, Chance, CreatureId, Dice, Dist, Flow, Health, OutOfBudget, Results, Roll, Value, Vitals,
};

const TURNS: u32 = 6;
const HERO_HP: (i32, i32) = (7, 9);

/// The hero hits a foe of kind `k` `k` times in 4, for d3. A foe that `runs` does so if it is then below half
/// its maximum, and otherwise it hits back half the time, for d4. Each even turn heals both 1.
struct Brawl {
    runs: bool,
    vitals: [Vitals; 2],
    blows: [Roll; 2],
}

impl Brawl {
    fn new(runs: bool) -> Self {
        let foe = [1, 3].map(|kind| (kind, Dist::uniform(2, 8), Dist::uniform(0, 2)));
        Self {
            runs,
            vitals: [Vitals::known(HERO_HP.0, HERO_HP.1), Vitals::among(foe).unwrap()],
            blows: [3, 4].map(|sides| Dist::dice(1, sides).into()),
        }
    }
}

impl Bout for Brawl {
    type State = [Health; 2];
    type Clock = bool;
    type Key = Stat;
    type Event = ();

    fn start(&self, dice: &mut Dice) -> [Health; 2] {
        [0, 1].map(|side| dice.track(CreatureId(side), &self.vitals[usize::from(side)]))
    }

    fn turns(&self) -> u32 {
        TURNS
    }

    fn clock(&self, turn: u32) -> bool {
        turn.is_multiple_of(2)
    }

    fn act(&self, [hero, foe]: &mut [Health; 2], dice: &mut Dice) -> Flow {
        let hits = dice.happens_by_kind(*foe, |kind| Chance::of(kind, 4));
        let is_over = (hits
            && (dice.hurt(foe, &self.blows[0]) || (self.runs && dice.is_below(*foe, |max| max / 2))))
            || dice.may_hurt(hero, Chance::of(1, 2), &self.blows[1]);
        if is_over { Flow::Over } else { Flow::TurnEnds }
    }

    fn end_turn(&self, heals: bool, state: &mut [Health; 2], dice: &mut Dice) -> Flow {
        state.iter_mut().filter(|_| heals).for_each(|health| dice.heal(health, &Roll::constant(1)));
        Flow::Acts
    }

    fn report(&self, [hero, foe]: &[Health; 2], turn: u32, results: &mut Results<Stat>) {
        results.add(Stat::Damage, Value::Below(*hero, HERO_HP.0));
        results.add(Stat::Left, Value::Left(*foe));
        results.add(Stat::Total, turn as i32);
    }
}

/// The hero's damage, the foe's hit points and the last turn.
fn directly(runs: bool) -> [Dist; 3] {
    let mut ends = [const { Vec::new() }; 3];
    let mut end = |hero: i32, foe: i32, turn: u32, weight: f64| {
        let values = [(HERO_HP.0 - hero.max(0)).max(0), foe.max(0), turn as i32];
        ends.iter_mut().zip(values).for_each(|(ends, value)| ends.push((value, weight)));
    };
    let foes =
        (2..=8).flat_map(|max| (0..=2).filter(move |&lost| lost < max).map(move |lost| (max, max - lost)));
    let mut going: BTreeMap<_, f64> =
        foes.flat_map(|(max, foe)| [1, 3].map(|kind| ((kind, max, foe, HERO_HP.0), 1.0))).collect();
    for turn in 1..=TURNS {
        for ((kind, max, foe, hero), weight) in std::mem::take(&mut going) {
            for dealt in 0..=3 {
                let weight =
                    weight * if dealt == 0 { 1.0 - f64::from(kind) / 4.0 } else { f64::from(kind) / 12.0 };
                let foe = foe - dealt;
                if foe <= 0 || (runs && dealt > 0 && foe < max / 2) {
                    end(hero, foe, turn, weight);
                    continue;
                }
                for taken in 0..=4 {
                    let weight = weight * if taken == 0 { 0.5 } else { 0.125 };
                    let healed = i32::from(turn % 2 == 0);
                    match hero - taken {
                        ..=0 => end(0, foe, turn, weight),
                        hero => {
                            *going
                                .entry((kind, max, max.min(foe + healed), HERO_HP.1.min(hero + healed)))
                                .or_default() += weight
                        }
                    }
                }
            }
        }
    }
    going.into_iter().for_each(|((_, _, foe, hero), weight)| end(hero, foe, TURNS, weight));
    ends.map(Dist::from_iter).map(|dist| dist.scaled(1.0 / dist.total()))
}

#[test]
fn healing_thresholds_and_hidden_kinds_are_exact() {
    for runs in [true, false] {
        let odds = Brawl::new(runs).solve_turns(u64::MAX).unwrap();
        for (key, expected) in [Stat::Damage, Stat::Left, Stat::Total].into_iter().zip(directly(runs)) {
            assert_same(&odds.get(key).dist(), &expected);
        }
    }
}

#[test]
fn a_bout_gives_up_past_its_budget() {
    assert_eq!(Brawl::new(true).solve_turns(10), Err(OutOfBudget));
}

#[test]
fn nobody_survives_losing_their_maximum() {
    assert!(Vitals::among([(0, Dist::uniform(1, 4), Dist::constant(4))]).is_none());
}
