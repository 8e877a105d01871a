//! The logo, the five places, the search box and the game.

use super::finder::{Finder, Sought};
use super::games::GameMenu;
use super::places::PlaceBar;
use crate::hooks::use_site;
use crate::state::route::in_game;
use yew::prelude::*;
use zapwise_mechanics::Game;
use zapwise_mechanics::link::Tool;

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub game: Game,
    pub tool: Option<&'static Tool>,
    /// Home has a search box and a game picker of its own.
    pub is_home: bool,
    pub sought: Option<Sought>,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let site = use_site();
    let game = props.game;
    html! {
        <header class="wrap header">
            <a class="button primary skip" href={site.href("#main")}>{ "Skip to the page" }</a>
            <a class="logo" href={in_game(game, "")}><span aria-hidden="true">{ "/" }</span>{ "zapwise" }</a>
            <PlaceBar {game} tool={props.tool} />
            if !props.is_home {
                <Finder {game} sought={props.sought.clone()} />
                <GameMenu {game} />
            }
        </header>
    }
}
