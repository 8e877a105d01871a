//! What the hero's own attack does to the hero: through the pack, and by armageddon.

use super::{answer, chance, decision, refusal};
use crate::support::{assert_close, assert_sampler_agrees};

/// What a pack adds to the mean damage to the hero, for each time that the attack reaches them.
fn added(link: &str, pack: &str) -> f64 {
    let mean = |pack| answer(&format!("attack/?{link}&pack={pack}")).odds.get("hero-damage").mean();
    (mean(pack) - mean("wands:0")) / chance(&format!("attack/?{link}"), "hero-hit")
}

#[test]
fn a_burst_reaches_the_whole_pack_and_a_ray_a_third_of_the_time() {
    // Each item goes 1 time in 3: a potion for d6, a scroll for 1.
    assert_close(added("spell=fireball&monster=troll", "potions:6,scrolls:3,wands:9"), 6.0 * 3.5 / 3.0 + 1.0);
    let reflected = "wand=lightning&monster=silver-dragon&distance=2";
    assert_close(added(reflected, "wands:9,potions:4"), 9.0 * 5.5 / 3.0 / 3.0);
    assert_close(added(&format!("{reflected}&difficulty=master"), "wands:1"), 7.6 / 3.0 / 3.0);
}

#[test]
fn resistance_spares_half_of_the_pack_but_does_not_soften_the_rest() {
    assert_close(added("spell=ice-storm&monster=troll&hero=cold-resistance", "potions:6"), 6.0 * 2.5 / 6.0);
    assert_close(added("spell=ice-storm&monster=troll&hero=cold-immunity", "potions:6"), 0.0);
    assert_sampler_agrees(
        "gnollhack/attack/?spell=ice-storm&monster=troll&hero=cold-resistance&pack=potions:6&difficulty=adept&hero-hp=18",
        20_000,
    );
}

#[test]
fn a_pack_that_is_not_given_is_asked_for_where_it_could_kill() {
    // 5d6 cannot kill at 31 hit points, and with potions it can.
    let link = "attack/?spell=fireball&monster=troll&hero-hp=31";
    assert!(answer(link).unset.contains(&"pack".into()));
    assert!(answer(link).headline.figures.iter().any(|figure| figure.label == "You die"));
    assert!(!answer(&format!("{link}&distance=4")).unset.contains(&"pack".into()));
    assert!(refusal(&format!("{link}&pack=potions:99")).starts_with("pack:"));
}

#[test]
fn armageddon_goes_by_luck_and_mastery() {
    for (caster, pets, hero) in [
        ("luck=-1&skill=grand-master", 1.0, 1.0),
        ("luck=5&skill=master", 0.75, 0.5),
        ("luck=6", 2.0 / 3.0, 1.0 / 3.0),
        ("luck=0&skill=grand-master", 2.0 / 3.0, 1.0 / 3.0),
        ("luck=6&necromancy=grand-master", 0.5, 0.0),
    ] {
        let link = format!("attack/?spell=armageddon&{caster}");
        assert_close(chance(&link, "pets-killed"), pets);
        assert_close(chance(&link, "hero-killed"), hero);
    }
    assert_eq!(answer("attack/?spell=armageddon").unset, ["luck"]);
    assert_eq!(decision("attack/?spell=armageddon&skill=grand-master"), "Do not cast it");
}

#[test]
fn stinking_cloud_is_refused_with_what_it_does() {
    assert!(refusal("attack/?spell=stinking-cloud&monster=troll").contains("it does no damage"));
}
