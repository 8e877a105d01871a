//! Cases and outcomes as rows of When, What happens and The game says.

use super::names::Varies;
use crate::answer::{Table, markup};
use crate::nethack::spoiler::effects::{Case, Possibility};
use crate::nethack::spoiler::situation::Situation;
use crate::nethack::spoiler::text::{Style, prose};
use itertools::Itertools;

/// A summary leaves out outcomes less likely than this, unless they are fatal.
const NEGLIGIBLE: f64 = 0.01;

pub struct Row {
    /// Those for which it reads alike.
    pub situations: Vec<Situation>,
    case: &'static Case,
    label: String,
    happens: String,
    says: String,
}

impl Row {
    fn new(situation: &Situation, case: &'static Case, happens: String, says: String) -> Self {
        Self {
            situations: vec![*situation],
            case,
            label: prose(case.label, situation, Style::Brief),
            happens,
            says,
        }
    }

    /// A whole case in one row: what ordinarily happens, whatever could kill you, and one message.
    pub fn summary(situation: &Situation, case: &'static Case) -> Self {
        let possible = case.possibilities(situation);
        let ordinary = |each: &Possibility| each.supposition.is_empty();
        let shown =
            possible.iter().filter(|each| each.is_fatal() || ordinary(each) && each.chance.yes >= NEGLIGIBLE);
        let happens = shown.clone().map(|each| sentence(each, Style::Brief)).join(" ");
        let messages = shown.filter(|each| ordinary(each)).flat_map(Possibility::messages);
        let says = messages
            .filter(|(_, supposition)| supposition.is_empty())
            .take(1)
            .map(|(text, _)| markup::message(text));
        Self::new(situation, case, happens, says.collect())
    }

    /// One outcome, with its details and every message.
    pub fn full(situation: &Situation, case: &'static Case, possible: &Possibility) -> Self {
        let mut messages =
            possible.messages().into_iter().map(|(text, supposition)| match supposition.in_words() {
                Some(supposed) => format!("{} (if {supposed})", markup::message(text)),
                None => markup::message(text),
            });
        Self::new(situation, case, sentence(possible, Style::Full), messages.join(" "))
    }
}

/// "If you are flying, 62.5%: You are missed."
fn sentence(possible: &Possibility, style: Style) -> String {
    let Possibility { outcome, chance, situation, supposition } = possible;
    let odds = match (chance.certain(), possible.is_fatal()) {
        (true, false) => None,
        (true, true) => Some(markup::death("Deadly", *chance)),
        (false, false) => Some(markup::strong(style.percent(*chance))),
        (false, true) => Some(markup::death(style.percent(*chance), *chance)),
    };
    let lead =
        supposition.in_words().map(|supposed| format!("If {supposed}")).into_iter().chain(odds).join(", ");
    let words = match style {
        Style::Brief => possible.summary(),
        Style::Full => {
            format!("{} {}", prose(outcome.result, situation, style), prose(outcome.detail, situation, style))
        }
    };
    if lead.is_empty() { words.trim_end().into() } else { format!("{lead}: {}", words.trim_end()) }
}

/// Joins the rows that read alike for several wands or targets.
pub fn merged(rows: impl IntoIterator<Item = Row>) -> Vec<Row> {
    let mut merged: Vec<Row> = Vec::new();
    for row in rows {
        let alike = |known: &&mut Row| {
            (std::ptr::eq(known.case, row.case) || known.label == row.label)
                && known.happens == row.happens
                && known.says == row.says
        };
        match merged.iter_mut().find(alike) {
            Some(known) => known.situations.extend(row.situations),
            None => merged.push(row),
        }
    }
    merged
}

/// A table of rows. It has no column for messages if the game says nothing.
pub fn table(rows: &[Row], varies: Varies) -> Table {
    let columns = if rows.iter().all(|row| row.says.is_empty()) { 2 } else { 3 };
    let first = if varies == Varies::Wand { "Wand" } else { "When" };
    let mut table = Table::new([first, "What happens", "The game says"].into_iter().take(columns));
    for row in rows {
        let cells = [varies.title(&row.situations, &row.label), row.happens.clone(), row.says.clone()];
        table.row(cells.into_iter().take(columns).map(Into::into));
    }
    table
}
