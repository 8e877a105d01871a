//! The tools for one wand, beyond the outcomes counted in the game.

use crate::support::reading::cells;
use crate::support::{all_text, answer, assert_close, assert_sampler_agrees, refusal};
use crate::{chance_figure, decision};

#[test]
fn charges_can_be_given_as_the_game_writes_them() {
    let plain = answer("nethack-3.6.7/recharge/?wand=fire&charges=3&recharged=2").odds;
    for charges in ["(2:3)", "2:3", "2 : 3", "f - a wand of fire (2:3) (unpaid, 233 zorkmids)"] {
        assert_eq!(answer(&format!("nethack-3.6.7/recharge/?wand=fire&charges={charges}")).odds, plain);
    }
    assert_close(plain.chance("exploded").yes, 8.0 / 343.0);
    assert!(refusal("nethack-3.6.7/recharge/?wand=fire&charges=(2:3)&recharged=1").starts_with("recharged"));
    assert!(refusal("nethack-3.6.7/recharge/?wand=fire&charges=(8:0)").contains("0 to 7"));
}

#[test]
fn the_343_blast_goes_by_maximum_hit_points() {
    let link = "nethack-3.4.3/recharge/?wand=fire&charges=7:0&hero-hp=31";
    assert!(!answer(link).odds.chance("hero-killed").possible());
    assert_eq!(answer(link).unset, ["hero-max-hp"]);
    // 1 to 60 damage.
    assert_close(answer(&format!("{link}&hero-max-hp=89")).odds.chance("hero-killed").yes, 0.5);
    assert!(refusal(&format!("{link}&hero-max-hp=30")).starts_with("hero-max-hp"));
}

#[test]
fn no_blast_reads_as_safe_without_hit_points() {
    for link in ["nethack-3.6.7/recharge/?wand=fire&charges=2:0", "nethack-3.4.3/backfire/?charges=4"] {
        let answer = answer(link);
        assert_eq!(answer.unset, ["hero-hp"]);
        assert!(!all_text(link).contains("cannot kill"));
        assert_eq!(chance_figure(&answer, "You die").high, chance_figure(&answer, "It explodes").high);
    }
}

#[test]
fn the_card_is_blessed_only_for_a_tourist() {
    let least = |source| {
        answer(&format!("nethack-5.0.0/recharge/?wand=fire&scroll=blessed&source={source}"))
            .odds
            .get("charges")
            .min()
    };
    assert_eq!((least("card"), least("tourists-card")), (1, 4));
}

#[test]
fn a_wands_life_follows_the_games_own_table_of_explosions() {
    // The source lists the running chance of an explosion: 0, 0.29, 2.62, 10.28, 27.02, 53.62, 82.83.
    let life = cells(&answer("nethack-3.4.3/recharge/?wand=fire&scroll=blessed"), "Its whole life");
    let whole: Vec<&str> = life.iter().map(|row| row[2].as_str()).collect();
    assert_eq!(whole, ["100%", "99.7%", "97.4%", "89.7%", "73%", "46.4%", "17.2%", "0%"]);
    // Six charges for each of 5.233 recharges.
    assert_eq!(life[7][3], "31.4");
}

#[test]
fn uses_so_far_rule_out_the_smaller_wands() {
    let answer = answer("nethack-3.4.3/charges/?wand=fire&used=6");
    assert_close(answer.odds.get("charges").between(0, 0).yes, 1.0 / 3.0);
    assert!(refusal("nethack-5.0.0/charges/?wand=wishing&used=2").contains("at most 1 charge"));
}

#[test]
fn a_price_without_charisma_is_a_range() {
    let answer = answer("nethack-3.6.7/price/?wand=death");
    assert_eq!(answer.unset, ["charisma"]);
    // 500 halved at best, and doubled with a third on top at worst.
    let figures: Vec<String> =
        answer.headline.figures.iter().map(|figure| figure.value.to_string()).collect();
    assert_eq!(figures, ["250 to 1000", "333 to 1333"]);
}

#[test]
fn rolls_agree_with_the_odds() {
    for link in [
        "nethack-3.6.7/recharge/?wand=nothing&charges=5:3&hero-hp=20",
        "nethack-3.4.3/recharge/?wand=wishing&charges=3&hero-hp=20&hero-max-hp=50",
        "nethack-5.0.0/backfire/?use=engrave&wand=death&charges=4&hero-hp=28",
        "nethack-5.0.0/charges/?wand=nothing&used=5",
        "nethack-5.0.0/price/?wand=fire&deal=sell",
        "nethack-5.0.0/generate/?place=bag-of-holding",
    ] {
        assert_sampler_agrees(link, 20_000);
    }
}

#[test]
fn half_physical_damage_halves_a_blast_only_from_367() {
    // 4d6.
    let most = |version| {
        let link = format!("nethack-{version}/backfire/?charges=3&hero=half-physical-damage");
        answer(&link).odds.get("hero-damage").max()
    };
    assert_eq!([most("3.4.3"), most("3.6.7")], [24, 12]);
}

#[test]
fn unknown_recharges_are_not_taken_for_none() {
    let wishing = answer("nethack-3.6.7/recharge/?wand=wishing");
    assert_eq!(wishing.unset, ["recharged"]);
    assert_eq!(chance_figure(&wishing, "It explodes").whole(), "0% to 100%");
    assert!(chance_figure(&wishing, "You die").high.possible());
}

#[test]
fn unknown_charges_are_not_taken_for_one() {
    // 2d6 cannot do 20, but a full wand's 16d6 nearly always does.
    let link = "nethack-3.6.7/backfire/?hero-hp=20";
    let killed = chance_figure(&answer(link), "You die");
    assert!(!killed.low.possible() && killed.high.yes > 0.0099);
    assert!(!all_text(link).contains("cannot kill"));
}

#[test]
fn unknown_charges_go_up_to_those_of_the_kind_of_wand() {
    // Fire is made with up to 8 charges and light with 15, and the blast has one d6 more.
    let blast =
        |wand| answer(&format!("nethack-3.6.7/backfire/?wand={wand}")).headline.figures[1].value.to_string();
    assert_eq!([blast("fire"), blast("light")], ["2 to 54", "2 to 96"]);
}

#[test]
fn a_maximum_is_not_taken_for_full_health() {
    let wounded = answer("nethack-3.4.3/recharge/?wand=fire&charges=7:0&hero-max-hp=90");
    assert_eq!(wounded.unset, ["hero-hp"]);
    assert_eq!(chance_figure(&wounded, "You die").whole(), "0% to 100%");
}

#[test]
fn the_decision_follows_the_wand() {
    for (query, expected) in [
        ("wand=wishing&charges=1:0", "Do not recharge"),
        ("wand=wishing&charges=0:3&scroll=blessed", "Use it up first"),
        ("wand=wishing&charges=0:0", "Bless the scroll first"),
        ("wand=wishing&charges=0:0&scroll=blessed", "Recharge it"),
        ("wand=fire&charges=0:0&scroll=cursed", "Do not recharge"),
        // 27/343 to explode, and 2d8 or more against 5 hit points.
        ("wand=fire&charges=3:0&hero-hp=5", "Do not risk it"),
        ("wand=fire&charges=5:0&hero-hp=200", "Recharge only if needed"),
    ] {
        assert_eq!(decision(&format!("nethack-3.6.7/recharge/?{query}")), expected, "{query}");
    }
}
