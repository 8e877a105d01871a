//! GnollHack's tables.

use crate::table::{self, Fields, Result, Row};
use std::collections::BTreeMap;

pub fn write() -> Result<()> {
    check_names()?;

    let components = table::read("gnollhack/components.tsv")?;
    let spells = table::read("gnollhack/spells.tsv")?;
    table::write("gnollhack_spells.rs", "Spell", &spells, |row| spell(row, &components))?;
    table::convert("gnollhack/healing.tsv", "gnollhack_healing.rs", "Healing", healing)?;
    table::convert("gnollhack/attacks.tsv", "gnollhack_attacks.rs", "Attack", attack)?;
    table::convert("gnollhack/items.tsv", "gnollhack_items.rs", "Item", item)?;
    table::convert("gnollhack/wands.tsv", "gnollhack_wands.rs", "WandFacts", wand)?;
    write_gear()?;
    table::convert("gnollhack/monsters.tsv", "gnollhack_monsters.rs", "Species", species)
}

/// A misspelt name would leave a spell without its effect, or a monster without its gear.
fn check_names() -> Result<()> {
    let spells = table::names(&table::read("gnollhack/spells.tsv")?, "name", str::to_owned)?;
    for row in [table::read("gnollhack/healing.tsv")?, table::read("gnollhack/components.tsv")?].concat() {
        row.check_among("spell", &spells)?;
    }
    for row in table::read("gnollhack/attacks.tsv")? {
        if row.cell("wand")?.is_empty() {
            row.check_among("name", &spells)?;
        }
    }
    let monsters = table::read("gnollhack/monsters.tsv")?;
    let names = table::names(&monsters, "name", str::to_owned)?;
    for row in table::read("gnollhack/spells.tsv")? {
        if !row.cell("summons")?.is_empty() {
            row.check_among("summons", &names)?;
        }
    }
    let species = table::names(&monsters, "name", table::slug)?;
    table::read("gnollhack/gear.tsv")?.iter().try_for_each(|row| row.check_among("species", &species))
}

/// A `Throw`, from `3d6`, `2d6+7` or `1000`.
fn throw(row: &Row, column: &str) -> Result<String> {
    let cell = row.cell(column)?;
    let (dice, bonus) = cell.split_once('+').unwrap_or((cell, "0"));
    let parts = dice.split_once('d').map_or(["0", "0", cell], |(count, sides)| [count, sides, bonus]);
    match parts.map(str::parse::<i32>) {
        [Ok(count), Ok(sides), Ok(bonus)] => {
            Ok(format!("Throw {{ count: {count}, sides: {sides}, bonus: {bonus} }}"))
        }
        _ => Err(row.error(column, format!("{cell:?} is not a throw of dice"))),
    }
}

fn throw_or_none(row: &Row, column: &str) -> Result<String> {
    if row.cell(column)?.is_empty() { Ok("Throw::NONE".into()) } else { throw(row, column) }
}

fn component(row: &Row) -> Result<String> {
    let items = row.words("items")?;
    let count = row.number("count")?;
    let conditions = row.set("conditions", "Condition")?;
    Ok(format!("Component {{ count: {count}, items: &{items:?}, conditions: {conditions} }}"))
}

fn spell(row: &Row, components: &[Row]) -> Result<Fields> {
    let own = components.iter().filter(|component| component.cell("spell").ok() == row.cell("name").ok());

    Ok(vec![
        ("slug", row.slug("name")?),
        ("name", row.text("name")?),
        ("school", row.variant("school", "School")?),
        ("level", row.number_or_zero("level")?),
        ("mana", row.number("mana")?),
        ("cooldown", row.number_or_zero("cooldown")?),
        ("casting_time", row.number("casting-time")?),
        ("study", row.number("study")?),
        ("castings_per_mix", row.optional("castings-per-mix", Row::number)?),
        ("castings_from_book", row.number_or_zero("castings-from-book")?),
        ("components", table::slice(own.map(component))?),
        ("duration", row.optional("duration", throw)?),
        ("range", row.optional("range", Row::number)?),
        ("least_range", row.optional("least-range", Row::number)?),
        ("radius", row.optional("radius", Row::number)?),
        ("summons", row.optional("summons", Row::slug)?),
        ("always_taught_by", row.set("always-taught-by", "Teacher")?),
        ("sometimes_taught_by", row.set("sometimes-taught-by", "Teacher")?),
    ])
}

fn healing(row: &Row) -> Result<Fields> {
    Ok(vec![
        ("spell", row.slug("spell")?),
        ("heals", row.variant("heals", "Patient")?),
        ("dice", throw(row, "dice")?),
    ])
}

fn attack(row: &Row) -> Result<Fields> {
    Ok(vec![
        ("slug", row.slug("name")?),
        ("name", row.text("name")?),
        ("noun", row.text(row.column_or("noun", "name")?)?),
        ("wand", row.optional_variant("wand", "Wand")?),
        ("form", row.variant("form", "Form")?),
        ("effect", row.variant("effect", "Effect")?),
        ("element", row.variant("element", "Element")?),
        ("range", row.number("range")?),
        ("least_range", row.optional("least-range", Row::number)?),
        ("dice", throw_or_none(row, "dice")?),
        ("bonus_dice", throw_or_none(row, "bonus-dice")?),
        ("bonus_every", row.optional("bonus-every", Row::number)?),
        ("save_adjustment", row.number_or_zero("save")?),
    ])
}

fn item(row: &Row) -> Result<Fields> {
    Ok(vec![
        ("slug", row.slug("name")?),
        ("name", row.text("name")?),
        ("slot", row.variant("slot", "Slot")?),
        ("penalty", row.number_or_zero("penalty")?),
        ("bonus", row.number_or_zero("bonus")?),
        ("schools", row.optional_variant("schools", "Schools")?),
        ("attributes", row.set("attributes", "Attribute")?),
        ("effect", row.optional_variant("effect", "AttributeEffect")?),
        ("value", row.number_or_zero("value")?),
        ("enchantable", row.flag("enchantable")?),
        ("mana", row.number_or_zero("mana")?),
        ("mana_percent", row.number_or_zero("mana-percent")?),
        ("only_for", row.optional_variant("only-for", "Wearer")?),
        ("reversed_for_others", row.flag("reversed-for-others")?),
        ("regenerates", row.flag("regenerates")?),
        ("enhanced_vision", row.flag("enhanced-vision")?),
    ])
}

fn species(row: &Row) -> Result<Fields> {
    Ok(vec![
        ("slug", row.slug("name")?),
        ("name", row.text("name")?),
        ("glyph", row.glyph("glyph")?),
        ("level", row.number_or_zero("level")?),
        ("ac", row.number_or_zero("ac")?),
        ("dodge", row.number_or_zero("dodge")?),
        ("mc", row.number_or_zero("mc")?),
        ("mr", row.number_or_zero("mr")?),
        ("constitution", row.number("con")?),
        ("wisdom", row.optional("wis", Row::number)?),
        ("immune", row.set("immune", "Element")?),
        ("resists", row.set("resists", "Element")?),
        ("vulnerable", row.set("vulnerable", "Element")?),
        ("traits", row.set("traits", "Trait")?),
        ("turn_level", row.optional("turn-level", Row::number)?),
    ])
}

fn wand(row: &Row) -> Result<Fields> {
    Ok(vec![
        ("wand", row.variant("wand", "Wand")?),
        ("cost", row.number("cost")?),
        ("per_thousand", row.number("chance")?),
        ("least_depth", row.number("least-depth")?),
        ("charges", throw(row, "charges")?),
        ("full", row.number("full")?),
        ("blast_die", row.number("blast-die")?),
        ("aim", row.variant("aim", "Aim")?),
        ("range", row.optional("range", Row::number)?),
        ("duration", row.optional("duration", throw)?),
        ("graded", row.flag("graded")?),
        ("engraving", row.variant("engraving", "Engraving")?),
        ("engraving_identifies", row.flag("engraving-identifies")?),
    ])
}

/// A table's rows, by their species and the first depth of their band.
type Bands = BTreeMap<(String, i32), Vec<Row>>;

fn band(row: &Row) -> Result<(String, i32)> {
    Ok((row.cell("species")?.into(), row.integer("from-depth")?))
}

fn read_bands(table: &'static str) -> Result<Bands> {
    let mut bands = Bands::new();
    for row in table::read(table)? {
        bands.entry(band(&row)?).or_default().push(row);
    }
    Ok(bands)
}

/// Joins the three tables of gear into one entry for each species and band of depths.
fn write_gear() -> Result<()> {
    let armour = read_bands("gnollhack/gear.tsv")?;
    let cancellation = read_bands("gnollhack/gear-cancellation.tsv")?;
    let powers = read_bands("gnollhack/gear-powers.tsv")?;
    if let Some((_, strays)) = cancellation.iter().chain(&powers).find(|(band, _)| !armour.contains_key(band))
    {
        return Err(strays[0].error("species", "gear.tsv has no rows for it at these depths"));
    }
    let firsts: Vec<Row> = armour.values().map(|rows| rows[0].clone()).collect();
    table::write("gnollhack_gear.rs", "GearTable", &firsts, |first| {
        let weighted = |bands: &Bands, value: fn(&Row) -> Result<String>| -> Result<String> {
            let entry = |row: &Row| Ok(format!("({}, {})", value(row)?, row.number("per-million")?));
            table::slice(bands.get(&band(first)?).into_iter().flatten().map(entry))
        };
        Ok(vec![
            ("species", first.text("species")?),
            ("depths", format!("{}..={}", first.number("from-depth")?, first.number("to-depth")?)),
            ("armour", weighted(&armour, worn_armour)?),
            ("cancellation", weighted(&cancellation, |row| row.number("mc"))?),
            ("powers", weighted(&powers, power)?),
        ])
    })
}

/// With a flag for each item, as thousands of `enum_set!`s are slow to compile.
fn worn_armour(row: &Row) -> Result<String> {
    const ITEMS: [&str; 3] = ["reflection", "shield", "suit"];
    let has = row.words("has")?;
    if let Some(unknown) = has.iter().find(|item| !ITEMS.contains(item)) {
        return Err(row.error("has", format!("{unknown:?} is none of {ITEMS:?}")));
    }
    let flags = ITEMS.map(|item| format!("{item}: {}", has.contains(&item)));
    Ok(format!("Armour {{ ac: {}, {} }}", row.number("ac")?, flags.join(", ")))
}

fn power(row: &Row) -> Result<String> {
    match row.cell("antimagic")? {
        "yes" => Ok("Power::Antimagic".into()),
        _ => Ok(format!("Power::Immune({})", row.variant("immune", "Element")?)),
    }
}
