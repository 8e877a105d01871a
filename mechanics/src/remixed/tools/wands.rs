//! A page for each wand, and their index.

use crate::answer::{Answer, Table, Text, append, format};
use crate::link::{Fault, Question, Tool};
use crate::odds::Chance;
use crate::remixed::Wand;
use crate::remixed::params::WAND;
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

fn share(wand: Wand) -> Chance {
    Chance::of(wand.weight(), Wand::total_weight())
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
        answer.note(fill!("[Zap a mob with it](zap/?wand={})", wand.slug()));
    }
    answer.section("").text(fill!(
        if wand.details().is_empty() { "{}{}" } else { "{} {}" },
        wand.details(),
        LEVELS
    ));
    if wand == Wand::Lightning {
        answer.lists(include_str!("../../../data/remixed/lightning.md"));
    }
    answer.section("By level").table(by_level(wand)).text(
        "For any class but the Mage, a charge returns every 40 turns. Shops ask 5 times the value or more.",
    );
    answer.section("Where to find it").list(&sources(wand));
    Ok(answer)
}

fn by_level(wand: Wand) -> Table {
    let damage = if wand.damage(0).is_some() { "|Damage" } else { "" };
    let turns = if wand.lasting(0).is_some() { "|Turns" } else { "" };
    let mut table = Table::new(&fill!("Level{}{}|Charges|Mage's recharge|Value", damage, turns));
    for &level in &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30] {
        let recharge = format::decimal(f64::from(Wand::recharge(level, true)) / 100.0, 1);
        let mut cells = texts![fill!("+{}", level), wand.max_charges(level), recharge, Wand::value(level)];
        if let Some((_, thirds)) = wand.lasting(level) {
            cells.insert(1, format::decimal(f64::from(thirds) / 3.0, 2));
        }
        if let Some(damage) = wand.damage(level) {
            cells.insert(1, damage.into_string());
        }
        table.row(cells);
    }
    table
}

/// One to a line.
fn sources(wand: Wand) -> String {
    if wand.weight() == 0 {
        return wand.origin().into();
    }
    let mut lines = fill!("Treasure, chests and shop stock: [{} of random wands](generate/).", share(wand));
    if !wand.reward().is_empty() {
        let reward = fill!("The wandmaker's {} wand is this one 1 time in 5, at +1 or more.", wand.reward());
        append(&mut lines, "\n", reward);
    }
    if wand.in_crystals() {
        append(&mut lines, "\n", "A floating crystal holds this one 1 time in 8.");
    }
    let looks = "Until it is identified it looks like one of twelve woods, shuffled in each game: {}.";
    append(&mut lines, "\n", fill!(looks, Wand::WOODS.replace(' ', ", ")));
    lines
}
