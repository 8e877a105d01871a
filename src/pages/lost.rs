//! The page for an address that names nothing.

use crate::state::route::in_game;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::param::Change;
use zapwise_mechanics::{Fault, Game};

#[derive(PartialEq, Properties)]
pub struct LostProps {
    pub fault: Rc<Fault>,
}

#[component]
pub fn LostPage(LostProps { fault }: &LostProps) -> Html {
    let nearest = fault.fixes.iter().filter_map(|fix| match &fix.change {
        Change::Go(target) => Some((&fix.label, target.as_str().trim_start_matches('/').to_owned())),
        Change::Value(_) | Change::Remove | Change::Game(_) => None,
    });
    html! {
        <div class="sheet">
            <h1>{ "No such page" }</h1>
            <div id="answer" class="sheet-part">
                <p role="alert">{ fault.to_string() }</p>
                <p class="chips">
                    for (label, href) in nearest {
                        <a class="chip" {href}>{ label }</a>
                    }
                </p>
            </div>
            <div class="sheet-part">
                <p class="soft">{ "Search above, or start from a game." }</p>
                <p class="chips">
                    for game in Game::ALL {
                        <a class="chip" href={in_game(game, "")}>{ game.name() }</a>
                    }
                </p>
            </div>
        </div>
    }
}
