//! Where the wiki's page on the wand of lightning and the game disagree.

use crate::answer::{Answer, Table};
use crate::link::{Fault, Question, Tool};
use crate::table;

pub static TOOL: Tool = Tool {
    slug: "corrections",
    name: "Corrections",
    title: "Corrections to the wiki",
    summary: "Where the Remixed Dungeon wiki's page on the wand of lightning and the game disagree.",
    answer,
    ..Tool::REFERENCE
};

fn answer(_: &Question) -> Result<Answer, Fault> {
    let mut answer = Answer::saying(
        "This is [Remixed Dungeon 32.4](*), not Shattered Pixel Dungeon or the original Pixel Dungeon: do not use these numbers for either.",
    );
    answer
        .section("Wand of lightning")
        .text("The wiki page quotes the code and the English messages correctly, but its prose strays. We follow the running game.")
        .table(Table::of("The wiki says|The game does", &table::rows!("remixed/corrections.tsv")))
        .text("It also leaves out resistance, the Ring of Power and the rate of recharging: see [the wand's page](wands/lightning/).");
    Ok(answer)
}
