//! A page per wand and a page per target: the same effects, cut two ways.

use super::condition::Parts;
use super::effects::Possibility;
use super::inputs::{self, AC, CHARGES, CON, FORM, HERO, HP, ITEM, LUCK, ROLE, STACKS, WHERE};
use super::passage::{Passages, likeliest_first, passages};
use super::{Situation, Target, figures, wand_table};
use crate::answer::{Answer, append, format, markup};
use crate::fill;
use crate::link::{Fault, Param, Question, Tool};
use crate::nethack::Version;
use crate::nethack::params::WAND;
use crate::nethack::wand::Aim;
use crate::table;
use std::cell::RefCell;

static TARGET: Param = Param::one("target", "Target", Target::OPTIONS).required();
static ANY_TARGET: Param = Param { required: false, ..TARGET.blank("all") };
static ANY_WAND: Param = Param { required: false, ..WAND.blank("all") };

pub static WAND_PAGE: Tool = Tool {
    slug: "wands",
    name: "Wand",
    title: "What a wand does",
    summary: "Its uses and dangers, and every effect with its odds and messages.",
    subject: Some(&WAND),
    params: &[&ANY_TARGET, &HERO, &FORM, &WHERE, &ITEM, &LUCK, &AC, &HP, &CON, &CHARGES, &ROLE, &STACKS],
    example: "wand=fire",
    offers,
    answer,
    ..Tool::REFERENCE
};

pub static TARGET_PAGE: Tool = Tool {
    slug: "targets",
    name: "Target",
    title: "Every wand on one target",
    summary: "What each wand does to it, with odds and messages.",
    subject: Some(&TARGET),
    params: &[&ANY_WAND, &HERO, &FORM, &WHERE, &ITEM, &LUCK, &AC, &HP, &CON, &CHARGES, &ROLE, &STACKS],
    example: "target=door",
    ..WAND_PAGE
};

pub static TARGETS: Tool = Tool {
    slug: "targets",
    name: "Targets",
    title: "Wands by target",
    summary: "Pick a door, drawbridge, fountain or anything else, and see what every wand does to it.",
    answer: |_| {
        let mut answer = Answer::saying("Pick a target to see what every wand does to it.");
        let mut links = String::new();
        for &target in Target::ALL {
            append(&mut links, "\n", target_link(target));
        }
        answer.section("").list(&links);
        Ok(answer)
    },
    ..Tool::REFERENCE
};

/// Pairings of wand and target that read alike, and so share a section.
struct Group {
    passages: Passages,
    /// Nothing happens, so the group gets only a line, with links for names.
    filler: bool,
    names: String,
}

fn target_link(target: Target) -> String {
    fill!("[{}](targets/{}/)", target.title(), target.slug())
}

/// Each pairing of wand and target that a page covers.
pub fn situations(question: &Question) -> Vec<Situation<'_>> {
    Situation::all(question, question.text(&WAND), question.text(&TARGET))
}

fn offers(question: &Question, input: &str, item: &str) -> bool {
    // A form asks about every switch in turn, so the last page's findings are kept.
    thread_local!(static LAST: RefCell<(String, Vec<&str>)> = const { RefCell::new((String::new(), Vec::new())) });
    let page = fill!("{} {} {}", question.game().slug(), question.text(&WAND), question.text(&TARGET));
    LAST.with_borrow_mut(|last| {
        if last.0 != page {
            *last = (page, inputs::idle(&situations(question)));
        }
        !last.1.contains(&input) && !last.1.contains(&item)
    })
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (situations, mut answer) = (situations(question), Answer::saying(""));
    let (first, by_target) = (&situations[0], question.link.tool == &WAND_PAGE);
    answer.title = match by_target {
        true => fill!("Wand of {}", first.wand.name()),
        false => fill!("{}: every wand", first.target.title()),
    };
    inputs::assume(question, &situations, &mut answer);
    add_sections(&groups(&situations, by_target), &mut answer);
    if situations.len() == 1 {
        answer.say(likeliest(first));
        measure(first, &mut answer);
    }
    if question.has(&WAND) {
        advise(first, &mut answer);
    } else {
        answer.say(effective_wands(&situations));
    }
    answer.note(fill!(
        "A line says so if it identifies the wand or angers a peaceful monster.{}",
        match first.version {
            Version::V343 => "",
            _ => " A wand that you have never seen, having picked it up blind, is not identified.",
        }
    ));
    Ok(answer)
}

fn groups(situations: &[Situation], by_target: bool) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for situation in situations {
        let cases = situation.cases();
        let (passages, filler) = (passages(situation, &cases), cases[0].is_filler());
        let at = groups.iter().position(|group| group.passages == passages).unwrap_or(groups.len());
        if at == groups.len() {
            groups.push(Group { passages, filler, names: String::new() });
        }
        let name = match (by_target, filler) {
            (true, true) => target_link(situation.target),
            (true, false) => situation.target.title(),
            (false, true) => wand_table::link(situation.wand),
            (false, false) => format::capital(situation.wand.name()),
        };
        append(&mut groups[at].names, ", ", name);
    }
    groups
}

fn add_sections(groups: &[Group], answer: &mut Answer) {
    let mut unaffected = String::new();
    for Group { passages, filler, names } in groups {
        if *filler {
            append(&mut unaffected, "\n", fill!("{}: {}", names, &passages[0].0));
            continue;
        }
        let section = answer.section(names.as_str());
        for (paragraph, lines) in passages {
            if !paragraph.is_empty() {
                section.text(paragraph.as_str());
            }
            if !lines.is_empty() {
                section.list(lines);
            }
        }
    }
    if !unaffected.is_empty() {
        answer.section("No effect").list(&unaffected);
    }
}

/// The verdict on a target.
fn effective_wands(situations: &[Situation]) -> String {
    let mut links = Vec::new();
    for situation in situations {
        if !situation.cases()[0].is_filler() {
            links.push(fill!("[{}](?wand={})", situation.wand.name(), situation.wand.slug()));
        }
    }
    let verdict = match links.len() {
        0 => "No wand can affect it.",
        1..=12 => "The wands that matter here: {}.",
        _ => "What each wand does, case by case.",
    };
    fill!(verdict, format::list(&links, "and"))
}

/// A wand's dangers, figures and calculators, and its uses as the verdict unless there is one.
fn advise(situation: &Situation, answer: &mut Answer) {
    for row in &table::rows!("nethack/spoiler/advice.tsv") {
        if row.text(0) == situation.wand.slug() {
            if answer.verdict.is_empty() {
                answer.say(situation.prose(&Parts::parse(row.text(1))));
            }
            if !row.text(2).is_empty() {
                answer.hazard(situation.fill(row.text(2)));
            }
        }
    }
    answer.note(wand_table::summary(situation.wand, situation.version));
    let aimed = match situation.wand.aim() {
        Aim::None => "",
        _ => {
            ", or the odds [against a monster](zap/?wand={slug}&monster=troll) or [yourself](zap-self/?wand={slug})"
        }
    };
    let tools = "Work out [its price](price/?wand={slug}) or [a recharge](recharge/?wand={slug})";
    answer.note(fill!("{}{}.", situation.fill(tools), situation.fill(aimed)));
}

/// The verdict on one wand and one target: the likeliest outcome of its first case.
fn likeliest(situation: &Situation) -> String {
    let (case, exact) = (situation.cases()[0], Situation { open: 0, ..*situation });
    let possible = case.possibilities(&exact);
    let Possibility { outcome, chance, .. } = &possible[likeliest_first(&possible)[0]];
    let mut lead = format::capital(exact.wand.name());
    append(&mut lead, ", ", exact.target.choice().label());
    append(&mut lead, ", ", exact.prose(&case.label).to_ascii_lowercase());
    if !chance.certain() {
        append(&mut lead, ", ", format::often(*chance, markup::strong));
    }
    fill!("{}: {}", lead, exact.prose(&outcome.result))
}

/// Makes a measure of each amount that can come up, and draws the first that varies.
fn measure(situation: &Situation, answer: &mut Answer) {
    let exact = Situation { open: 0, ..*situation };
    for case in &exact.cases() {
        for possible in &case.possibilities(&exact) {
            for (condition, text) in &possible.outcome.result.0 {
                for figure in &figures::split(if condition.holds(exact.facts) { text } else { "" }) {
                    if figure.is_amount() {
                        let measure = exact.amount(figure).0;
                        let name = measure.name.clone();
                        if answer.odds.get(&name).outcomes.is_empty() {
                            answer.odds.measures.push(measure);
                        }
                        if answer.charts.is_empty() {
                            answer.chart(&name, &name);
                        }
                    }
                }
            }
        }
    }
}
