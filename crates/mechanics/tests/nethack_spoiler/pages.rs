//! What the pages say, and where their links lead.

use super::{assert_says, assert_silent_on, page, slug, wand_pages};
use crate::support::reading::{address, items, targets};
use crate::support::{answer, assert_close, mean, refusal, verdict};
use itertools::{Itertools, iproduct};
use strum::VariantArray;
use zapwise_mechanics::nethack::spoiler::WandTarget;
use zapwise_mechanics::rules::nethack::Version;
use zapwise_mechanics::{Detail, Game, Link};

#[test]
fn switches_narrow_a_page_to_this_player() {
    let link = "nethack-3.4.3/wands/fire/?target=self";
    assert_says(link, "12 to 72 damage (12d6, mean 42)");
    assert_says(
        link,
        "If you have fire resistance: No damage, but your things are at risk. | You feel rather warm.",
    );
    assert_silent_on(&format!("{link}&hero=fire-resistance"), "afire");
    assert_says(&format!("{link}&form=iron-golem"), "You heal 12 to 72 hit points");
    assert_silent_on("nethack-3.4.3/wands/fire/?target=door&hero=blind", "consumed in flames");
    assert_says("nethack-3.4.3/wands/fire/?target=door&hero=blind", "You smell smoke.");
    assert_says("nethack-3.4.3/wands/fire/?target=door&hero=swallowed", "Out of reach");
}

#[test]
fn figures_follow_the_player() {
    // A steed takes a third of rays; 199 in 200 of the rest hit at AC 10.
    assert_says("nethack-3.4.3/wands/cold/?target=up&hero=riding", "66.3%: You take 6 to 36 damage");
    assert_says("nethack-3.4.3/wands/cold/?target=zapped&hero=half-spell-damage", "3 to 18 damage");
    assert_says("nethack-3.4.3/wands/cold/?target=up&hero=half-spell-damage", "6 to 36 damage");
    assert_says("nethack-3.6.7/wands/cold/?target=up&hero=half-spell-damage", "3 to 18 damage");
    assert_says("nethack-3.6.7/wands/cold/?target=self&hero=half-physical-damage", "6 to 36 damage");
    assert_says("nethack-3.4.3/wands/striking/?target=monster&hero=magic-mirror", "4 to 48 damage");
    assert_says("nethack-3.4.3/wands/lightning/?target=self&form=flesh-golem", "You heal 2 to 12 hit points");
    assert_says("nethack-3.4.3/wands/wishing/?target=zap&luck=-2", "60%: You get a wish.");
    assert_silent_on("nethack-3.4.3/wands/wishing/?target=zap&luck=-9", "You get a wish.");
    // One roll in 144 makes 24 on 2d12.
    assert_says("nethack-3.4.3/wands/striking/?target=self&hero-hp=24", "fatal by itself 0.7% of the time");
    assert_says("nethack-3.4.3/wands/striking/?target=boulder", "7 to 66 rocks");
}

#[test]
fn a_measure_keeps_its_name_whatever_the_inputs() {
    let link = "nethack-3.6.7/wands/fire/?target=self";
    assert_close(mean(link, "self-damage"), 42.0);
    assert_close(mean(&format!("{link}&hero=half-physical-damage"), "self-damage"), 21.25);
}

#[test]
fn breaking_a_wand_goes_by_charges_and_role() {
    assert_says("nethack-3.4.3/wands/death/?target=break&charges=5", "You take 80 damage");
    assert_says("nethack-3.4.3/wands/death/?target=break&charges=5&role=wizard", "You take 16 damage");
    assert_says("nethack-3.4.3/wands/death/?target=break&hero=magic-resistance", "You take 64 damage");
    assert_says("nethack-3.4.3/wands/fire/?target=break&hero=fire-resistance", "You are unharmed.");
    assert_says("nethack-3.4.3/wands/sleep/?target=break", "You take 1 to 16 damage");
    assert_says("nethack-3.4.3/wands/wishing/?target=break", "But nothing else happens...");
}

#[test]
fn the_verdict_is_the_ordinary_case() {
    assert!(verdict("nethack-3.6.7/wands/sleep/?target=monster").contains("it sleeps for 6 to 127 turns"));
    assert!(verdict("nethack-3.6.7/wands/digging/?target=engulfer").contains("lets you out"));
}

#[test]
fn each_version_shows_its_own_effects() {
    for (link, words, versions) in [
        ("wands/make-invisible/?target=self", "31 to 45 turns", [false, false, true]),
        ("wands/speed-monster/?target=self", "intrinsic speed for good", [true, true, false]),
        ("wands/striking/?target=monster", "Boing!", [false, true, true]),
        ("wands/locking/?target=trap", "closes up then vanishes", [true, false, false]),
        ("wands/probing/?target=trap", "Maps each square", [false, false, true]),
        ("wands/cancellation/?target=monster", "It stays an animal", [true, true, false]),
        ("wands/polymorph/?target=monster", "<Monster> resists!", [false, false, true]),
        ("wands/slow-monster/?target=monster", "One that cannot move", [false, true, true]),
        ("wands/", "redwood", [false, false, true]),
        ("changes/", "or glass", [true, false, true]),
        ("changes/", "quarterstaff", [true, false, true]),
        ("changes/", "Quest guardians", [true, true, false]),
    ] {
        let found = Version::VARIANTS
            .iter()
            .map(|&version| page(&format!("{}/{link}", slug(version))).contains(words));
        assert_eq!(found.collect_vec(), versions, "{link}: {words}");
    }
    assert!(refusal("nethack-3.4.3/wands/stasis/").contains("5.0.0"));
}

#[test]
fn the_engraving_table_reads_both_ways() {
    assert_says(
        "nethack-3.4.3/engraving/?message=bugs-stop",
        "It is a wand of sleep (90.9%) or death (9.1%).",
    );
    assert_says("nethack-3.4.3/engraving/", "cold | A few ice cubes drop from the wand.");
    assert_says("nethack-3.4.3/engraving/?blind=true", "cold | No message.");
    assert!(refusal("nethack-3.4.3/engraving/?message=bugs-stop&blind=true").starts_with("message:"));
}

#[test]
fn the_list_of_wands_has_the_games_figures() {
    assert_says("nethack-3.4.3/wands/", "light | 9.5% | 11 to 15 | names itself");
    assert_says("nethack-3.6.7/wands/", "nothing | 2.5% | 4 to 8 or 11 to 15 | silent");
    assert_says("nethack-3.6.7/wands/", "Nothing beam or no direction");
    assert_says("nethack-5.0.0/wands/", "wishing | 0.5% | 1 |");
    assert_says("nethack-5.0.0/wands/wishing/", "Base price: 500");
    assert_says("nethack-3.4.3/wands/light/", "Base price: 100");
}

#[test]
fn a_correction_is_headed_by_what_the_game_does() {
    for (game, truth, claim) in [
        (
            "nethack-3.4.3",
            "Only 1 in 30 cancelled werecreatures turn human.",
            "The spoiler: Cancelled werecreatures turn human.",
        ),
        (
            "gnollhack",
            "Clerical spells use Wisdom only.",
            "The wiki: Clerical spells use Wisdom or Charisma.",
        ),
        ("remixed", "It chains to anyone, you and your pets included.", "The wiki: It chains to enemies."),
    ] {
        let answer = answer(&format!("{game}/corrections/"));
        let row = items(&answer).find(|row| row.title == truth.into()).unwrap();
        assert!(row.detail.to_string().starts_with(claim), "{}", row.detail);
    }
}

/// The links of a page, relative to the site.
fn links(link: &str) -> Vec<String> {
    let answer = answer(link);
    targets(&answer).iter().unique_by(ToString::to_string).map(|target| address(&answer, target)).collect()
}

#[test]
fn every_link_leads_to_an_answer() {
    let lists = [
        "wands/",
        "targets/",
        "engraving/?message=silent",
        "changes/",
        "wands/fire/?target=door",
        "targets/door/?wand=fire",
    ];
    let others = lists
        .map(String::from)
        .into_iter()
        .chain(WandTarget::iter().map(|target| format!("targets/{}/", target.slug())));
    let pages = iproduct!(Version::VARIANTS, others)
        .map(|(&version, page)| format!("{}/{page}", slug(version)))
        .chain(wand_pages().map(|(_, _, link)| link))
        .chain(Game::ALL.map(|game| format!("{}/corrections/", game.slug())));
    let broken = |link: String| {
        let answer =
            Link::parse(&link).and_then(|link| link.or_example().question()?.answer_with(Detail::Measures));
        answer.err().map(|fault| format!("{link}: {fault}"))
    };
    assert_eq!(pages.flat_map(|page| links(&page)).unique().filter_map(broken).join("\n"), "");
}

#[test]
fn each_comparison_of_versions_shows_a_difference() {
    let mut comparisons = [links("nethack-3.6.7/changes/"), links("nethack-5.0.0/changes/")].concat();
    comparisons.retain(|link| link.contains("compare="));
    assert!(comparisons.len() > 20);
    let other = |link: &str| Link::parse(link).unwrap().get("compare").unwrap();
    comparisons.retain(|link| answer(link).odds.measures == answer(&other(link)).odds.measures);
    assert_eq!(comparisons.join("\n"), "");
}

#[test]
fn an_engraving_goes_to_the_notebook_with_how_it_was_made() {
    let links = links("nethack-3.6.7/engraving/?message=silent&bare=true");
    assert!(links.contains(&"nethack-3.6.7/identify/?unnamed=engrave:silent:bare".into()), "{links:?}");
}
