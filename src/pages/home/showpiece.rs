//! A zap to watch, worked out like any other.

use crate::components::stage::Stage;
use crate::hooks::{SharedAnswer, use_answer};
use crate::state::route::in_game;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::{Family, Game, Link};

struct Fight {
    /// Its page and inputs, which the caption leads to.
    page: &'static str,
    /// The hero on the stage, who is not the player and so stays there.
    hero: &'static str,
    /// The caption, with its middle in the element's colour.
    words: [&'static str; 3],
    detail: &'static str,
}

fn fight(game: Game) -> Fight {
    match game.family() {
        Family::NetHack(_) => Fight {
            page: "room/?wand=cold&board=.........-h.3.1....-.......2.\
                   &monsters=soldier-ant,hill-orc,little-dog:pet&direction=ne",
            hero: "depth=8&xl=7&hero-hp=35",
            words: ["Zap ", "cold", ", north-east"],
            detail: "A bank shot, round your dog.",
        },
        Family::GnollHack => Fight {
            page: "attack/?spell=lightning-bolt&monster=soldier-ant&distance=3&wall=5",
            hero: "difficulty=expert&skill=skilled&xl=10&depth=8&hero-hp=60&int=17&wis=12&cha=10",
            words: ["Cast ", "lightning bolt", ""],
            detail: "Mind the wall behind it.",
        },
        Family::Remixed => Fight {
            page: "lightning/?board=...12.1-h..111.-....1..&mobs=gnoll,shaman&water=e1,e2,f2&target=d2",
            hero: "level=4&hero-hp=30",
            words: ["Zap ", "lightning", ""],
            detail: "It arcs through the pack.",
        },
    }
}

/// The question on the stage of a game's home page.
pub fn showpiece(game: Game) -> Link {
    let fight = fight(game);
    Link::parse(&in_game(game, fight.page)).expect("the game has this tool").with(fight.hero)
}

#[derive(PartialEq, Properties)]
pub struct ShowpieceProps {
    pub link: Rc<Link>,
    pub prepared: Option<SharedAnswer>,
}

#[component]
pub fn Showpiece(props: &ShowpieceProps) -> Html {
    let answering = use_answer(props.link.clone(), props.prepared.clone());
    let seed = use_state(|| None);
    let on_seed = use_callback(seed.setter(), |new, seed| seed.set(new));
    let game = props.link.game;
    let Fight { page, words: [before, tinted, after], detail, .. } = fight(game);
    let caption = html! {
        <a class="caption" href={in_game(game, page)}>
            <b>{ before }<span class="tinted">{ tinted }</span>{ after }</b>
            <small>{ detail }</small>
        </a>
    };
    html! {
        <div class="showpiece">
            if let Some(answer) = answering.current() {
                <Stage answer={answer.clone()} seed={*seed} {on_seed} {caption} />
            }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_a_fight_to_watch() {
        for game in Game::ALL {
            let answer = showpiece(game).question().unwrap().answer().unwrap();
            assert!(answer.scene.is_some() && answer.rolls, "{game:?}");
        }
    }
}
