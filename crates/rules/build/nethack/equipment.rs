//! What the hero wears and wields, and the titles of the status line.

use super::version::version;
use crate::table::{self, Fields, Result, Row};

pub fn write() -> Result<()> {
    let worn = table::read("nethack/worn.tsv")?;
    let wielded = table::read("nethack/wielded.tsv")?;
    table::write("nethack_worn.rs", "Equipment", &worn, |row| {
        let own = [
            ("slot", row.variant("slot", "Slot")?),
            ("casting", row.optional_variant("casting", "Armour")?),
            ("mc_343", row.number_or_zero("mc")?),
            ("mc", row.number_or_zero(row.column_or("mc from 3.6.7", "mc")?)?),
            ("gives_500", row.set("gives from 5.0.0", "Property")?),
            ("arms", "None".into()),
            ("base", "None".into()),
        ];
        Ok([named(row)?, powers(row)?, own.into()].concat())
    })?;
    table::write("nethack_wielded.rs", "Equipment", &wielded, |row| {
        let plain = [("gives", NOTHING.into()), ("adds", "None".into()), ("base", "None".into())];
        Ok([named(row)?, weapon(row, "None", "None")?, plain.into()].concat())
    })?;
    table::convert("nethack/wielded-artifacts.tsv", "nethack_artifacts.rs", "Equipment", |row| {
        let name = row.cell("base")?;
        let base = wielded.iter().find(|base| base.cell("name").is_ok_and(|own| own == name));
        let base = base.ok_or_else(|| row.error("base", format!("nothing is called {name:?}")))?;
        let [to_hit, damage] = ["to-hit die", "damage die"].map(|column| row.optional(column, Row::number));
        let own = vec![("base", row.optional("base", Row::text)?)];
        Ok([named(row)?, powers(row)?, weapon(base, &to_hit?, &damage?)?, own].concat())
    })?;
    let names = table::names(&[worn, wielded].concat(), "name", str::to_owned)?;
    table::convert("nethack/equipment-names.tsv", "nethack_equipment_names.rs", "OtherName", |row| {
        row.check_among("name", &names)?;
        Ok(vec![("printed", row.text("printed")?), ("name", row.text("name")?)])
    })?;
    table::convert("nethack/ranks.tsv", "nethack_ranks.rs", "Rank", |row| {
        Ok(vec![("role", row.variant("role", "Role")?), ("title", row.text("title")?)])
    })
}

const NOTHING: &str = "enumset::enum_set!()";

fn named(row: &Row) -> Result<Fields> {
    Ok(vec![
        ("name", row.text("name")?),
        ("slug", row.slug("name")?),
        ("from", row.optional("from", version)?),
        ("until", row.optional("until", version)?),
    ])
}

fn powers(row: &Row) -> Result<Fields> {
    let adds = row.optional_variant("adds", "Adds")?;
    Ok(vec![("gives", row.set("gives", "Property")?), ("adds", adds)])
}

/// The fields of a weapon, with the dice that it adds if it is an artifact.
fn weapon(row: &Row, to_hit_die: &str, damage_die: &str) -> Result<Fields> {
    let arms = format!(
        "Some(Arms {{ skill: {}, two_handed: {}, to_hit: {}, small: {}, large: {}, \
         to_hit_die: {to_hit_die}, damage_die: {damage_die} }})",
        row.optional("skill", Row::text)?,
        row.flag("two-handed")?,
        row.number_or_zero("to-hit")?,
        dice(row, "small")?,
        dice(row, "large")?,
    );
    Ok(vec![
        ("slot", "Slot::Weapon".into()),
        ("casting", "None".into()),
        ("mc_343", "0".into()),
        ("mc", "0".into()),
        ("gives_500", NOTHING.into()),
        ("arms", arms),
    ])
}

fn dice(row: &Row, size: &str) -> Result<String> {
    let extra = row.optional(&format!("{size} dice"), |row, count| {
        Ok(format!("DieRoll::new({}, {})", row.number(count)?, row.number(&format!("{size} sides"))?))
    })?;
    let sides = row.number(size)?;
    let plus = row.number_or_zero(&format!("{size} plus"))?;
    Ok(format!("WeaponDice {{ dice: DieRoll::new(1, {sides}), extra: {extra}, plus: {plus} }}"))
}
