//! Dangers that are counted, and those that are only named.

use super::attack::hits;
use super::{answer, chance, verdict, warnings};
use crate::support::{all_text, assert_close, assert_sampler_agrees};

#[test]
fn a_gas_spores_blast_is_counted() {
    let link = "attack/?spell=force-bolt&monster=gas-spore&hp=1&difficulty=expert";
    // 4d6 reaches 23 in 5 ways.
    assert_close(chance(&format!("{link}&hero-hp=23"), "hero-killed"), 5.0 / 1296.0);
    assert!(warnings(link).contains("at 24 hit points"));
    assert_eq!(chance(&format!("{link}&distance=2"), "hero-damage"), 0.0);
    assert_eq!(chance("attack/?wand=disintegration&monster=gas-spore", "hero-damage"), 0.0);
    // 24 × 1.69, rounded up.
    assert!(warnings("attack/?spell=force-bolt&monster=gas-spore&hp=1").contains("at 41 hit points"));
    assert_sampler_agrees(
        "gnollhack/attack/?spell=fireball&monster=gas-spore&hero-hp=30&difficulty=master",
        20_000,
    );
}

#[test]
fn a_cursed_book_can_kill() {
    // Of a level 10 book's seven mishaps, poison does 2d10 and the rune 2 × d10 + 5.
    let link = "learn/?spell=wish&book=cursed&difficulty=expert&hero-hp=20";
    assert_close(chance(link, "hero-killed"), (0.01 + 0.3) / 7.0);
    assert_close(chance(&format!("{link}&wearing=leather-gloves"), "hero-killed"), 0.3 / 7.0);
    assert_close(chance(&format!("{link}&hero=magic-missile-resistance"), "hero-killed"), 0.01 / 7.0);
    assert!(warnings("learn/?spell=wish&book=cursed").contains("at 43 hit points"));
}

#[test]
fn fire_resistance_softens_a_failed_mix() {
    let most = |defence| {
        answer(&format!("mix/?spell=fireball&components=wrong&hero={defence}")).odds.get("hero-damage").max()
    };
    // 18 and the explosion's 1, halved or quartered.
    assert_eq!(["fire-resistance", "improved-fire-resistance", "fire-immunity"].map(most), [10, 5, 0]);
}

#[test]
fn a_blessed_wand_takes_25_points_from_the_save() {
    // Wisdom 23 saves 85% of the time.
    let sleeps = |status| {
        chance(
            &format!("attack/?wand=sleep&monster=wizard-of-yendor&ac=20&wand-status={status}"),
            "sleep-turns",
        )
    };
    assert_close(sleeps("uncursed"), 0.15);
    assert_close(sleeps("blessed"), 0.4);
}

#[test]
fn increased_accuracy_aims_a_ray_but_not_at_you() {
    let link = "attack/?wand=death&monster=silver-dragon&accuracy=4&hero-ac=-8";
    assert_close(chance(link, "hero-killed"), hits(-5, 4, 0) * hits(-8, 0, 0));
}

#[test]
fn healing_works_only_on_its_own_kind() {
    for (query, heals) in [
        ("healing&monster=human-zombie", 0.0),
        ("healing&monster=iron-golem", 0.0),
        ("healing&monster=pestilence", 0.0),
        ("healing&monster=jackal", 1.0),
        ("replenish-undeath&monster=jackal", 0.0),
        ("replenish-undeath&monster=human-zombie", 1.0),
    ] {
        assert_close(chance(&format!("attack/?spell={query}"), "healed"), heals);
    }
    assert!(verdict("attack/?spell=healing&casts=3").contains("over 4 turns"));
}

#[test]
fn what_cannot_be_counted_is_named_only_where_it_applies() {
    for (words, applies, does_not) in [
        (
            "may be a vampire",
            "wand=death&monster=vampire-bat&depth=15&distance=2",
            "wand=death&monster=giant-bat",
        ),
        ("made as a bat", "wand=fire&monster=vampire-lord", "wand=fire&monster=vampire-mage"),
        (
            "must see its square",
            "spell=flame-strike&monster=orcus&distance=3",
            "spell=fireball&monster=orcus&distance=3",
        ),
        (
            "What it carries",
            "spell=fireball&monster=gnomish-wizard&xl=6&depth=6&distance=3",
            "spell=fireball&monster=soldier-ant&distance=3",
        ),
        (
            "things that you carry",
            "wand=fire&monster=troll&wall=2",
            "wand=fire&monster=troll&wall=2&hero=reflection",
        ),
        (
            "life saving",
            "spell=touch-of-death&monster=captain&gear=none",
            "spell=touch-of-death&monster=jackal",
        ),
    ] {
        assert!(all_text(&format!("gnollhack/attack/?{applies}")).contains(words), "{applies}");
        assert!(!all_text(&format!("gnollhack/attack/?{does_not}")).contains(words), "{does_not}");
    }
    assert!(answer("attack/?wand=fire&monster=troll&casts=3&distance=5").hazards.is_empty());
}

#[test]
fn a_wall_that_is_not_given_is_always_warned_of() {
    for query in [
        "wand=fire&monster=troll&hero-hp=60&casts=5",
        "wand=death&monster=troll",
        "wand=death&monster=lich",
        "wand=sleep&monster=troll",
    ] {
        assert!(warnings(&format!("attack/?{query}")).contains("can send the ray back"), "{query}");
    }
    assert!(!warnings("attack/?wand=death&monster=troll&hero=reflection").contains("can send the ray back"));
}
