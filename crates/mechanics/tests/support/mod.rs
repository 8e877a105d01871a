//! What the test programs share.
#![allow(dead_code, reason = "each test program uses a part of it")]

#[path = "../../../odds/tests/engine/numbers.rs"]
mod numbers;
pub mod random_links;
pub mod reading;

use zapwise_mechanics::answer::{Block, Summary, Table, markup};
use zapwise_mechanics::odds::{Measure, Odds};
use zapwise_mechanics::{Answer, ask};

pub use numbers::*;

#[track_caller]
pub fn answer(link: &str) -> Answer {
    ask(link).unwrap_or_else(|fault| panic!("{link}: {fault}"))
}

pub fn refusal(link: &str) -> String {
    match ask(link) {
        Ok(answer) => panic!("{link} was answered: {}", answer.verdict),
        Err(fault) => fault.to_string(),
    }
}

/// Checks counted shares against a measure, value by value and as a running total.
pub fn check_shares(measure: &Measure, shares: &[(String, f64)], trials: f64) -> Result<(), String> {
    let total: f64 = measure.outcomes.iter().map(|outcome| outcome.1).sum();
    if (total - 1.0).abs() > 1e-9 {
        return Err(format!("{} sums to {total}", measure.name));
    }
    let mut rows: Vec<(String, f64, f64)> =
        measure.outcomes.iter().map(|&(value, p)| (measure.label(value), p, 0.0)).collect();
    for (label, share) in shares {
        match rows.iter_mut().find(|row| row.0 == *label) {
            Some(row) => row.2 = *share,
            None => rows.push((label.clone(), 0.0, *share)),
        }
    }
    let slack = if measure.trials > 0 { 3.0 / f64::from(measure.trials).sqrt() } else { 0.0 };
    let (mut chance_so_far, mut seen_so_far) = (0.0, 0.0);
    for (label, chance, seen) in rows {
        chance_so_far += chance;
        seen_so_far += seen;
        for (chance, seen) in [(chance, seen), (chance_so_far, seen_so_far)] {
            let nearest = f64::clamp(seen, chance - slack, chance + slack);
            if !plausible(seen, trials, nearest) || (trials == 1.0 && (seen - chance).abs() > 1e-9) {
                return Err(format!("{} at {label}: counted {seen}, calculated {chance}", measure.name));
            }
        }
    }
    Ok(())
}

/// Checks a simulation against the odds, for the measures that both have.
pub fn check_sample(odds: &Odds, sample: &Odds) -> Result<(), String> {
    for counted in &sample.measures {
        let Some(calculated) = odds.find(&*counted.name) else { continue };
        let shares: Vec<_> =
            counted.outcomes.iter().map(|&(value, share)| (counted.label(value), share)).collect();
        check_shares(calculated, &shares, counted.trials.into())?;
    }
    Ok(())
}

/// Checks that a link's sampler agrees with its solver.
pub fn assert_sampler_agrees(link: &str, trials: u32) {
    let answer = answer(link);
    let sample = answer.simulate(1, trials).unwrap_or_else(|| panic!("{link} has nothing to roll"));
    check_sample(&answer.odds, &sample).unwrap_or_else(|fault| panic!("{link}: {fault}"));
}

/// The chance that a measure is true, or above zero. It fails if there is no such measure.
#[track_caller]
pub fn chance(link: &str, measure: &str) -> f64 {
    answer(link).odds.chance(measure).yes
}

/// The chance that a measure has the value of some name.
#[track_caller]
pub fn named(link: &str, measure: &str, name: &str) -> f64 {
    answer(link).odds.get(measure).named(name).unwrap().yes
}

/// A measure's mean. It fails if there is no such measure.
#[track_caller]
pub fn mean(link: &str, measure: &str) -> f64 {
    answer(link).odds.get(measure).mean()
}

/// A link's verdict, without marks.
#[track_caller]
pub fn verdict(link: &str) -> String {
    markup::plain(&answer(link).verdict)
}

/// The first table of the section with this title.
#[track_caller]
pub fn table<'a>(answer: &'a Answer, section: &str) -> &'a Table {
    let blocks =
        answer.sections.iter().filter(|found| found.title == section).flat_map(|found| &found.blocks);
    let mut tables =
        blocks.filter_map(|block| if let Block::Table(table) = block { Some(table) } else { None });
    tables.next().unwrap_or_else(|| panic!("{} has no table under {section}", answer.link))
}

/// An answer as its JSON.
pub fn json(answer: &Answer) -> serde_json::Value {
    serde_json::to_value(Summary(Ok(answer))).unwrap()
}

/// All the words of a link's answer, to search in.
#[track_caller]
pub fn all_text(link: &str) -> String {
    let mut json = json(&answer(link));
    json["measures"].take();
    json.to_string()
}

/// The rows of a tab-separated table with `#` comments, read by column name.
pub fn tsv<Row: serde::de::DeserializeOwned>(table: &str) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(b'\t').quoting(false).flexible(true).comment(Some(b'#'));
    reader.from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// A link's whole answer as lines of text, for `insta::assert_snapshot!`. Chances are rounded, and
/// a measure is given by its range and mean.
#[track_caller]
pub fn snapshot(link: &str) -> String {
    let answer = answer(link);
    let mut json = json(&answer);
    let measure = |measure: &Measure| {
        let (low, high) = (measure.label(measure.min()), measure.label(measure.max()));
        format!("{}: {low} to {high}, mean {:.6}", measure.name, measure.mean())
    };
    json["measures"] = answer.odds.measures.iter().map(measure).collect();
    json["messages"] =
        answer.messages.iter().map(|(text, chance)| format!("{:.6} {text}", chance.yes)).collect();
    let mut lines = Vec::new();
    for (field, value) in json.as_object().unwrap() {
        outline(value, &format!("{field}:"), &mut lines);
    }
    lines.join("\n")
}

/// Adds a line for each row of a JSON value. Long lists are cut short.
fn outline(value: &serde_json::Value, prefix: &str, lines: &mut Vec<String>) {
    use serde_json::Value;
    const ROWS: usize = 30;
    let is_flat = |value: &Value| !value.is_array() && !value.is_object();
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let mut row = |cells: Vec<&Value>| {
        let cells: Vec<String> = cells.into_iter().filter(|cell| !cell.is_null()).map(text).collect();
        lines.extend((!cells.is_empty()).then(|| format!("{prefix} {}", cells.join(" | "))));
    };
    match value {
        Value::Array(cells) if prefix.starts_with("tables") && cells.iter().all(is_flat) => {
            row(cells.iter().collect())
        }
        Value::Object(cells) if prefix != "facts:" && cells.values().all(is_flat) => {
            row(cells.values().collect())
        }
        Value::Array(items) => items.iter().take(ROWS).for_each(|item| outline(item, prefix, lines)),
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| outline(field, &format!("{prefix} {name}:"), lines))
        }
        _ => row(vec![value]),
    }
}
