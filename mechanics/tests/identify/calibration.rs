//! Plays seeded games, writes down what their wands show, and scores the odds against the truth.

use crate::support::plausible;
use zapwise_mechanics::nethack::engrave::{Engraving, Setting};
use zapwise_mechanics::nethack::generation::Place;
use zapwise_mechanics::nethack::identify::zap_test::{self, Sight, Target};
use zapwise_mechanics::nethack::identify::{notebook, wand_odds};
use zapwise_mechanics::nethack::price::{Customer, LOW_OFFER, SURCHARGE};
use zapwise_mechanics::nethack::{Version, Wand, appearance, charges};
use zapwise_mechanics::odds::{Chance, Dice};

const GAMES: u64 = 6_000;

/// What is settled when a game starts.
struct World {
    customer: Customer,
    nothing_is_aimed: bool,
    izchak_is_mean: bool,
}

impl World {
    /// Finds a wand and tries some tests on it. Returns the clues and the charges left.
    fn try_out(&self, wand: Wand, place: Place, dice: &mut Dice) -> (Vec<String>, i32) {
        let version = self.customer.version;
        let asks = charges::asks_direction(wand, version);
        let aimed = asks.certain() || asks.possible() && self.nothing_is_aimed;
        let (low, high) = charges::fresh(wand, version, aimed);
        let (mut left, surcharged) = (dice.between(low, high), dice.happens(SURCHARGE));
        let mut clues = vec![format!("from:{}", place.slug())];
        if dice.chance(1, 5) {
            left = dice.between(0, left);
            clues.push("used".into());
        }
        let found_with = left;

        for charisma in [self.customer.charisma, dice.between(3, 25)] {
            if dice.chance(1, 4) {
                let price = Customer { charisma, ..self.customer }.quote(wand.cost(), surcharged);
                clues.push(format!("quoted:{price}:cha{charisma}"));
            }
        }
        if dice.chance(1, 3) {
            let low = if version == Version::V343 { dice.happens(LOW_OFFER) } else { self.izchak_is_mean };
            clues.push(format!("offered:{}:izchak", self.customer.offer(wand.cost(), low)));
        }
        if dice.chance(1, 2) {
            let setting = Setting { blind: dice.chance(1, 6), bare: dice.chance(1, 6) };
            let result =
                if left > 0 { Engraving::of(wand, version, setting) } else { Engraving::when_empty(version) };
            left = (left - 1).max(0);
            let (blind, bare) =
                (if setting.blind { ":blind" } else { "" }, if setting.bare { ":bare" } else { "" });
            clues.push(format!("engrave:{}{blind}{bare}", result.slug()));
            if clues.contains(&"used".into()) {
                return (clues, left);
            }
        }
        if !clues.contains(&"used".into()) && left > 0 && dice.chance(1, 3) {
            left -= 1;
            let target = ["monster", "lich", "door", "locked-door", "floor"][dice.between(0, 4) as usize];
            let (sight, chance) = zap_test::sight(wand, Target::from_slug(target, version), version);
            let sight = if dice.happens(chance) { sight } else { Sight::Nothing };
            clues.push(if aimed { format!("zap:{target}:{}", sight.slug()) } else { "no-direction".into() });
        } else if !clues.contains(&"used".into()) && dice.chance(1, 4) {
            let tries = dice.between(1, 9);
            let kind = if tries > left { "empty-after" } else { "worked" };
            left = (left - tries).max(0);
            clues.push(format!("{kind}:{}", found_with - left));
        }
        (clues, left)
    }
}

/// For each tenth of probability: how many forecasts, their sum, and how many came true.
#[derive(Default)]
struct Score([(f64, f64, f64); 10]);

impl Score {
    fn add(&mut self, forecast: Chance, happened: bool) {
        assert!(if happened { forecast.possible() } else { !forecast.certain() }, "the truth was ruled out");
        let bin = &mut self.0[((forecast.yes * 10.0 + 0.5) as usize).min(9)];
        *bin = (bin.0 + 1.0, bin.1 + forecast.yes, bin.2 + f64::from(u8::from(happened)));
    }

    fn check(&self, least: f64) {
        for &(count, forecast, happened) in self.0.iter().filter(|bin| bin.0 > 0.0) {
            println!("said {:.3}, was {:.3}, of {count}", forecast / count, happened / count);
            assert!(plausible(happened / count, count, forecast / count));
        }
        assert!(self.0[7].0 >= least, "too few forecasts near 70%");
    }
}

#[test]
fn the_odds_come_true_as_often_as_they_say() {
    let (mut types, mut empties) = (Score::default(), Score::default());
    for seed in 0..GAMES {
        let (dice, version) = (&mut Dice::seeded(seed), Version::ALL[seed as usize % 3]);
        let customer =
            Customer { version, charisma: dice.between(3, 25), dupe: dice.chance(1, 4), angry: false };
        let world =
            World { customer, nothing_is_aimed: dice.chance(1, 2), izchak_is_mean: dice.happens(LOW_OFFER) };
        let (mut query, mut truth) = (format!("dupe={}", customer.dupe), Vec::<(String, Wand, i32)>::new());
        // Looks are dealt as their types turn up, which hides the type as the game's shuffle does.
        let mut met = Vec::new();
        for _ in 0..dice.between(1, 8) {
            let place = Place::ALL[dice.between(0, 4) as usize];
            let wand = place.wand(version, dice);
            if !met.contains(&wand) {
                met.push(wand);
            }
            let look = appearance::looks(version)[met.iter().position(|&other| other == wand).unwrap()];
            let name = notebook::copy_name(look, 1 + truth.iter().filter(|other| other.1 == wand).count());
            let (clues, left) = world.try_out(wand, place, dice);
            query += &format!("&{name}={}", clues.join(","));
            truth.push((name, wand, left));
        }

        let wands = wand_odds(version, &query).unwrap_or_else(|fault| panic!("{query}: {fault}"));
        for (name, wand, left) in truth {
            let odds = wands.iter().find(|odds| odds.name == name).unwrap();
            let real = odds.candidates.iter().find(|candidate| candidate.wand == wand);
            let real = real.unwrap_or_else(|| panic!("{query}: {name} is {wand:?}"));
            assert!(real.left[left as usize] > 0.0, "{query}: {name} has {left}");
            empties.add(real.empty(), left == 0);
            if name == notebook::look_of(&name) {
                odds.candidates
                    .iter()
                    .for_each(|candidate| types.add(candidate.chance, candidate.wand == wand));
            }
        }
    }
    types.check(100.0);
    empties.check(0.0);
}
