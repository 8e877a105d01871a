//! Home: the game, one box for anything, a zap to watch, and a door to each place.

mod showpiece;

pub use showpiece::showpiece;

use crate::components::finder::{Finder, Sought};
use crate::components::games::GamePicker;
use crate::components::icon::{GlyphTile, element_class};
use crate::components::places::address_of;
use crate::hooks::SharedAnswer;
use crate::state::places::Place;
use crate::state::route::in_game;
use showpiece::Showpiece;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::Icon;
use zapwise_mechanics::param::escape;
use zapwise_mechanics::{Family, Game, Link};

#[derive(PartialEq, Properties)]
pub struct HomeProps {
    pub game: Game,
    pub sought: Option<Sought>,
    /// The answer on the stage, when the page is prerendered.
    pub prepared: Option<SharedAnswer>,
}

/// What differs between the games' home pages.
struct Offer {
    searches: [&'static str; 4],
    /// The plain calculator's page, and the words that lead to it.
    calculator: &'static str,
    invitation: &'static str,
}

fn offer(game: Game) -> Offer {
    match game.family() {
        Family::NetHack(_) => Offer {
            searches: ["soldier ant", "233 zorkmids", "fire vs troll", "The bugs on the floor stop moving!"],
            calculator: "zap/",
            invitation: "any wand or spell, at any monster",
        },
        Family::GnollHack => Offer {
            searches: ["fireball", "magic arrow vs jackal", "mana", "necromancy"],
            calculator: "attack/",
            invitation: "any spell or wand, at any monster",
        },
        Family::Remixed => Offer {
            searches: ["lightning", "firebolt vs crab", "gnoll", "disintegration"],
            calculator: "zap/",
            invitation: "any wand, at any mob",
        },
    }
}

#[component]
pub fn HomePage(props: &HomeProps) -> Html {
    let game = props.game;
    let offer = offer(game);
    html! {
        <>
            <div class="hero">
                <div>
                    <h1>{ "Know the odds " }<br />{ "before you zap." }</h1>
                    <p class="lede">{ "Exact odds for wands and spells, in three roguelikes." }</p>
                    <GamePicker {game} />
                    <Finder {game} sought={props.sought.clone()} large=true />
                    <p class="examples">
                        <span>{ "Try" }</span>
                        for text in offer.searches {
                            <a href={in_game(game, &format!("?q={}", escape(text)))}>{ text }</a>
                        }
                    </p>
                    <a class="calculator" href={in_game(game, offer.calculator)}>
                        <b>{ "Just the calculator" }</b>{ " " }<small>{ offer.invitation }</small>
                    </a>
                </div>
                // A key counts only in a list of its own.
                <>{ for [html! { <Showpiece key={game.slug()} link={Rc::new(showpiece(game))} prepared={props.prepared.clone()} /> }] }</>
            </div>
            <div class="doors">
                for place in Place::all(game) {
                    { door(place, game) }
                }
            </div>
            { every_page(game) }
        </>
    }
}

fn door(place: &Place, game: Game) -> Html {
    html! {
        <a class={classes!("door", element_class(place.element))} href={address_of(place, game)}>
            <GlyphTile icon={Icon::Symbol(place.symbol, place.element)} />
            <h2>{ place.question }</h2>
            <small>{ place.offer }</small>
        </a>
    }
}

/// Each place's tools, under its door, and My run.
fn every_page(game: Game) -> Html {
    html! {
        <nav class="every-page" aria-label="Every page">
            for (at, place) in Place::all(game).iter().enumerate() {
                <p>
                    for tool in place.tools(game) {
                        <a href={Link::new(game, tool).path()}>{ tool.name }</a>
                    }
                    if at == 0 {
                        <a href={in_game(game, "run/")}>{ "My run" }</a>
                    }
                </p>
            }
        </nav>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use zapwise_mechanics::search::search;
    use zapwise_mechanics::text::spelling::slug;

    #[test]
    fn each_suggested_search_finds_what_it_names() {
        for game in Game::ALL {
            for text in offer(game).searches {
                let found = search(text, game).remove(0).link;
                let is_in_link = |word: &str| slug(&found).split('-').any(|part| part == word);
                assert!(
                    found.starts_with(game.slug()) && slug(text).split('-').any(is_in_link),
                    "{text} finds {found}"
                );
            }
        }
    }
}
