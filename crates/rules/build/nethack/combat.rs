//! How monsters fight: their manners, and the weapons that they are made with.

use super::version::{self, version};
use crate::table::{self, Result, Row};

pub fn write(slugs: &[String]) -> Result<()> {
    table::convert("nethack/manners.tsv", "nethack_manners.rs", "Conduct", |row| {
        row.check_among("monster", slugs)?;
        Ok(vec![
            ("since", version(row, "since")?),
            ("slug", row.text("monster")?),
            ("manners", row.set("manners", "Manner")?),
        ])
    })?;

    let arms = table::read("nethack/arms.tsv")?;
    table::write("nethack_arms.rs", "Arm", &arms, |row| {
        let extra =
            row.optional("extra", |row, column| Ok(format!("DieRoll::new(1, {})", row.number(column)?)))?;
        let dice = format!("DieRoll::new({}, {})", row.number("dice")?, row.number("sides")?);
        Ok(vec![
            ("slug", row.text("weapon")?),
            (
                "dice",
                format!(
                    "WeaponDice {{ dice: {dice}, extra: {extra}, plus: {} }}",
                    row.number_or_zero("plus")?
                ),
            ),
            ("to_hit", row.number_or_zero("to-hit")?),
            ("poisoned", row.flag("poisoned")?),
            ("returns", row.flag("returns")?),
        ])
    })?;

    table::convert("nethack/kits.tsv", "nethack_kits.rs", "Kit", |row| {
        row.check_among("monster", slugs)?;
        let one = |row: &Row, column: &str| arm(&arms, row, column, row.cell(column)?);
        let melee = row.words("melee")?.into_iter().map(|name| arm(&arms, row, "melee", name));
        let stack = |row: &Row, column: &str| {
            let [least, most, fewest, greatest] =
                ["least", "most", "least-volley", "most-volley"].map(|it| row.number(it));
            let count = format!("Hidden {{ low: {}, high: {} }}", least?, most?);
            Ok(format!(
                "Stack {{ arm: {}, count: {count}, volley: ({}, {}) }}",
                one(row, column)?,
                fewest?,
                greatest?
            ))
        };
        Ok(vec![
            ("version", version(row, "version")?),
            ("slug", row.text("monster")?),
            ("per_million", row.number("per-million")?),
            ("melee", table::slice(melee)?),
            ("polearm", row.optional("polearm", one)?),
            ("launcher", row.optional("launcher", one)?),
            ("stack", row.optional("missile", stack)?),
            ("spare", row.optional("spare", one)?),
        ])
    })
}

/// The place among the arms of a weapon that a kit names, as it is in the kit's version.
fn arm(arms: &[Row], kit: &Row, column: &str, name: &str) -> Result<String> {
    for (place, arm) in arms.iter().enumerate().rev() {
        if arm.cell("weapon")? == name && version::place(arm, "since")? <= version::place(kit, "version")? {
            return Ok(format!("ArmId({place})"));
        }
    }
    Err(kit.error(column, format!("{name:?} is no weapon")))
}
