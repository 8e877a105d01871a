//! The rolls of one fight, each built when it is first needed.

use crate::nethack::dice::{DieRoll, WeaponDice};
use crate::nethack::halve;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use std::cell::RefCell;
use zapwise_odds::{Chance, Dist, Roll};

/// The longest that a monster flees from Elbereth, most times and 1 time in 7 (`monmove.c:distfleeck`).
const FRIGHTS: [(i32, f64); 2] = [(10, 6.0 / 7.0), (100, 1.0 / 7.0)];

/// How a roll is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Recipe {
    Dice(WeaponDice),
    /// Damage to the hero.
    Harm(Harm),
    /// The same dice, but no less than the first number and no more than the second.
    Clamped(WeaponDice, i32, i32),
    /// Half a die of so many sides, rounded down, plus a number; at least 2.
    HalfDie(i32, i32),
    /// A number plus 0 to 19, over another, plus 3.
    Quotient(i32, i32),
    Fright,
}

/// Damage to the hero (`mhitu.c:hitmu`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Harm {
    pub dice: WeaponDice,
    pub weapon: Option<WeaponDice>,
    pub armour: Reduction,
    /// How many times it is halved.
    pub halvings: u8,
}

/// What a negative AC takes off damage: a die of so many sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reduction {
    None,
    /// It leaves at least 1.
    Softens(i32),
    /// It leaves nothing if it matches the damage exactly, and otherwise at least 1 (`gulpmu`).
    MayCancel(i32),
}

impl Harm {
    /// Dice that nothing reduces.
    pub fn of(dice: impl Into<WeaponDice>) -> Self {
        Self { dice: dice.into(), weapon: None, armour: Reduction::None, halvings: 0 }
    }

    pub fn halved_if(self, halved: bool) -> Self {
        Self { halvings: self.halvings + u8::from(halved), ..self }
    }

    fn dist(self) -> Dist {
        let rolled = self.weapon.into_iter().fold(self.dice.dist(), |sum, weapon| sum.plus(&weapon.dist()));
        let less = |sides: i32| rolled.plus(&Dist::uniform(-sides, -1));
        let softened = match self.armour {
            Reduction::Softens(sides) if sides > 0 && rolled.max() > 0 => less(sides).map(|left| left.max(1)),
            Reduction::MayCancel(sides) if sides > 0 => {
                less(sides).map(|left| if left < 0 { 1 } else { left })
            }
            _ => rolled,
        };
        (0..self.halvings).fold(softened, |damage, _| damage.map(halve))
    }
}

impl From<Harm> for Recipe {
    fn from(harm: Harm) -> Self {
        Self::Harm(harm)
    }
}

impl From<WeaponDice> for Recipe {
    fn from(dice: WeaponDice) -> Self {
        Self::Dice(dice)
    }
}

impl From<DieRoll> for Recipe {
    fn from(dice: DieRoll) -> Self {
        Self::Dice(dice.into())
    }
}

impl Recipe {
    fn dist(self) -> Dist {
        match self {
            Self::Dice(dice) => dice.dist(),
            Self::Harm(harm) => harm.dist(),
            Self::Clamped(dice, least, most) => dice.dist().map(|sum| sum.clamp(least, most)),
            Self::HalfDie(sides, plus) => Dist::dice(1, sides).map(|die| (die / 2 + plus).max(2)),
            Self::Quotient(base, over) => Dist::uniform(base, base + 19).map(|sum| sum.max(0) / over + 3),
            Self::Fright => {
                let each = |(sides, share): (i32, f64)| {
                    (1..=sides).map(move |turns| (turns.max(2), share / f64::from(sides)))
                };
                FRIGHTS.into_iter().flat_map(each).collect()
            }
        }
    }
}

/// `count` dice of `sides` sides, plus a number.
pub const fn dice_plus(count: i32, sides: i32, plus: i32) -> WeaponDice {
    WeaponDice { dice: DieRoll::new(count, sides), extra: None, plus }
}

/// Something that lasts a rolled number of ticks. Only its age is kept, so that it is one state rather
/// than one for each value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timer {
    roll: u16,
    pub age: u16,
}

#[derive(Clone, Debug, Default)]
pub struct Rolls(RefCell<IndexMap<Recipe, Roll, FxBuildHasher>>);

impl Rolls {
    fn place(&self, recipe: Recipe) -> usize {
        let mut rolls = self.0.borrow_mut();
        let entry = rolls.entry(recipe);
        let place = entry.index();
        entry.or_insert_with(|| recipe.dist().into());
        place
    }

    pub fn get(&self, recipe: impl Into<Recipe>) -> Roll {
        let place = self.place(recipe.into());
        self.0.borrow()[place].clone()
    }

    pub fn timer(&self, recipe: impl Into<Recipe>) -> Timer {
        Timer { roll: self.place(recipe.into()) as u16, age: 0 }
    }

    /// The chance that a timer runs out at its next tick.
    pub fn runs_out(&self, timer: Timer) -> Chance {
        let ticks = &self.0.borrow()[usize::from(timer.roll)];
        let next = i32::from(timer.age) + 1;
        let later = ticks.at_least(next + 1);
        if later > 0.0 { Chance::weigh(ticks.at_least(next) - later, later) } else { Chance::ALWAYS }
    }
}
