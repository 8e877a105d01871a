//! What is saved of a notebook, as links and pastes are added and boxes are half typed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use zapwise_mechanics::nethack::identify::{merge, notebook, paste};
use zapwise_mechanics::{Game, Link, character};

fn notes(query: &str) -> Link {
    Link::parse(&format!("nethack-3.6.7/identify/?{query}")).unwrap()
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
        assert_eq!(merge(&notes(saved), &notes(link)), Ok(notes(merged).question().unwrap().link), "{link}");
    }
}

#[test]
fn two_wands_with_no_look_are_not_taken_for_one() {
    let fault = merge(&notes("unnamed=engrave:vanishes"), &notes("unnamed=quoted:150")).unwrap_err();
    assert!(fault.message.contains("no look"));
}

#[test]
fn an_invalid_input_keeps_its_earlier_value_and_the_rest_is_saved() {
    let earlier = "oak=quoted:200,engrave:silent&charisma=11";
    for (typed, saved) in [
        ("oak=quoted:200&tin=used&charisma=45", "oak=quoted:200&tin=used&charisma=11"),
        ("oak=quoted:2x,engrave:vanishes", "oak=quoted:200,engrave:vanishes"),
        ("oak=quoted:2x", "oak=quoted:200"),
        ("oak=quoted:200,engr", "oak=quoted:200,engrave:silent"),
        ("oak=quoted:200,engrave:van,used", "oak=quoted:200,engrave:silent,used"),
        ("oak=used&known=fire,xyzzy", "oak=used&known=fire"),
    ] {
        assert_eq!(notes(typed).valid_or(&notes(earlier)).query(), saved, "{typed}");
    }
    for game in Game::ALL {
        let typed = character::sheet(game, "depth=999&hero-hp=48");
        assert_eq!(typed.valid_or(&character::sheet(game, "depth=7")).query(), "depth=7&hero-hp=48");
    }
}

/// Every wand, clue and identified type, each with its input's name.
fn facts(link: &Link) -> Vec<String> {
    let mut facts: Vec<String> = notebook::wand_names(link).into_iter().map(String::from).collect();
    for (name, items) in link.inputs.iter().filter(|input| input.0 != "wands") {
        facts.extend(items.split(',').filter(|item| *item != "seen").map(|item| format!("{name} {item}")));
    }
    facts
}

#[test]
fn random_pastes_links_and_slips_lose_no_saved_clue() {
    for seed in 0..300 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut saved = character::notebook_link(*Game::NETHACKS.choose(&mut random).unwrap(), "").unwrap();
        for _ in 0..20 {
            let look = *["oak", "tin", "zinc", "pine"].choose(&mut random).unwrap();
            let wand = *["fire", "cold", "sleep"].choose(&mut random).unwrap();
            let price = *[150, 175, 200].choose(&mut random).unwrap();
            let number = random.random_range(3..=18);
            let pasted = |text: &str| paste::read(text, &saved).unwrap().link;
            let kept = |query: &str| {
                let link = Link::new(saved.game, saved.tool).with(query);
                let merged = merge(&saved, &link).unwrap();
                assert_eq!(merge(&merged, &link).as_ref(), Ok(&merged), "keeping {link} twice");
                merged
            };
            let next = match random.random_range(0..7) {
                0 => pasted(&format!("f - a {look} wand (unpaid, {price} zorkmids).")),
                1 => pasted("The engraving on the floor vanishes!"),
                2 => pasted(&format!("g - a wand of {wand} (0:{number})\nh - a {look} wand")),
                3 => kept(&format!("{look}=quoted:{price},used&charisma={number}")),
                4 => kept(&format!("{look}=offered:{number}&{look}-2=seen&known={wand}&dupe=true")),
                5 => saved.with("charisma=99"),
                _ => saved.with(&format!("{look}=engra")),
            }
            .valid_or(&saved);
            let now = facts(&next);
            assert!(facts(&saved).iter().all(|fact| now.contains(fact)), "seed {seed}: {saved} to {next}");
            saved = next;
        }
    }
}
