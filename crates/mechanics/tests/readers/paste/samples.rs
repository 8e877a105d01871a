//! The texts in `tests/pastes/` were copied from the running games; the `mangled` ones were then
//! altered as chat would, and the `refuse` ones are no NetHack.
//!
//! Each line of `expected.jsonl` gives what a text proves, what must be `absent`, and perhaps an
//! `outcome`. A list means "must contain", and an item also matches itself with more `:` parts.

use super::{answered, empty};
use itertools::Itertools;
use serde_json::Value;
use std::collections::HashMap;
use std::fs;
use zapwise_mechanics::Game;
use zapwise_mechanics::paste::{self, Pasted};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pastes");

struct Sample {
    name: String,
    game: Game,
    text: String,
    expected: Value,
}

fn samples() -> Vec<Sample> {
    let sample = |line: &str| {
        let expected: Value = serde_json::from_str(line).unwrap();
        let name = expected["file"].as_str().unwrap().to_owned();
        let game = Game::find(expected["game"].as_str().unwrap()).unwrap();
        Sample { text: text(&name), name, game, expected }
    };
    text("expected.jsonl").lines().map(sample).collect()
}

pub fn text(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

/// Every name of the character and notebook with its items. Copies of a look are joined.
fn reading(pasted: &Pasted) -> HashMap<String, Vec<String>> {
    let query = format!("{}&{}", pasted.saved.character, pasted.saved.notebook);
    let mut reading: HashMap<String, Vec<String>> = HashMap::new();
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let name = name.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end_matches('-');
        reading.entry(name.into()).or_default().extend(value.split(',').map(String::from));
        for wand in value.split(',').filter_map(|item| item.strip_prefix("is:")) {
            reading.entry("known".into()).or_default().push(wand.into());
        }
    }
    reading
}

#[test]
fn each_sample_gives_what_it_proves_and_no_more() {
    let samples = samples();
    assert_eq!(samples.len(), 60);
    for Sample { name, game, text, expected } in samples {
        if expected["outcome"] == "refuse" {
            assert!(paste::read(&text, &empty(game), &[]).is_err(), "{name}");
            continue;
        }
        let pasted = answered(&text, &empty(game), &[]);
        assert!(expected["outcome"] != "ask" || !pasted.questions.is_empty(), "{name}");
        assert_eq!(pasted.other_version, None, "{name}");
        let reading = reading(&pasted);
        let has = |input: &str, wanted: &str| {
            let fits = |item: &String| item == wanted || item.starts_with(&format!("{wanted}:"));
            reading.get(input).is_some_and(|items| wanted.is_empty() || items.iter().any(fits))
        };
        for (input, value) in
            ["character", "notebook"].iter().flat_map(|part| expected[part].as_object().unwrap())
        {
            let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
            for item in items.iter().map(Value::to_string).chain([String::new()]) {
                assert!(has(input, item.trim_matches('"')), "{name} lacks {input}={item}: {reading:?}");
            }
        }
        for absent in expected["absent"].as_array().unwrap().iter().map(|absent| absent.as_str().unwrap()) {
            let (input, item) = absent.split_once('=').unwrap_or((absent, ""));
            assert!(!has(input, item), "{name} has {absent}");
        }
    }
}

/// Each eight spaces that end at a tab stop, as a tab.
fn with_tabs(line: &str) -> String {
    let stops = line.chars().chunks(8);
    let stop = |letters: String| match letters.chars().count() == 8 && letters.ends_with("  ") {
        true => format!("{}\t", letters.trim_end_matches(' ')),
        false => letters,
    };
    stops.into_iter().map(|letters| stop(letters.collect())).collect()
}

#[test]
fn what_copying_does_to_a_text_changes_nothing() {
    for Sample { name, game, text, .. } in
        samples().into_iter().filter(|sample| !sample.name.contains("mangled"))
    {
        let each_line =
            |change: &dyn Fn(&str) -> String| text.lines().map(|line| change(line) + "\n").collect();
        let outcome = |text: &str| {
            let pasted = paste::read(text, &empty(game), &[]).ok()?;
            Some((
                pasted.saved,
                pasted.details,
                pasted.notes,
                pasted.questions.into_iter().map(|question| question.text).collect_vec(),
            ))
        };
        let clean = outcome(&text);
        for (change, changed) in [
            ("CRLF", text.replace('\n', "\r\n")),
            ("tabs", each_line(&with_tabs)),
            ("non-breaking spaces", text.replace(' ', "\u{a0}")),
            ("a code fence", format!("look:\n```text\n{text}\n```\n")),
            ("a quotation", each_line(&|line| format!("> {line}"))),
            ("an indent", each_line(&|line| format!("    {line}"))),
            ("padding", each_line(&|line| format!("{line:80}"))),
            (
                "colours",
                each_line(&|line| format!("\u{1b}[1;32m{}\u{1b}[0m", line.replace(':', ":\u{1b}[33m"))),
            ),
            (
                "HTML",
                text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;"),
            ),
        ] {
            assert_eq!(outcome(&changed), clean, "{name} with {change}");
        }
    }
}

#[test]
fn pasting_a_text_again_changes_nothing() {
    for Sample { name, game, text, .. } in samples() {
        let Ok(first) = paste::read(&text, &empty(game), &[]) else { continue };
        let inputs = |pasted: &Pasted| {
            reading(pasted)
                .into_iter()
                .map(|(name, items)| (name, items.into_iter().sorted().collect_vec()))
                .sorted()
                .collect_vec()
        };
        let again = answered(&text, &first.saved, &[]);
        assert_eq!(inputs(&again), inputs(&first), "{name}");
        assert!(!again.summary.starts_with("Updated"), "{name}: {:?}", again.details);
    }
}

#[test]
fn text_that_is_plainly_from_another_version_says_so() {
    for (name, read_as, version) in [
        ("3.6.7-dumplog.txt", Game::NetHack500, Some(Game::NetHack367)),
        ("5.0.0-inventory-price-quotes.txt", Game::NetHack343, Some(Game::NetHack500)),
        ("3.4.3-attributes.txt", Game::NetHack367, Some(Game::NetHack343)),
        ("3.4.3-inventory-two-pages.txt", Game::NetHack500, Some(Game::NetHack367)),
        ("3.4.3-status-quest.txt", Game::NetHack500, None),
    ] {
        assert_eq!(answered(&text(name), &empty(read_as), &[]).other_version, version, "{name}");
    }
}
