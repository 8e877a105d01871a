//! Every link in every tool's answer, as the page draws it, is followed with a saved character.

use futures::executor::block_on;
use std::collections::BTreeSet;
use std::rc::Rc;
use yew::{LocalServerRenderer, Reducible};
use zapwise::hooks::SharedAnswer;
use zapwise::state::route::Route;
use zapwise::state::run::{Edit, StoredRun};
use zapwise::state::visit::{Move, Visit};
use zapwise::{App, AppProps};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::link::Tool;
use zapwise_mechanics::param::Kind;
use zapwise_mechanics::{Game, Link};

/// The addresses that a link's answer leads to within the site.
fn links_in(link: &Link) -> BTreeSet<String> {
    let answer = link.question().and_then(|question| question.answer());
    let prepared = Some(SharedAnswer(Rc::new(answer.unwrap_or_else(|fault| panic!("{link}: {fault}")))));
    let props = AppProps { address: link.to_string(), prepared, typed: None };
    let page = block_on(LocalServerRenderer::<App>::with_props(props).hydratable(false).render());
    let (_, answer) = page.split_once(r#"id="answer""#).unwrap();
    let hrefs = answer.split(r#" href=""#).skip(1).map(|rest| rest.split_once('"').unwrap().0);
    let pages = hrefs.filter(|href| !href.starts_with("http") && !href.starts_with("./"));
    pages.map(|href| html_escape::decode_html_entities(href).into_owned()).collect()
}

/// A tool's page: for its first subject, if it has one.
fn page_of(game: Game, tool: &'static Tool) -> Link {
    let mut link = Link::new(game, tool);
    if let Some(subject) = tool.subject
        && let Kind::One(choices) = subject.syntax.control(game)
    {
        link.set(subject.name, choices[0].slug);
    }
    link
}

fn check(game: Game, character: &str) {
    let saved = Saved::new(game, character, "");
    let mut run = StoredRun::default();
    run.apply(&Edit::Replace(vec![saved.clone()]));
    let run = Rc::new(run);
    let mut faults = Vec::new();
    let mut followed = 0;
    for tool in game.tools() {
        // As opened from outside, and as opened within the site.
        let page = page_of(game, tool);
        for source in [page.clone().or_example(), saved.fill(&page).or_example()] {
            let visit = Rc::new(Visit::new(source.to_string()));
            for href in links_in(&source) {
                let arrived = visit.clone().reduce(Move::Follow(href.clone(), run.clone()));
                if let Route::Lost(fault) = &arrived.route {
                    faults.push(format!("{source} to {href}: {fault}"));
                }
                let Some(link) = arrived.route.link().filter(|link| link.game == game) else { continue };
                let written = Link::parse(&href).unwrap();
                followed += 1;
                for (name, value) in
                    saved.sheet().inputs.iter().filter(|(name, _)| link.tool.param(name).is_some())
                {
                    // A link may ask what another value would do, or what doing without would.
                    let own = written.get(name);
                    let removes = written.tool == source.tool && source.get(name).is_some() && own.is_none();
                    let got = link.get(name);
                    if got.as_ref() != Some(value) && (got.is_none() || got != own) && !removes {
                        faults.push(format!("{source} to {href}: {name} is {got:?}"));
                    }
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(followed > 50, "only {followed} links were followed");
}

#[test]
fn the_character_arrives_in_nethack() {
    let character = "role=priest&xl=9&depth=12&hero-hp=48&hero-ac=-3&int=15&wis=17&charisma=7&dex=14&con=13\
        &luck=3&hero=reflection&wearing=robe";
    check(Game::NetHack500, character);
}

#[test]
fn the_character_arrives_in_gnollhack() {
    let character = "role=priest&race=dwarf&difficulty=adept&xl=9&depth=12&hero-hp=48&hero-ac=2&max-mana=60\
        &int=14&wis=18&cha=9&dex=12&luck=1&wearing=helmet";
    check(Game::GnollHack, character);
}

#[test]
fn the_character_arrives_in_remixed() {
    check(Game::Remixed, "class=mage&depth=12&hero-hp=48&ring-of-power=2");
}
