//! How monsters fight: their manners, and the weapons that they are made with.

use crate::table::{self, Result, Row};

pub fn write(slugs: &[String]) -> Result<()> {
    table::write("nethack_manners.rs", "Conduct", &table::read("nethack/manners.tsv")?, |row| {
        row.check_among("monster", slugs)?;
        Ok(vec![
            ("since", version(row, "since")?),
            ("slug", row.text("monster")?),
            ("frequency", row.number_or_zero("frequency")?),
            ("manners", row.set("manners", "Manner")?),
        ])
    })?;

    let arms = table::read("nethack/arms.tsv")?;
    table::write("nethack_arms.rs", "Arm", &arms, |row| {
        version(row, "since")?;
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

    table::write("nethack_kits.rs", "Kit", &table::read("nethack/kits.tsv")?, |row| {
        row.check_among("monster", slugs)?;
        let one = |row: &Row, column: &str| arm(&arms, row, column, row.cell(column)?);
        let melee = row.cell("melee")?.split_terminator(',').map(|name| arm(&arms, row, "melee", name));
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
            ("melee", format!("&[{}]", melee.collect::<Result<Vec<_>>>()?.join(", "))),
            ("polearm", row.optional("polearm", one)?),
            ("launcher", row.optional("launcher", one)?),
            ("stack", row.optional("missile", stack)?),
            ("spare", row.optional("spare", one)?),
        ])
    })
}

/// An empty cell is the first version.
fn version(row: &Row, column: &str) -> Result<String> {
    match row.cell(column)? {
        "" | "3.4.3" => Ok("Version::V343".into()),
        "3.6.7" => Ok("Version::V367".into()),
        "5.0.0" => Ok("Version::V500".into()),
        _ => Err(row.error(column, "no such version")),
    }
}

/// The place among the arms of a weapon that a kit names, as it is in the kit's version.
fn arm(arms: &[Row], kit: &Row, column: &str, name: &str) -> Result<String> {
    let version = kit.cell("version")?;
    let place =
        arms.iter().rposition(|arm| arm.cells["weapon"] == name && arm.cells["since"].as_str() <= version);
    place
        .map(|place| format!("ArmId({place})"))
        .ok_or_else(|| kit.error(column, format!("{name:?} is no weapon")))
}
