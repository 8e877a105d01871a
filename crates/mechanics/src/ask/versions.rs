//! The line that says when another version of the game would answer differently.

use crate::answer::{Answer, Detail, Error, Work, markup};
use crate::link::{Editor, Layout, Link};
use crate::param::Target;
use crate::text::format;
use itertools::Itertools;
use zapwise_odds::{Chance, Measure, Shape};
use zapwise_rules::budget;

/// Two chances differ if they are this far apart, or one is [`RATIO`] times the other.
const GAP: f64 = 0.02;
const RATIO: f64 = 1.5;
/// Two averages differ if they are this share apart.
const SHARE: f64 = 0.05;

pub fn compare(link: &Link, answer: &mut Answer, detail: Detail) {
    // A notebook's clues were seen in one version, and say nothing of a game in another.
    let is_portable = link.tool.layout == Layout::Calculator && link.tool.editor != Editor::Notebook;
    // Estimates differ by chance.
    let is_exact = answer.odds.measures.iter().any(|measure| measure.trials == 0);
    let wanted = detail > Detail::Measures && is_portable && is_exact;
    if !wanted || link.game.other_versions().next().is_none() || answer.odds.work > budget::COMPARISON {
        return;
    }
    if answer.comparison.chances.as_ref().is_some_and(Vec::is_empty) && answer.charts.is_empty() {
        return;
    }
    let is_quick = detail == Detail::Quick;
    if is_quick && (answer.pending || answer.odds.work > budget::COMPARISON_QUICK) {
        answer.pending = true;
        return;
    }
    let allowance = if is_quick { budget::OTHER_VERSION_QUICK } else { budget::OTHER_VERSION };
    let mut differences = Vec::new();
    for game in link.game.other_versions() {
        let (there, lost) = link.for_version(game);
        if !lost.is_empty() {
            continue;
        }
        let theirs = match there.tool.logic.answer(&there, &mut Work::within(Detail::Measures, allowance)) {
            Ok(theirs) => theirs,
            Err(Error::OutOfBudget(_)) if is_quick => {
                answer.pending = true;
                return;
            }
            Err(Error::OutOfBudget(_) | Error::Refused(_)) => continue,
        };
        let version = markup::link(game.version(), &Target::absolute(there));
        differences.extend(difference(answer, &theirs).map(|difference| (version, difference)));
    }
    let phrases = differences.chunk_by(|(_, ours), (_, theirs)| ours == theirs).map(|alike| {
        format!("in {}, {}", format::list(alike.iter().map(|(version, _)| version), "and"), alike[0].1)
    });
    if !differences.is_empty() {
        answer.note(format!("Differs {}.", phrases.format("; ")));
    }
}

/// The first thing that differs enough to mention, chances before amounts. Nothing is compared that
/// rests on an input which was not given, or on another number of zaps.
fn difference(ours: &Answer, theirs: &Answer) -> Option<String> {
    if ours.comparison.zaps != theirs.comparison.zaps {
        return None;
    }
    let is_settled = ours.unset.is_empty();
    let declared = ours.comparison.chances.iter().flatten().cloned();
    // A chart has a note if it assumes something.
    let charts = ours.charts.iter().filter(|chart| chart.note.is_none() && is_settled);
    let charted = charts.map(|chart| (chart.measure.clone(), format!("{}:", lower_first(&chart.title))));
    let measures = ours.odds.measures.iter().filter(|_| is_settled && ours.comparison.chances.is_none());
    let named = measures.map(|measure| (measure.name.clone(), format!("{}:", format::words(&measure.name))));
    let both = |name: &str| {
        let (here, there) = (ours.odds.find(name)?, theirs.odds.find(name)?);
        (here.trials + there.trials == 0).then_some((here, there))
    };
    let by_chance = |(name, label): (String, String)| {
        let (here, there) = both(&name)?;
        chances(&label, here.chance(), there.chance())
    };
    let by_shape = |(name, label): (String, String)| {
        let (here, there) = both(&name)?;
        match &here.shape {
            Shape::Flag => chances(&label, here.chance(), there.chance()),
            Shape::Named(names) => names.iter().find_map(|name| {
                // What only one version has is no news.
                let share = |measure: &Measure| measure.named(name).filter(|chance| chance.possible());
                chances(&format::words(name), share(here)?, share(there)?)
            }),
            Shape::Whole | Shape::Tenths | Shape::Hundredths => amounts(&label, here, there),
        }
    };
    declared.filter_map(by_chance).chain(charted.chain(named).filter_map(by_shape)).next()
}

fn chances(label: &str, here: Chance, there: Chance) -> Option<String> {
    let (low, high) = (here.yes.min(there.yes), here.yes.max(there.yes));
    let matters = high - low >= GAP || high >= low * RATIO;
    let [here, there] = [here, there].map(format::whole_percent);
    (matters && here != there).then(|| format!("{label} {there} (here {here})"))
}

/// Any change in a fixed amount matters.
fn amounts(label: &str, here: &Measure, there: &Measure) -> Option<String> {
    let is_wide = (here.mean() - there.mean()).abs() >= here.mean().abs() * SHARE;
    let matters = match (here.outcomes.len() == 1, there.outcomes.len() == 1) {
        (true, true) => here.min() != there.min(),
        (true, false) | (false, true) => is_wide,
        (false, false) => is_wide && !format::means_round_alike(here, there),
    };
    matters.then(|| format!("{label} {} (here {})", format::figure(there), format::figure(here)))
}

fn lower_first(title: &str) -> String {
    let mut letters = title.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}
