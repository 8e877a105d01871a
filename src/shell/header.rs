//! The header: the game switch, the menu and the place of the search box.

use super::Action;
use crate::element::{El, el, group, text};
use crate::route::{self, Route};
use crate::run::Run;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement};
use yew::{Callback, Html};
use zapwise_mechanics::link::{Layout, Tool};
use zapwise_mechanics::{Game, Link};

/// How many calculators, and then reference pages, stand beside the menu on a wide screen.
const SHORTCUTS: [usize; 2] = [2, 2];

pub fn header(address: &str, game: Game, menu: Html, search: Html, send: &Callback<Action>) -> El {
    let logo =
        el("a.logo").attr("href", "./").child(text("i", "/").state("aria-hidden", true)).text("zapwise");
    el("header.site-header")
        .child(text("a.skip button", "Skip to the page").attr("href", &[address, "#main"].concat()))
        .child(logo)
        .child(game_switch(game, send.clone()))
        .html(menu)
        .html(search)
}

fn game_switch(current: Game, send: Callback<Action>) -> El {
    let switch = Callback::from(move |event: Event| {
        let chosen = event.target().map(|select| select.unchecked_into::<HtmlSelectElement>().value());
        if let Some(game) = chosen.and_then(|slug| Game::find(&slug)) {
            send.emit(Action::Switch(game));
        }
    });
    let mut select = el("select").attr("id", "game").attr("aria-label", "Game").on("change", switch);
    for game in Game::ALL {
        select.push(text("option", game.name()).attr("value", game.slug()).attr_if(
            game == current,
            "selected",
            "",
        ));
    }
    select
}

/// Links to a game's pages, each filled in from the run.
pub fn menu(route: &Route, run: &Run) -> El {
    let entry = |tool: &'static Tool| {
        let here = matches!(route, Route::Tool(link) if link.tool.slug == tool.slug);
        text("a", tool.name).attr("href", &run.fill(&Link::new(run.game, tool))).attr_if(
            here,
            "aria-current",
            "true",
        )
    };
    let (mut shortcuts, mut panel) = (el("div.shortcuts"), el("div.panel card"));
    for ((heading, tools), count) in groups(run.game).into_iter().zip(SHORTCUTS) {
        let mut list = el("ul").attr("aria-label", heading);
        for (at, tool) in tools.into_iter().enumerate() {
            list.push(el("li").child(entry(tool)));
            if at < count {
                shortcuts.push(entry(tool));
            }
        }
        panel.push(group().child(text("p.soft", heading)).child(list));
    }
    let my_run = text("a.my-run", if run.problem.is_empty() { "My run" } else { "My run (not saved)" })
        .attr("href", &route::in_game(run.game, "run/"))
        .attr_if(matches!(route, Route::Run(_)), "aria-current", "true");
    let all = el("details")
        .attr("id", "menu")
        .child(text("summary", "Menu").attr("id", "menu-button"))
        .child(panel);
    el("nav").attr("aria-label", run.game.name()).child(shortcuts).child(all).child(my_run)
}

/// A game's calculators and its reference pages, less the pages of single wands and monsters.
pub fn groups(game: Game) -> [(&'static str, Vec<&'static Tool>); 2] {
    let with = |layout| {
        game.tools().iter().copied().filter(|tool| tool.layout == layout && tool.subject.is_none()).collect()
    };
    [("Calculators", with(Layout::Calculator)), ("Reference", with(Layout::Reference))]
}
