//! Armour, and the other items that change casting, mana or the mental attributes (`objects.c`).

use super::spell::ATTRIBUTES;
use crate::Game;
use crate::answer::{append, format};
use crate::fill;
use crate::link::{Choice, Fault, Options, Param, Question, read_number};
use crate::pieces;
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
        slug: row.slug(0),
        name: row.text(0),
        slot: row.text(1),
        penalty: row.number(2),
        bonus: row.number(3),
        schools: row.text(4),
        attributes: row.bits(5, ATTRIBUTES),
        effect: Effect::from_slug(row.text(6)),
        value: row.number(7),
        enchantable: row.has(8),
        mana: pieces::cut(row.text(9), '%').0.parse().unwrap_or(0),
        mana_in_percent: row.text(9).ends_with('%'),
        only_for: row.text(10),
        reverses: row.has(11),
        regenerates: row.has(12),
    };
    table::typed(&table::rows!("gnollhack/items.tsv"), item)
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
        let (mut name, mut enchantment) = (String::new(), pieces::cut(text, ':').1);
        for word in pieces::split(pieces::cut(text, ':').0, ' ') {
            match word {
                _ if enchantment.is_empty() && read_number(word, i32::MIN, i32::MAX).is_ok() => {
                    enchantment = word
                }
                "uncursed" | "blessed" | "an" => {}
                _ => append(&mut name, " ", word),
            }
        }
        let enchantment = match read_number(enchantment, -MOST_ENCHANTMENT, MOST_ENCHANTMENT) {
            _ if enchantment.is_empty() => 0,
            Ok(enchantment) => enchantment,
            Err(fault) => return Err(Fault::says(fill!("the enchantment {}", &fault.message))),
        };
        let enchanted = |slug: &str| fill!(if enchantment == 0 { "{}" } else { "{}:{}" }, slug, enchantment);
        match Item::OPTIONS.read(game, &name.replace("rmour", "rmor")) {
            Ok(choice) => Ok(enchanted(choice.slug)),
            Err(mut fault) => {
                fault.fixes.iter_mut().for_each(|fix| fix.target = enchanted(&fix.target));
                Err(fault)
            }
        }
    }

    /// The items that a parameter lists.
    pub fn outfit(question: &Question, param: &Param) -> Vec<Self> {
        let mut outfit = Vec::new();
        for entry in &question.items(param) {
            let (slug, enchantment) = pieces::cut(entry, ':');
            if let Some(item) = Item::all().iter().find(|item| item.slug == slug) {
                outfit.push(Self { item, enchantment: enchantment.parse().unwrap_or(0) });
            }
        }
        outfit
    }

    /// The enchantment that counts.
    pub fn plus(self) -> i32 {
        if self.item.enchantable { self.enchantment } else { 0 }
    }
}

/// Refuses an outfit that has too many items for one part of the body.
pub fn check_outfit(question: &Question, param: &Param) -> Result<(), Fault> {
    let outfit = Worn::outfit(question, param);
    for (last, worn) in outfit.iter().enumerate() {
        let slot = worn.item.slot;
        let room = match slot {
            "ring" => 2,
            "accessory" | "carried" => 5,
            _ => 1,
        };
        if outfit[..last].iter().filter(|worn| worn.item.slot == slot).count() < room {
            continue;
        }
        let (mut fault, mut names) = (Fault::new(param, ""), Vec::new());
        for (at, worn) in outfit[..last + 1].iter().enumerate() {
            if worn.item.slot == slot {
                names.push(worn.item.name.into());
                let target = fill!("?{}={}", param.name, without(question, param, 1 << at));
                fault = fault.offer(fill!("take off {}", worn.item.name), target);
            }
        }
        fault.message =
            fill!("{} will not go together: the {} slot holds {}", format::list(&names, "and"), slot, room);
        return Err(fault);
    }
    Ok(())
}

/// An outfit's text without some of its first 32 entries, given as bits. No more can be worn.
pub fn without(question: &Question, param: &Param, mut taken_off: u32) -> String {
    let mut kept = String::new();
    for &entry in &question.items(param) {
        if taken_off & 1 == 0 {
            append(&mut kept, ",", entry);
        }
        taken_off >>= 1;
    }
    kept
}
