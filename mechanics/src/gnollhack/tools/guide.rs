//! The rules of casting in words, and where the game's wiki is out of date.

use super::cast::BARS;
use crate::answer::{Answer, Table, format};
use crate::link::Tool;
use crate::table;
use crate::texts;

/// What stops a cast besides the hero's states, with the game's message.
pub const REFUSALS: [(&str, &str); 7] = [
    ("no castings", "You do not have the spell's material components prepared."),
    ("cooldown", "You cannot cast the spell before the cooldown has expired."),
    ("too little mana", "You don't have enough mana to cast that spell."),
    ("amnesia", "You cannot recall this spell anymore."),
    ("Strength below 4", "You lack the strength to cast spells."),
    ("overtaxed, which costs the turn", "Your concentration falters while carrying so much stuff."),
    ("cancelled, with a wand", "Your magic is not flowing properly to allow for using a wand."),
];

pub static CASTING: Tool = Tool {
    slug: "casting",
    name: "How casting works",
    title: "How casting works",
    summary: "Spell levels, the success formula, components, mana, learning, the spell menu and forgetting.",
    answer: |_| {
        let mut answer = Answer::saying(
            "Learn a spell once, mix its components for castings, and pay mana for each cast.",
        );
        for part in include_str!("../../../data/gnollhack/casting.md").split("## ").skip(1) {
            let (title, body) = part.split_once("\n\n").unwrap_or_default();
            answer.section(title).list(body.replace("\n- ", "\n").trim().trim_start_matches("- "));
        }
        let mut table = Table::new("Cause|Message");
        for (cause, message) in BARS.iter().chain(&REFUSALS) {
            table.row(texts![format::capital(*cause), ["`", message, "`"].concat()]);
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
        let mut table = Table::new("The wiki says|In 4.3.0-10|The wiki was right");
        for row in table::rows!("gnollhack/corrections.tsv") {
            table.row(texts![row.text(0), row.text(1), row.text(2)]);
        }
        let mut answer =
            Answer::saying("The GnollHack wiki's page on spell casting mixes the rules of several releases.");
        answer.section("").table(table).text(
            "Its other statements hold: see [how casting works](casting/) and [the schools](schools/).",
        );
        Ok(answer)
    },
    ..Tool::REFERENCE
};
