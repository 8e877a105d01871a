//! A page for each wand, and their index.

use crate::answer::format;
use crate::answer::{Answer, Table, markup};
use crate::link::{Fault, Question, Tool};
use crate::odds::Chance;
use crate::remixed::Wand;
use crate::remixed::params::WAND;
use crate::table;
use crate::{fill, texts};

const LEVELS: &str = "L is the wand's level plus that of a Ring of Power. Divisions round down. Wands never miss and ignore armour; a zap costs a charge and a turn.";

pub static INDEX: Tool = Tool {
    slug: "wands",
    name: "Wands",
    title: "Wands",
    summary: "What each of Remixed Dungeon's 15 wands does, and how often it is found.",
    answer: index,
    ..Tool::REFERENCE
};

pub static PAGE: Tool = Tool {
    title: "Wand",
    summary: "Its effect, charges and price at each level, and where to find it.",
    subject: Some(&WAND),
    answer: page,
    ..INDEX
};

fn share(wand: Wand) -> String {
    format::percent(Chance::of(wand.weight(), Wand::total_weight()))
}

fn index(_: &Question) -> Result<Answer, Fault> {
    let mut answer = Answer::saying(
        "The 15 wands of Remixed Dungeon 32.4. Those of Shattered and the original Pixel Dungeon differ.",
    );
    let mut table = Table::new("Wand|Effect|Treasure");
    for &wand in Wand::ALL {
        table.row(texts![fill!("[{}](wands/{}/)", wand.name(), wand.slug()), wand.effect(), share(wand)]);
    }
    answer.section("").table(table).text(LEVELS);
    Ok(answer)
}

fn page(question: &Question) -> Result<Answer, Fault> {
    let wand = Wand::from_slug(question.text(&WAND));
    let mut answer = Answer::saying(wand.effect());
    answer.title = fill!("Wand of {}", wand.name());
    if wand == Wand::Lightning {
        answer.note(
            "[Lay out your fight](lightning/) to see who is hit, who dies, and whether the arc comes back.",
        );
    } else if wand < Wand::Flock {
        answer.note(markup::link("Zap a mob with it", fill!("zap/?wand={}", wand.slug())));
    }
    answer.section("").text([wand.details(), LEVELS].join(" ").trim_start());
    if wand == Wand::Lightning {
        let rows = table::rows!("remixed/lightning.tsv");
        for section in rows.chunk_by(|a, b| a.text(0) == b.text(0)) {
            let items: Vec<&str> = section.iter().map(|row| row.text(1)).collect();
            answer.section(section[0].text(0)).list(&items.join("\n"));
        }
    }
    answer.section("By level").table(by_level(wand)).text(
        "For any class but the Mage, a charge returns every 40 turns. Shops ask 5 times the value or more.",
    );
    answer.section("Where to find it").list(&sources(wand));
    Ok(answer)
}

fn by_level(wand: Wand) -> Table {
    let mut table = Table::new("Level|Damage|Turns|Charges|Mage's recharge|Value");
    for level in (0..=10).chain([15, 20, 30]) {
        let damage = wand.damage(level).map(|damage| format::range(damage.min(), damage.max()));
        let turns = wand.lasting(level).map(|lasting| format::decimal(f64::from(lasting.1) / 3.0, 2));
        let recharge = format::decimal(f64::from(Wand::recharge(level, true)) / 100.0, 1);
        let (damage, turns) = (damage.unwrap_or_default(), turns.unwrap_or_default());
        table.row(texts![
            fill!("+{}", level),
            damage,
            turns,
            wand.max_charges(level),
            recharge,
            Wand::value(level)
        ]);
    }
    for column in [2, 1] {
        if table.rows[0][column].is_empty() {
            table.rows.iter_mut().chain([&mut table.head]).for_each(|row| drop(row.remove(column)));
        }
    }
    table
}

/// One to a line.
fn sources(wand: Wand) -> String {
    if wand.weight() == 0 {
        return wand.origin().into();
    }
    let mut lines = fill!("Treasure, chests and shop stock: [{} of random wands](generate/).\n", share(wand));
    if !wand.reward().is_empty() {
        lines += &fill!("The wandmaker's {} wand is this one 1 time in 5, at +1 or more.\n", wand.reward());
    }
    if wand.in_crystals() {
        lines += "A floating crystal holds this one 1 time in 8.\n";
    }
    let woods: Vec<String> = Wand::WOODS.split(' ').map(String::from).collect();
    lines
        + &fill!(
            "Until it is identified it looks like one of twelve woods, shuffled in each game: {}.",
            format::list(&woods, "or")
        )
}
