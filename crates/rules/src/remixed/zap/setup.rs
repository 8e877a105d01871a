use crate::remixed::creature::{self, Hero, Mob, SetupError};
use crate::remixed::random::{resisted, triangular};
use crate::remixed::species::{Harm, Trait};
use crate::remixed::wand::Wand;
use zapwise_odds::Dist;

/// One or more zaps at one mob. The hero has a wall behind, and no time passes between zaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zap {
    /// What is zapped.
    pub wand: Wand,
    /// Its level, with the Ring of Power.
    pub level: i32,
    /// Who zaps it.
    pub hero: Hero,
    /// Who it is aimed at.
    pub mob: Mob,
    /// The mob's distance from the hero: 1 is beside them.
    pub distance: i32,
    /// The far wall's distance from the hero.
    pub wall: i32,
    /// The most zaps. They end when anyone dies, or the mob is gone.
    pub zaps: u32,
}

impl Zap {
    /// The most zaps that are counted.
    pub const MOST_ZAPS: u32 = 50;
    /// The farthest that the wall may be, which is well beyond any wand's reach.
    pub const FARTHEST_WALL: i32 = 255;

    /// One zap at a mob two squares away, with the wall right behind it.
    pub fn new(wand: Wand, level: i32, hero: Hero, mob: Mob) -> Self {
        Self { wand, level, hero, mob, distance: 2, wall: 3, zaps: 1 }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        creature::check(self.level, [self.hero.hp, self.mob.hp])?;
        if !(1..=Self::MOST_ZAPS).contains(&self.zaps) {
            return Err(SetupError::Zaps(self.zaps));
        }
        if self.wall > Self::FARTHEST_WALL {
            return Err(SetupError::FarWall(self.wall));
        }
        if !(1..self.wall).contains(&self.distance) {
            return Err(SetupError::Wall { wall: self.wall, distance: self.distance });
        }
        Ok(())
    }

    /// How many steps from an avalanche's centre is the square at some distance from the hero.
    pub fn steps_from_rocks(&self, distance: i32) -> i32 {
        self.wall - 1 - distance
    }

    /// The nearest far wall that leaves the mob unhurt; `None` if the wall changes nothing.
    pub fn harmless_wall(&self) -> Option<i32> {
        let reach = Wand::reach(self.level);
        match self.wand {
            Wand::Avalanche => Some(self.distance + Wand::rockfall_radius(self.level) + 2),
            Wand::Telekinesis if self.is_pushed() && self.distance < reach => Some(reach + 1),
            _ => None,
        }
    }

    fn is_pushed(&self) -> bool {
        !self.mob.species.is(Trait::Immovable)
    }

    /// The distance at which telekinesis leaves the mob.
    pub(super) fn pushed_to(&self) -> i32 {
        let end = Wand::reach(self.level).min(self.wall - 1);
        if self.is_pushed() { end.max(self.distance) } else { self.distance }
    }

    /// Whether the mob is immune to the wand.
    pub fn is_immune(&self) -> bool {
        self.wand.harm().is_some_and(|harm| self.mob.species.is_immune(harm))
    }

    /// Whether the mob resists the wand.
    pub fn is_resisted(&self) -> bool {
        self.wand.harm().is_some_and(|harm| self.mob.species.resists(harm))
    }

    /// What one zap's own damage does to the mob; `None` if it does none.
    pub fn damage(&self) -> Option<Dist> {
        let reach = Wand::reach(self.level);
        let damage = match self.wand {
            _ if self.is_immune() => None,
            Wand::Disintegration if self.distance > reach => None,
            Wand::Avalanche => Wand::rockfall(self.level, self.steps_from_rocks(self.distance)),
            Wand::Telekinesis => (reach > self.pushed_to()).then(|| Dist::constant(reach - self.pushed_to())),
            wand => wand.damage(self.level),
        };
        damage.map(|damage| resisted(damage, self.is_resisted()))
    }

    /// The damage of catching fire, if the mob does (`Char.add`).
    pub fn ignition(&self) -> Option<Dist> {
        let species = self.mob.species;
        let part = |divisor: i32| triangular(1, self.mob.full_hp() / divisor);
        let catches = self.wand == Wand::Firebolt && !species.is_immune(Harm::Burning);
        catches.then(|| if species.is(Trait::HurtByFire) { part(3).plus(&part(8)) } else { part(8) })
    }

    /// The damage that frost deals in place of freezing, if it does.
    pub fn frostbite(&self) -> Option<Dist> {
        let hurts = self.wand == Wand::Icebolt && self.mob.species.is(Trait::HurtByFrost);
        hurts.then(|| triangular(1, self.mob.full_hp() * 2 / 3))
    }

    /// A bound on the damage to the hero from all the zaps.
    pub(super) fn most_damage_to_hero(&self) -> i32 {
        let own = self.wand.death_message().and_then(|_| self.wand.damage(self.level));
        let blast = self.mob.species.is(Trait::Bursts).then(|| self.hero.bone_blast());
        own.map_or(0, |damage| damage.max() * self.zaps as i32) + blast.map_or(0, |damage| damage.max())
    }

    /// Whether the wand or the mob's death can hurt a hero who is near enough.
    pub fn endangers_hero(&self) -> bool {
        self.wand.death_message().is_some() || self.mob.species.is(Trait::Bursts)
    }
}
