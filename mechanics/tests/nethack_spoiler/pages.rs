use super::texts;
use crate::support::{answer, refusal};
use zapwise_mechanics::answer::markup::{self, Mark};
use zapwise_mechanics::nethack::Wand;
use zapwise_mechanics::nethack::spoiler::Target;
use zapwise_mechanics::{Game, Link};

fn page(link: &str) -> String {
    markup::plain(&texts(&answer(link)).join("\n"))
}

#[track_caller]
fn assert_says(link: &str, words: &str) {
    assert!(page(link).contains(words), "{link} lacks {words:?}:\n{}", page(link));
}

#[track_caller]
fn assert_silent_on(link: &str, words: &str) {
    assert!(!page(link).contains(words), "{link} has {words:?}");
}

#[test]
fn switches_narrow_a_page_to_this_player() {
    let link = "nethack-3.4.3/wands/fire/?target=self";
    assert_says(link, "12 to 72 damage (12d6, mean 42)");
    assert_says(
        link,
        "If you have fire resistance: No damage, but your things are at risk. You feel rather warm.",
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
    assert_says("nethack-3.4.3/wands/cold/?target=up&hero=riding", "66.3%: The ray hits you.");
    assert_says("nethack-3.4.3/wands/cold/?target=zapped&hero=half-spell-damage", "3 to 18 damage");
    assert_says("nethack-3.4.3/wands/cold/?target=up&hero=half-spell-damage", "6 to 36 damage");
    assert_says("nethack-3.6.7/wands/cold/?target=up&hero=half-spell-damage", "3 to 18 damage");
    assert_says("nethack-3.4.3/wands/lightning/?target=self&form=flesh-golem", "You heal 2 to 12 hit points");
    assert_says("nethack-3.4.3/wands/wishing/?target=zap&luck=-2", "60%: You get a wish.");
    assert_silent_on("nethack-3.4.3/wands/wishing/?target=zap&luck=-9", "You get a wish.");
    // One roll in 144 makes 24 on 2d12.
    assert_says("nethack-3.4.3/wands/striking/?target=self&hero-hp=24", "fatal 0.7% of the time");
    assert_says("nethack-3.4.3/wands/striking/?target=boulder", "7 to 66 rocks");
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
fn each_version_shows_its_own_effects() {
    for (link, words, versions) in [
        ("wands/make-invisible/?target=self", "31 to 45 turns", [false, false, true]),
        ("wands/speed-monster/?target=self", "intrinsic speed for good", [true, true, false]),
        ("wands/striking/?target=monster", "Boing!", [false, true, true]),
        ("wands/locking/?target=trap", "closes up then vanishes", [true, false, false]),
        ("wands/probing/?target=trap", "Maps each square", [false, false, true]),
        ("wands/cancellation/?target=monster", "It stays an animal", [true, true, false]),
        ("wands/", "redwood", [false, false, true]),
        ("changes/", "or glass", [true, false, true]),
        ("changes/", "quarterstaff", [true, false, true]),
        ("changes/", "Quest guardians", [true, true, false]),
    ] {
        assert_eq!(
            Game::NETHACKS.map(|game| page(&format!("{}/{link}", game.slug())).contains(words)),
            versions,
            "{link}"
        );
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
fn the_wand_table_has_the_games_figures() {
    assert_says("nethack-3.4.3/wands/", "light | 100 | 9.5% | 11 to 15 | no direction | names itself");
    assert_says("nethack-3.6.7/wands/", "nothing | 100 | 2.5% | 4 to 8 or 11 to 15 | beam or no direction");
    assert_says("nethack-5.0.0/wands/", "wishing | 500 | 0.5% | 1 |");
}

/// The links of a page, relative to the site.
fn links(link: &str) -> Vec<String> {
    let (from, mut links) = (Link::parse(link).unwrap(), Vec::new());
    for text in texts(&answer(link)) {
        for (mark, _) in markup::spans(&text) {
            if let Mark::Link(target) = mark {
                links.push(from.follow(target));
            }
        }
    }
    links
}

#[test]
fn every_link_leads_to_an_answer() {
    let mut all = Vec::new();
    for game in Game::NETHACKS {
        let mut pages = ["wands/", "targets/", "engraving/?message=silent", "corrections/", "changes/"]
            .map(String::from)
            .to_vec();
        pages.extend(Wand::of(game.into()).iter().map(|wand| format!("wands/{}/", wand.slug())));
        pages.extend(Target::ALL.iter().map(|target| format!("targets/{}/", target.slug())));
        all.extend(pages.iter().flat_map(|page| links(&format!("{}/{page}", game.slug()))));
    }
    all.sort();
    all.dedup();
    // A calculator opened bare shows its example.
    let broken = |link: &String| {
        let fault = Link::parse(link).and_then(|link| {
            if link.inputs.is_empty() { link.with(link.tool.example) } else { link }.question()?.answer()
        });
        fault.err().map(|fault| format!("{link}: {fault}"))
    };
    assert_eq!(all.iter().filter_map(broken).collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn each_comparison_of_versions_shows_a_difference() {
    let mut comparisons = [links("nethack-3.6.7/changes/"), links("nethack-5.0.0/changes/")].concat();
    comparisons.retain(|link| link.contains("compare="));
    assert!(comparisons.len() > 20);
    let alike = |link: &String| {
        answer(link).odds.measures == answer(&Link::parse(link).unwrap().get("compare")).odds.measures
    };
    comparisons.retain(alike);
    assert_eq!(comparisons.join("\n"), "");
}

#[test]
fn the_spoiler_has_every_message_of_the_self_zap_calculator() {
    let resistances = "fire-resistance,cold-resistance,shock-resistance,sleep-resistance,magic-resistance";
    let mut compared = 0;
    for game in Game::NETHACKS {
        let spoiler = page(&format!("{}/targets/self/", game.slug()));
        // Polymorph's messages have names to fill in.
        for wand in Wand::of(game.into()).into_iter().filter(|&wand| wand != Wand::Polymorph) {
            for hero in ["", resistances] {
                let link = format!("{}/zap-self/?wand={}&hero={hero}&hero-hp=500", game.slug(), wand.slug());
                for (message, _) in answer(&link).messages {
                    assert!(spoiler.contains(&message), "{link} prints {message:?}");
                    compared += 1;
                }
            }
        }
    }
    assert!(compared > 60, "{compared}");
}
