//! A page for each spell.

use crate::answer::{Answer, Cell, Error, Table, Work, markup};
use crate::gnollhack::caster::CasterInput;
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{GAMES, SPELL};
use crate::gnollhack::{facts, tools};
use crate::link::{Logic, Reader, Tool};
use crate::param::Target;
use crate::text::format;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::{Attack, Caster, Skill, Spell};

pub static TOOL: Tool = Tool {
    slug: "spells",
    name: "Spell",
    title: "A spell",
    summary: "Its level, school, cost, components and teachers, and your chance to cast it at each skill.",
    subject: Some(&SPELL),
    ..Tool::reference(GAMES, &Logic { read, answer })
};

struct Input {
    spell: &'static Spell,
    who: CasterInput,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let spell = link.required(&SPELL);
    let who = CasterInput::read(link);
    who.hide_unused(link, spell.map(|spell| spell.school));
    Some(Input { spell: spell?, who })
}

fn answer(&Input { spell, ref who }: &Input, _: &mut Work) -> Result<Answer, Error> {
    let school = spell.school;
    let name = format::capital(spell.name);
    let percent = markup::strong(format!("{}%", who.caster.success_percent(spell.into())));
    let mut answer =
        Answer::saying(format!("{name} is {} that uses {}.", kind(spell), facts::attributes(school)));
    answer.say(facts::armour_sentence(school));
    answer.say(format!("You would cast it {percent} of the time."));
    answer.title = name.into();
    who.assume(&mut answer, school);
    who.ask(&mut answer, school);
    answer.note(calculators(spell));
    answer.section("").list(facts::lines(spell, &who.caster));
    facts::add_teachers(&mut answer, spell, &who.caster);
    answer.section("At each skill").table(by_skill(spell, &who.caster));
    Ok(answer)
}

/// `a level 3 arcane spell`, `a minor healing cantrip`.
fn kind(spell: &Spell) -> String {
    let school = words(spell.school);
    match spell.level {
        ..0 => format!("a minor {school} cantrip"),
        0 => format!("a major {school} cantrip"),
        level => format!("a level {level} {school} spell"),
    }
}

fn by_skill(spell: &Spell, caster: &Caster) -> Table {
    let harms = Attack::of_spell(spell).is_some();
    let mut table =
        Table::new(["Skill", "Success", "Mana"].into_iter().chain(harms.then_some("Mean effect")));
    for &skill in Skill::VARIANTS {
        let caster = Caster { skill, ..caster.clone() };
        let cost = spell.cost(skill);
        let cells = [
            Cell::worded(words(skill), skill.rank()),
            Chance::of(caster.success_percent(spell.into()), 100).into(),
            Cell::worded(format::decimal(cost, 1), cost),
        ];
        table.row(cells.into_iter().chain(facts::effect(spell, &caster).filter(|_| harms).map(Cell::from)));
    }
    table
}

/// Links to the tools that take a spell.
fn calculators(spell: &Spell) -> String {
    let link = |tool: &Tool| markup::link(tool.title, &Target::page(tool.slug));
    let attack =
        markup::link(tools::attack::TOOL.title, &Target::page("attack").set_text("monster", "troll"));
    let mix = spell.components.map(|_| link(&tools::mix::TOOL));
    [link(&tools::cast::TOOL), link(&tools::learn::TOOL)]
        .into_iter()
        .chain(mix)
        .chain(Attack::of_spell(spell).map(|_| attack))
        .join(" · ")
}
