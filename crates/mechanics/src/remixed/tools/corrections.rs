//! Where the wiki's page on the wand of lightning and the game disagree.

use crate::answer::{Answer, Error, Work};
use crate::link::{Logic, Tool};
use crate::prose::{Correction, Corrections, data};
use crate::remixed::params::GAMES;

static CORRECTIONS: Corrections = data!("remixed/corrections");

pub static TOOL: Tool = Tool {
    slug: "corrections",
    name: "Corrections",
    title: "Corrections to the wiki",
    summary: "Where the Remixed Dungeon wiki's page on the wand of lightning and the game disagree.",
    ..Tool::reference(GAMES, &Logic { read: |_| Some(()), answer })
};

fn answer((): &(), _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::saying(
        "This is [Remixed Dungeon 32.4](*), not Shattered Pixel Dungeon or the original Pixel Dungeon: do not use these numbers for either.",
    );
    answer
        .section("Wand of lightning")
        .text("The wiki page quotes the code and the English messages correctly, but its prose strays. We follow the running game.")
        .add(CORRECTIONS.rows())
        .text("It also leaves out resistance, the Ring of Power and the rate of recharging: see [the wand's page](wands/lightning/).");
    Ok(answer)
}
