//! The list of mobs.

use crate::answer::{Answer, Table, append, format, markup};
use crate::link::{Fault, Question, Tool};
use crate::remixed::Mob;
use crate::remixed::params::DEPTH;
use crate::{fill, texts};

pub static TOOL: Tool = Tool {
    slug: "mobs",
    name: "Mobs",
    title: "Mobs",
    summary: "Every mob's hit points, resistances and immunities, as wands meet them.",
    params: &[&DEPTH],
    answer,
    ..Tool::REFERENCE
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let mut answer = Answer::saying(
        "Wands never miss and ignore armour, so hit points and these few exceptions decide a zap. Resistance turns x damage into 0 to x.",
    );
    let depth = question.number(&DEPTH);
    answer.restate(question, &DEPTH, "depth {}");
    let mut table = Table::new("Mob|HP|Per depth|Resists|Immune to|Notes");
    Mob::all().for_each(|mob| table.row(row(mob, depth)));
    answer.section("").table(table);
    Ok(answer)
}

fn row(mob: Mob, depth: i32) -> Vec<String> {
    let spaced = |list: &str| list.replace(',', ", ");
    let mut notes = format::capital(spaced(mob.traits()));
    if !notes.is_empty() {
        notes += ".";
    }
    append(&mut notes, " ", mob.special());
    texts![
        fill!("{} [{}](zap/?wand=lightning&mob={})", markup::glyph(mob.glyph()), mob.name(), mob.slug()),
        mob.hp(depth),
        fill!(if mob.hp_per_depth() > 0 { "+{}" } else { "" }, mob.hp_per_depth()),
        spaced(mob.resistances()),
        spaced(mob.immunities()),
        notes,
    ]
}
