//! Choosing the game.

use super::relay::relay;
use crate::browser::{self, LIVE};
use crate::hooks::{use_select, use_site};
use crate::state::route::FIRST_GAME;
use yew::prelude::*;
use zapwise_mechanics::Game;

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub game: Game,
}

/// Every game and version, in the header.
#[component]
pub fn GameMenu(&GameProps { game }: &GameProps) -> Html {
    let options = Game::ALL.map(|game| (game, short_name(game))).to_vec();
    html! { <GameSelect label="Game" {game} {options} /> }
}

fn short_name(game: Game) -> &'static str {
    if game == Game::Remixed { "Remixed" } else { game.name() }
}

/// The three games side by side, with NetHack's versions in a menu.
#[component]
pub fn GamePicker(&GameProps { game }: &GameProps) -> Html {
    let site = use_site();
    // Going to another game and back keeps the version.
    let last_nethack = use_mut_ref(|| FIRST_GAME);
    if game.nethack().is_some() {
        last_nethack.replace(game);
    }
    let nethack = *last_nethack.borrow();
    let versions = Game::ALL.into_iter().filter(|game| game.nethack().is_some());
    let options: Vec<_> = versions.map(|game| (game, game.version())).collect();
    let radio = |choice: Game, name: &'static str| {
        let onchange = site.switch.reform(move |_| choice);
        html! {
            <label>
                <input type="radio" name="game" checked={choice == game} disabled={!LIVE} {onchange} />{ name }
            </label>
        }
    };
    html! {
        <div class="games" role="radiogroup" aria-label="Game">
            <span class="game">
                { radio(nethack, "NetHack") }
                <GameSelect label="Version" game={nethack} {options} />
            </span>
            for other in Game::ALL.into_iter().filter(|game| game.nethack().is_none()) {
                <span class="game">{ radio(other, other.name()) }</span>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GameSelectProps {
    label: AttrValue,
    game: Game,
    options: Vec<(Game, &'static str)>,
}

#[component]
fn GameSelect(props: &GameSelectProps) -> Html {
    let site = use_site();
    let select = use_select(props.game.slug().into());
    let onchange = relay(&site.switch, |event: Event| Game::find(&browser::picked(&event)));

    html! {
        <select ref={select} class="version" aria-label={&props.label} disabled={!LIVE} {onchange}>
            for &(game, name) in &props.options {
                <option value={game.slug()} selected={game == props.game}>{ name }</option>
            }
        </select>
    }
}
