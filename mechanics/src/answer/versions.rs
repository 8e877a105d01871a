//! The line that says when another version of the game would answer differently.

use super::{Answer, format, markup};
use crate::fill;
use crate::link::{Effort, Layout, Question};
use crate::odds::{Measure, Shape};

/// An answer that took more replays than this leaves the comparison to [`Effort::Full`].
const QUICK_WORK: u64 = 3_000;
/// Beyond this, comparing would take too long to be worth it.
const FULL_WORK: u64 = 200_000;

pub fn compare(question: &Question, answer: &mut Answer) {
    let others = question.game().other_versions();
    let wanted = question.effort > Effort::Glance && question.link.tool.layout == Layout::Calculator;
    if !wanted || others.is_empty() || answer.odds.work > FULL_WORK {
        return;
    }
    if question.effort == Effort::Quick && (answer.pending || answer.odds.work > QUICK_WORK) {
        answer.pending = true;
        return;
    }
    let mut differences: Vec<(Vec<String>, String)> = Vec::new();
    for game in others {
        let (link, lost) = question.link.carry(game);
        let there = Question { link, effort: Effort::Glance };
        let theirs = lost.is_empty().then(|| (there.link.tool.answer)(&there).ok()).flatten();
        let Some(difference) = theirs.and_then(|theirs| difference(answer, &theirs)) else { continue };
        let version = markup::link(game.version(), fill!("/{}", &there));
        match differences.last_mut().filter(|last| last.1 == difference) {
            Some(last) => last.0.push(version),
            None => differences.push((vec![version], difference)),
        }
    }
    let phrase =
        |(versions, what): &(Vec<String>, String)| fill!("in {}, {}", format::list(versions, "and"), what);
    if !differences.is_empty() {
        answer.note(fill!("Differs {}.", differences.iter().map(phrase).collect::<Vec<_>>().join("; ")));
    }
}

/// The first measure that reads differently, chances before amounts.
fn difference(ours: &Answer, theirs: &Answer) -> Option<String> {
    [true, false].into_iter().find_map(|flags| {
        ours.odds.measures.iter().filter(|ours| (ours.shape == Shape::Flag) == flags).find_map(|ours| {
            let other = theirs.odds.get(&ours.name);
            let (here, there) = (format::figure(ours), format::figure(other));
            let comparable = ours.trials + other.trials == 0 && !other.outcomes.is_empty();
            (comparable && here != there && matters(ours, other))
                .then(|| fill!("{}: {} (here {})", ours.name.replace('-', " "), there, here))
        })
    })
}

/// Half a point of chance, a tenth of a small chance, a hundredth of an average, or any change in
/// a short list such as prices.
fn matters(ours: &Measure, theirs: &Measure) -> bool {
    let gap = (ours.mean() - theirs.mean()).abs();
    match ours.shape {
        Shape::Flag => gap >= (ours.mean() / 10.0).min(0.005),
        Shape::Named(_) => true,
        _ => ours.outcomes.len() <= 4 || gap >= ours.mean().abs() / 100.0,
    }
}
