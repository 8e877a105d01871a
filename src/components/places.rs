//! The ways to a game's places, and to the tools within one.

use crate::state::places::Place;
use crate::state::route::in_game;
use yew::prelude::*;
use zapwise_mechanics::link::Tool;
use zapwise_mechanics::{Game, Link};

/// Where a place opens.
pub fn address_of(place: &Place, game: Game) -> String {
    place.tools(game).first().map_or_else(|| in_game(game, ""), |tool| Link::new(game, tool).path())
}

#[derive(PartialEq, Properties)]
pub struct PlaceBarProps {
    pub game: Game,
    /// The open tool.
    pub tool: Option<&'static Tool>,
}

/// The five places: in the header, or at the foot of a phone.
#[component]
pub fn PlaceBar(&PlaceBarProps { game, tool }: &PlaceBarProps) -> Html {
    let here = tool.and_then(|tool| Place::of(game, tool));
    html! {
        <nav class="nav" aria-label="Main">
            for place in Place::all(game) {
                <a href={address_of(place, game)} aria-current={(here == Some(place)).then_some("true")}>
                    <i aria-hidden="true">{ place.symbol }</i>{ place.name }
                </a>
            }
        </nav>
    }
}

#[derive(PartialEq, Properties)]
pub struct PlaceToolsProps {
    pub game: Game,
    pub tool: &'static Tool,
}

/// The tools of the open tool's place, if it has others.
#[component]
pub fn PlaceTools(&PlaceToolsProps { game, tool }: &PlaceToolsProps) -> Html {
    let Some(place) = Place::of(game, tool) else { return Html::default() };
    let tools = place.tools(game);
    html! {
        if tools.iter().any(|&other| other != tool) {
            <nav class="wrap place-tools" aria-label={place.name}>
                for other in tools {
                    <a href={Link::new(game, other).path()} aria-current={(other.slug == tool.slug).then_some("true")}>
                        { other.name }
                    </a>
                }
            </nav>
        }
    }
}
