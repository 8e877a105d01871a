//! The cards under the verdict: charts, messages, sections and the working.

use super::compare;
use crate::tool::{Page, board, chart, section};
use crate::ui::{El, el, group, text};
use zapwise_mechanics::answer::format;
use zapwise_mechanics::board::Aim;
use zapwise_mechanics::{Answer, fill};

/// One of an answer's lists of cards.
struct Deck {
    /// What tells each card from the others, from one answer to the next.
    keys: fn(&Answer) -> Vec<String>,
    draw: fn(&Page, &Answer, usize) -> Option<El>,
}

const CHARTS: Deck = Deck {
    keys: |answer| answer.charts.iter().map(|chart| chart.measure.clone()).collect(),
    draw: |page, answer, at| {
        let chart = &answer.charts[at];
        // A tapped creature's chart stands under the board.
        (chart.measure != page.editor.tapped && !chart.on_tap)
            .then(|| chart::distribution(page, answer, chart))
    },
};

const SECTIONS: Deck = Deck {
    keys: |answer| {
        let mut keys = Vec::new();
        for section in &answer.sections {
            let repeated = keys.contains(&section.title);
            keys.push(fill!(if repeated { "{} {}" } else { "{}" }, &section.title, keys.len()));
        }
        keys
    },
    draw: |page, answer, at| Some(section::draw(page, &answer.sections[at])),
};

impl Deck {
    /// A card that the rest of a first answer may bring keeps its place until then, marked as out
    /// of date. Otherwise the page would jump twice with every edit.
    fn draw(&self, page: &Page, answer: &Answer) -> El {
        let (keys, mut cards, mut next) = ((self.keys)(answer), group(), 0);
        let mut add = |from, at, key: &str| {
            if let Some(card) = (self.draw)(page, from, at) {
                cards.push(card.attr_if(!std::ptr::eq(from, answer), "aria-busy", "true").key(key));
            }
        };
        if let Some(earlier) = &page.last_whole {
            for (at, key) in (self.keys)(earlier).iter().enumerate() {
                let Some(same) = keys.iter().position(|known| known == key) else {
                    add(earlier, at, key);
                    continue;
                };
                while next <= same {
                    add(answer, next, &keys[next]);
                    next += 1;
                }
            }
        }
        for (at, key) in keys.iter().enumerate().skip(next) {
            add(answer, at, key);
        }
        cards
    }
}

pub fn draw(page: &Page, answer: &Answer) -> El {
    // Which way to zap matters more than any one way's charts.
    let aimed = board::design(page).is_some_and(|design| matches!(design.aim, Aim::Direction(_)));
    el("div.cards")
        .maybe(compare::side_by_side(page, answer))
        .maybe(aimed.then(|| SECTIONS.draw(page, answer)))
        .child(CHARTS.draw(page, answer))
        .maybe((!answer.messages.is_empty()).then(|| messages(answer)))
        .maybe((!aimed).then(|| SECTIONS.draw(page, answer)))
        .maybe(why(page, answer))
}

fn messages(answer: &Answer) -> El {
    let mut rows = el("tbody");
    for (message, chance) in &answer.messages {
        rows.push(
            el("tr").child(el("th").child(text("samp", message))).child(text("td", format::percent(*chance))),
        );
    }
    card("section.card half", "Messages", "").child(el("table.figures").child(rows))
}

/// The working or, if there is none, only where the game's source has it.
fn why(page: &Page, answer: &Answer) -> Option<El> {
    if answer.why.is_empty() {
        let source = || text("p.soft", fill!("In the game’s source: {}", &answer.sources));
        return (!answer.sources.is_empty()).then(source);
    }
    let mut rows = el("tbody");
    for step in &answer.why {
        let row = el("tr").child(page.rich("th", &step.label)).child(page.rich("td.soft", &step.working));
        rows.push(row.child(page.rich("td", &step.result)));
    }
    Some(card("section.card", "Why", &answer.sources).child(el("table.why").child(rows)))
}

/// A card with a heading, and a remark beside that.
pub fn card(spec: &'static str, title: &str, remark: &str) -> El {
    let remark = (!remark.is_empty()).then(|| text("small", fill!(" · {}", remark)));
    el(spec).child(text("h2", title).maybe(remark))
}
