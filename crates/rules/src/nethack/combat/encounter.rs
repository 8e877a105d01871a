//! The hero and one monster, before any plan.

use crate::nethack::fight::Duel;
use crate::nethack::{Hero, Monster, Version, Wand, Weapon, Zap};
use strum::{IntoStaticStr, VariantArray};

/// The hero, with what matters only once time passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    /// Its `max_hp` and `con` matter to healing.
    pub hero: Hero,
    /// Magic cancellation, from 0 to 3.
    pub mc: i32,
    /// Dexterity, which dodges a sphere's blast.
    pub dex: i32,
    /// The energy for spells. None comes back during the fight.
    pub energy: i32,
    /// The turn counter, which says when wounds heal.
    pub turn: i32,
}

impl Fighter {
    /// Enough energy for any number of casts.
    pub const AMPLE_ENERGY: i32 = 9_999;

    /// One with no magic cancellation, Dexterity 10 and energy to spare, on turn 1.
    pub fn new(hero: Hero) -> Self {
        Self { hero, mc: 0, dex: 10, energy: Self::AMPLE_ENERGY, turn: 1 }
    }
}

/// The wands, potions and scrolls that a monster has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Carries {
    /// What the game makes it with.
    #[default]
    Usual,
    /// Nothing.
    None,
}

/// A monster in a straight line to the east, whose last step was towards the hero.
#[derive(Clone, Debug)]
#[must_use]
pub struct Encounter {
    pub(super) fighter: Fighter,
    pub(super) carries: Carries,
    /// The monster and the walls. Its own zap is never made.
    pub(super) duel: Duel,
}

impl Encounter {
    /// With the monster adjacent and unhurt, and no walls.
    pub fn new(version: Version, fighter: Fighter, monster: Monster) -> Self {
        Self::of(fighter, Duel::new(version, fighter.hero, Wand::Striking, monster))
    }

    /// With a duel's version, monster and walls. The fighter takes the place of its hero.
    pub fn of(fighter: Fighter, mut duel: Duel) -> Self {
        duel.zap = Zap::new(duel.zap.version, fighter.hero, Wand::Striking);
        Self { fighter, carries: Carries::default(), duel }
    }

    /// The squares from the hero to the monster.
    pub fn distance(self, distance: i32) -> Self {
        Self { duel: self.duel.distance(distance), ..self }
    }

    /// The squares from the hero to a wall beyond the monster.
    pub fn wall(self, squares: impl Into<Option<i32>>) -> Self {
        Self { duel: self.duel.wall(squares), ..self }
    }

    /// The squares from the hero to a wall at the hero's back.
    pub fn wall_behind(self, squares: impl Into<Option<i32>>) -> Self {
        Self { duel: self.duel.wall_behind(squares), ..self }
    }

    /// As [`Duel::survived`].
    pub fn survived(self, weapon: impl Into<Weapon>, zaps: u32) -> Self {
        Self { duel: self.duel.survived(weapon, zaps), ..self }
    }

    /// As [`Duel::damage_taken`].
    pub fn damage_taken(self, damage_taken: i32) -> Self {
        Self { duel: self.duel.damage_taken(damage_taken), ..self }
    }

    /// The items that the monster has.
    pub fn carries(self, carries: Carries) -> Self {
        Self { carries, ..self }
    }

    /// The same place, with another monster that is unhurt.
    pub fn against(&self, monster: Monster) -> Self {
        let Duel { zap, distance, wall, wall_behind, rebounds, .. } = self.duel;
        let duel =
            Duel::of(zap, monster).distance(distance).wall(wall).wall_behind(wall_behind).rebounds(rebounds);
        Self { duel, ..*self }
    }

    /// Whose rules apply.
    pub fn version(&self) -> Version {
        self.duel.zap.version
    }

    /// The hero.
    pub fn fighter(&self) -> &Fighter {
        &self.fighter
    }

    /// The monster.
    pub fn monster(&self) -> &Monster {
        &self.duel.monster
    }

    /// The squares between them.
    pub fn squares(&self) -> i32 {
        self.duel.distance
    }
}
