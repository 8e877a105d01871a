//! Kinds of object, and the materials of their looks.

use crate::table::{self, Result, Row};

pub fn write() -> Result<()> {
    table::write("nethack_objects.rs", "Kind", &table::read("nethack/objects.tsv")?, |row| {
        Ok(vec![
            ("slug", format!("{:?}", row.cell("name")?.to_lowercase().replace(' ', "-"))),
            ("name", row.text("name")?),
            ("class", row.variant("class", "Class")?),
            ("probability", row.number("probability")?),
            ("magic", row.flag("magic")?),
            ("stacks", row.flag("stacks")?),
            ("material", row.optional("material", |row, column| row.variant(column, "Material"))?),
            ("since", row.optional("since", version)?),
            ("until", row.optional("until", version)?),
        ])
    })?;
    table::write("nethack_look_materials.rs", "Looks", &table::read("nethack/look-materials.tsv")?, |row| {
        Ok(vec![
            ("class", row.variant("class", "Class")?),
            ("material", row.variant("material", "Material")?),
            ("in_343", row.number("3.4.3")?),
            ("in_367", row.number("3.6.7")?),
            ("in_500", row.number("5.0.0")?),
        ])
    })
}

/// `Version::V367`, from `3.6.7`.
fn version(row: &Row, column: &str) -> Result<String> {
    Ok(format!("Version::V{}", row.cell(column)?.replace('.', "")))
}
