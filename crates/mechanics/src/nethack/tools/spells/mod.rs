//! The hero's spells in one table, and a page for each spell.

mod effect;
mod list;
mod page;

use super::cast::spellcaster::{self, Spellcaster};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::caster::{SPELL, SPELLS};
use crate::nethack::params::GAMES;
use zapwise_rules::nethack::Spell;

pub static LIST: Tool = Tool {
    slug: "spells",
    name: "Spells",
    title: "Spells",
    summary: "Your spells, or all of them: what each does, its failure rate and energy, and when it stops failing.",
    ..Tool::reference(GAMES, &Logic { read: read_list, answer: list::answer })
};

pub static PAGE: Tool = Tool {
    name: "Spell",
    title: "What a spell does",
    summary: "Its effect and dangers, what skill adds, and what casting it and reading its book take.",
    subject: Some(&SPELL),
    example: "spell=force-bolt",
    logic: &Logic { read: read_page, answer: page::answer },
    ..LIST
};

fn read_list(link: &mut Reader<'_>) -> Option<Spellcaster> {
    let role = spellcaster::role(link);
    Spellcaster::read(link, role, |_| None)
}

fn read_page(link: &mut Reader<'_>) -> Option<(Spell, Spellcaster)> {
    let spell = link.required(&SPELL);
    let hero = read_list(link);
    link.show_if(false, &[&SPELLS]);
    spell.zip(hero)
}
