//! A page per wand and a page per target: the same effects, cut two ways.

use super::condition::{Facts, Parts, fact};
use super::effects::{Case, Possibility};
use super::figures::figures_in;
use super::situation::{self, AC, CHARGES, CON, FORM, HERO, HP, ITEM, LUCK, ROLE, STACKS, WHERE};
use super::{Situation, Target, wand_table};
use crate::answer::{Answer, Block, format, markup};
use crate::fill;
use crate::link::{Fault, Param, Question, Tool, spelling};
use crate::nethack::params::WAND;
use crate::nethack::{Version, Wand};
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
        answer.section("").add(Block::List(Target::ALL.iter().map(|target| target_link(*target)).collect()));
        Ok(answer)
    },
    ..Tool::REFERENCE
};

/// Later names of the functions that `effects.tsv` cites.
const RENAMED: [(Version, &str, &str); 4] = [
    (Version::V367, ":buzz", ":dobuzz"),
    (Version::V367, ":tele", ":scrolltele"),
    (Version::V367, ":burn_floor_paper", ":burn_floor_objects"),
    (Version::V500, ":destroy_item", ":destroy_items"),
];

/// Pairings of wand and target that read alike, and so share a section.
struct Group {
    blocks: Vec<Block>,
    filler: bool,
    titles: Vec<String>,
    links: Vec<String>,
}

fn target_link(target: Target) -> String {
    markup::link(target.title(), ["targets/", target.slug(), "/"].concat())
}

/// Each pairing of wand and target that a page covers.
pub fn situations(question: &Question) -> Vec<Situation<'_>> {
    let covers = |param, slug| ["", slug].contains(&question.text(param));
    let mut situations = Vec::new();
    for wand in Wand::of(Version::of(question)).into_iter().filter(|wand| covers(&WAND, wand.slug())) {
        for &target in Target::ALL.iter().filter(|target| covers(&TARGET, target.slug())) {
            situations.push(Situation::new(question, wand, target));
        }
    }
    situations
}

fn offers(question: &Question, input: &str, item: &str) -> bool {
    // A form asks about every switch in turn, so the last question's findings are kept.
    thread_local!(static LAST: RefCell<Option<(Question, Vec<Facts>, Facts)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|last| last.0 != *question);
        let (_, facts, switches) = last.get_or_insert_with(|| {
            let situations = situations(question);
            let switches = situations.iter().fold(0, |all, situation| all | situation.switches_that_matter());
            (question.clone(), situations.iter().map(|situation| situation.facts).collect(), switches)
        });
        situation::offers(facts, *switches, input, item)
    })
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (situations, mut answer) = (situations(question), Answer::default());
    let (first, by_target) = (&situations[0], question.link.tool == &WAND_PAGE);
    let name = |situation: &Situation| match by_target {
        true => (situation.target.title(), target_link(situation.target)),
        false => (format::capital(situation.wand.name()), wand_table::link(situation.wand)),
    };
    answer.title = if by_target {
        ["Wand of ", &first.wand.name()].concat()
    } else {
        first.target.title() + ": every wand"
    };
    situation::assume(
        question,
        &situations.iter().map(|situation| situation.facts).collect::<Vec<_>>(),
        &mut answer,
    );

    let mut groups: Vec<Group> = Vec::new();
    let mut effective = Vec::new();
    for situation in &situations {
        let (cases, (title, link)) = (situation.cases(), name(situation));
        let (blocks, filler) = (blocks(situation, &cases), cases[0].is_filler());
        let narrowed = || markup::link(situation.wand.name(), ["?wand=", situation.wand.slug()].concat());
        effective.extend((!filler).then(narrowed));
        let at = groups.iter().position(|group| group.blocks == blocks).unwrap_or_else(|| {
            groups.push(Group { blocks, filler, titles: Vec::new(), links: Vec::new() });
            groups.len() - 1
        });
        groups[at].titles.push(title);
        groups[at].links.push(link);
    }
    let mut others = Vec::new();
    for Group { blocks, filler, titles, links } in groups {
        match blocks.first() {
            Some(Block::Text(text)) if filler => others.push([&links.join(", "), ": ", text].concat()),
            _ => answer.section(titles.join(", ")).blocks = blocks,
        }
    }
    if !others.is_empty() {
        answer.section("No effect").add(Block::List(others));
    }

    answer.verdict = match effective.len() {
        0 => "No wand can affect it.".into(),
        1..=12 => fill!("The wands that matter here: {}.", format::list(&effective, "and")),
        _ => "What each wand does, case by case.".into(),
    };
    if question.has(&WAND) {
        advise(first, &mut answer);
    }
    if situations.len() == 1 {
        focus(first, &mut answer);
    }
    let mut legend = String::from("A line says so if it identifies the wand or angers a peaceful monster.");
    if first.version > Version::V343 {
        legend += " A wand that you have never seen, having picked it up blind, is not identified.";
    }
    answer.note(legend);
    Ok(answer)
}

/// A wand's uses, dangers, figures and calculators.
fn advise(situation: &Situation, answer: &mut Answer) {
    let rows = table::rows!("nethack/spoiler/advice.tsv");
    for row in rows.iter().filter(|row| row.text(0) == situation.wand.slug()) {
        answer.verdict = situation.prose(&Parts::parse(row.text(1)));
        answer.hazards.extend(Some(situation.fill(row.text(2))).filter(|danger| !danger.is_empty()));
    }
    answer.note(wand_table::summary(situation.wand, situation.version));
    let mut tools =
        String::from("Work out [its price](price/?wand={slug}) or [a recharge](recharge/?wand={slug})");
    if !situation.is("nodir") {
        tools += ", or the odds [against a monster](zap/?wand={slug}&monster=troll) or [yourself](zap-self/?wand={slug})";
    }
    answer.note(tools.replace("{slug}", situation.wand.slug()) + ".");
}

/// For one wand and one target: the likeliest outcome as the verdict, and the odds of its amounts.
fn focus(situation: &Situation, answer: &mut Answer) {
    let (cases, exact) = (situation.cases(), Situation { open: 0, ..*situation });
    for (at, case) in cases.iter().enumerate() {
        let mut likeliest = 0.0;
        for Possibility { outcome, chance, .. } in case.possibilities(&exact) {
            if at == 0 && chance.yes > likeliest {
                likeliest = chance.yes;
                let (label, result) =
                    (exact.prose(&case.label).to_ascii_lowercase(), exact.prose(&outcome.result));
                let mut lead =
                    [&format::capital(situation.wand.name()), ", ", &situation.target.choice().label()]
                        .concat();
                for aside in [
                    label,
                    if chance.certain() { String::new() } else { format::often(chance, markup::strong) },
                ] {
                    lead += if aside.is_empty() { "" } else { ", " };
                    lead += &aside;
                }
                answer.verdict = lead + ": " + &result;
            }
            for (_, text) in outcome.result.0.iter().filter(|part| part.0.holds(situation.facts)) {
                for amount in
                    figures_in(text).into_iter().filter_map(|(name, unit)| situation.amount(name, unit))
                {
                    let measure = amount.measure();
                    if answer.odds.get(&measure.name).outcomes.is_empty() {
                        let name = measure.name.clone();
                        answer.odds.measures.push(measure);
                        if answer.charts.is_empty() {
                            answer.chart(&name, &name);
                        }
                    }
                }
            }
        }
    }
}

/// Each case with the outcomes that can happen, then those that an open switch would bring.
fn blocks(situation: &Situation, cases: &[&Case]) -> Vec<Block> {
    let (mut blocks, mut sources) = (Vec::new(), Vec::new());
    for case in cases {
        let (possible, label) = (case.possibilities(situation), situation.prose(&case.label));
        let ordinary = possible.iter().filter(|possible| possible.needs.is_empty()).count();
        let mut heading = if label.is_empty() { label } else { markup::strong(label + ".") };
        // Side effects that all outcomes share are said once.
        let shared = side_effects(&possible[0]);
        let once = possible.len() > 1
            && !heading.is_empty()
            && possible.iter().all(|other| side_effects(other) == shared);
        let likeliest_first = |at: usize| {
            Some(if possible[at].needs.is_empty() { -possible[at].chance.yes } else { at as f64 })
        };
        let mut lines = Vec::new();
        for at in spelling::ranked(possible.len(), &likeliest_first) {
            lines.push(line(&possible[at]) + &if once { String::new() } else { side_effects(&possible[at]) });
        }
        if ordinary == 1 {
            heading = [heading, lines.remove(0)].join(" ").trim().into();
        }
        heading += if once { &shared } else { "" };
        blocks.extend((!heading.is_empty()).then_some(Block::Text(heading)));
        blocks.extend((!lines.is_empty()).then_some(Block::List(lines)));
        let source = source(situation, &case.source);
        if !case.is_filler() && !sources.contains(&source) {
            sources.push(source);
        }
    }
    blocks.extend((!sources.is_empty()).then(|| Block::Text(["Source: ", &sources.join(", ")].concat())));
    blocks
}

/// A source function by its name in this version.
pub fn source(situation: &Situation, source: &Parts) -> String {
    let mut source = situation.prose(source);
    for (since, old, new) in RENAMED {
        if situation.version >= since && source.ends_with(old) {
            source = source.replace(old, new);
        }
    }
    source
}

fn line(Possibility { outcome, chance, situation, needs }: &Possibility) -> String {
    let (mut words, result) = (Vec::new(), situation.prose(&outcome.result));
    if !needs.is_empty() {
        words.push(["If ", needs, if chance.certain() { ":" } else { "," }].concat());
    }
    if !chance.certain() {
        let mark = if result.contains("ou die") { markup::bad } else { markup::strong };
        words.push(mark(&format::percent(*chance)) + ":");
    }
    words.push(result);
    for (message, needs) in situation.pieces(&outcome.messages) {
        words.push(["`", &message, "`"].concat());
        words.extend((!needs.is_empty()).then(|| ["(if ", &needs, ")"].concat()));
    }
    words.join(" ")
}

/// Whether it identifies the wand and angers a peaceful, each after a space.
fn side_effects(Possibility { outcome, situation, .. }: &Possibility) -> String {
    let unseen = situation.facts | situation.open & (fact("blind") | fact("unseen"));
    let identifies = match outcome.identifies.as_ref().filter(|flag| flag.holds(situation.facts)) {
        Some(flag) if flag.holds(unseen) => " [Identifies.](+)",
        Some(_) => " [Identifies, if seen.](+)",
        None => "",
    };
    let angers = outcome.angers.as_ref().is_some_and(|flag| flag.holds(situation.facts));
    [identifies, if angers { " [Angers.](!)" } else { "" }].concat()
}
