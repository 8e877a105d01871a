use crate::support::answer;
use crate::{filled, link};
use zapwise_mechanics::character::{self, Saved};
use zapwise_mechanics::search::search;
use zapwise_mechanics::{Detail, Family, Game, Link, ask_with};

/// Every input that a released run may hold.
fn whole_character(game: Game) -> &'static str {
    match game.family() {
        Family::NetHack(_) => {
            "role=wizard&xl=9&depth=12&hero-hp=48&hero-ac=-3&int=18&wis=12&charisma=7&dex=14&con=15&luck=3\
             &dupe=true&hero=reflection,magic-resistance&wearing=robe"
        }
        Family::GnollHack => {
            "role=priest&race=elf&difficulty=adept&xl=9&depth=12&hero-hp=48&hero-ac=2&max-mana=60&int=14&wis=18\
             &cha=9&dex=12&luck=1&wearing=robe-of-eyes"
        }
        Family::Remixed => "class=mage&depth=12&hero-hp=48&ring-of-power=2",
    }
}

/// Where the first hit for a text leads in 3.6.7.
fn sought(text: &str, character: &str, notebook: &str) -> String {
    let hit = search(text, Game::NetHack367).remove(0);
    Saved::new(Game::NetHack367, character, notebook).fill(&link(&hit.link)).to_string()
}

#[test]
fn a_character_has_every_input_that_a_released_run_may_hold() {
    for game in Game::ALL {
        let saved = Saved::new(game, whole_character(game), "");
        assert_eq!(saved.check(), Ok(()), "{game:?}");
        assert_eq!(saved.sheet().canonical().query(), saved.character);
    }
}

#[test]
fn passing_states_are_no_part_of_a_character() {
    for game in [Game::GnollHack, Game::Remixed] {
        assert!(character::params(game).iter().all(|param| param.name != "hero"), "{game:?}");
    }
}

#[test]
fn a_tool_takes_only_the_inputs_that_it_has_and_the_link_does_not_give() {
    assert_eq!(filled("nethack-3.6.7/wrest/?tries=5", "xl=9", "").query(), "tries=5");
    let price = "nethack-3.6.7/price/?wand=cold";
    assert_eq!(filled(price, "xl=9&charisma=16", "").query(), "wand=cold&charisma=16");
    assert_eq!(filled(&format!("{price}&charisma=7"), "charisma=16", "").query(), "wand=cold&charisma=7");
}

#[test]
fn every_page_of_the_menu_answers_for_a_whole_character() {
    for game in Game::ALL {
        let saved = Saved::new(game, whole_character(game), "");
        for tool in game.tools().iter().filter(|tool| tool.subject.is_none()) {
            let link = saved.fill(&Link::new(game, tool)).or_example();
            assert_eq!(link.get("hero-hp").as_deref(), tool.param("hero-hp").map(|_| "48"), "{link}");
            assert_eq!(ask_with(&link.to_string(), Detail::Measures).err(), None, "{link}");
        }
    }
}

#[test]
fn another_tool_keeps_the_subjects_and_takes_the_rest_from_its_example() {
    let from = link("nethack-3.6.7/zap/?wand=cold&monster=newt&hp=3&xl=4");
    let saved = Saved::new(from.game, "xl=9&hero-hp=48", "oak=seen");
    let turned = |slug| saved.turn_to(from.game.tool(slug, false).unwrap(), &from);
    let room = turned("room");
    assert_eq!(["wand", "xl", "hero-hp"].map(|name| room.get(name).unwrap()), ["cold", "4", "48"]);
    assert!(room.question().is_ok(), "{room}");
    let advice = turned("advise");
    assert_eq!(["monster", "oak"].map(|name| advice.get(name).unwrap()), ["newt", "seen"]);
    assert!(saved.owns(&turned("identify")));
}

#[test]
fn a_new_clue_joins_the_notebook() {
    let link = filled("nethack-3.6.7/identify/?oak=engrave:vanishes", "", "tin=seen&oak=quoted:200");
    assert_eq!(link.query(), "oak=engrave:vanishes,quoted:200&tin=seen");
}

#[test]
fn a_price_keeps_its_meaning_when_the_characters_charisma_changes() {
    let odds = |character| {
        let link = filled("nethack-3.6.7/identify/", character, "oak=quoted:200&charisma=11");
        answer(&link.to_string()).odds.get("oak").outcomes.clone()
    };
    assert_eq!(odds("charisma=18"), odds(""));
}

#[test]
fn a_search_for_a_price_is_not_about_the_saved_unnamed_wand() {
    let link = sought("150", "", "unnamed=engrave:vanishes&oak=seen");
    assert_eq!(link, "nethack-3.6.7/identify/?unnamed=quoted:150&oak=seen");
}

#[test]
fn a_search_casts_as_the_saved_role() {
    assert_eq!(
        sought("cast fireball", "role=priest", ""),
        "nethack-3.6.7/cast/?role=priest&spell=fireball&skills=clerical:basic"
    );
}

#[test]
fn the_wands_of_a_notebook_are_its_looks_and_those_carried() {
    let count =
        |game| Saved::new(game, "", "oak=seen&tin=seen&known=cold&wands=fire:2&charisma=7").wand_count();
    assert_eq!(count(Game::NetHack367), Some(3));
    assert_eq!(count(Game::Remixed), None);
}

#[test]
fn advice_that_is_opened_from_a_notebook_has_its_looks_too() {
    let wands = "wands=striking:5&maple=engrave:bugs-stop";
    let saved = Saved::new(Game::NetHack367, "", wands);
    let advise = Game::NetHack367.tool("advise", false).unwrap();
    for page in ["identify/?", "advise/?monster=newt&"] {
        let advice = saved.turn_to(advise, &link(&format!("nethack-3.6.7/{page}{wands}")));
        assert_eq!(advice.get("wands").as_deref(), Some("striking:5"), "{page}");
        assert_eq!(advice.get("maple").as_deref(), Some("engrave:bugs-stop"), "{page}");
    }
}

#[test]
fn a_zap_in_a_fight_is_taken_off_the_notebook_only_if_the_wands_are_its_own() {
    let saved = Saved::new(Game::NetHack367, "charisma=11", "wands=striking:5&oak=quoted:200");
    let fight = saved.advice_link("monster=troll").unwrap();
    let zapped = fight.with("wands=striking:4&survived=striking");
    let notes = link(&format!("nethack-3.6.7/identify/?{}", saved.notebook_after(&fight, &zapped).unwrap()));
    assert_eq!(notes.get("wands").as_deref(), Some("striking:4"));
    assert!(notes.get("oak").unwrap().starts_with("quoted:200"));

    assert_eq!(saved.notebook_after(&fight, &fight.with("wall=7")), None);
    assert_eq!(saved.notebook_after(&zapped, &zapped.with("wands=striking:3")), None);
    let borrowed = link("nethack-3.6.7/advise/?wands=striking:5&monster=troll");
    assert_eq!(saved.notebook_after(&borrowed, &borrowed.with("wands=striking:4")), None);
}
