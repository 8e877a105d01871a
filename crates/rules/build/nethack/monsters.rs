//! Each version's monsters, with their attacks and armour.

use super::version::{self, VERSIONS};
use crate::table::{self, Fields, Result, Row, slice, slug};

pub fn write() -> Result<()> {
    let changes = table::read("nethack/monsters.tsv")?;
    let attacks = table::read("nethack/attacks.tsv")?;
    let gear = table::read("nethack/gear.tsv")?;
    let forms = table::read("nethack/forms.tsv")?;
    check_names(&changes, &attacks, &gear)?;
    for version in 0..VERSIONS.len() {
        let file = format!("nethack_monsters_{}.rs", version::digits(version));
        let monsters = monsters(&changes, version)?;
        table::write(&file, "Species", &monsters, |row| {
            let name = row.cell("name")?;
            let attacks = latest(&attacks, version, |attack| Ok(attack.cell("monster")? == name))?;
            let gear = latest(&gear, version, |gear| Ok(gear.words("species")?.contains(&&*slug(name))))?;
            let own_slug = slug(current_name(row)?);
            let forms = latest(&forms, version, |form| Ok(form.cell("monster")? == own_slug))?;
            let form = forms.first().ok_or_else(|| row.error("name", "it has no row in forms.tsv"))?;
            Ok([species(row, &attacks, &gear)?, form_fields(form)?].concat())
        })?;
    }

    let slugs = table::names(&changes, "name", slug)?;
    table::convert("nethack/habits.tsv", "nethack_habits.rs", "Habits", |row| {
        row.check_among("monster", &slugs)?;
        Ok(vec![("slug", row.text("monster")?), ("habits", row.set("habits", "Habit")?)])
    })?;
    table::convert("nethack/wand-carriers.tsv", "nethack_wand_carriers.rs", "WandCarrier", |row| {
        row.check_among("monster", &slugs)?;
        Ok(vec![
            ("slug", row.text("monster")?),
            ("peaceful", row.flag("peaceful")?),
            ("no_death_drop", row.flag("no-death-drop")?),
            ("shapeshifted", row.flag("shapeshifted")?),
        ])
    })
}

/// Every monster's slug, in any version.
pub fn slugs() -> Result<Vec<String>> {
    table::read("nethack/monsters.tsv")?.iter().map(|row| current_name(row).map(slug)).collect()
}

fn check_names(monsters: &[Row], attacks: &[Row], gear: &[Row]) -> Result<()> {
    let names = table::names(monsters, "name", str::to_owned)?;
    let slugs = table::names(monsters, "name", slug)?;
    attacks.iter().try_for_each(|row| row.check_among("monster", &names))?;
    for row in gear {
        row.words("species")?.into_iter().try_for_each(|word| row.check_word("species", word, &slugs))?;
    }
    Ok(())
}

/// The name that a monster has once its changes are applied.
fn current_name(row: &Row) -> Result<&str> {
    row.cell(row.column_or("renamed", "name")?)
}

/// A version's monsters: the first row for each name, with its later changes applied.
fn monsters(changes: &[Row], version: usize) -> Result<Vec<Row>> {
    let mut monsters: Vec<Row> = Vec::new();
    for change in changes {
        if version::place(change, "since")? > version {
            continue;
        }
        let find = |column: &str, value: &str| monsters.iter().position(|row| row.cells[column] == value);
        let renamed = change.cell("renamed")?;
        match find("name", change.cell("name")?) {
            None => monsters.push(change.clone()),
            // Two species have become one.
            Some(at) if !renamed.is_empty() && find("renamed", renamed).is_some() => {
                drop(monsters.remove(at))
            }
            Some(at) => monsters[at]
                .cells
                .extend(change.cells.clone().into_iter().filter(|(_, cell)| !cell.is_empty())),
        }
    }
    Ok(monsters)
}

/// Of the rows about one monster, those of the latest version up to this one.
fn latest(rows: &[Row], version: usize, is_about_it: impl Fn(&Row) -> Result<bool>) -> Result<Vec<&Row>> {
    let mut found = Vec::new();
    for row in rows {
        if is_about_it(row)? && version::place(row, "since")? <= version {
            found.push((version::place(row, "since")?, row));
        }
    }
    let newest = found.iter().map(|&(since, _)| since).max();
    Ok(found.into_iter().filter(|&(since, _)| Some(since) == newest).map(|(_, row)| row).collect())
}

fn species(row: &Row, attacks: &[&Row], gear: &[&Row]) -> Result<Fields> {
    let name = current_name(row)?;
    let called = Some(row.cell("called")?).filter(|called| !called.is_empty()).unwrap_or(name);

    let hit_points = match row.cell("hp-rule")? {
        "" => "HitPointRule::Usual".into(),
        "fixed" => format!("HitPointRule::Fixed({})", row.number("hp")?),
        _ => row.variant("hp-rule", "HitPointRule")?,
    };
    Ok(vec![
        ("slug", format!("{:?}", slug(name))),
        ("name", format!("{name:?}")),
        ("called", format!("{called:?}")),
        ("aliases", format!("&{:?}", row.words("aliases")?)),
        ("glyph", row.glyph("symbol")?),
        ("level", row.number("level")?),
        ("speed", row.number("speed")?),
        ("ac", row.number("ac")?),
        ("mr", row.number("mr")?),
        ("resistances", row.set("resistances", "Resistance")?),
        ("traits", row.set("traits", "Trait")?),
        ("hp_rule", hit_points),
        ("attacks", slice(attacks.iter().copied().map(attack))?),
        ("gear", slice(gear.iter().copied().map(armour))?),
    ])
}

fn form_fields(row: &Row) -> Result<Fields> {
    let body = format!(
        "Body {{ suit: {}, hands: {}, race: {} }}",
        row.variant("suit", "Suit")?,
        row.flag("hands")?,
        row.optional_variant("race", "Race")?,
    );
    Ok(vec![("difficulty", row.number("difficulty")?), ("body", body)])
}

fn attack(row: &Row) -> Result<String> {
    Ok(format!(
        "Attack {{ kind: {}, dice: DieRoll::new({}, {}), damage: {} }}",
        row.variant("kind", "AttackKind")?,
        row.number("dice")?,
        row.number("sides")?,
        row.variant("damage", "DamageType")?,
    ))
}

fn armour(row: &Row) -> Result<String> {
    let counts: std::result::Result<Vec<u32>, _> =
        row.words("per-million")?.into_iter().map(str::parse).collect();
    Ok(format!(
        "Gear {{ protection: {}, lowest_ac: {}, per_million: &{:?} }}",
        row.optional_variant("protection", "Protection")?,
        row.number("lowest-ac")?,
        counts.map_err(|_| row.error("per-million", "whole numbers are needed"))?,
    ))
}
