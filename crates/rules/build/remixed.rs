//! Remixed Dungeon's tables.

use crate::table::{self, Fields, Result, Row};

pub fn write() -> Result<()> {
    let mobs = table::read("remixed/mobs.tsv")?;
    table::write("remixed_mobs.rs", "Species", &mobs, species)?;
    write_chapters(&table::names(&mobs, "mob", str::to_owned)?)?;
    table::convert("remixed/wands.tsv", "remixed_wands.rs", "Sources", sources)
}

fn write_chapters(mobs: &[String]) -> Result<()> {
    let chapters = table::read("remixed/chapters.tsv")?;
    let names = table::names(&chapters, "chapter", str::to_owned)?;
    let spawns = table::read("remixed/spawns.tsv")?;
    for row in &spawns {
        row.check_among("chapter", &names)?;
        row.check_among("mob", mobs)?;
    }
    table::write("remixed_chapters.rs", "Chapter", &chapters, |row| {
        row.check_among("boss", mobs)?;
        let own = spawns.iter().filter(|spawn| spawn.cell("chapter").ok() == row.cell("chapter").ok());
        let entry = |spawn: &Row| Ok(format!("({}, {})", spawn.text("mob")?, spawn.number("percent")?));

        Ok(vec![
            ("slug", row.text("chapter")?),
            ("depths", format!("{}..={}", row.number("first-depth")?, row.number("last-depth")?)),
            ("branch", row.flag("branch")?),
            ("boss", row.text("boss")?),
            ("spawns", table::slice(own.map(entry))?),
        ])
    })
}

fn species(row: &Row) -> Result<Fields> {
    let name = match row.cell("name")? {
        "" => row.text("mob")?.replace('-', " "),
        _ => row.text("name")?,
    };
    Ok(vec![
        ("slug", row.text("mob")?),
        ("name", name),
        ("base_hp", row.number("hp")?),
        ("hp_per_depth", row.number_or_zero("hp-per-depth")?),
        ("base_armour", row.number_or_zero("armour")?),
        ("depths_per_armour", row.optional("depths-per-armour", Row::number)?),
        ("traits", row.set("traits", "Trait")?),
        ("resistances", row.set("resists", "Harm")?),
        ("immunities", row.set("immune", "Harm")?),
        ("depths", row.optional("usual-depth", depths)?),
    ])
}

fn depths(row: &Row, column: &str) -> Result<String> {
    let first = row.integer("first-depth")?;
    let usual = row.integer(column)?;
    let last = row.integer("last-depth")?;
    if !(first..=last).contains(&usual) {
        return Err(row.error(column, "this is not between the first and last depths"));
    }
    Ok(format!("Depths {{ first: {first}, usual: {usual}, last: {last} }}"))
}

fn sources(row: &Row) -> Result<Fields> {
    Ok(vec![
        ("wand", row.variant("wand", "Wand")?),
        ("weight", row.number("weight")?),
        ("wandmaker", row.optional_variant("wandmaker", "Reward")?),
        ("in_crystals", row.flag("crystal")?),
    ])
}
