//! What is saved of a notebook, as links and pastes are added and the hero changes.

use crate::notebook;
use crate::support::{answer, assert_close};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;
use zapwise_mechanics::Game;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::nethack::identify::Notebook;
use zapwise_mechanics::paste;
use zapwise_mechanics::rules::nethack::Version;
use zapwise_mechanics::rules::nethack::identify::Clue;

fn notes(query: &str) -> Notebook {
    notebook(Version::V367, query)
}

#[test]
fn a_link_adds_to_the_saved_notebook() {
    for (saved, link, merged) in [
        ("", "oak=quoted:200&charisma=9&dupe=true", "oak=quoted:200&charisma=9&dupe=true"),
        ("oak=quoted:200", "", "oak=quoted:200"),
        ("oak=quoted:200", "unnamed=engrave:silent", "unnamed=engrave:silent&oak=quoted:200"),
        ("tin=seen&oak=quoted:200", "oak=engrave:vanishes", "oak=quoted:200,engrave:vanishes&tin=seen"),
        ("oak=quoted:200", "oak=quoted:267", "oak-2=quoted:267&oak=quoted:200"),
        ("unnamed=used", "unnamed=used,quoted:150", "unnamed=used,quoted:150"),
        ("oak=is:cold&known=fire", "known=cold,sleep", "oak=is:cold&known=fire,sleep"),
        ("wands=fire:4,cold:3", "wands=fire:0,cold,sleep", "wands=cold:3,fire:0,sleep"),
        (
            "oak=quoted:200&charisma=11",
            "tin=quoted:113&charisma=16",
            "tin=quoted:113:cha16:no-dupe&oak=quoted:200&charisma=11",
        ),
        (
            "oak=quoted:200&charisma=11",
            "oak=quoted:200:cha11:no-dupe&charisma=16",
            "oak=quoted:200&charisma=11",
        ),
    ] {
        assert_eq!(notes(saved).merged(&notes(link)), Ok(notes(merged)), "{link}");
    }
}

#[test]
fn two_wands_with_no_look_are_not_taken_for_one() {
    let fault = notes("unnamed=engrave:vanishes").merged(&notes("unnamed=quoted:150")).unwrap_err();
    assert!(fault.to_string().contains("no look"));
}

#[test]
fn a_saved_price_keeps_the_charisma_that_it_was_seen_at() {
    let saved =
        Saved::new(Game::NetHack367, "charisma=11&dupe=true", "oak=quoted:150,engrave:vanishes&charisma=16");
    let reopened = saved.notebook_link().unwrap();
    assert_close(answer(&reopened.to_string()).odds.get("oak").named("cancellation").unwrap().yes, 3.0 / 7.0);
    assert_eq!(reopened.get("oak").unwrap(), "quoted:150:cha16:no-dupe,engrave:vanishes");

    let mut unpinned = Notebook::from_link(&reopened).unwrap();
    unpinned.unpin_prices();
    assert_eq!(unpinned.link().get("oak").unwrap(), "quoted:150,engrave:vanishes");
}

/// Whether one notebook has every wand, clue and identified type of another. Wands may have moved.
fn includes(now: &Notebook, before: &Notebook) -> bool {
    let facts =
        |clues: &[Clue]| clues.iter().filter(|clue| !clue.is_whereabouts()).cloned().collect::<Vec<_>>();
    before
        .known
        .iter()
        .all(|wand| now.known.contains(wand) || now.clues().any(|clue| *clue == Clue::Is(wand)))
        && before
            .wands
            .iter()
            .all(|old| now.entry(old.id).is_some_and(|new| facts(&new.clues).starts_with(&facts(&old.clues))))
}

#[test]
fn random_pastes_and_links_lose_no_saved_clue() {
    for seed in 0..60 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let version = *Version::VARIANTS.choose(&mut random).unwrap();
        let mut saved = Notebook::new(version);
        for _ in 0..20 {
            let look = *["oak", "tin", "zinc", "pine"].choose(&mut random).unwrap();
            let wand = *["fire", "cold", "sleep"].choose(&mut random).unwrap();
            let price = *[150, 175, 200].choose(&mut random).unwrap();
            let number = random.random_range(3..=18);
            let pasted = |text: &str| {
                let run = Saved::new(version.into(), "", &saved.link().query());
                let notes = paste::read(text, &run, &[]).unwrap().saved.notebook;
                notebook(version, &notes)
            };
            let kept = |query: &str| {
                let link = notebook(version, query);
                let merged = saved.merged(&link).unwrap();
                assert_eq!(merged.merged(&link).as_ref(), Ok(&merged), "keeping {query} twice");
                merged
            };
            let next = match random.random_range(0..5) {
                0 => pasted(&format!("f - a {look} wand (unpaid, {price} zorkmids).")),
                1 => pasted("The engraving on the floor vanishes!"),
                2 => pasted(&format!("g - a wand of {wand} (0:{number})\nh - a {look} wand")),
                3 => kept(&format!("{look}=quoted:{price},used&charisma={number}")),
                _ => kept(&format!("{look}=offered:{number}&{look}-2=seen&known={wand}&dupe=true")),
            };
            assert!(includes(&next, &saved), "seed {seed}: {} to {}", saved.link(), next.link());
            saved = Notebook::from_link(&next.link()).unwrap();
            assert_eq!(saved, next);
        }
    }
}
