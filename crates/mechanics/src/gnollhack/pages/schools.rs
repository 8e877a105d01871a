//! The schools of magic, and a page for each.

use super::spells;
use crate::answer::{Answer, Error, Placement, Table, Work};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::facts;
use crate::gnollhack::params::{GAMES, SCHOOL};
use crate::link::{Logic, Reader, Tool};
use crate::text::format;
use strum::VariantArray;
use zapwise_rules::gnollhack::{School, Spell};

pub static INDEX: Tool = Tool {
    slug: "schools",
    name: "Schools",
    title: "The twelve schools",
    summary: "Which attributes each school of magic uses, and which of them armour hinders.",
    ..Tool::reference(GAMES, &Logic { read: |_| Some(()), answer: index })
};

pub static PAGE: Tool = Tool {
    slug: "schools",
    name: "School",
    title: "A school of magic",
    summary: "Its attributes, whether armour hinders it, and its spells with your chance to cast them.",
    subject: Some(&SCHOOL),
    ..Tool::reference(GAMES, &Logic { read, answer: page })
};

fn index((): &(), _: &mut Work) -> Result<Answer, Error> {
    let mut table = Table::new(["School", "Highest of", "Armour hinders"]);
    for &school in School::VARIANTS {
        let somatic = if school.is_somatic() { "yes" } else { "no" };
        table.row([facts::school_link(school).into(), facts::attributes(school).into(), somatic.into()]);
    }
    let mut answer = Answer::saying("Armour hinders only arcane, conjuration and transmutation spells.");
    answer.section("").table(table);
    Ok(answer)
}

struct Input {
    school: School,
    who: CasterInput,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let school = link.required(&SCHOOL);
    let who = CasterInput::read(link, school);
    who.hide_unused(link, school);
    Some(Input { school: school?, who })
}

fn page(&Input { school, ref who }: &Input, _: &mut Work) -> Result<Answer, Error> {
    let armour = if school.is_somatic() { "armour hinders them" } else { "armour makes no difference" };
    let mut answer = Answer::saying(format!("They use {}, and {armour}.", facts::attributes(school)));
    who.ask_for_all(&mut answer, school.attributes());
    answer.title = format!("{} spells", format::capital(school)).into();
    who.assume(&mut answer, school);
    let mut spells: Vec<&Spell> = Spell::all().iter().filter(|spell| spell.school == school).collect();
    spells::add_table(&mut answer, &mut spells, who);
    spells::add_recipes(&mut answer, &spells, Placement::Folded);
    Ok(answer)
}
