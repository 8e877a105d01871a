//! Kinds of object, and the materials of their looks.

use super::version::version;
use crate::table::{self, Result};

pub fn write() -> Result<()> {
    table::convert("nethack/objects.tsv", "nethack_objects.rs", "Kind", |row| {
        Ok(vec![
            ("slug", row.slug("name")?),
            ("name", row.text("name")?),
            ("class", row.variant("class", "Class")?),
            ("probability", row.number("probability")?),
            ("magic", row.flag("magic")?),
            ("stacks", row.flag("stacks")?),
            ("material", row.optional_variant("material", "Material")?),
            ("since", row.optional("since", version)?),
            ("until", row.optional("until", version)?),
        ])
    })?;
    table::convert("nethack/look-materials.tsv", "nethack_look_materials.rs", "Looks", |row| {
        Ok(vec![
            ("class", row.variant("class", "Class")?),
            ("material", row.variant("material", "Material")?),
            ("in_343", row.number("3.4.3")?),
            ("in_367", row.number("3.6.7")?),
            ("in_500", row.number("5.0.0")?),
        ])
    })
}
