//! `#answer`: the verdict or a refusal, and everything under it.

mod actions;
mod cards;
mod compare;

pub use cards::card;
pub use compare::others;

use super::Page;
use super::{board, roll, scene, section};
use crate::browser;
use crate::ui::{self, El, el, group, text};
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::{format, markup};

use zapwise_mechanics::link::Layout;

/// A verdict with more letters than this is set smaller.
const LONG_VERDICT: usize = 170;

pub fn draw(page: &Page) -> El {
    let current = page.current();
    el(if page.overdue && page.faults.is_empty() { "div.stale[id=answer]" } else { "div[id=answer]" })
        .attr_if(current.is_some(), "data-link", &page.address)
        .flag("data-pending", current.is_some_and(|answer| answer.pending))
        .part(page.stamps.answer, contents)
}

/// Moves to the verdict, for when the control just used is about to vanish.
pub fn focus_verdict() {
    ui::once_drawn("verdict", browser::focus);
}

fn contents(page: &Page) -> El {
    let (refused, answer) = (!page.faults.is_empty(), page.shown());
    let verdict = match answer {
        Some(answer) => {
            let long = markup::plain(&answer.verdict).len() > LONG_VERDICT;
            page.rich(if long { "p.verdict long" } else { "p.verdict" }, &answer.verdict)
        }
        None if refused => refusal(page),
        None => text("p.soft", "Working out the odds…"),
    };
    let lead = el(if refused { "section.card refusal" } else { "section.card lead" })
        .child(el("div[id=verdict][tabindex=-1][aria-live=polite][aria-atomic=true]").child(verdict))
        .maybe(answer.map(|answer| under_verdict(page, answer)));
    group().child(lead).maybe(answer.map(|answer| cards::draw(page, answer)))
}

fn refusal(page: &Page) -> El {
    let mut alert = el("div[role=alert]");
    for fault in &page.faults {
        let mut fixes = el("div.actions");
        for fix in &fault.fixes {
            fixes.push(page.link_to("a.button", &fix.label, &fix.target));
        }
        let message = el("p.verdict long").child(text("b.bad", &fault.param)).text(": ").text(&fault.message);
        alert.push(group().child(message).child(fixes));
    }
    alert
}

fn under_verdict(page: &Page, answer: &Answer) -> El {
    let assuming = (!answer.assumptions.is_empty()).then(|| page.rich("p.assuming", &answer.assuming()));
    let hazards = (!answer.hazards.is_empty())
        .then(|| section::list(page, "ul.hazards", &answer.hazards).with("[aria-label=Hazards]"));
    let mut notes = group();
    for note in &answer.notes {
        // A note that is nothing but a link is a next step.
        let step = matches!(markup::spans(note)[..], [(markup::Mark::Link(_), _)]);
        notes.push(page.rich(if step { "p.next" } else { "p.note" }, note));
    }
    let calculator = page.link.tool.layout == Layout::Calculator;
    group()
        .maybe(assuming)
        .maybe(hazards)
        .child(notes)
        .maybe(compare::pinned(page, answer))
        .maybe(
            answer
                .scene
                .as_ref()
                .filter(|_| board::design(page).is_none())
                .map(|scene| scene::draw(page, answer, scene)),
        )
        .maybe((calculator || answer.rolls).then(|| actions::draw(page, answer)))
        .maybe(roll::log(page, answer))
}

/// What to call a measure: its chart's title, or its name in words.
pub fn measure_name(answer: &Answer, measure: &str) -> String {
    let chart = answer.charts.iter().find(|chart| chart.measure == measure);
    let words = || format::capital(measure.replace('-', " ").replace("hp", "HP"));
    chart.map_or_else(words, |chart| markup::plain(&chart.title))
}
