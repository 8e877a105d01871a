//! Which uses identify a wand, and which anger a peaceful monster, said once for a whole page.

use super::names::Varies;
use crate::answer::{Answer, Placement, markup};
use crate::nethack::spoiler::effects::{Case, Identifies, Possibility};
use crate::nethack::spoiler::situation::Situation;
use crate::nethack::spoiler::text::{Style, prose};
use indexmap::IndexMap;
use itertools::Itertools;
use zapwise_rules::nethack::Version;

const VERDICTS: [(Identifies, &str); 3] = [
    (Identifies::Yes, "Identifies the wand"),
    (Identifies::IfSeen, "Identifies it if you see it"),
    (Identifies::No, "Does not identify it"),
];

pub fn add(answer: &mut Answer, situations: &[Situation], varies: Varies) {
    let outcomes = |situation: &Situation| {
        situation
            .cases()
            .iter()
            .filter(|case| !case.aside)
            .flat_map(|case| case.possibilities(situation))
            .collect_vec()
    };
    let counts = situations.iter().flat_map(outcomes).map(|possible| possible.identifies()).counts();
    let commonest = VERDICTS.into_iter().max_by_key(|(verdict, _)| counts.get(verdict));
    let Some((usual, usual_words)) = commonest else { return };

    let line = |words: &str, test: &dyn Fn(&Case, &Possibility) -> bool| {
        let uses = uses(situations, varies, test);
        (!uses.is_empty()).then(|| format!("{} {}.", markup::strong(format!("{words}:")), uses.join("; ")))
    };
    let others = VERDICTS.into_iter().filter(|(verdict, _)| *verdict != usual);
    let mut lines = others
        .filter_map(|(verdict, words)| line(words, &|case, each| !case.aside && each.identifies() == verdict))
        .collect_vec();
    let rest = if lines.is_empty() { "everything on this page" } else { "everything else" };
    lines.push(format!("{} {rest}.", markup::strong(format!("{usual_words}:"))));
    lines.extend(line("Angers a peaceful monster", &|_, each| each.angers()));
    if situations.iter().any(|situation| situation.version > Version::V343) {
        lines.push("A wand that you have never seen, having picked it up blind, is not identified.".into());
    }
    answer.section("Side effects").summarise("Identifying and angering").place(Placement::Folded).list(lines);
}

/// The names of the cases whose outcomes pass a test. Where only some do, those are named too.
fn uses(situations: &[Situation], varies: Varies, test: &dyn Fn(&Case, &Possibility) -> bool) -> Vec<String> {
    let mut by_case: IndexMap<(String, Vec<String>), Vec<Situation>> = IndexMap::new();
    for situation in situations {
        for case in situation.cases() {
            let possible = case.possibilities(situation);
            let words = |each: &Possibility| match each.supposition.in_words() {
                Some(supposed) => format!("if {supposed}"),
                None => format!("“{}”", each.summary()),
            };
            let which = match possible.iter().filter(|each| test(case, each)).collect_vec() {
                none if none.is_empty() => continue,
                all if all.len() == possible.len() => Vec::new(),
                some => some.into_iter().map(words).unique().collect(),
            };
            by_case.entry((prose(case.label, situation, Style::Brief), which)).or_default().push(*situation);
        }
    }
    let name =
        |((label, which), situations): (&(String, Vec<String>), &Vec<Situation>)| match which.is_empty() {
            true => varies.title(situations, label),
            false => format!("{} ({})", varies.title(situations, label), which.join(" or ")),
        };
    by_case.iter().map(name).collect()
}
