//! Links that have been shared must go on asking the same question and getting the same figures.
//!
//! `released.tsv` is a record of our own released answers: it guards against change, and is no
//! evidence that they are right. A row has a link, its canonical form and the mean of each exact
//! measure, or the chance of each of its names.
//! After adding a link on a line of its own, or correcting a rule, update it and read the diff:
//!
//! ```sh
//! UPDATE_RELEASED=1 cargo test -p zapwise-mechanics --test released
//! ```
//!
//! Every tool needs a link. Never remove one.

mod support;

use std::collections::BTreeMap;
use std::{env, fs};
use support::answer;
use support::random_links::all_tools;
use zapwise_mechanics::Link;
use zapwise_mechanics::odds::{Measure, Shape};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released.tsv");
const TOLERANCE: f64 = 1e-5;

type Means = BTreeMap<String, f64>;

fn canonical_and_means(link: &str) -> (String, Means) {
    let answer = answer(link);
    let exact = answer.odds.measures.iter().filter(|measure| measure.trials == 0);
    let figures = |measure: &Measure| -> Vec<(String, f64)> {
        let by_name =
            |&(value, chance): &(i32, f64)| (format!("{}={}", measure.name, measure.label(value)), chance);
        match measure.shape {
            Shape::Named(_) => measure.outcomes.iter().map(by_name).collect(),
            _ => vec![(measure.name.clone(), measure.mean())],
        }
    };
    let means = exact.flat_map(figures).map(|(name, mean)| (name, (mean * 1e6).round() / 1e6)).collect();
    (answer.link, means)
}

#[test]
fn every_tool_has_a_released_link() {
    let record = fs::read_to_string(FILE).unwrap();
    let links: Vec<Link> =
        record.lines().filter_map(|line| Link::parse(line.split('\t').next()?).ok()).collect();
    let missing: Vec<String> = all_tools()
        .filter(|&(game, tool)| !links.iter().any(|link| link.game == game && link.tool == tool))
        .map(|(game, tool)| Link::new(game, tool).path())
        .collect();
    assert!(missing.is_empty(), "released.tsv needs a link to each of {missing:?}");
}

#[test]
fn released_links_keep_their_answers() {
    let record = fs::read_to_string(FILE).unwrap();
    let rows: Vec<Vec<&str>> = record.lines().map(|line| line.split('\t').collect()).collect();
    let links: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    if env::var_os("UPDATE_RELEASED").is_some() {
        let row = |link| {
            let (canonical, means) = canonical_and_means(link);
            format!("{link}\t{canonical}\t{}\n", serde_json::to_string(&means).unwrap())
        };
        return fs::write(FILE, links.into_iter().map(row).collect::<String>()).unwrap();
    }
    let mut changes = Vec::new();
    for row in rows {
        let (link, (canonical, means)) = (row[0], canonical_and_means(row[0]));
        if canonical != row[1] {
            changes.push(format!("{link} is now written {canonical}"));
        }
        for (name, then) in serde_json::from_str::<Means>(row[2]).unwrap() {
            match means.get(&name) {
                Some(now) if (now - then).abs() < TOLERANCE * then.abs().max(1.0) => {}
                Some(now) => changes.push(format!("{link}: {name} was {then}, is {now}")),
                None => changes.push(format!("{link} has no exact {name} any more")),
            }
        }
    }
    assert!(changes.is_empty(), "{}", changes.join("\n"));
}
