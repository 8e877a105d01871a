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
    table::convert("nethack/roles.tsv", "nethack_roles.rs", "RoleRow", |row| {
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
    table::convert("nethack/spell-skills.tsv", "nethack_spell_skills.rs", "SkillRow", |row| {
        Ok(vec![
            ("role", row.variant("role", "Role")?),
            ("school", row.variant("school", "School")?),
            ("best_343", row.variant("skill", "Skill")?),
            ("best", row.variant(row.column_or("skill from 3.6.7", "skill")?, "Skill")?),
        ])
    })
}
