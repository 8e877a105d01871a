//! The rules of casting in words, and where the game's wiki is out of date.

use super::cast::REFUSALS;
use crate::answer::{Answer, Table, format};
use crate::link::Tool;
use crate::{fill, table, texts};

pub static CASTING: Tool = Tool {
    slug: "casting",
    name: "How casting works",
    title: "How casting works",
    summary: "Spell levels, the success formula, components, mana, learning, the spell menu and forgetting.",
    answer: |_| {
        let mut answer = Answer::saying(
            "Learn a spell once, mix its components for castings, and pay mana for each cast.",
        );
        answer.lists(include_str!("../../../data/gnollhack/casting.md"));
        let mut table = Table::new("Cause|Message");
        for &(cause, message) in &REFUSALS {
            table.row(texts![format::capital(cause), fill!("`{}`", message)]);
        }
        answer.section("When the game refuses").table(table);
        Ok(answer)
    },
    ..Tool::REFERENCE
};

pub static CORRECTIONS: Tool = Tool {
    slug: "corrections",
    name: "Corrections",
    title: "Where the wiki is out of date",
    summary: "How GnollHack 4.3.0-10 differs from its wiki page on spell casting, and when the wiki was right.",
    answer: |_| {
        let table = Table::of(
            "The wiki says|In 4.3.0-10|The wiki was right",
            &table::rows!("gnollhack/corrections.tsv"),
        );
        let mut answer =
            Answer::saying("The GnollHack wiki's page on spell casting mixes the rules of several releases.");
        answer.section("").table(table).text(
            "Its other statements hold: see [how casting works](casting/) and [the schools](schools/).",
        );
        Ok(answer)
    },
    ..Tool::REFERENCE
};
