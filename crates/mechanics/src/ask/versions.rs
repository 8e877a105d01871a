//! The line that says when another version of the game would answer differently.

use crate::answer::{Answer, Detail, Error, Work, markup};
use crate::link::{Layout, Link};
use crate::param::Target;
use crate::text::format;
use itertools::Itertools;
use zapwise_odds::{Measure, OutOfBudget, Shape};
use zapwise_rules::budget;

const HALF_A_POINT: f64 = 0.005;

pub fn compare(link: &Link, answer: &mut Answer, work: &mut Work) -> Result<(), OutOfBudget> {
    let wanted = work.detail > Detail::Measures && link.tool.layout == Layout::Calculator;
    if !wanted || link.game.other_versions().next().is_none() || answer.odds.work > budget::COMPARISON {
        return Ok(());
    }
    if work.detail == Detail::Quick && (answer.pending || answer.odds.work > budget::COMPARISON_QUICK) {
        answer.pending = true;
        return Ok(());
    }
    let mut differences = Vec::new();
    for game in link.game.other_versions() {
        let (there, lost) = link.for_version(game);
        if !lost.is_empty() {
            continue;
        }
        let theirs = match work.for_measures(|work| there.tool.logic.answer(&there, work)) {
            Ok(theirs) => theirs,
            Err(Error::Refused(_)) => continue,
            Err(Error::OutOfBudget(out)) => return Err(out),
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
    Ok(())
}

/// The first measure that differs enough to mention, chances before amounts.
fn difference(ours: &Answer, theirs: &Answer) -> Option<String> {
    if ours.comparison.zaps != theirs.comparison.zaps {
        return None;
    }
    if let Some(chances) = &ours.comparison.chances {
        return chances.iter().find_map(|(name, label)| {
            let here = ours.odds.find(&**name)?.chance();
            let there = theirs.odds.find(&**name)?.chance();
            let is_exact = !here.is_estimate() && !there.is_estimate();
            let matters = (here.yes - there.yes).abs() >= (here.yes / 10.0).min(HALF_A_POINT);
            let [here, there] = [here, there].map(format::whole_percent);
            (is_exact && matters && here != there).then(|| format!("{label} {there} (here {here})"))
        });
    }
    let mut measures = ours.odds.measures.iter().sorted_by_key(|measure| measure.shape != Shape::Flag);
    measures.find_map(|ours| {
        let other = theirs.odds.find(&*ours.name).filter(|other| ours.trials + other.trials == 0)?;
        let here = format::figure(ours);
        let there = format::figure(other);
        (here != there && matters(ours, other))
            .then(|| format!("{}: {there} (here {here})", format::words(&ours.name)))
    })
}

/// Half a point of chance, a tenth of a small chance, a hundredth of an average, or any change in
/// a short list such as prices.
fn matters(ours: &Measure, theirs: &Measure) -> bool {
    let gap = (ours.mean() - theirs.mean()).abs();
    match ours.shape {
        Shape::Flag => gap >= (ours.mean() / 10.0).min(HALF_A_POINT),
        Shape::Named(_) => true,
        Shape::Whole | Shape::Tenths | Shape::Hundredths => {
            ours.outcomes.len() <= 4 || gap >= ours.mean().abs() / 100.0
        }
    }
}
