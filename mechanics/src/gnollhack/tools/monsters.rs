//! Every monster's defences.

use crate::answer::{Answer, Table, markup};
use crate::gnollhack::attack::Element;
use crate::gnollhack::monster::{Species, Trait};
use crate::link::Tool;

pub static TOOL: Tool = Tool {
    slug: "monsters",
    name: "Monsters",
    title: "Every monster",
    summary: "Level, AC, magic cancellation, magic resistance and immunities of every monster.",
    answer: |_| {
        let mut table = Table::new("Monster|Level|AC|MC|MR|Immune|Half damage|Other");
        table.rows.extend(Species::all().iter().map(row));
        let mut answer =
            Answer::saying("Monsters as they are awake and unequipped. Choose one to attack it.");
        answer.note("AC turns rays aside. Magic cancellation (MC) stops a deadly touch. Magic resistance (MR) is the chance in percent to halve a touch or a circle.");
        answer.section("").table(table);
        Ok(answer)
    },
    ..Tool::REFERENCE
};

/// The words, of some separated by spaces, whose bits are set.
fn named(bits: u32, words: &'static str) -> Vec<&'static str> {
    words.split(' ').enumerate().filter(|(at, _)| bits >> at & 1 == 1).map(|word| word.1).collect()
}

fn row(species: &Species) -> Vec<String> {
    let mut other = named(species.traits % (1 << Trait::Rider as u32), Trait::WORDS);
    other.extend(Element::Fire.among(species.vulnerable).then_some("double damage from fire"));
    let link = markup::link(species.name, ["attack/?spell=magic-missile&monster=", species.slug].concat());
    let mut cells = vec![[&link, " ", &markup::glyph(species.glyph)].concat()];
    cells.extend([species.level, species.ac, species.mc, species.mr].iter().map(i32::to_string));
    for words in [named(species.immune, Element::WORDS), named(species.resists, Element::WORDS), other] {
        cells.push(words.join(", "));
    }
    cells
}
