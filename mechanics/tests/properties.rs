//! What holds for every tool, on seeded random questions.

use crate::random_links::{RandomLinks, all_tools};
use crate::support::check_sample;
use rand::RngExt;
use rand::seq::IndexedRandom;
use zapwise_mechanics::answer::Block;
use zapwise_mechanics::answer::markup::{self, Mark};
use zapwise_mechanics::wire::Wire;
use zapwise_mechanics::{Answer, Effort, Link, ask, ask_at_once, ask_with};

/// Answers to `count` random links for each tool. Most must be accepted, or little is tested.
fn answers(seed: u64, count: usize) -> Vec<(Link, Answer)> {
    let (mut links, mut answers) = (RandomLinks::new(seed, false), Vec::new());
    for (game, tool) in all_tools() {
        let before = answers.len();
        for _ in 0..40 * count {
            let link = links.link(game, tool);
            answers.extend(ask(&link.to_string()).ok().map(|answer| (link, answer)));
            if answers.len() == before + count {
                break;
            }
        }
        assert_eq!(answers.len(), before + count, "too few random links for {}/{}", game.slug(), tool.slug);
    }
    answers
}

fn texts(answer: &Answer) -> Vec<&String> {
    let mut texts = vec![&answer.verdict];
    texts.extend(answer.assumptions.iter().chain(&answer.hazards).chain(&answer.notes));
    texts.extend(answer.why.iter().flat_map(|step| [&step.label, &step.working, &step.result]));
    for block in answer.sections.iter().flat_map(|section| &section.blocks) {
        match block {
            Block::Text(text) => texts.push(text),
            Block::List(items) => texts.extend(items),
            Block::Table(table) => texts.extend(table.rows.iter().flatten()),
            _ => {}
        }
    }
    texts
}

#[test]
fn every_distribution_sums_to_one() {
    for (link, answer) in answers(1, 25) {
        for measure in &answer.odds.measures {
            let total: f64 = measure.outcomes.iter().map(|outcome| outcome.1).sum();
            assert!((total - 1.0).abs() < 1e-9, "{link}: {} sums to {total}", measure.name);
        }
    }
}

#[test]
fn the_sampler_agrees_with_the_solver() {
    for (link, answer) in answers(2, 12) {
        if let Some(sample) = answer.simulate(7, 4_000) {
            check_sample(&answer.odds, &sample).unwrap_or_else(|fault| panic!("{link}: {fault}"));
        }
    }
}

#[test]
fn a_seed_replays_its_roll() {
    for (link, answer) in answers(3, 3) {
        assert_eq!(answer.roll(11), ask(&answer.link).unwrap().roll(11), "{link}");
    }
}

#[test]
fn the_canonical_link_asks_the_same_question() {
    for (link, answer) in answers(4, 10) {
        let reread = Link::parse(&answer.link).and_then(|link| link.question());
        assert_eq!(reread, link.question(), "{link}");
        assert_eq!(ask(&format!("({}).", answer.link)).map(|again| again.link), Ok(answer.link));
    }
}

#[test]
fn answers_are_whole_and_their_links_lead_somewhere() {
    let mut followed = std::collections::HashSet::new();
    for (link, answer) in answers(5, 12) {
        assert!(!answer.verdict.is_empty(), "{link} has no verdict");
        for name in answer.charts.iter().map(|chart| &chart.measure) {
            assert!(!answer.odds.get(name).outcomes.is_empty(), "{link} charts a missing {name}");
        }
        for text in texts(&answer).into_iter().chain(answer.messages.iter().map(|message| &message.0)) {
            let plain = markup::plain(text);
            assert!(
                !["{}", "{mon", "{Mon", "](", "NaN"].iter().any(|slip| plain.contains(slip)),
                "{link}: {text}"
            );
            for (mark, _) in markup::spans(text) {
                match mark {
                    Mark::Field(name) => {
                        assert!(link.tool.param(name).is_some() || link.tool.open.is_some(), "{link}: {text}")
                    }
                    Mark::Link(target) if !target.contains("://") && followed.insert(link.follow(target)) => {
                        let target = Link::parse(&link.follow(target))
                            .unwrap_or_else(|fault| panic!("{link}: {text}: {fault}"));
                        let faults = target.check().1;
                        assert!(
                            target.inputs.is_empty() || faults.is_empty(),
                            "{link} leads to {target}: {}",
                            faults[0]
                        );
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn no_link_panics() {
    let junk = [
        "",
        "%",
        "%ff",
        "&",
        "=",
        ",",
        ":",
        "-",
        ".",
        "0",
        "-1",
        "99999999999",
        "é",
        "💥",
        "<b>",
        ")",
        "/",
        "?",
        " ",
        "h",
        "9",
    ];
    let (mut links, mut refused) = (RandomLinks::new(6, false), 0);
    for (game, tool) in all_tools() {
        for _ in 0..60 {
            let mut text = links.link(game, tool).to_string();
            let at = links.rng.random_range(game.slug().len()..=text.len());
            let end = (at + links.rng.random_range(0..4)).min(text.len());
            text.replace_range(at..end, junk.choose(&mut links.rng).unwrap());
            if let Err(fault) = ask_with(&text, Effort::Quick) {
                assert!(!fault.message.is_empty(), "{text}");
                refused += 1;
            }
        }
    }
    assert!(refused > 0);
}

#[test]
fn an_answer_given_at_once_is_the_one_that_a_worker_would_give() {
    let bytes = |answer: Answer| answer.to_bytes();
    let (mut given, mut put_off) = (0, 0);
    for extreme in [false, true] {
        let mut links = RandomLinks::new(9, extreme);
        for (game, tool) in all_tools() {
            for _ in 0..12 {
                // Smaller numbers, so that it is the work that decides.
                let link = links.link(game, tool).to_string().replace("9999", "999");
                let Some(result) = ask_at_once(&link) else {
                    put_off += 1;
                    continue;
                };
                assert_eq!(result.map(bytes), ask_with(&link, Effort::Quick).map(bytes), "{link}");
                given += 1;
            }
        }
    }
    assert!(given > 1000 && put_off > 20, "{given} given, {put_off} put off");
}

#[test]
fn a_question_that_is_put_off_is_still_answered_exactly() {
    let link = "nethack-3.4.3/zap/?wand=fire&monster=troll&hp=300&wall=2&wall-behind=1&zaps=9&hero-hp=400";
    assert!(ask_at_once(link).is_none());
    assert_eq!(ask(link).unwrap().odds.get("killed").trials, 0);
}
