//! One wand or spell at one monster.

use crate::reading::{action, caution, decision, figure, input};
use crate::support::{answer, assert_close, assert_sampler_agrees, plausible, refusal, table, tsv};
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::answer::{FigureValue, Operator};
use zapwise_mechanics::{Answer, Link, ask, ask_at_once};

fn zap(query: &str) -> Answer {
    answer(&format!("nethack-3.4.3/zap/?{query}"))
}

#[test]
fn an_unknown_depth_gives_a_range_and_is_asked_for() {
    let troll = zap("wand=fire&monster=troll");
    let verdict = plain(&troll.verdict);
    assert!(
        verdict.contains("kills the troll 0.2% to 21% of the time, depending on your depth"),
        "{verdict}"
    );
    assert_eq!(troll.unset, ["depth", "xl"]);
    assert!(zap("wand=fire&monster=troll&depth=5&xl=5").unset.is_empty());
    assert!(zap("wand=death&monster=troll").unset.is_empty());
}

#[test]
fn the_decision_follows_the_odds() {
    for (query, expected) in [
        ("wand=fire&monster=jackal", "Zap fire"),
        ("spell=force-bolt&monster=newt&int=18&xl=9", "Cast force bolt"),
        ("wand=fire&monster=red-dragon", "It's immune"),
        ("wand=fire&monster=jackal&distance=14", "Out of range"),
        ("wand=speed-monster&monster=troll", "Don't zap"),
        ("wand=death&monster=troll&wall=2", "Don't zap"),
        ("wand=death&monster=troll", "Check for a wall"),
        ("wand=death&monster=troll&hero=reflection", "Zap death"),
        ("wand=fire&monster=jackal&wall=2", "Check your HP"),
        ("wand=fire&monster=jackal&wall=2&hero-hp=37&pack=empty", "Zap fire"),
        ("wand=fire&monster=jackal&wall=2&hero-hp=12", "Don't zap"),
        // Three zaps do 63 on average and four do 84, both give or take 8.
        ("wand=fire&monster=custom&hp=74", "Needs 4 zaps"),
        ("wand=magic-missile&monster=custom&hp=200", "Try something else"),
    ] {
        assert_eq!(decision(&zap(query)), expected, "{query}");
    }
}

#[test]
fn unknown_hit_points_never_read_as_safe() {
    let answer = zap("wand=fire&monster=troll&depth=8&xl=7&wall=2&pack=empty");
    let hurt = figure(&answer, "You are hurt").unwrap();
    // 6d6 is under 10 in 84 of its 46,656 ways, and the ray has no range for a second pass.
    assert_close(figure(&answer, "You die").unwrap().high.yes, hurt.high.yes * (1.0 - 84.0 / 46_656.0));
    assert_eq!(answer.unset, ["hero-hp"]);
    assert!(caution(&answer).starts_with("What are your hit points?"));
    assert_eq!(figure(&zap("wand=fire&monster=troll"), "You die"), None);
}

#[test]
fn three_rebounds_are_exact_with_an_unknown_pack() {
    let query = "wand=lightning&monster=xorn&level=25&wall=3&zaps=3&hero-hp=60";
    let death = figure(&zap(query), "You die").unwrap();
    let packed = zap(&format!("{query}&pack=potions:12,wands:12")).odds.chance("hero-killed");
    assert!(!death.high.is_estimate() && !packed.is_estimate());
    assert_close(death.high.yes, packed.yes);
}

#[test]
fn an_estimate_does_not_hint_at_a_death_that_cannot_happen() {
    let room = "board=h111-1111-1111-1111&monsters=soldier:9:200&direction=se&zaps=30&hero-hp=9999";
    let answer = answer(&format!("nethack-3.4.3/room/?wand=magic-missile&{room}"));
    assert!(answer.odds.is_estimate());
    assert_eq!(figure(&answer, "You die").unwrap().whole(), "0%");
}

#[test]
fn death_at_an_archon_warns_of_the_heros_death_first() {
    let answer = zap("wand=death&monster=archon");
    assert!(plain(&answer.verdict).starts_with("The returning ray kills you"), "{}", answer.verdict);
    assert_eq!(decision(&answer), "Don't zap");
}

#[test]
fn a_verdict_holds_what_decides_it() {
    for (query, words) in [
        // MR 40 at level 11 resists 40 times in 101.
        ("wand=cancellation&monster=clay-golem&level=11", "kills the clay golem 60% of the time"),
        ("wand=death&monster=troll", "With a wall just behind it, the ray comes back and kills you"),
        ("wand=magic-missile&monster=minotaur&zaps=3", "almost never kills the minotaur"),
        ("wand=striking&monster=troll&distance=13", "<0.1% to "),
        // Teleport control lets it land elsewhere only 1 time in 13.
        ("wand=teleportation&monster=famine", "teleports Famine away 8% of the time"),
    ] {
        let verdict = plain(&zap(query).verdict);
        assert!(verdict.contains(words), "{verdict}");
    }
    assert!(!plain(&zap("wand=death&monster=troll&hero=reflection").verdict).contains("kills you"));
}

#[test]
fn a_spell_of_unknown_strength_warns_of_its_worst() {
    // At level 30 it does 16d6.
    let caution = caution(&zap("spell=magic-missile&monster=silver-dragon"));
    assert!(caution.contains("up to 96"), "{caution}");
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
        ("spell=drain-life&monster=vampire", "it resists level drain"),
    ] {
        assert!(plain(&zap(query).verdict).contains(why), "{query}");
    }
}

#[test]
fn hazards_are_named_only_where_they_apply() {
    for (query, words) in [
        ("wand=sleep&monster=soldier-ant&zaps=2", "acts between zaps"),
        ("wand=teleportation&monster=high-priest", "In a temple"),
    ] {
        assert!(zap(query).hazards.iter().any(|hazard| plain(hazard).contains(words)), "{query}");
    }
    assert!(plain(&zap("wand=striking&monster=medusa").hazards[0]).contains("gazes at once"));
    assert!(zap("wand=magic-missile&monster=jackal&distance=5").hazards.is_empty());
}

#[test]
fn the_formula_adds_up() {
    for query in [
        "wand=fire&monster=soldier-ant&distance=3&wall=5",
        "wand=sleep&monster=ogre-king",
        "wand=striking&monster=soldier",
        "wand=slow-monster&monster=purple-worm",
    ] {
        let answer = zap(&format!("{query}&depth=8&xl=7&hero-hp=35"));
        assert_eq!(answer.formula.last().and_then(|term| term.operator), Some(Operator::Equals), "{query}");
        let mut total = 0.0;
        for term in &answer.formula {
            let FigureValue::Chance(range) = term.figure.value else { panic!("{query}") };
            match term.operator {
                None | Some(Operator::Plus) => total += range.low.yes,
                Some(Operator::Minus) => total -= range.low.yes,
                Some(Operator::Times) => total *= range.low.yes,
                Some(Operator::Over) => total /= range.low.yes,
                Some(Operator::Equals) => assert_close(total, range.low.yes),
            }
        }
        assert_eq!(
            answer.formula.last().unwrap().figure.value.to_string(),
            answer.headline.figures[0].value.to_string()
        );
    }
}

#[test]
fn it_survived_adds_up_the_earlier_zaps() {
    let survived = |query: &str| input(&action(&zap(query), "It survived")?, "survived");
    assert_eq!(survived("wand=fire&monster=troll").as_deref(), Some("fire:1"));
    assert_eq!(survived("wand=fire&monster=troll&zaps=2&survived=fire:1").as_deref(), Some("fire:3"));
    assert_eq!(
        survived("spell=magic-missile&monster=troll&survived=fire").as_deref(),
        Some("fire:1,magic-missile-spell:1")
    );
    assert_eq!(survived("wand=sleep&monster=troll"), None);
}

#[test]
fn several_zaps_of_sleep_say_what_stopping_early_would_change() {
    let fight = "monster=troll&distance=2&wall=3&wall-behind=1&hero-ac=-5&zaps=3";
    let advice = answer(&format!("nethack-3.4.3/advise/?wands=sleep:3&{fight}"));
    let sparing = zapwise_mechanics::text::format::whole_percent(advice.odds.chance("hero-hurt-sleep"));
    let note = plain(&zap(&format!("wand=sleep&{fight}")).notes[0]);
    assert!(note.contains(&format!("Stop once it sleeps, and you fall asleep {sparing}")), "{note}");
}

/// Shares of 20,000 zaps in the running game, two squares from the monster.
#[test]
fn messages_come_as_often_as_the_game_prints_them() {
    for (link, message, share) in
        tsv::<(String, String, f64)>(include_str!("../messages/nethack-3.4.3-zaps.tsv"))
    {
        let messages = answer(&format!("nethack-3.4.3/{link}")).messages;
        let (_, ours) = messages
            .iter()
            .find(|(text, _)| *text == message)
            .unwrap_or_else(|| panic!("{link}: {messages:?}"));
        assert!(plausible(share, 20_000.0, ours.yes), "{link}: {message} {}", ours.yes);
    }
}

#[test]
fn a_monster_that_cannot_be_alive_is_refused() {
    assert!(
        refusal("nethack-3.4.3/zap/?wand=fire&monster=jackal&hp=4&damage-taken=4")
            .starts_with("damage-taken: ")
    );
}

#[test]
fn a_spell_in_the_wand_box_is_offered_as_a_spell() {
    let link = "nethack-3.6.7/zap/?wand=force bolt&monster=newt";
    let fault = ask(link).unwrap_err();
    let fixed = Link::parse(link).unwrap().fixed(&fault, &fault.fixes[0]);
    assert_eq!(fixed, "nethack-3.6.7/zap/?spell=force-bolt&monster=newt");
}

#[test]
fn one_hit_of_cold_reaches_a_third_of_potions_a_third_of_the_time() {
    let answer = zap("wand=cold&monster=ogre&ac=11");
    let [row] = table(&answer, "What it destroys").rows.as_slice() else { panic!("not one row") };
    assert_eq!([row[0].plain(), row[1].plain()], ["the ogre", "11.1%"]);
}

#[test]
fn the_sampler_agrees_with_the_solver() {
    assert_sampler_agrees(
        "nethack-3.6.7/zap/?wand=lightning&monster=soldier&wall=2&zaps=2&hero-hp=30",
        4_000,
    );
}

#[test]
fn an_ordinary_zap_is_answered_at_once_and_a_vast_one_is_not() {
    for query in ["wand=fire&monster=troll", "wand=fire&monster=soldier-ant&distance=3&wall=5&hero-hp=35"] {
        assert!(ask_at_once(&format!("nethack-3.6.7/zap/?{query}")).is_some(), "{query}");
    }
    assert!(
        ask_at_once("nethack-3.6.7/zap/?wand=fire&monster=soldier&hp=9999&zaps=50&wall=2&hero-hp=9999")
            .is_none()
    );
}

#[test]
fn other_versions_are_compared_like_for_like_and_in_words() {
    let differs = |link: &str| answer(link).notes.iter().map(plain).find(|note| note.starts_with("Differs"));
    // Vlad is level 14 in 3.4.3, and twice that later.
    let vlad =
        differs("nethack-3.4.3/zap/?wand=slow-monster&monster=vlad-the-impaler&depth=40&xl=14").unwrap();
    assert!(vlad.contains("Vlad the Impaler is slowed"), "{vlad}");
    // The ant leaves time for three zaps in 3.4.3, and two later.
    assert_eq!(
        differs("nethack-3.4.3/advise/?wands=striking&monster=soldier-ant&distance=4&depth=8&xl=7"),
        None
    );
}

#[test]
fn a_name_without_its_hyphen_can_be_edited() {
    let mut link =
        zapwise_mechanics::Link::parse("nethack-3.6.7/zap/?wand=fire&monster=newt&herohp=0").unwrap();
    assert_eq!(link.get("hero-hp").as_deref(), Some("0"));
    link.edit("hero-hp", "20");
    assert_eq!(link.to_string(), "nethack-3.6.7/zap/?wand=fire&monster=newt&hero-hp=20");
}
