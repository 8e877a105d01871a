//! The inputs that say how the hero fights hand to hand.

use crate::Game;
use crate::param::{Fault, Kind, Number, Param, Syntax};
use crate::text::format::quote;
use zapwise_rules::nethack::dice::{DieRoll, WeaponDice};

pub const MELEE: Param<Dice> = Param::new("melee", "Weapon's dice", Dice)
    .character()
    .blank("none")
    .help("Such as 1d8, 2d4 or 1d6+1. Bare hands do 1d2.");
pub const MELEE_LARGE: Param<Dice> =
    Param::new("melee-large", "Dice against large monsters", Dice).character().blank("the same").advanced();
pub const DAMAGE_BONUS: Param<Number> = Param::number("damage-bonus", "Damage bonus", -20, 99)
    .character()
    .help("All that you add: enchantment, Strength, skill and rings.");
pub const TO_HIT: Param<Number> = Param::number("to-hit", "To-hit bonus", -60, 99)
    .character()
    .blank("your level + 1")
    .help("All that you add: 1, your level, Luck, Strength, Dexterity, enchantment and skill.");

const COUNT: Number = Number { min: 1, max: 10 };
const SIDES: Number = Number { min: 1, max: 50 };
const PLUS: Number = Number { min: 0, max: 20 };

/// One or two kinds of dice, and a number: `d8`, `1d8+1d4`, `1d6+1`.
#[derive(Clone, Copy, Debug)]
pub struct Dice;

impl Syntax for Dice {
    type Value = WeaponDice;

    fn parse(&self, text: &str, _: Game) -> Result<WeaponDice, Fault> {
        let not_dice = || Fault::invalid(format!("{} is not dice, such as 1d8 or 1d6+1", quote(text)));
        // A link may have turned the plus into a space.
        let terms = text.split(['+', ' ']).filter(|term| !term.is_empty());
        let mut rolls = Vec::new();
        let mut numbers = Vec::new();
        for term in terms {
            match term.split_once(['d', 'D']) {
                Some(("", sides)) => rolls.push(DieRoll::new(1, SIDES.read(sides)?)),
                Some((count, sides)) if count.starts_with(|letter: char| letter.is_ascii_digit()) => {
                    rolls.push(DieRoll::new(COUNT.read(count)?, SIDES.read(sides)?));
                }
                None if !rolls.is_empty() => numbers.push(PLUS.read(term)?),
                _ => return Err(not_dice()),
            }
        }
        match (&rolls[..], &numbers[..]) {
            ([dice] | [dice, _], [] | [_]) => {
                Ok(WeaponDice { dice: *dice, extra: rolls.get(1).copied(), plus: numbers.iter().sum() })
            }
            _ => Err(not_dice()),
        }
    }

    fn print(&self, dice: &WeaponDice) -> String {
        dice.to_string()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Text
    }
}
