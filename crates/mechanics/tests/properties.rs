//! What holds for every tool, on seeded random questions.

mod support;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::collections::HashSet;
use support::check_sample;
use support::random_links::{RandomLinks, Reach, all_tools};
use support::reading::{items, targets, texts};
use zapwise_mechanics::answer::markup::{self, Mark};
use zapwise_mechanics::link::{Editor, Layout, Presence};
use zapwise_mechanics::param::Problem;
use zapwise_mechanics::{Answer, Detail, Link, ask, ask_at_once, ask_with};

/// Answers to `count` random links for each tool. Enough must be accepted, or little is tested.
fn answers(seed: u64, count: usize) -> impl Iterator<Item = (Link, Answer)> {
    let mut links = RandomLinks::new(seed, Reach::Ordinary);
    all_tools().flat_map(move |(game, tool)| {
        let tried = (0..40 * count).map(|_| links.link(game, tool));
        let answered = tried.filter_map(|link| ask(&link.to_string()).ok().map(|answer| (link, answer)));
        let answers = answered.take(count).collect_vec();
        assert_eq!(answers.len(), count, "too few random links for {}/{}", game.slug(), tool.slug);
        answers
    })
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = faults.into_iter().collect_vec();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.iter().take(60).join("\n"));
}

/// What is wrong with an answer's own parts.
fn flaws(link: &Link, answer: &Answer) -> Vec<String> {
    let mut flaws = Vec::new();
    let mut require = |holds: bool, flaw: &dyn Fn() -> String| flaws.extend((!holds).then(flaw));
    require(!answer.verdict.is_empty(), &|| "no verdict".into());
    require(answer.headline.figures.len() <= 3, &|| "more than three figures".into());
    for measure in &answer.odds.measures {
        let total: f64 = measure.outcomes.iter().map(|(_, chance)| chance).sum();
        require((total - 1.0).abs() < 1e-9, &|| format!("{} sums to {total}", measure.name));
    }
    for chart in &answer.charts {
        require(answer.odds.find(&*chart.measure).is_some(), &|| {
            format!("charts a missing {}", chart.measure)
        });
    }
    for item in items(answer) {
        let total: f64 = item.bar.iter().map(|(_, share)| share).sum();
        require(total < 1.0 + 1e-6, &|| format!("the bar of {} sums to {total}", item.title));
    }
    let own = link.tool.all_params();
    // A notebook's inputs are named by the looks of its wands.
    let is_input =
        |name: &str| link.tool.editor == Editor::Notebook || own.iter().any(|param| param.name == name);
    for name in &answer.unset {
        require(is_input(name), &|| format!("asks for {name}"));
    }
    for text in texts(answer) {
        let plain = markup::plain(&text);
        require(!["{}", "{mon", "{Mon", "](", "NaN"].iter().any(|slip| plain.contains(slip)), &|| {
            text.to_string()
        });
        for (mark, _) in text.spans() {
            if let Mark::Field(name) = mark {
                let is_anchor = answer
                    .sections
                    .iter()
                    .any(|section| zapwise_mechanics::text::spelling::slug(&section.title) == name);
                require(is_input(name) || is_anchor, &|| format!("no input {name} for {text}"));
            }
        }
    }
    flaws
}

/// Why an address inside the site is no page, if it is none.
fn dead_end(address: &str) -> Option<String> {
    let link = match Link::parse(address) {
        Ok(link) => link,
        Err(fault) => return Some(fault.to_string()),
    };
    // A form may open with what it needs still to be picked, but a page needs its subject.
    let is_form = link.tool.layout == Layout::Calculator;
    let faults = link.form().faults;
    faults
        .into_iter()
        .find(|fault| !(is_form && fault.problem == Problem::Missing))
        .map(|fault| fault.to_string())
}

#[test]
fn answers_are_whole_and_every_link_in_them_leads_to_a_page() {
    /// A long table's links are much the same in every answer of a tool, so past this many, each
    /// is followed from only one of them.
    const ALWAYS_FOLLOWED: usize = 25;
    let mut met = HashSet::new();
    let mut followed = HashSet::new();
    let mut faults = Vec::new();
    for (link, answer) in answers(5, 6) {
        faults.extend(flaws(&link, &answer).into_iter().map(|flaw| format!("{link}: {flaw}")));
        let here = Link::parse(&answer.link).unwrap();
        for (at, target) in targets(&answer).into_iter().unique_by(ToString::to_string).enumerate() {
            if !met.insert((link.tool.title, target.to_string())) && at >= ALWAYS_FOLLOWED {
                continue;
            }
            let address = here.follow(&target);
            if followed.insert(address.clone()) {
                faults.extend(dead_end(&address).map(|fault| format!("{link} leads to {address}: {fault}")));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn the_sampler_agrees_with_the_solver() {
    let disagreement = |(link, answer): (Link, Answer)| {
        check_sample(&answer.odds, &answer.simulate(7, 4_000)?).err().map(|fault| format!("{link}: {fault}"))
    };
    assert_none(answers(2, 5).filter_map(disagreement));
}

#[test]
fn a_canonical_link_gives_the_same_answer_and_a_seed_the_same_roll() {
    for (link, answer) in answers(3, 2) {
        let again = ask(&answer.link).unwrap();
        assert_eq!(support::json(&again), support::json(&answer), "{link}");
        assert_eq!(again.roll(11), answer.roll(11), "{link}");
    }
}

#[test]
fn an_answer_given_at_once_is_the_one_that_a_worker_would_give() {
    let whole = |answer: Answer| serde_json::to_string(&answer).unwrap();
    let mut given = 0;
    let mut put_off = 0;
    for reach in [Reach::Ordinary, Reach::Extreme] {
        let mut links = RandomLinks::new(9, reach);
        for (game, tool) in all_tools().flat_map(|tool| [tool; 6]) {
            // Smaller numbers, so that it is the work that decides.
            let link = links.link(game, tool).to_string().replace("9999", "999");
            let Some(result) = ask_at_once(&link) else {
                put_off += 1;
                continue;
            };
            assert!(result.map(whole) == ask_with(&link, Detail::Quick).map(whole), "{link}");
            given += 1;
        }
    }
    assert!(given > 500 && put_off > 10, "{given} given, {put_off} put off");
}

#[test]
fn a_question_that_is_put_off_is_still_answered_exactly() {
    let link = "nethack-3.4.3/zap/?wand=fire&monster=troll&hp=300&wall=2&wall-behind=1&zaps=9&hero-hp=400";
    assert!(ask_at_once(link).is_none());
    assert_eq!(ask(link).unwrap().odds.get("killed").trials, 0);
}

/// A link to any tool, which the tool may refuse.
fn any_link() -> impl Strategy<Value = Link> {
    let reach = select(&[Reach::Ordinary, Reach::Extreme][..]);
    (select(all_tools().collect_vec()), any::<u64>(), reach)
        .prop_map(|((game, tool), seed, reach)| RandomLinks::new(seed, reach).link(game, tool))
}

const JUNK: &[&str] = &[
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

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_canonical_link_reads_back_as_itself(
        link in any_link(),
        (before, after) in select(&[("", ""), ("(", ")."), ("<https://example.org/zapwise/", ">"), ("/", "#answer")][..]),
    ) {
        if let Ok(question) = link.question() {
            let reread = Link::parse(&format!("{before}{question}{after}")).and_then(|link| link.question());
            prop_assert_eq!(reread, Ok(question));
        }
    }

    #[test]
    fn the_order_of_inputs_does_not_matter(link in any_link(), by in any::<Index>()) {
        let mut turned = link.clone();
        turned.inputs.rotate_left(by.index(link.inputs.len() + 1));
        // The first wand of a notebook is the one that is open.
        if link.tool.editor == Editor::None && link.form().valid.inputs.iter().all(|(name, _)| link.tool.param(name).is_some()) {
            prop_assert_eq!(turned.question().ok(), link.question().ok());
        }
    }

    #[test]
    fn stating_a_default_changes_nothing(link in any_link()) {
        let mut stated = link.clone();
        for field in link.form().fields.iter().filter(|field| field.text.is_none() && field.param.exists_in(link.game)) {
            if let (Presence::Default(default), None) = (&field.presence, field.param.rival) {
                stated.inputs.push((field.param.name.into(), default.clone()));
            }
        }
        prop_assert_eq!(stated.question().ok(), link.question().ok());
    }

    #[test]
    fn a_damaged_link_is_answered_or_refused(link in any_link(), at in any::<Index>(), cut in 0..4_usize, junk in select(JUNK)) {
        let mut text = link.to_string();
        let start = at.index(text.len() + 1);
        text.replace_range(start..(start + cut).min(text.len()), junk);
        if let Some(Err(fault)) = ask_at_once(&text) {
            prop_assert!(!fault.problem.to_string().is_empty(), "{}", text);
        }
    }
}
