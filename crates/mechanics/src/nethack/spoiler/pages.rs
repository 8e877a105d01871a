//! A page for each wand and for each target: the same effects, cut two ways.

use super::effects::{Case, Identifies, Possibility};
use super::inputs::Selection;
use super::situation::Situation;
use super::target::{TARGET, WandTarget};
use super::text::{self, prose};
use crate::answer::{Answer, Error, Work};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::params::{GAMES, WAND};
use crate::param::{One, Param};
use crate::text::format::{self, percent};
use itertools::Itertools;
use zapwise_rules::nethack::Wand;

const ANY_TARGET: Param<One<WandTarget>> = TARGET.blank("all");
const ANY_WAND: Param<One<Wand>> = WAND.blank("all");

pub static WAND_PAGE: Tool = Tool {
    slug: "wands",
    name: "Wand",
    title: "What a wand does",
    summary: "Its uses and dangers, and every effect with its odds and messages.",
    subject: Some(&WAND),
    example: "wand=fire",
    ..Tool::reference(
        GAMES,
        &Logic {
            read: |link: &mut Reader<'_>| {
                let wand = link.required(&WAND);
                let target = link.optional(&ANY_TARGET);
                Some((Selection::read(link, wand, target)?, true))
            },
            answer,
        },
    )
};
pub static TARGET_PAGE: Tool = Tool {
    slug: "targets",
    name: "Target",
    title: "Every wand on one target",
    summary: "What each wand does to it, with odds and messages.",
    subject: Some(&TARGET),
    example: "target=door",
    ..Tool::reference(
        GAMES,
        &Logic {
            read: |link: &mut Reader<'_>| {
                let target = link.required(&TARGET);
                let wand = link.optional(&ANY_WAND);
                Some((Selection::read(link, wand, target)?, false))
            },
            answer,
        },
    )
};

fn answer((selection, by_target): &(Selection, bool), _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::default();
    selection.assume(&mut answer);
    for situation in &selection.situations {
        let section = answer.section(if *by_target {
            situation.target.title()
        } else {
            format::capital(situation.wand)
        });
        for case in situation.cases() {
            section.list(passage(situation, case));
        }
        section.text(format!(
            "Source: {}",
            situation.cases().iter().map(|case| prose(case.source, situation)).unique().join(", ")
        ));
    }
    if let [situation] = &selection.situations[..] {
        let exact = situation.exact();
        let possible = exact.cases().into_iter().flat_map(|case| case.possibilities(&exact)).collect_vec();
        for amount in possible.iter().flat_map(Possibility::amounts).unique() {
            answer.add_measure(amount.measure(&exact));
        }
    }
    Ok(answer)
}

fn passage(situation: &Situation, case: &Case) -> Vec<String> {
    let possible = case.possibilities(situation);
    let mut heading = prose(case.label, situation);
    if !heading.is_empty() {
        heading += ".";
    }
    let side = |p: &Possibility| {
        format!(
            "{}{}",
            match p.identifies() {
                Identifies::Yes => " Identifies.",
                Identifies::IfSeen => " Identifies, if seen.",
                Identifies::No => "",
            },
            if p.angers() { " Angers." } else { "" }
        )
    };
    let once = !heading.is_empty() && possible.iter().map(side).all_equal();
    let mut lines = Vec::new();
    for p in &possible {
        let mut words = Vec::new();
        words.extend(
            p.supposition.in_words().map(|w| format!("If {w}{}", if p.chance.certain() { ":" } else { "," })),
        );
        words.extend((!p.chance.certain()).then(|| format!("{}:", percent(p.chance))));
        words.push(prose(p.outcome.result, &p.situation));
        words.extend(
            text::filled(p.outcome.messages, &p.situation)
                .into_iter()
                .map(|(m, s)| s.in_words().map_or(m.clone(), |w| format!("{m} (if {w})"))),
        );
        let line = words.join(" ") + &if once { String::new() } else { side(p) };
        if p.supposition.is_empty() && p.chance.certain() {
            heading = format!("{heading} {line}").trim().into()
        } else {
            lines.push(line)
        }
    }
    if once {
        heading += &side(&possible[0]);
    }
    lines.extend(Some(heading).filter(|h| !h.is_empty()));
    lines
}
