//! Plays seeded games, writes down what their wands show, and scores the odds against the truth.
//!
//! The clues are made by the rules that the solver uses, so this proves the inference, not the rules.

use crate::support::plausible;
use crate::wand_odds;
use strum::VariantArray;
use zapwise_mechanics::nethack::identify::Notebook;
use zapwise_mechanics::odds::{Chance, Dice};
use zapwise_mechanics::param::Choose;
use zapwise_mechanics::rules::nethack::engrave::{Engraving, Setting};
use zapwise_mechanics::rules::nethack::generation::Place;
use zapwise_mechanics::rules::nethack::identify::{Clue, Entry, Origin, PriceSeen, WandId, ZapTarget};
use zapwise_mechanics::rules::nethack::price::{Customer, LOW_OFFER, SURCHARGE};
use zapwise_mechanics::rules::nethack::{Look, Species, Version, Wand, charges};

const GAMES: u64 = 6_000;

fn draw<T>(weighted: impl IntoIterator<Item = (T, f64)>, dice: &mut Dice<()>) -> T {
    let (mut values, weights): (Vec<T>, Vec<f64>) = weighted.into_iter().unzip();
    values.swap_remove(dice.pick(&weights))
}

/// What is settled when a game starts.
struct World {
    customer: Customer,
    nothing_is_aimed: bool,
    izchak_offers_low: bool,
}

impl World {
    fn prices(&self, wand: Wand, dice: &mut Dice<()>) -> Vec<Clue> {
        let surcharged = dice.happens(SURCHARGE);
        let mut clues = Vec::new();
        for charisma in [self.customer.charisma, dice.between(3, 25)] {
            if dice.chance(1, 4) {
                let price = Customer { charisma, ..self.customer }.quote(wand.cost(), surcharged);
                clues.push(Clue::Quoted(PriceSeen { charisma: Some(charisma), ..PriceSeen::at(price) }));
            }
        }
        if dice.chance(1, 3) {
            let low = if self.customer.version == Version::V343 {
                dice.happens(LOW_OFFER)
            } else {
                self.izchak_offers_low
            };
            let price = self.customer.offer(wand.cost(), low);
            clues
                .push(Clue::Offered(PriceSeen { shopkeeper: Some("izchak".into()), ..PriceSeen::at(price) }));
        }
        clues
    }

    /// Finds a wand and tries some tests on it. Returns the clues and the charges left.
    fn try_out(&self, wand: Wand, place: Place, dice: &mut Dice<()>) -> (Vec<Clue>, i32) {
        let version = self.customer.version;
        let asks = charges::asks_direction(wand, version);
        let aimed = asks.certain() || asks.possible() && self.nothing_is_aimed;
        let fresh = charges::fresh(wand, version, aimed);
        let mut left = dice.between(*fresh.start(), *fresh.end());
        let mut clues = self.prices(wand, dice);
        clues.push(Clue::From(Origin::Place(place)));
        let used = dice.chance(1, 5);
        if used {
            left = dice.between(0, left);
            clues.push(Clue::Used);
        }
        let found_with = left;

        if dice.chance(1, 2) {
            let setting = Setting { blind: dice.chance(1, 6), bare: dice.chance(1, 6) };
            let result =
                if left > 0 { Engraving::of(wand, version, setting) } else { Engraving::when_empty(version) };
            left = (left - 1).max(0);
            clues.push(Clue::Engraved(result, setting));
        }
        if !used && left > 0 && dice.chance(1, 3) {
            left -= 1;
            let lich = ZapTarget::Monster(Species::find(version, "lich").unwrap());
            let targets = ZapTarget::all(version.into()).into_iter().chain([lich]);
            let target = draw(targets.map(|target| (target, 1.0)), dice);
            let sight = draw(target.sights(wand, version), dice);
            clues.push(if aimed { Clue::Zapped(target, sight) } else { Clue::AsksDirection(false) });
        } else if !used && dice.chance(1, 4) {
            let tries = dice.between(1, 9);
            let count = if tries > left { Clue::EmptyAfter } else { Clue::Worked };
            left = (left - tries).max(0);
            clues.push(count(found_with - left));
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
    let mut types = Score::default();
    let mut empties = Score::default();
    for seed in 0..GAMES {
        let dice = &mut Dice::seeded(seed);
        let version = Version::VARIANTS[seed as usize % 3];
        let customer =
            Customer { version, charisma: dice.between(3, 25), dupe: dice.chance(1, 4), angry: false };
        let world = World {
            customer,
            nothing_is_aimed: dice.chance(1, 2),
            izchak_offers_low: dice.happens(LOW_OFFER),
        };
        let mut notebook = Notebook { dupe: customer.dupe, ..Notebook::new(version) };
        let mut truth: Vec<(WandId, Wand, i32)> = Vec::new();
        for _ in 0..dice.between(1, 8) {
            let place = draw(Place::VARIANTS.iter().map(|&place| (place, 1.0)), dice);
            let wand = draw(Wand::all(version).map(|wand| (wand, place.chance_of(wand, version).yes)), dice);
            // Looks are dealt as their types turn up, which hides the type as the game's shuffle does.
            let id = match truth.iter().rfind(|(_, other, _)| *other == wand) {
                Some(&(twin, ..)) => WandId { copy: twin.copy + 1, ..twin },
                None => Look::all(version).nth(notebook.looks().count()).unwrap().into(),
            };
            let (clues, left) = world.try_out(wand, place, dice);
            notebook.wands.push(Entry { id, clues });
            truth.push((id, wand, left));
        }

        let link = notebook.link();
        let wands = wand_odds(&notebook).unwrap_or_else(|fault| panic!("{link}: {fault}"));
        for (id, wand, left) in truth {
            let odds = wands.iter().find(|odds| odds.id == id).unwrap();
            let real = odds.candidates.iter().find(|candidate| candidate.wand == wand);
            let real = real.unwrap_or_else(|| panic!("{link}: {id:?} is {wand}"));
            assert!(real.charges.iter().any(|(count, _)| count == left), "{link}: {id:?} has {left}");
            empties.add(real.empty(), left == 0);
            for candidate in odds.candidates.iter().filter(|_| id.copy == 1) {
                types.add(candidate.chance, candidate.wand == wand);
            }
        }
    }
    types.check(100.0);
    empties.check(0.0);
}
