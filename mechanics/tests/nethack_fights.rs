//! Zaps as a player meets them.

use crate::support::{answer, assert_close, plausible, refusal};
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::nethack::Version;
use zapwise_mechanics::nethack::explain::threat;
use zapwise_mechanics::nethack::monster::Species;

fn zap(query: &str) -> Answer {
    answer(&format!("nethack-3.4.3/zap/?{query}"))
}

fn chance(answer: &Answer, measure: &str) -> f64 {
    answer.odds.chance(measure).yes
}

#[test]
fn the_tables_have_each_versions_species() {
    assert_eq!(Version::ALL.map(|version| Species::all(version).len()), [381, 381, 382]);
    assert_eq!(Version::ALL.map(Species::polymorph_forms), [269, 273, 278]);
    assert_eq!(
        Version::ALL.map(|version| Species::find(version, "vlad-the-impaler").unwrap().level),
        [14, 28, 28]
    );
}

#[test]
fn an_unknown_depth_gives_a_range_and_is_asked_for() {
    let troll = zap("wand=fire&monster=troll");
    assert!(
        plain(&troll.verdict)
            .starts_with("Kills the troll 0.2% to 21.1% of the time, depending on your depth")
    );
    assert_eq!(troll.unset, ["depth", "xl"]);
    assert!(zap("wand=fire&monster=troll&depth=5&xl=5").unset.is_empty());
    assert!(zap("wand=death&monster=troll").unset.is_empty());
}

#[test]
fn death_at_an_archon_warns_of_the_heros_death_first() {
    assert!(plain(&zap("wand=death&monster=archon").verdict).starts_with("The ray comes back and kills you"));
}

#[test]
fn a_verdict_holds_what_decides_it() {
    for (query, words) in [
        // MR 40 at level 11 resists 40 times in 101.
        ("wand=cancellation&monster=clay-golem&level=11", "60.4% of the time; that destroys it"),
        ("wand=death&monster=troll", "can send the ray back and kill you"),
        ("wand=magic-missile&monster=minotaur&zaps=3", "Almost never kills the minotaur"),
        ("wand=striking&monster=troll&distance=13", "<0.1% to "),
    ] {
        let verdict = plain(&zap(query).verdict);
        assert!(verdict.contains(words), "{verdict}");
    }
    assert!(!zap("wand=death&monster=troll&hero=reflection").verdict.contains("kill you"));
    assert!(zap("wand=teleportation&monster=high-priest").hazards[0].starts_with("In a temple"));
    // Teleport control lets it land elsewhere only 1 time in 13.
    let advice = answer("nethack-5.0.0/advise/?wands=teleportation&monster=wizard-of-yendor");
    assert_close(chance(&advice, "stopped-teleportation"), 1.0 / 13.0);
}

#[test]
fn a_spell_of_unknown_strength_warns_of_its_worst() {
    // At level 30 it does 16d6.
    let verdict = plain(&zap("spell=magic-missile&monster=silver-dragon").verdict);
    assert!(verdict.contains("At worst") && verdict.contains("for up to 96"), "{verdict}");
}

#[test]
fn a_useless_wand_says_why() {
    for (query, why) in [
        ("wand=fire&monster=red-dragon", "it resists fire"),
        ("wand=death&monster=vampire", "it is not alive"),
        ("wand=striking&monster=gray-dragon", "it has magic resistance"),
        ("wand=undead-turning&monster=jackal", "it is not undead"),
        ("wand=cold&monster=jackal&monster-has=cold-resistance", "it resists cold"),
        ("wand=fire&monster=jackal&distance=14", "the range is 13 squares at most"),
    ] {
        assert!(zap(query).verdict.contains(why), "{query}");
    }
}

#[test]
fn hazards_are_named_only_where_they_apply() {
    assert!(zap("wand=striking&monster=medusa").hazards[0].contains("gazes at once"));
    assert!(zap("wand=sleep&monster=soldier-ant&zaps=2").hazards[0].contains("acts between zaps"));
    assert!(zap("wand=magic-missile&monster=jackal").hazards.is_empty());
}

/// Shares of 20,000 zaps in the running game, two squares from the monster.
#[test]
fn messages_come_as_often_as_the_game_prints_them() {
    for line in include_str!("messages/nethack-3.4.3-zaps.tsv").lines().skip(1) {
        let [link, message, share] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let messages = answer(&format!("nethack-3.4.3/{link}")).messages;
        let ours =
            messages.iter().find(|ours| ours.0 == message).unwrap_or_else(|| panic!("{line}: {messages:?}"));
        assert!(plausible(share.parse().unwrap(), 20_000.0, ours.1.yes), "{line}: {}", ours.1.yes);
    }
}

#[test]
fn surviving_is_conditioning_on_not_having_died() {
    for query in [
        "wand=fire&monster=soldier&depth=20&xl=14",
        "wand=death&monster=aleax&hero=mr",
        "wand=striking&monster=captain&level=9",
    ] {
        let wand = &query[5..query.find('&').unwrap()];
        let [two, three] = [2, 3].map(|zaps| zap(&format!("{query}&zaps={zaps}")));
        let next = chance(&zap(&format!("{query}&survived={wand}:2")), "killed");
        assert_close(
            next,
            (chance(&three, "killed") - chance(&two, "killed")) / (1.0 - chance(&two, "killed")),
        );

        // The same seed plays the same first two zaps, so the dead can be discarded.
        let dies = |answer: &Answer, seed| {
            answer.roll(seed).unwrap().results.contains(&("killed".into(), "true".into()))
        };
        let survivors: Vec<u64> = (0..6_000).filter(|&seed| !dies(&two, seed)).collect();
        let died = survivors.iter().filter(|&&seed| dies(&three, seed)).count();
        assert!(
            survivors.len() > 200
                && plausible(died as f64 / survivors.len() as f64, survivors.len() as f64, next),
            "{query}"
        );
    }
}

#[test]
fn damage_taken_leaves_only_those_that_could_take_it() {
    // A level 1 monster that has lost 6 of its d8 has 1 or 2 left, and is missed 1 time in 200.
    let left = zap("wand=magic-missile&monster=custom&level=1&damage-taken=6").odds;
    assert_close(left.get("hp-left").between(2, 2).yes, 0.5 * 0.005);
    assert!(
        refusal("nethack-3.4.3/zap/?wand=fire&monster=jackal&hp=4&damage-taken=4")
            .starts_with("damage-taken: ")
    );
}

#[test]
fn a_fireball_cannot_miss_and_catches_a_hero_beside_it() {
    let near = zap("spell=fireball&monster=frost-giant&hp=900&mr=0&xl=9");
    assert_close(near.odds.get("damage").mean(), 2.0 * 42.0);
    assert_close(near.odds.get("hero-damage").mean(), 42.0);
    assert_eq!(chance(&zap("spell=fireball&monster=troll&distance=2"), "hero-damage"), 0.0);
}

#[test]
fn a_skilled_cast_is_two_to_nine_small_explosions() {
    // Each does 20/2 + 1 + 1. Three of the nine strays reach a hero two squares away.
    let odds = zap("spell=cone-of-cold&skill=skilled&xl=20&int=18&monster=custom&hp=900&distance=2").odds;
    assert_close(odds.get("damage").mean(), 5.5 * 12.0);
    assert_close(odds.get("hero-damage").mean(), 4.5 / 3.0 * 12.0);
}

#[test]
fn drain_life_deals_its_roll_twice_and_kills_at_level_zero() {
    assert_close(zap("spell=drain-life&monster=custom&level=5&hp=99").odds.get("damage").mean(), 9.0);
    assert_close(chance(&zap("spell=drain-life&monster=custom&level=1&hp=99&zaps=2"), "killed"), 1.0);
    assert!(zap("spell=drain-life&monster=vampire").verdict.contains("resists level drain"));
}

#[test]
fn system_shock_follows_constitution() {
    let odds = answer("nethack-3.4.3/zap-self/?wand=polymorph&con=14&hero-hp=21&xl=10").odds;
    assert_close(odds.chance("system-shock").yes, 5.0 / 20.0);
    assert_close(odds.chance("hero-killed").yes, 5.0 / 20.0 * 10.0 / 30.0);
}

#[test]
fn a_reflected_ray_may_kill_the_zapper() {
    let odds = answer("nethack-3.4.3/zapped/?wand=death&hero=reflection&monster=jackal").odds;
    assert_close(odds.chance("killed").yes, 0.995 * 0.98);
}

#[test]
fn one_hit_of_cold_reaches_a_third_of_potions_a_third_of_the_time() {
    let sections = zap("wand=cold&monster=ogre&ac=11").sections;
    let zapwise_mechanics::answer::Block::Table(table) = &sections[0].blocks[1] else { panic!() };
    assert_eq!(table.rows, [["the ogre", "11.1%"]]);
}

#[test]
fn a_soldier_ant_arrives_soon_and_hits_hard() {
    // Speed 18, 2d4 and 3d4: four moves take two or three turns, and it may attack twice in one.
    let ant = Species::find(Version::V343, "soldier-ant").unwrap();
    assert_eq!(threat::zaps_before_melee(ant, 4, Version::V343), Some((3, 3)));
    assert_eq!(threat::zaps_before_melee(ant, 4, Version::V367), Some((2, 3)));
    assert_eq!(threat::most_damage(ant, 3), 40);
}

#[test]
fn half_physical_damage_helps_against_a_gas_spore_but_not_a_wand_in_3_4_3() {
    let most = |question: &str| {
        answer(&format!("nethack-3.4.3/{question}&hero=half-physical-damage")).odds.get("hero-damage").max()
    };
    // `explode` halves the spore's 4d6; `zapyourself` and `backfire` halve nothing.
    assert_eq!(most("zap/?wand=striking&monster=gas-spore&hp=1"), 12);
    assert_eq!(most("zap-self/?wand=striking"), 24);
    assert_eq!(most("backfire/?charges=3"), 24);
}
