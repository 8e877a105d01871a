//! Mixing components into castings (`spell.c:domaterialcomponentsmenu`).

use super::difficulty::Difficulty;
use crate::odds::{Chance, Dice, Experiment, Roll, parts, points};

pub const EXPLODES: &str = "Your concoction explodes in a large ball of fire!";
pub const FLARES: &str = "Your concoction flares up, burning you!";
pub const PREPARED: &str = "You successfully prepared the material components.";

pub struct Mixing {
    /// The spell's.
    pub level: i32,
    /// What success gives.
    pub castings: i32,
    /// From [`failure`].
    pub fails: Chance,
    /// From [`burn`].
    pub burn: Roll,
    pub luck: i32,
    pub difficulty: Difficulty,
    pub hero_hp: i32,
}

/// The chance that a mix fails. `dazed` is confused or stunned.
pub fn failure(level: i32, wrong: bool, dazed: bool) -> Chance {
    let ways = if dazed { level - 1 } else { 0 };
    if wrong { Chance::ALWAYS } else { Chance::of(ways, level.max(1)) }
}

/// The number and sides of the dice that a failure rolls.
pub fn burn(level: i32) -> (i32, i32) {
    (level.max(1), 2 * (level + 2).min(3))
}

impl Mixing {
    /// The chance of an explosion after a roll. Luck shifts it, except 1 time in 37 + |luck|.
    fn explodes(&self, roll: i32) -> Chance {
        let risk = (10 * (self.level - 2) + 4 * roll).clamp(0, 100);
        let shifted = if risk % 100 == 0 { risk } else { (risk - self.luck).clamp(0, 100) };
        let tries = 37 + self.luck.abs();
        Chance::of(risk + (tries - 1) * shifted, 100 * tries)
    }
}

impl Experiment for Mixing {
    fn play(&self, dice: &mut Dice) {
        let (mut castings, mut exploded, mut damage) = (self.castings, false, 0);
        if dice.happens(self.fails) {
            let roll = dice.roll(&self.burn);
            exploded = dice.happens(self.explodes(roll));
            damage = points(parts(f64::from(roll) * self.difficulty.harm())) + i32::from(exploded);
            castings = 0;
            dice.say(if exploded { EXPLODES } else { FLARES });
        } else {
            dice.say(PREPARED);
        }
        dice.report("castings", castings);
        dice.report("exploded", exploded);
        dice.report("hero-damage", damage.min(self.hero_hp));
        dice.report("hero-killed", damage >= self.hero_hp);
    }
}
