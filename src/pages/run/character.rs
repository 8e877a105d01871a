use crate::hooks::use_character;
use yew::prelude::*;
use zapwise_mechanics::Game;

#[derive(PartialEq, Properties)]
pub struct CharacterProps {
    pub game: Game,
}

/// A control for each input of a game's character.
#[component]
pub fn CharacterForm(&CharacterProps { game }: &CharacterProps) -> Html {
    let boxes = use_character(game);
    html! { <p>{ boxes.shown.query() }</p> }
}
