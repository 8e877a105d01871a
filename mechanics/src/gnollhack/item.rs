//! Armour, and the other items that change casting, mana or the mental attributes (`objects.c`).

use super::spell::ATTRIBUTES;
use crate::Game;
use crate::answer::format;
use crate::fill;
use crate::link::{Choice, Fault, Options, Param, Question, read_number, spelling};
use crate::table::{self, Row};
use std::sync::LazyLock;

const MOST_ENCHANTMENT: i32 = 30;

crate::choices! {
    /// What an item does to an attribute.
    pub enum Effect {
        Add = "add",
        AtLeast = "at-least",
        AtMost = "at-most",
    }
}

#[derive(Clone, Debug)]
pub struct Item {
    pub slug: &'static str,
    pub name: &'static str,
    pub slot: &'static str,
    pub penalty: i32,
    pub bonus: i32,
    /// Where `bonus` applies: `all`, `unrestricted`, or empty for an item that has none.
    pub schools: &'static str,
    /// Bits, by [`ATTRIBUTES`].
    pub attributes: u32,
    pub effect: Effect,
    pub value: i32,
    /// Whether its enchantment adds to `bonus` and `value`.
    pub enchantable: bool,
    pub mana: i32,
    pub mana_in_percent: bool,
    /// The role or gender that it serves; empty for everyone.
    pub only_for: &'static str,
    /// It hinders the others, rather than doing nothing for them.
    pub reverses: bool,
    pub regenerates: bool,
}

static TABLE: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let item = |row: &Row| Item {
        slug: spelling::slug(row.text(0)).leak(),
        name: row.text(0),
        slot: row.text(1),
        penalty: row.number(2),
        bonus: row.number(3),
        schools: row.text(4),
        attributes: row.bits(5, ATTRIBUTES),
        effect: Effect::from_slug(row.text(6)),
        value: row.number(7),
        enchantable: !row.text(8).is_empty(),
        mana: row.text(9).trim_end_matches('%').parse().unwrap_or(0),
        mana_in_percent: row.text(9).ends_with('%'),
        only_for: row.text(10),
        reverses: !row.text(11).is_empty(),
        regenerates: !row.text(12).is_empty(),
    };
    table::rows!("gnollhack/items.tsv").iter().map(item).collect()
});

impl Item {
    pub const OPTIONS: Options = Options::Of(|_| {
        Self::all().iter().map(|item| Choice { name: item.name, ..Choice::new(item.slug) }).collect()
    });

    pub fn all() -> &'static [Self] {
        &TABLE
    }
}

/// An item in use, with its enchantment.
#[derive(Clone, Copy, Debug)]
pub struct Worn {
    pub item: &'static Item,
    pub enchantment: i32,
}

impl Worn {
    /// Reads `helm-of-brilliance:3` or, as the game lists it, `a +3 helm of brilliance`.
    pub fn read(text: &str, game: Game) -> Result<String, Fault> {
        let (name, mut enchantment) = text.split_once(':').unwrap_or((text, "0"));
        let mut words = Vec::new();
        for word in name.split(' ') {
            match word {
                _ if !text.contains(':') && read_number(word, i32::MIN, i32::MAX).is_ok() => {
                    enchantment = word
                }
                "uncursed" | "blessed" | "an" => {}
                _ => words.push(word),
            }
        }
        let enchantment = read_number(enchantment, -MOST_ENCHANTMENT, MOST_ENCHANTMENT)
            .map_err(|fault| Fault::says(fill!("the enchantment {}", fault.message)))?;
        let suffix = if enchantment == 0 { String::new() } else { fill!(":{}", enchantment) };
        match Item::OPTIONS.read(game, &words.join(" ").replace("rmour", "rmor")) {
            Ok(choice) => Ok([choice.slug, &suffix].concat()),
            Err(mut fault) => {
                fault.fixes.iter_mut().for_each(|fix| fix.target += &suffix);
                Err(fault)
            }
        }
    }

    /// The items that a parameter lists, unless there are too many for one part of the body.
    pub fn outfit(question: &Question, param: &Param) -> Result<Vec<Self>, Fault> {
        let (entries, mut outfit) = (question.items(param), Vec::<Self>::new());
        for entry in &entries {
            let (slug, enchantment) = entry.split_once(':').unwrap_or((entry, ""));
            let Some(item) = Item::all().iter().find(|item| item.slug == slug) else { continue };
            outfit.push(Self { item, enchantment: enchantment.parse().unwrap_or(0) });
            let room = match item.slot {
                "ring" => 2,
                "accessory" | "carried" => 5,
                _ => 1,
            };
            let (mut fault, mut names) = (Fault::new(param, ""), Vec::new());
            for (at, worn) in outfit.iter().enumerate().filter(|(_, worn)| worn.item.slot == item.slot) {
                names.push(worn.item.name.into());
                fault = fault.offer(["take off ", worn.item.name].concat(), without(question, param, at));
            }
            if names.len() > room {
                let names = format::list(&names, "and");
                fault.message =
                    fill!("{} will not go together: the {} slot holds {}", names, item.slot, room);
                return Err(fault);
            }
        }
        Ok(outfit)
    }

    /// The enchantment that counts.
    pub fn plus(self) -> i32 {
        if self.item.enchantable { self.enchantment } else { 0 }
    }
}

/// A target for the same question with one entry of an outfit taken off.
pub fn without(question: &Question, param: &Param, at: usize) -> String {
    let mut entries = question.items(param);
    entries.remove(at);
    ["?", param.name, "=", &entries.join(",")].concat()
}
