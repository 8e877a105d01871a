//! Our odds against outcomes counted by running each game's own code: every file in `cases/`.

mod support;

use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use support::{answer, check_shares};

#[derive(Deserialize)]
struct Case {
    link: String,
    trials: f64,
    observed: BTreeMap<String, BTreeMap<String, f64>>,
}

#[test]
fn odds_agree_with_the_games() {
    let (mut checked, mut faults) = (0, Vec::new());
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        for line in fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            let case: Case = serde_json::from_str(line).unwrap();
            let odds = answer(&case.link).odds;
            for (name, counts) in case.observed {
                let shares: Vec<_> =
                    counts.into_iter().map(|(value, count)| (value, count / case.trials)).collect();
                if let Err(fault) = odds
                    .find(&*name)
                    .ok_or_else(|| "no such measure".into())
                    .and_then(|measure| check_shares(measure, &shares, case.trials))
                {
                    faults.push(format!("{} ({name}): {fault}", case.link));
                }
            }
            checked += 1;
        }
    }
    assert!(checked > 0);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
