//! Every wand.

use crate::Game;
use crate::answer::{Action, Answer, Cell, Error, Table, Work, markup};
use crate::gnollhack::choices::words;
use crate::gnollhack::facts;
use crate::gnollhack::params::GAMES;
use crate::link::{Logic, Tool};
use crate::param::{Choose, Target};
use crate::text::format;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::Wand;

pub static TOOL: Tool = Tool {
    slug: "wands",
    name: "Wands",
    title: "Every wand",
    summary: "All 33 wands, with their prices, charges and engraving messages, each with a page of its own.",
    ..Tool::reference(GAMES, &Logic { read: |_| Some(()), answer })
};

fn answer((): &(), _: &mut Work) -> Result<Answer, Error> {
    let mut table = Table::new(["Wand", "Price", "Charges", "Share", "Engraving"]);
    for wand in Wand::all(Game::GnollHack) {
        let row = wand.facts();
        table.row([
            markup::link(words(wand), &facts::wand_page(wand)).into(),
            row.cost.into(),
            Cell::worded(format::bounds(&row.charges.totals()), row.charges.mean()),
            Chance::of(row.per_thousand, 1_000).into(),
            facts::engraving(row.engraving).into(),
        ]);
    }
    let mut answer = Answer::saying("Choose a wand to see what it is for, and how it can go wrong.");
    answer.headline.actions = vec![
        Action::new("Identify one", Target::page("identify")),
        Action::new("Which you find, by depth", Target::page("generate")),
    ];
    answer
        .section("")
        .table(table)
        .text("The shares are before the rules of depth. Engrave over something written in the dust.");
    Ok(answer)
}
