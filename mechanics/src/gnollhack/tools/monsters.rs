//! Every monster's defences.

use crate::answer::{Answer, Table, append, markup};
use crate::gnollhack::attack::Element;
use crate::gnollhack::monster::{Species, Trait};
use crate::link::Tool;
use crate::{fill, pieces, texts};

pub static TOOL: Tool = Tool {
    slug: "monsters",
    name: "Monsters",
    title: "Every monster",
    summary: "Level, AC, magic cancellation, magic resistance and immunities of every monster.",
    answer: |_| {
        let mut table = Table::new("Monster|Level|AC|MC|MR|Immune|Half damage|Other");
        Species::all().iter().for_each(|species| table.row(row(species)));
        let mut answer =
            Answer::saying("Monsters as they are awake and unequipped. Choose one to attack it.");
        answer.note("AC turns rays aside. Magic cancellation (MC) stops a deadly touch. Magic resistance (MR) is the chance in percent to halve a touch or a circle.");
        answer.section("").table(table);
        Ok(answer)
    },
    ..Tool::REFERENCE
};

fn row(species: &Species) -> Vec<String> {
    // The traits from Rider on are no defence.
    let mut other = pieces::listed(species.traits % (1 << Trait::Rider as u32), Trait::WORDS, ", ");
    if Element::Fire.among(species.vulnerable) {
        append(&mut other, ", ", "double damage from fire");
    }
    let glyph = markup::glyph(species.glyph);
    texts![
        fill!("[{}](attack/?spell=magic-missile&monster={}) {}", species.name, species.slug, glyph),
        species.level,
        species.ac,
        species.mc,
        species.mr,
        pieces::listed(species.immune, Element::WORDS, ", "),
        pieces::listed(species.resists, Element::WORDS, ", "),
        other,
    ]
}
