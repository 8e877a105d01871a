//! The steps to the chance, and the menu of all spells.

use super::spellcaster::{Spellcaster, failure_with, level};
use crate::answer::{Answer, Cell, Spread, Table, markup};
use crate::nethack::caster::{SKILL, SKILLS, SPELL};
use crate::param::Target;
use crate::text::format::{percent, signed};
use itertools::Itertools;
use zapwise_rules::nethack::Spell;
use zapwise_rules::nethack::casting::{Cast, Caster, MAX_ABILITY, MAX_PENALTY, Penalty};

fn cause(penalty: Penalty) -> &'static str {
    match penalty {
        Penalty::Role => "role",
        Penalty::MetalSuit => "metal suit",
        Penalty::Robe => "robe",
        Penalty::Shield => "shield",
        Penalty::Quarterstaff => "quarterstaff",
        Penalty::Helmet => "helmet",
        Penalty::Gloves => "gloves",
        Penalty::Boots => "boots",
        Penalty::RolesOwnSpell => "role's own spell",
        Penalty::HealingSpell => "healing",
    }
}

pub fn explain(caster: &Caster, spell: Spell, answer: &mut Answer) {
    let Cast { penalties, penalty, difficulty, learning, shield_divisor, ability, .. } = caster.cast(spell);
    let terms = penalties.iter().map(|&(penalty, points)| format!("{} {}", cause(penalty), signed(points)));
    answer.step("Penalty", format!("{}; at most {MAX_PENALTY}", terms.format(", ")), penalty);
    let working = format!(
        "4 × (spell level {} − 1) − 6 × skill {} − your level {} / 3 − 1",
        spell.level,
        caster.skill.advances(),
        caster.xl
    );
    answer.step("Difficulty", working, difficulty);
    let working = format!(
        "11 × {} {} / 2, {} for the difficulty, kept from 0 to {MAX_ABILITY}{}",
        caster.role.attribute(),
        caster.attribute,
        signed(learning),
        shield_divisor.map(|divisor| format!(", then / {divisor} for the shield")).unwrap_or_default()
    );
    answer.step("Ability", working, ability);
    let working = format!("ability {ability} × ({MAX_PENALTY} − penalty {penalty}) / 15 − penalty");
    answer.step("Success", working, percent(caster.success(spell)));
    answer.cite("spell.c:percent_success, spelleffects");
}

pub fn menu(hero: &Spellcaster, casters: &Spread<Caster>, answer: &mut Answer) {
    let mut table = Table::new(["Name", "Level, category", "Fail", "If trained"]);
    for spell in hero.listed() {
        let skill = hero.skill(spell.school);
        let fail = |skill| Cell::from(failure_with(skill, casters, spell));
        let trained =
            Caster { skill, ..casters.usual }.trained(spell.school).filter(|_| hero.role.is_given());
        table.row([
            markup::link(spell, &Target::here().set(&SPELL, &spell).set(&SKILL, &skill)).into(),
            level(spell),
            fail(skill),
            trained.map_or_else(|| "–".into(), |trained| fail(trained.skill)),
        ]);
    }
    let text = format!(
        "Other schools count as unskilled unless you {}. The last column is for one more skill level, if \
         your role can reach it.",
        markup::field(&SKILLS, "list them")
    );
    let title = if hero.spells.is_empty() { "All spells" } else { "Your spells" };
    let more = markup::link("What each does, and when it stops failing", &Target::page("spells"));
    answer.section(title).text(format!("{text} {more}.")).table(table);
}
