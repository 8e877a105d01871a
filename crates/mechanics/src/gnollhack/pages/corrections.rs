//! Where the game's wiki is out of date.

use crate::answer::{Answer, Error, Work};
use crate::gnollhack::params::GAMES;
use crate::link::{Logic, Tool};
use crate::prose::{Correction, Corrections, data};

static CORRECTIONS: Corrections = data!("gnollhack/corrections");

pub static TOOL: Tool = Tool {
    slug: "corrections",
    name: "Corrections",
    title: "Where the wiki is out of date",
    summary: "How GnollHack 4.3.0-10 differs from its wiki page on spell casting, and when the wiki was right.",
    ..Tool::reference(GAMES, &Logic { read: |_| Some(()), answer })
};

fn answer((): &(), _: &mut Work) -> Result<Answer, Error> {
    let mut answer =
        Answer::saying("The GnollHack wiki's page on spell casting mixes the rules of several releases.");
    answer
        .section("In 4.3.0-10")
        .add(CORRECTIONS.rows())
        .text("Its other statements hold: see [how casting works](casting/) and [the schools](schools/).");
    Ok(answer)
}
