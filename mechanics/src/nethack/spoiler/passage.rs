//! The cases of one wand and one target, in words.

use super::condition::Facts;
use super::effects::{Case, Possibility};
use super::{Situation, switch};
use crate::answer::append;
use crate::fill;
use crate::link::spelling;
use crate::nethack::Version;

/// Later names of the functions that `effects.tsv` cites.
static RENAMED: [(Version, &str, &str); 4] = [
    (Version::V367, "zap.c:buzz", "zap.c:dobuzz"),
    (Version::V367, "teleport.c:tele", "teleport.c:scrolltele"),
    (Version::V367, "zap.c:burn_floor_paper", "zap.c:burn_floor_objects"),
    (Version::V500, "zap.c:destroy_item", "zap.c:destroy_items"),
];

/// Paragraphs, each with the lines of a list that follows it. Either may be empty.
pub type Passages = Vec<(String, String)>;

/// The outcomes that can happen, then those that an open switch would bring.
pub fn likeliest_first(possible: &[Possibility]) -> Vec<usize> {
    spelling::ranked(possible.len(), &|at| {
        Some(if possible[at].needs.is_empty() { -possible[at].chance.yes } else { 0.0 })
    })
}

/// Each case, then the sources of them all.
pub fn passages(situation: &Situation, cases: &[&Case]) -> Passages {
    let (mut passages, mut sources) = (Vec::new(), Vec::new());
    for case in cases {
        passages.push(passage(situation, case));
        let source = source(situation, case);
        if !sources.contains(&source) {
            sources.push(source);
        }
    }
    passages.push((fill!("Source: {}", sources.join(", ")), String::new()));
    passages
}

/// A case's label and its outcomes. An outcome that is certain follows the label at once.
fn passage(situation: &Situation, case: &Case) -> (String, String) {
    let (possible, mut heading, mut lines) =
        (case.possibilities(situation), situation.prose(&case.label), String::new());
    if !heading.is_empty() {
        heading = fill!("[{}.](*)", heading);
    }
    // Side effects that all outcomes share are said once.
    let shared = side_effects(&possible[0]);
    let once = !heading.is_empty() && possible.iter().all(|other| side_effects(other) == shared);
    for &at in &likeliest_first(&possible) {
        let possible = &possible[at];
        let mut line = line(possible);
        line += if once { "" } else { side_effects(possible) };
        match possible.needs.is_empty() && possible.chance.certain() {
            true => append(&mut heading, " ", line),
            false => append(&mut lines, "\n", line),
        }
    }
    heading += if once { shared } else { "" };
    (heading, lines)
}

/// A case's source function, by its name in this version.
fn source(situation: &Situation, case: &Case) -> String {
    let source = situation.prose(&case.source);
    let renamed = RENAMED.iter().find(|renamed| situation.version >= renamed.0 && source == renamed.1);
    renamed.map_or(source, |renamed| renamed.2.into())
}

fn line(Possibility { outcome, chance, situation, needs }: &Possibility) -> String {
    let (mut line, result) = (String::new(), situation.prose(&outcome.result));
    if !needs.is_empty() {
        line = fill!(if chance.certain() { "If {}:" } else { "If {}," }, needs);
    }
    if !chance.certain() {
        append(
            &mut line,
            " ",
            fill!(if result.contains("ou die") { "[{}](!):" } else { "[{}](*):" }, *chance),
        );
    }
    append(&mut line, " ", result);
    for (message, needs) in &situation.pieces(&outcome.messages) {
        append(&mut line, " ", fill!(if needs.is_empty() { "`{}`" } else { "`{}` (if {})" }, message, needs));
    }
    line
}

/// Whether it identifies the wand and angers a peaceful, each after a space.
fn side_effects(Possibility { outcome, situation, .. }: &Possibility) -> &'static str {
    let (facts, unseen) = (situation.facts, situation.open & switch::implied(switch::named("blind")));
    let identifies = outcome.identifies.holds(facts);
    let even_unseen = outcome.identifies.holds(facts | Facts::from(unseen));
    match (identifies, even_unseen, outcome.angers.holds(facts)) {
        (false, _, false) => "",
        (false, _, true) => " [Angers.](!)",
        (true, false, false) => " [Identifies, if seen.](+)",
        (true, false, true) => " [Identifies, if seen.](+) [Angers.](!)",
        (true, true, false) => " [Identifies.](+)",
        (true, true, true) => " [Identifies.](+) [Angers.](!)",
    }
}
