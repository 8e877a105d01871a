//! Identifying wands.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod brute_force;
mod calibration;
mod keeping;
mod links;
mod odds;

use zapwise_mechanics::answer::{Error, Work};
use zapwise_mechanics::nethack::identify::{Notebook, Readings};
use zapwise_mechanics::rules::nethack::Version;
use zapwise_mechanics::rules::nethack::identify::WandOdds;
use zapwise_mechanics::{Detail, Link};

#[track_caller]
fn notebook(version: Version, query: &str) -> Notebook {
    Notebook::from_link(&Link::parse(&format!("nethack-{version}/identify/?{query}")).unwrap()).unwrap()
}

fn wand_odds(notebook: &Notebook) -> Result<Vec<WandOdds>, Error> {
    Ok(Readings::of(notebook, &mut Work::new(Detail::Measures))?.odds.usual)
}
