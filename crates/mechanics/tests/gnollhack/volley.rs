use super::{answer, chance, refusal, warnings};
use crate::support::{assert_close, assert_sampler_agrees};
use zapwise_mechanics::answer::markup;

/// Magic arrow, unskilled at Int 10: it works 70% of the time for 2.2 mana and deals 2d6. Plays
/// every roll of every turn, and returns the chance of a kill.
fn arrows(turns: i32, hp: i32, castings: i32, mana: i32, max: i32) -> f64 {
    if turns == 0 || castings == 0 {
        return 0.0;
    }
    let next = |hp, castings, mana: i32| arrows(turns - 1, hp, castings, (mana + max / 240).min(max), max);
    if mana < 22_000 {
        return next(hp, castings, mana);
    }
    let mut killed = 0.3 * next(hp, castings - 1, mana - 11_000);
    for roll in 2..=12_i32 {
        let share = 0.7 * f64::from(6 - (roll - 7).abs()) / 36.0;
        killed += share * if roll >= hp { 1.0 } else { next(hp - roll, castings - 1, mana - 22_000) };
    }
    killed
}

#[test]
fn small_volleys_match_brute_force() {
    for (turns, hp, castings, mana, max) in
        [(4, 15, 20, 50, 50), (6, 18, 3, 50, 50), (9, 16, 20, 4, 100), (5, 9, 9, 0, 240)]
    {
        let link = format!(
            "volley/?spell=magic-arrow&monster=jackal&turns={turns}&hp={hp}&castings={castings}&mana={mana}&max-mana={max}"
        );
        assert_close(chance(&link, "killed"), arrows(turns, hp, castings, mana * 10_000, max * 10_000));
    }
}

#[test]
fn with_sure_casts_and_no_shortage_it_is_the_attack() {
    for query in [
        "spell=lightning-bolt&monster=war-troll&difficulty=master&xl=9&depth=20&wall=3&hero-hp=60",
        "spell=shocking-touch&monster=titan&difficulty=adept&xl=20&hp=300",
        "spell=finger-of-death&monster=jabberwock&wall=2&hero-ac=-20",
    ] {
        let hero = "skill=master&int=25&wis=25";
        let attack = answer(&format!("attack/?{query}&{hero}&casts=4")).odds;
        let volley = answer(&format!("volley/?{query}&{hero}&turns=4&max-mana=999&castings=4")).odds;
        for measure in &attack.measures {
            for &(value, chance) in &measure.outcomes {
                assert_close(volley.get(&*measure.name).between(value, value).yes, chance);
            }
        }
    }
}

#[test]
fn it_says_what_runs_out_first() {
    let runs_out = |query: &str, what| {
        let link = format!("volley/?spell=magic-arrow&monster=troll&hp=999&{query}");
        answer(&link).odds.get("runs-out").named(what).unwrap().yes
    };
    assert_close(runs_out("castings=4", "castings"), 1.0);
    assert_close(runs_out("castings=5", "turns"), 1.0);
    // From 4 mana, a success leaves too little for the second turn; a failure does not.
    assert_close(runs_out("turns=2&max-mana=4", "mana"), 0.7);
    // A ring makes that 2 a turn.
    assert_close(runs_out("turns=2&max-mana=4&wearing=ring-of-replenishment", "mana"), 0.0);
}

#[test]
fn a_cooldown_delays_the_second_cast() {
    // -130 - 600 + 240 + 500 + 1 = 11%, and it is ready again 50 turns later.
    let link = "volley/?spell=sphere-of-annihilation&monster=troll&skill=grand-master&int=16&max-mana=999";
    assert_close(chance(&format!("{link}&turns=50"), "killed"), 0.11);
    assert_close(chance(&format!("{link}&turns=51"), "killed"), 1.0 - 0.89 * 0.89);
    assert!(warnings(link).contains("cooldown"));
}

#[test]
fn a_spell_that_kills_nothing_is_refused() {
    assert!(refusal("volley/?spell=sleep&monster=troll").starts_with("spell:"));
}

#[test]
fn the_sampler_agrees() {
    for query in [
        "spell=fire-bolt&monster=troll&difficulty=veteran&turns=12&max-mana=60&mana=30&skill=basic&int=13&wall=3&hero-hp=45",
        "spell=burning-hands&monster=ogre-king&difficulty=master&turns=20&regeneration=rapid&mana=0&castings=7&int=19",
    ] {
        assert_sampler_agrees(&format!("gnollhack/volley/?{query}"), 20_000);
    }
}

#[test]
fn every_cast_fails_only_if_it_would_at_any_level() {
    // At level 1 the terms sum to 70 at Int 10, and to 15 less for each point below.
    let decision = |level: &str| {
        markup::plain(
            &answer(&format!("volley/?spell=magic-arrow&monster=jackal&int=5{level}")).headline.decision,
        )
    };
    assert_eq!(decision("&xl=1"), "Every cast fails");
    assert_ne!(decision(""), "Every cast fails");
}

#[test]
fn an_unset_maximum_is_at_least_the_mana_given() {
    let link = "volley/?spell=magic-arrow&monster=jackal&turns=2&hp=9&castings=5&mana=150";
    assert_close(chance(link, "killed"), arrows(2, 9, 5, 1_500_000, 1_500_000));
    assert!(refusal(&format!("{link}&max-mana=100")).contains("your maximum of 100"));
    assert!(refusal("regen/?mana=150").starts_with("max-mana: give your maximum"));
}
