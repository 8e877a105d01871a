//! Where the well-known spoiler for 3.4.3 differs from the game.

use crate::answer::{Answer, Error, Work};
use crate::link::{Logic, Tool};
use crate::nethack::params::GAMES;
use crate::prose::{Correction, Corrections, data};
use zapwise_rules::nethack::Version;

static CORRECTIONS: Corrections = data!("nethack/spoiler/corrections");

pub static TOOL: Tool = Tool {
    slug: "corrections",
    name: "Corrections",
    title: "Corrections to the old spoiler",
    summary: "Where the well-known wand spoiler for 3.4.3 and the game disagree.",
    ..Tool::reference(GAMES, &Logic { read: |link| link.game().nethack(), answer })
};

fn answer(version: &Version, _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::saying(format!(
        "The wand spoiler by Kevin Hugo and Dylan O'Donnell (wan1-343.txt) differs from NetHack 3.4.3 in {} \
         places. Its prices, weights and chances of generation, wresting and wishing are right.",
        CORRECTIONS.corrections.len()
    ));
    if *version > Version::V343 {
        answer.note("This page is about 3.4.3. See also [what has changed since](changes/).");
    }
    answer.section("In the game").add(CORRECTIONS.rows());
    Ok(answer)
}
