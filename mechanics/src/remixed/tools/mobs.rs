//! The list of mobs.

use crate::answer::{Answer, Table, markup};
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
    answer.assume(&DEPTH, fill!("depth {}", depth));
    let mut table = Table::new("Mob|HP|Per depth|Resists|Immune to|Notes");
    let spaced = |list: &str| list.replace(',', ", ");
    for mob in Mob::all() {
        let name = markup::glyph(mob.glyph())
            + " "
            + &markup::link(mob.name(), fill!("zap/?wand=lightning&mob={}", mob.slug()));
        let growth = if mob.hp_per_depth() > 0 { fill!("+{}", mob.hp_per_depth()) } else { String::new() };
        let stop = if mob.traits().is_empty() { "" } else { ". " };
        let notes = crate::answer::format::capital(spaced(mob.traits())) + stop + mob.special();
        table.row(texts![
            name,
            mob.hp(depth),
            growth,
            spaced(mob.resistances()),
            spaced(mob.immunities()),
            notes.trim_end()
        ]);
    }
    answer.section("").table(table);
    Ok(answer)
}
