//! Spells, and how well each role casts them.

use crate::table::{self, Result, Row};

pub fn write() -> Result<()> {
    let spells = table::read("nethack/spells.tsv")?;
    table::write("nethack_spells.rs", "SpellRow", &spells, |row| {
        let grade = |row: &Row, level: &str, delay: &str| {
            Ok(format!("Grade {{ level: {}, delay: {} }}", row.number(level)?, row.number(delay)?))
        };
        Ok(vec![
            ("slug", row.text("spell")?),
            ("school", row.variant("school", "School")?),
            ("aim", row.variant("aim", "SpellAim")?),
            ("grade", row.optional("level", |row, level| grade(row, level, "delay"))?),
            ("grade_500", row.optional("level in 5.0.0", |row, level| grade(row, level, "delay in 5.0.0"))?),
            ("heals", row.flag("heals")?),
        ])
    })?;
    let slugs = table::names(&spells, "spell", str::to_owned)?;
    table::write("nethack_roles.rs", "RoleRow", &table::read("nethack/roles.tsv")?, |row| {
        row.check_among("spell", &slugs)?;
        Ok(vec![
            ("role", row.variant("role", "Role")?),
            ("base", row.number("base")?),
            ("healing", row.number("healing")?),
            ("shield", row.number("shield")?),
            ("suit", row.number("suit")?),
            ("attribute", row.variant("attribute", "Attribute")?),
            ("spell", row.text("spell")?),
        ])
    })?;
    table::write("nethack_spell_skills.rs", "SkillRow", &table::read("nethack/spell-skills.tsv")?, |row| {
        let changed = !row.cell("skill from 3.6.7")?.is_empty();
        Ok(vec![
            ("role", row.variant("role", "Role")?),
            ("school", row.variant("school", "School")?),
            ("best_343", row.variant("skill", "Skill")?),
            ("best", row.variant(if changed { "skill from 3.6.7" } else { "skill" }, "Skill")?),
        ])
    })
}
