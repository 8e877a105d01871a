//! The pages that are not tools: home, a game's contents, and the page for a wrong address.

use super::Site;
use super::header::{GROUPS, listed};
use crate::route::{self, FIRST_GAME, Route};
use crate::run::Run;
use crate::tool::markup;
use crate::ui::{El, el, group, text};
use zapwise_mechanics::link::Layout;
use zapwise_mechanics::{Effort, Fault, Game, Link, ask_with, fill};

/// The notebook opens empty, so it has no example of its own.
const NOTEBOOK_EXAMPLE: &str = "oak=quoted:200,engrave:vanishes&charisma=11";

pub fn draw(Site { route, run, .. }: &Site) -> El {
    match route {
        Route::Home => home(run),
        Route::Game(_) => contents(run),
        Route::Lost(fault) => lost(fault),
        Route::Run(_) | Route::Tool(_) => group(),
    }
}

fn home(run: &Run) -> El {
    let nethack = if Game::NETHACKS.contains(&run.game) { run.game } else { FIRST_GAME };
    let mut games = el("div.tiles");
    for game in [nethack, Game::GnollHack, Game::Remixed] {
        games.push(game_card(game, run));
    }
    let mut hint = text("p.chips soft", "Search for anything:");
    for &example in &["fire vs troll", "/oW", "oak", "267", "The bugs on the floor stop moving!"] {
        hint.push(text("a.chip", example).attr("href", fill!("./?q={}", Link::escape(example))));
    }
    el("div.page home").child(text("h1", "What happens if I zap this?")).child(hint).child(games)
}

/// A game's first calculators, each with its example answered, and its reference pages.
fn game_card(game: Game, run: &Run) -> El {
    let mut card = el("section.card").child(el("h2").child(game_link(game)));

    for tool in listed(game, Layout::Calculator).iter().take(2) {
        let link =
            Link::new(game, tool).with(if tool.example.is_empty() { NOTEBOOK_EXAMPLE } else { tool.example });
        let address = link.to_string();
        if let Ok(answer) = ask_with(&address, Effort::Quick) {
            let assuming =
                (!answer.assumptions.is_empty()).then(|| markup::quoted("p.soft", &link, &answer.assuming()));
            let verdict = group().child(markup::quoted("p", &link, &answer.verdict)).maybe(assuming);
            // The notebook's card shows an example, but opens the player's own.
            let address = if tool.example.is_empty() { run.fill(&Link::new(game, tool)) } else { address };
            card.push(tile(&address, tool.title, verdict));
        }
    }
    let mut more = el("p.chips");
    for tool in listed(game, Layout::Reference).iter().take(4) {
        more.push(text("a.chip", tool.name).attr("href", run.fill(&Link::new(game, tool))));
    }
    for other in game.other_versions() {
        more.push(text("a.chip", other.name()).attr("href", route::in_game(other, "")));
    }
    card.child(more)
}

fn contents(run: &Run) -> El {
    let mut page = el("div.page").child(text("h1", run.game.name()));
    for &(heading, layout) in &GROUPS {
        let mut tiles = el("div.tiles");
        for tool in &listed(run.game, layout) {
            tiles.push(tile(&run.address_of(tool), tool.title, text("p", tool.summary)));
        }
        page.push(group().child(text("h2", heading)).child(tiles));
    }
    page
}

fn lost(fault: &Fault) -> El {
    let mut ways_on = el("p.chips");
    for fix in &fault.fixes {
        ways_on.push(text("a.chip", &fix.label).attr("href", fix.target.trim_start_matches('/')));
    }
    let mut games = text("p.actions", "Search above, or start from a game:");
    for &game in &Game::ALL {
        games.push(game_link(game));
    }
    let refusal = el("div.card[id=answer]").child(text("p[role=alert]", fault.to_string())).child(ways_on);
    el("div.page slim").child(text("h1", "No such page")).child(refusal).child(games)
}

fn game_link(game: Game) -> El {
    text("a", game.name()).attr("href", route::in_game(game, ""))
}

fn tile(address: &str, title: &str, detail: El) -> El {
    el("div.tile").child(text("a", title).attr("href", address)).child(detail)
}
