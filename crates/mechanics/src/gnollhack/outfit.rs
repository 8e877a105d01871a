//! A list of worn items, as a link has it.

use crate::Game;
use crate::param::{Amount, Change, Choose, Fault, Kind, Number, One, Syntax, parse_each};
use crate::text::format;
use itertools::Itertools;
use zapwise_rules::gnollhack::{Item, SlotFull, Worn, check_outfit};

const ITEM: One<&Item> = One(Choose::all);
const ENCHANTMENT: Number = Number { min: -30, max: 30 };

/// `robe,helm-of-brilliance:3`. An entry may also be as the game lists it: `a +3 helm of brilliance`.
#[derive(Clone, Copy, Debug)]
pub struct Outfit;

/// An outfit without the entries at some places.
pub fn without(outfit: &[Worn], removed: &[usize]) -> Vec<Worn> {
    outfit.iter().enumerate().filter(|(at, _)| !removed.contains(at)).map(|(_, &worn)| worn).collect()
}

fn print_entry(slug: &str, enchantment: i32) -> String {
    if enchantment == 0 { slug.into() } else { format!("{slug}:{enchantment}") }
}

fn parse_entry(entry: &str, game: Game) -> Result<Worn, Fault> {
    let (name, suffix) = entry.split_once(':').unwrap_or((entry, ""));
    let mut words =
        name.split_whitespace().filter(|word| !["uncursed", "blessed", "an"].contains(word)).collect_vec();
    let is_number = |word: &&str| Number { min: i32::MIN, max: i32::MAX }.read(word).is_ok();
    let number = match suffix.trim() {
        "" => words.iter().position(is_number).map(|at| words.remove(at)),
        suffix => Some(suffix),
    };
    let enchantment = number.map_or(Ok(0), |number| ENCHANTMENT.read(number));
    let enchantment =
        enchantment.map_err(|fault| Fault::invalid(format!("the enchantment {}", fault.problem)))?;
    let item = ITEM
        .parse(&words.join(" ").replace("rmour", "rmor"), game)
        .map_err(|fault| fault.map_values(|slug| print_entry(slug, enchantment)))?;
    Ok(Worn { item, enchantment })
}

/// Names the items that do not fit, and offers to take off each.
fn too_many(outfit: &[Worn], full: &SlotFull) -> Fault {
    let names = format::list(full.entries.iter().map(|&at| outfit[at].item.name), "and");
    let fault = Fault::invalid(format!("{names} will not go together: {full}"));
    full.entries.iter().fold(fault, |fault, &at| {
        fault.offer(
            format!("take off {}", outfit[at].item.name),
            Change::Value(Outfit.print(&without(outfit, &[at]))),
        )
    })
}

impl Syntax for Outfit {
    type Value = Vec<Worn>;

    fn parse(&self, text: &str, game: Game) -> Result<Vec<Worn>, Fault> {
        let outfit = parse_each(text, |entry| parse_entry(entry, game))?;
        check_outfit(&outfit).map_err(|full| too_many(&outfit, &full))?;
        Ok(outfit)
    }

    fn print(&self, outfit: &Vec<Worn>) -> String {
        outfit.iter().map(|worn| print_entry(worn.item.slug, worn.enchantment)).join(",")
    }

    fn kind(&self, game: Game) -> Kind {
        Kind::Entries(ITEM.choices(game), Amount { label: "Enchantment", range: ENCHANTMENT, usual: None })
    }

    fn is_list(&self) -> bool {
        true
    }
}
