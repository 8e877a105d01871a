//! NetHack's small calculators, beyond the outcomes counted in the game.

use crate::support::{answer, assert_close, assert_sampler_agrees, refusal};
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::{Block, markup};

/// The plain cells of a section's table.
fn rows(answer: &Answer, title: &str) -> Vec<Vec<String>> {
    let section = answer.sections.iter().find(|section| section.title == title).unwrap();
    let Some(Block::Table(table)) = section.blocks.last() else { panic!("{title} has no table") };
    table.rows.iter().map(|row| row.iter().map(|cell| markup::plain(cell)).collect()).collect()
}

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
        assert!(!answer.verdict.contains("cannot kill"));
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
    let life = rows(&answer("nethack-3.4.3/recharge/?wand=fire&scroll=blessed"), "Its whole life");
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
    assert!(answer.verdict.contains("250 to 1333"), "{}", answer.verdict);
}

#[test]
fn each_change_to_a_cast_leads_to_the_figure_shown() {
    let link = "nethack-5.0.0/cast/?role=wizard&spell=fireball&xl=12&int=18";
    let shown =
        rows(&answer(&format!("{link}&skill=basic&wearing=small-shield,metal-helmet")), "What would help");
    let changed = [
        "skill=basic&wearing=small-shield,metal-helmet,robe",
        "skill=basic&wearing=metal-helmet",
        "skill=basic&wearing=small-shield",
        "skill=basic&wearing=small-shield,metal-helmet&wielding=quarterstaff",
        "skill=skilled&wearing=small-shield,metal-helmet",
    ];
    assert_eq!(shown.len(), changed.len());
    for (row, query) in shown.iter().zip(changed) {
        let success = answer(&format!("{link}&{query}")).odds.get("success-percent").min();
        assert_eq!(row[1], format!("{}%", 100 - success), "{row:?}");
    }
}

#[test]
fn the_spell_menu_knows_each_version_and_each_roles_limits() {
    let menu =
        |version| rows(&answer(&format!("nethack-{version}/cast/?role=valkyrie&spell=sleep")), "All spells");
    let row = |version, name: &str| menu(version).into_iter().find(|row| row[0] == name).unwrap();
    assert_eq!((menu("3.4.3").len(), menu("5.0.0").len()), (40, 41));
    assert_eq!([&row("3.6.7", "sleep")[1], &row("5.0.0", "sleep")[1]], ["1 enchantment", "3 enchantment"]);
    assert_eq!(row("3.4.3", "sleep")[3], "–");
    assert_ne!(row("3.4.3", "force bolt")[3], "–");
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
