//! Each wand of a notebook at a glance.

use super::notebook::Notebook;
use super::readings::Readings;
use super::{steps, words};
use crate::answer::{Guess, NextStep, WandRow};
use crate::nethack::params::element;
use itertools::Itertools;
use zapwise_rules::nethack::engrave::Engraving;
use zapwise_rules::nethack::identify::{Clue, Entry, Rater, Rating, Test, WandOdds, Whereabouts};

/// A wand's row, and the tests that are worth trying on it, best first. Only the open wand has them all.
pub fn row(
    notebook: &Notebook,
    readings: &Readings,
    rater: &Rater,
    odds: &WandOdds,
) -> (WandRow, Vec<Rating>) {
    let clues = notebook.clues_of(odds.id);
    let types = readings.types(odds.id);
    let mut ratings =
        if odds.id == notebook.open_wand() { rater.rate(odds, clues) } else { rater.shortlist(odds, clues) };
    // At another Charisma it may be a type that the notebook's own rules out.
    ratings.retain(|rating| !types.iter().any(|&wand| rating.test.is_reckless(wand)));

    let guess = |&wand| Guess {
        wand,
        name: wand.to_string(),
        element: element(wand),
        chance: readings.range(odds.id, wand),
        share: odds.chance_of(wand).yes,
    };
    let guesses = types.iter().map(guess).collect_vec();
    let charges = readings.of_wand(odds.id).map(WandOdds::charges);
    let (least, most) =
        charges.fold((i32::MAX, 0), |(least, most), left| (least.min(left.min()), most.max(left.max())));
    let whereabouts = notebook.entry(odds.id).map(Entry::whereabouts);
    let is_in_shop = whereabouts == Some(Whereabouts::Shop);
    let step = match types[..] {
        _ if whereabouts == Some(Whereabouts::Gone) => {
            steps::plain("Keep the note", "The next wand of this look is the same type.")
        }
        [wand] if !is_in_shop => steps::use_of(wand, most == 0),
        _ if guesses.iter().any(|guess| guess.chance.varies()) && !names_itself(clues) => {
            steps::plain("Give your Charisma", "What a price means depends on it.")
        }
        // Using a shop's wand costs a fee, so only its price is asked before it is bought.
        _ if is_in_shop => (ratings.iter().find(|rating| rating.test == Test::Quote))
            .map_or_else(|| steps::purchase(|kind| odds.chance_that(kind)), steps::test),
        _ => next_test(clues, &ratings),
    };
    let mut row = WandRow { id: odds.id, guesses, charges: least..=most, step, call_name: None };
    if !clues.iter().any(|clue| matches!(clue, Clue::Is(_))) {
        let (named, others) = row.likeliest();
        let names = types[..named.len()].iter().map(|&wand| words::short_name(wand).into());
        let names = names.chain((others > 0).then(|| format!("+{others}"))).join("/");
        // The game hides the look of a wand that has been called, so the name keeps it.
        row.call_name = Some(odds.id.look.map(|look| format!("{look}: {names}")).unwrap_or(names));
    }
    (row, ratings)
}

fn names_itself(clues: &[Clue]) -> bool {
    clues.iter().any(|clue| matches!(clue, Clue::Engraved(Engraving::NamesItself, _)))
}

/// The best test, unless even that may send a ray back.
fn next_test(clues: &[Clue], ratings: &[Rating]) -> NextStep {
    match ratings.first().filter(|best| !best.risks.iter().any(|(risk, _)| risk.is_ray())) {
        _ if names_itself(clues) => steps::plain("Say what it is", "The game has named it."),
        Some(best) => steps::test(best),
        None => steps::plain("Use identify on it", "No safe test here tells these apart."),
    }
}
