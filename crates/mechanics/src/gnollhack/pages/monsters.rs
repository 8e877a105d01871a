//! Every monster's defences.

use crate::answer::{Answer, Cell, Error, Table, Work, markup};
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{GAMES, MONSTER};
use crate::link::{Logic, Tool};
use crate::param::Target;
use itertools::Itertools;
use zapwise_rules::gnollhack::{Species, Trait};

pub static TOOL: Tool = Tool {
    slug: "monsters",
    name: "Monsters",
    title: "Every monster",
    summary: "Level, AC, magic cancellation, magic resistance and immunities of every monster.",
    ..Tool::reference(GAMES, &Logic { read: |_| Some(()), answer })
};

fn answer((): &(), _: &mut Work) -> Result<Answer, Error> {
    let mut table = Table::new(["Monster", "Level", "AC", "MC", "MR", "Immune", "Half damage", "Other"]);
    for species in Species::all() {
        table.row(row(species));
    }
    let mut answer = Answer::saying("Monsters as they are awake and unequipped. Choose one to attack it.");
    answer.note("AC turns rays aside. Magic cancellation (MC) stops a deadly touch. Magic resistance (MR) is the chance in percent to halve a touch or a circle.");
    answer.section("").table(table);
    Ok(answer)
}

fn row(species: &'static Species) -> [Cell; 8] {
    let shown = Trait::Undead
        | Trait::Demon
        | Trait::Were
        | Trait::HatesLight
        | Trait::Reflects
        | Trait::Antimagic
        | Trait::Explodes;
    let weaknesses =
        species.vulnerable.iter().map(|element| format!("double damage from {}", words(element)));
    let target = Target::page("attack").set_text("spell", "magic-missile").set(&MONSTER, &species);
    [
        format!("{} {}", markup::link(species.name, &target), markup::glyph(species.glyph)).into(),
        species.level.into(),
        species.ac.into(),
        species.mc.into(),
        species.mr.into(),
        species.immune.iter().map(words).join(", ").into(),
        species.resists.iter().map(words).join(", ").into(),
        (species.traits & shown).iter().map(words).chain(weaknesses).join(", ").into(),
    ]
}
