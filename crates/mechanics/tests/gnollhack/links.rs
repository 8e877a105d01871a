//! What travels when a link in an answer is followed.

use super::{answer, chance};
use crate::support::assert_close;
use crate::support::reading::targets;
use zapwise_mechanics::Link;

/// Where the first link from one page to another leads.
#[track_caller]
fn follow(from: &str, to: &str) -> Link {
    let here = Link::parse(&format!("gnollhack/{from}")).unwrap();
    let targets = targets(&answer(from));
    let target = targets.iter().find(|target| target.as_str().starts_with(to));
    Link::parse(&here.follow(target.unwrap_or_else(|| panic!("{from} has no link to {to}")))).unwrap()
}

#[test]
fn the_spell_table_passes_its_caster_on() {
    let page = follow(
        "spells/?school=arcane&min-level=3&xl=9&int=18&wearing=helmet&arcane=basic",
        "spells/fireball/",
    );
    assert_eq!(page.query(), "arcane=basic&xl=9&int=18&wearing=helmet");
    let cast = follow(&format!("spells/fireball/?{}", page.query()), "cast/");
    // -130 - 150 + 270 + 100 + 4 - 30.
    assert_close(chance(&format!("cast/?{}", cast.query()), "cast"), 0.64);
}

#[test]
fn the_monster_table_passes_the_depth_and_level_on() {
    assert_eq!(follow("monsters/?xl=9&depth=8", "monsters/giant-ant/").query(), "xl=9&depth=8");
    let attack = follow("monsters/troll/?xl=9&int=18&depth=8", "attack/");
    assert_eq!(
        [attack.get("xl"), attack.get("int"), attack.get("depth")].map(Option::unwrap),
        ["9", "18", "8"]
    );
}

#[test]
fn a_volley_keeps_reflection_and_mana() {
    let volley =
        follow("attack/?spell=fire-bolt&monster=troll&hero=reflection&wall=3&max-mana=18&mana=9", "volley/");
    assert_eq!(volley.query(), "spell=fire-bolt&monster=troll&max-mana=18&mana=9&wall=3&hero=reflection");
    assert!(answer("volley/?spell=fire-bolt&monster=troll&int=18").unset.contains(&"max-mana".into()));
}

#[test]
fn learning_leads_to_mixing() {
    assert_eq!(
        follow("learn/?spell=fireball&hero=confused,enhanced-vision", "mix/").query(),
        "spell=fireball&hero=confused"
    );
}
