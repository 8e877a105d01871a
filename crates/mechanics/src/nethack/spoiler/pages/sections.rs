//! The effects of a page's situations: summaries in the open, and the rest in folds.

use super::identifying;
use super::names::{Heading, Varies};
use super::rows::{self, Row};
use crate::answer::{Answer, Block, Placement, markup};
use crate::group::grouped;
use crate::nethack::spoiler::effects::{Case, Possibility};
use crate::nethack::spoiler::situation::Situation;
use crate::nethack::spoiler::text::{Style, prose};
use crate::text::format::{self, percent};
use itertools::Itertools;
use std::collections::BTreeMap;

/// Each case of each situation.
fn effects(situations: &[Situation]) -> impl Iterator<Item = (&Situation, &'static Case)> {
    situations.iter().flat_map(|situation| situation.effects().into_iter().map(move |case| (situation, case)))
}

/// Whether a case has a row outside the folds. One that can kill you always has.
fn is_open(situation: &Situation, case: &Case) -> bool {
    !case.rare || case.possibilities(situation).iter().any(Possibility::is_fatal)
}

fn by_heading(rows: impl Iterator<Item = Row>, varies: Varies) -> BTreeMap<Heading, Vec<Row>> {
    let mut sections: BTreeMap<Heading, Vec<Row>> = BTreeMap::new();
    for row in rows::merged(rows) {
        sections.entry(varies.heading(&row.situations[0])).or_default().push(row);
    }
    sections
}

/// Adds the sections of a page on several wands or targets. `lead_in` gives what stands above a table.
pub fn add_overview(
    answer: &mut Answer,
    situations: &[Situation],
    varies: Varies,
    lead_in: impl Fn(Heading) -> Vec<Block>,
) {
    // A page with nothing but rare cases shows them.
    let all_rare = !effects(situations).any(|(situation, case)| is_open(situation, case));
    let is_open = |situation: &Situation, case: &Case| all_rare || is_open(situation, case);
    let open = effects(situations).filter(|(situation, case)| is_open(situation, case));
    for (heading, rows) in by_heading(open.map(|(situation, case)| Row::summary(situation, case)), varies) {
        let section = answer.section(heading.to_string());
        section.blocks = lead_in(heading);
        section.table(rows::table(&rows, varies));
    }
    let mut usual = Vec::new();
    let mut rare = Vec::new();
    for (situation, case) in effects(situations) {
        for possible in case.possibilities(situation) {
            let list = if is_open(situation, case) && possible.supposition.is_empty() {
                &mut usual
            } else {
                &mut rare
            };
            list.push(Row::full(situation, case, &possible));
        }
    }
    add_fold(answer, "Details", "Exact odds and every message", usual, varies);
    add_fold(answer, "Rare cases", "Other states and places", rare, varies);
    add_no_effects(answer, situations, varies);
    identifying::add(answer, situations, varies);
    add_sources(answer, situations, varies);
}

fn add_fold(answer: &mut Answer, title: &str, summary: &str, rows: Vec<Row>, varies: Varies) {
    if rows.is_empty() {
        return;
    }
    let section = answer.section(title).summarise(summary).place(Placement::Folded);
    for (heading, rows) in by_heading(rows.into_iter(), varies) {
        section.add(Block::Label(heading.to_string())).table(rows::table(&rows, varies));
    }
}

fn add_no_effects(answer: &mut Answer, situations: &[Situation], varies: Varies) {
    let unaffected = situations.iter().filter(|situation| situation.effects().is_empty()).collect_vec();
    let by_reason = grouped(unaffected.iter().map(|&situation| (likeliest(situation).1, *situation)));
    let name = |situation: &&Situation| match varies {
        Varies::Wand => situation.wand.to_string(),
        Varies::Target | Varies::Nothing => situation.target.title().to_lowercase(),
    };
    let summary = format::capital(format::first_few(unaffected.iter().map(name), "and"));
    let lines =
        by_reason.iter().map(|(reason, situations)| format!("{}: {reason}", varies.names(situations, "and")));
    if !unaffected.is_empty() {
        answer.section("No effect").summarise(summary).place(Placement::Folded).list(lines);
    }
}

fn add_sources(answer: &mut Answer, situations: &[Situation], varies: Varies) {
    let cited = situations.iter().filter_map(|situation| {
        let cases = situation.effects();
        let sources =
            cases.iter().map(|case| prose(case.source, situation, Style::Brief)).unique().join(", ");
        (!sources.is_empty()).then_some((sources, *situation))
    });
    let by_source = grouped(cited);
    let lines = by_source
        .iter()
        .map(|(sources, situations)| format!("{}: {sources}", varies.names(situations, "and")));
    if !by_source.is_empty() {
        answer.sources_fold().list(lines);
    }
}

/// The likeliest outcome of a situation's first case: what leads up to it, and its words.
fn likeliest(situation: &Situation) -> (Vec<String>, String) {
    let exact = situation.exact();
    let case = exact.cases()[0];
    let possible = case.possibilities(&exact).swap_remove(0);
    let chance = possible.chance;
    let label = Some(prose(case.label, &exact, Style::Brief)).filter(|label| !label.is_empty());
    let often = (!chance.certain()).then(|| percent(chance).often(markup::strong));
    (label.into_iter().chain(often).collect(), possible.summary())
}

/// Makes the page on one wand and one target: its likeliest outcome as the verdict, every outcome in
/// full, and a measure for each amount.
pub fn add_one(answer: &mut Answer, situation: &Situation) {
    let (asides, result) = likeliest(situation);
    let lead = [format::capital(situation.wand), situation.target.title().to_lowercase()]
        .into_iter()
        .chain(asides)
        .join(", ");
    answer.say(format!("{lead}: {result}"));

    let rows_of = |case: &'static Case| {
        case.possibilities(situation).into_iter().map(move |possible| Row::full(situation, case, &possible))
    };
    let rows = situation.cases().into_iter().flat_map(rows_of).collect_vec();
    answer.section(situation.target.title()).table(rows::table(&rows, Varies::Nothing));
    identifying::add(answer, std::slice::from_ref(situation), Varies::Nothing);
    add_sources(answer, std::slice::from_ref(situation), Varies::Nothing);

    let exact = situation.exact();
    let possible = exact.cases().into_iter().flat_map(|case| case.possibilities(&exact)).collect_vec();
    for amount in possible.iter().flat_map(Possibility::amounts).unique() {
        answer.add_measure(amount.measure(&exact));
        if answer.charts.is_empty() {
            answer.chart(amount, amount.extent(&exact));
        }
    }
}
