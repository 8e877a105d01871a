//! Links that have been shared must go on asking the same question and getting the same figures.
//!
//! `released.tsv` is a record of our own released answers: it guards against change, and is no
//! evidence that they are right. A row has a link, its canonical form and the mean of each exact
//! measure. After adding a link on a line of its own, or correcting a rule, update it and read the diff:
//!
//! ```sh
//! UPDATE_RELEASED=1 cargo test -p zapwise-mechanics released
//! ```
//!
//! Every tool needs a link. Never remove one.

use crate::random_links::all_tools;
use crate::support::answer;
use std::collections::BTreeMap;
use std::{env, fs};
use zapwise_mechanics::Link;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released.tsv");
const TOLERANCE: f64 = 1e-5;

type Means = BTreeMap<String, f64>;

fn canonical_and_means(link: &str) -> (String, Means) {
    let answer = answer(link);
    let exact = answer.odds.measures.iter().filter(|measure| measure.trials == 0);
    let means = exact.map(|measure| (measure.name.clone(), (measure.mean() * 1e6).round() / 1e6)).collect();
    (answer.link, means)
}

fn missing_tools(links: &[&str]) -> Vec<String> {
    let links: Vec<Link> = links.iter().map(|link| Link::parse(link).unwrap()).collect();
    all_tools()
        .filter(|&(game, tool)| !links.iter().any(|link| link.game == game && link.tool == tool))
        .map(|(game, tool)| Link::new(game, tool).path())
        .collect()
}

#[test]
fn released_links_keep_their_answers() {
    let record = fs::read_to_string(FILE).unwrap();
    let rows: Vec<Vec<&str>> = record.lines().map(|line| line.split('\t').collect()).collect();
    let links: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    let missing = missing_tools(&links);
    assert!(missing.is_empty(), "released.tsv needs a link to each of {missing:?}");
    if env::var_os("UPDATE_RELEASED").is_some() {
        let row = |link| {
            let (canonical, means) = canonical_and_means(link);
            format!("{link}\t{canonical}\t{}\n", serde_json::to_string(&means).unwrap())
        };
        return fs::write(FILE, links.into_iter().map(row).collect::<String>()).unwrap();
    }
    for row in rows {
        let (link, (canonical, means)) = (row[0], canonical_and_means(row[0]));
        assert_eq!(canonical, row[1], "{link}");
        for (name, then) in serde_json::from_str::<Means>(row[2]).unwrap() {
            let now = means.get(&name).unwrap_or_else(|| panic!("{link} has no exact {name} any more"));
            assert!(
                (now - then).abs() < TOLERANCE * then.abs().max(1.0),
                "{link}: {name} was {then}, is {now}"
            );
        }
    }
}
