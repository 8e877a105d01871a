//! Filling in tools from the player's character and notebook.

use zapwise_mechanics::{Effort, Game, Link, ask_with, character};

fn filled(link: &str, character: &str, notebook: &str) -> String {
    character::fill(&Link::parse(link).unwrap(), character, notebook).to_string()
}

#[test]
fn a_tool_takes_only_the_inputs_that_it_has_and_the_link_does_not_give() {
    assert_eq!(filled("nethack-3.6.7/wrest/?tries=5", "xl=9", ""), "nethack-3.6.7/wrest/?tries=5");
    let link = "nethack-3.6.7/price/?wand=cold";
    assert_eq!(filled(link, "xl=9&charisma=16", ""), format!("{link}&charisma=16"));
    assert_eq!(filled(&format!("{link}&charisma=7"), "charisma=16", ""), format!("{link}&charisma=7"));
}

#[test]
fn every_page_of_the_menu_answers_for_a_whole_character() {
    let nethack = "role=wizard&xl=9&depth=12&hero-hp=48&hero-ac=-3&int=18&wis=12&charisma=7&dex=14&con=15&luck=3\
        &dupe=true&hero=reflection,magic-resistance&wearing=robe";
    let gnollhack = "role=priest&race=elf&difficulty=adept&xl=9&depth=12&hero-hp=48&max-mana=60&int=14&wis=18&wearing=robe-of-eyes";
    let remixed = "class=mage&depth=12&hero-hp=48&ring-of-power=2";
    for (game, query) in Game::ALL.into_iter().zip([nethack, nethack, nethack, gnollhack, remixed]) {
        character::sheet(game, query).question().unwrap();
        for tool in game.tools().iter().filter(|tool| tool.subject.is_none()) {
            let link = character::fill(&Link::new(game, tool), query, "");
            let link = if link.inputs.is_empty() { link.with(tool.example) } else { link };
            assert_eq!(
                link.get("hero-hp"),
                if tool.param("hero-hp").is_some() { "48" } else { "" },
                "{link}"
            );
            assert_eq!(ask_with(&link.to_string(), Effort::Glance).err(), None, "{link}");
        }
    }
}

#[test]
fn a_new_clue_joins_the_notebook() {
    let link = filled("nethack-3.6.7/identify/?oak=engrave:vanishes", "", "tin=seen&oak=quoted:200");
    assert_eq!(link, "nethack-3.6.7/identify/?oak=engrave:vanishes,quoted:200&tin=seen");
}

#[test]
fn a_price_keeps_its_meaning_when_the_characters_charisma_changes() {
    let odds = |character| {
        let link = filled("nethack-3.6.7/identify/", character, "oak=quoted:200&charisma=11");
        ask_with(&link, Effort::Glance).unwrap().odds.get("oak").outcomes.clone()
    };
    assert_eq!(odds("charisma=18"), odds(""));
}
