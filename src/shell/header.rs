//! The header: the game switch, the menu and the place of the search box.

use super::{Site, search};
use crate::browser;
use crate::route::{self, Route};
use crate::ui::{El, el, group, option, text};
use zapwise_mechanics::link::{Layout, Tool};
use zapwise_mechanics::{Game, fill};

/// A game's pages are listed in these groups.
pub const GROUPS: [(&str, Layout); 2] =
    [("Calculators", Layout::Calculator), ("Reference", Layout::Reference)];

/// How many pages of each group stand beside the menu on a wide screen.
const SHORTCUTS: usize = 2;

pub fn draw(site: &Site) -> El {
    el("header.site-header")
        .child(text("a.skip button", "Skip to the page").attr("href", fill!("{}#main", site.here())))
        .site_part(site.stamp, |site| {
            let logo = el("a.logo[href=./]").child(text("i[aria-hidden=true]", "/")).text("zapwise");
            group().child(logo).child(game_switch(site.run.game)).child(menu(site))
        })
        .child(search::draw(&site.search))
}

fn game_switch(current: Game) -> El {
    let mut select = el("select[id=game][aria-label=Game]").flag("disabled", !browser::LIVE);
    for &game in &Game::ALL {
        select.push(option(game.slug(), game.name(), game == current));
    }
    select.chosen(current.slug()).on_site("change", |site, act| {
        if let Some(game) = Game::find(&act.value()) {
            site.switch(game);
        }
    })
}

/// Links to a game's pages, each filled in from the run.
fn menu(Site { route, run, .. }: &Site) -> El {
    let entry = |tool: &'static Tool| {
        let here = matches!(route, Route::Tool(link) if link.tool.slug == tool.slug);
        text("a", tool.name).attr("href", run.address_of(tool)).attr_if(here, "aria-current", "true")
    };
    let (mut shortcuts, mut panel) = (el("div.shortcuts"), el("div.panel card"));
    for &(heading, layout) in &GROUPS {
        let mut list = el("ul").attr("aria-label", heading);
        for (at, tool) in listed(run.game, layout).iter().enumerate() {
            list.push(el("li").child(entry(tool)));
            if at < SHORTCUTS {
                shortcuts.push(entry(tool));
            }
        }
        panel = panel.child(text("p.soft", heading)).child(list);
    }
    let my_run = text("a.my-run", if run.problem.is_empty() { "My run" } else { "My run (not saved)" })
        .attr("href", route::in_game(run.game, "run/"))
        .attr_if(matches!(route, Route::Run(_)), "aria-current", "true");
    let all = el("details[id=menu]").child(text("summary[id=menu-button]", "Menu")).child(panel);
    el("nav").attr("aria-label", run.game.name()).child(shortcuts).child(all).child(my_run)
}

/// A game's pages of one layout, less the pages of single wands and monsters.
pub fn listed(game: Game, layout: Layout) -> Vec<&'static Tool> {
    let mut tools = Vec::new();
    for &tool in game.tools() {
        if tool.layout == layout && tool.subject.is_none() {
            tools.push(tool);
        }
    }
    tools
}
