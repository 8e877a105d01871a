//! Which test would tell most about a wand, and at what risk.

use super::clue::Clue;
use super::solver::WandOdds;
use super::zap_test::{self, Sight, Target};
use crate::answer::{Table, format, markup};
use crate::link::spelling;
use crate::nethack::engrave::{Engraving, Setting};
use crate::nethack::price::{Customer, LOW_OFFER, SURCHARGE};
use crate::nethack::wand::Aim;
use crate::nethack::{Version, Wand};
use crate::odds::Chance;
use crate::{fill, texts};

#[derive(Clone, Copy)]
enum Test {
    Engrave,
    Offer,
    Quote,
    /// At one of [`Target::WORDS`].
    Zap(&'static str),
}

const TESTS: [(Test, &str); 7] = [
    (Test::Offer, "Drop it in a shop, for an offer"),
    (Test::Quote, "Get a shop's price, if it is for sale"),
    (Test::Engrave, "Write in the dust with a finger, then engrave with it"),
    (Test::Zap("monster"), "Zap a weak monster"),
    (Test::Zap("locked-door"), "Zap a locked door"),
    (Test::Zap("door"), "Zap a closed, unlocked door"),
    (Test::Zap("floor"), "Zap down at writing in the dust"),
];

/// What a test can show. Equal results cannot be told apart.
#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Price(i32),
    Engraving(Engraving),
    Sight(Sight),
    NoDirection,
    Empty,
    Named(Wand),
}

/// Each result of a test, with the chance of it and each type together.
#[derive(Default)]
struct Results(Vec<(Shown, [f64; Wand::ALL.len()])>);

impl Results {
    fn add(&mut self, shown: Shown, wand: Wand, chance: f64) {
        let at = self.0.iter().position(|result| result.0 == shown).unwrap_or(self.0.len());
        if at == self.0.len() {
            self.0.push((shown, Default::default()));
        }
        self.0[at].1[wand as usize] += chance;
    }
}

impl Test {
    fn results(self, odds: &WandOdds, customer: Customer) -> Results {
        let (version, mut results) = (customer.version, Results::default());
        for candidate in &odds.candidates {
            let (wand, empty) = (candidate.wand, candidate.empty());
            let mut add = |shown, chance: f64| results.add(shown, wand, candidate.chance.yes * chance);
            let engraving = Engraving::of(wand, version, Setting::default());
            let named_or =
                |shown| if engraving == Engraving::NamesItself { Shown::Named(wand) } else { shown };
            match self {
                Self::Offer => {
                    add(Shown::Price(customer.offer(wand.cost(), false)), LOW_OFFER.no);
                    add(Shown::Price(customer.offer(wand.cost(), true)), LOW_OFFER.yes);
                }
                Self::Quote => {
                    add(Shown::Price(customer.quote(wand.cost(), false)), SURCHARGE.no);
                    add(Shown::Price(customer.quote(wand.cost(), true)), SURCHARGE.yes);
                }
                Self::Engrave => {
                    add(Shown::Engraving(Engraving::when_empty(version)), empty.yes);
                    add(named_or(Shown::Engraving(engraving)), empty.no);
                }
                Self::Zap(target) => {
                    let (sight, chance) = zap_test::sight(wand, Target::from_slug(target, version), version);
                    let aimed = empty.no * candidate.aimed;
                    add(Shown::Empty, empty.yes);
                    add(named_or(Shown::NoDirection), empty.no - aimed);
                    add(
                        if sight == Sight::Ray { Shown::Named(wand) } else { Shown::Sight(sight) },
                        aimed * chance.yes,
                    );
                    add(Shown::Sight(Sight::Nothing), aimed * chance.no);
                }
            }
        }
        results
    }

    /// What goes wrong if it is this wand.
    fn risk(self, wand: Wand) -> &'static str {
        use Wand::*;
        match (self, wand) {
            (Self::Offer | Self::Quote, _) => "",
            (_, Wishing) => "uses up a wish",
            (_, CreateMonster) => "makes monsters",
            (Self::Engrave, Lightning) => "blinds you",
            (Self::Engrave, _) => "",
            (Self::Zap("floor"), Death) => "kills you",
            (Self::Zap("floor"), Digging) => "drops you a level",
            (Self::Zap("floor"), _) if wand.aim() == Aim::Ray => "the ray hits you",
            (_, Death) => "a death ray, which can bounce back",
            (_, _) if wand.aim() == Aim::Ray && wand != Digging => "a ray, which can bounce back",
            (Self::Zap("monster"), Polymorph | SpeedMonster | MakeInvisible) => "makes the monster worse",
            _ => "",
        }
    }

    fn cost(self, odds: &WandOdds) -> String {
        let mut text =
            String::from(if matches!(self, Self::Offer | Self::Quote) { "Free" } else { "1 charge" });
        for (at, candidate) in odds.candidates.iter().enumerate() {
            let (risk, mut sides, mut named) = (self.risk(candidate.wand), [0.0; 2], false);
            for (place, other) in odds.candidates.iter().enumerate() {
                let same = self.risk(other.wand) == risk;
                sides[usize::from(!same)] += other.chance.yes;
                named |= same && place < at;
            }
            if !named && !risk.is_empty() {
                let chance = format::percent(weigh(odds, sides[0], sides[1]));
                text += &fill!("; {} {}", markup::bad(chance), risk);
            }
        }
        text
    }

    /// Whether doing it again could show nothing new.
    fn done(self, clue: &Clue, version: Version) -> bool {
        match (self, clue) {
            (Self::Quote, Clue::Quoted(_)) => true,
            (Self::Zap(slug), Clue::Zapped(Target::Monster(species), _)) => {
                matches!(Target::from_slug(slug, version), Target::Monster(_)) && species.mr == 0
            }
            _ => false,
        }
    }
}

/// A chance that follows from a wand's odds, and is an estimate if they are.
fn weigh(odds: &WandOdds, yes: f64, no: f64) -> Chance {
    Chance { trials: odds.trials(), ..Chance::weigh(yes, no) }
}

/// The tests that could tell types apart, the most telling first.
pub fn ranked(odds: &WandOdds, clues: &[Clue], customer: Customer) -> Table {
    let mut scores = Vec::new();
    for &(test, _) in &TESTS {
        // The weight of results that settle it, of those that do not, and of a right best guess.
        let (mut settled, mut open, mut right, mut telling) = (0.0, 0.0, 0.0, false);
        for (_, by_type) in &test.results(odds, customer).0 {
            let (mut types, mut total, mut best) = (0, 0.0, 0.0);
            for &chance in by_type {
                types += usize::from(chance > 0.0);
                total += chance;
                best = chance.max(best);
            }
            *(if types == 1 { &mut settled } else { &mut open }) += total;
            right += best;
            telling |= types > 0 && types < odds.candidates.len();
        }
        let new = !clues.iter().any(|clue| test.done(clue, customer.version));
        let wrong = if open > 0.0 { (1.0 - right).max(f64::EPSILON) } else { 0.0 };
        scores.push((telling && new, weigh(odds, settled, open), weigh(odds, right, wrong)));
    }
    let mut table = Table::new("Test|Settles it|Best guess then right");
    let score = |at: usize| scores[at].0.then_some(f64::from(-(scores[at].1.yes + scores[at].2.yes) as f32));
    for at in spelling::ranked(TESTS.len(), &score) {
        let ((test, name), (_, settled, right)) = (TESTS[at], scores[at]);
        let test = fill!("[{}.](*) {}.", name, test.cost(odds));
        table.row(texts![test, format::percent(settled), format::percent(right)]);
    }
    table
}
