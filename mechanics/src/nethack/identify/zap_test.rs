//! What can be seen when an unknown wand is zapped, by the hero or by a monster.

use crate::nethack::dice::{self, SYSTEM_SHOCK, WAND_LEVEL, WERE_REVERTS};
use crate::nethack::monster::{Resistance, Species, Trait};
use crate::nethack::wand::Aim;
use crate::nethack::{Version, Wand};
use crate::odds::Chance;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// Awake, in sight and within reach.
    Monster(&'static Species),
    /// Closed and unlocked.
    Door,
    LockedDoor,
    /// Downwards, at writing in the dust.
    Floor,
}

impl Target {
    pub const WORDS: &str = "monster door locked-door floor";

    /// One of [`WORDS`](Self::WORDS), or a species. `monster` is a living one that resists nothing.
    pub fn from_slug(slug: &str, version: Version) -> Self {
        match slug {
            "door" => Self::Door,
            "locked-door" => Self::LockedDoor,
            "floor" => Self::Floor,
            _ => Self::Monster(Species::find(version, slug).unwrap_or(&Species::all(version)[0])),
        }
    }
}

crate::choices! {
    pub enum Sight {
        Nothing = "nothing",
        Vanishes = "vanishes",
        Changes = "changes",
        /// The monster is hit or missed, the door breaks, or the writing is scuffed.
        Struck = "struck",
        Slows = "slows",
        Speeds = "speeds",
        Flees = "flees",
        Locks = "locks",
        Unlocks = "unlocks",
        Probed = "probed",
        Ray = "ray",
    }
}

/// What a wand that asks for a direction shows, and its chance; otherwise nothing is seen
/// (`zap.c:bhitm`, `zap_updown`; `lock.c:doorlock`).
pub fn sight(wand: Wand, target: Target, version: Version) -> (Sight, Chance) {
    use Wand::*;
    let sight = match (wand, target) {
        _ if wand.aim() == Aim::Ray => Sight::Ray,
        (_, Target::Monster(species)) => return on_monster(wand, species, version),
        (Striking, _) => Sight::Struck,
        (Locking, Target::Door) => Sight::Locks,
        (Opening, Target::LockedDoor) => Sight::Unlocks,
        (Cancellation | MakeInvisible | Teleportation, Target::Floor) => Sight::Vanishes,
        (Polymorph, Target::Floor) => Sight::Changes,
        (Probing, Target::Floor) => Sight::Probed,
        _ => Sight::Nothing,
    };
    (sight, Chance::ALWAYS)
}

fn on_monster(wand: Wand, species: &Species, version: Version) -> (Sight, Chance) {
    use Wand::*;
    let unresisted = dice::resists(species.mr, WAND_LEVEL, species.level.clamp(1, 50)).opposite();
    let immune = species.resists(Resistance::Magic);
    match wand {
        Striking if !immune || version >= Version::V367 => (Sight::Struck, Chance::ALWAYS),
        Teleportation => (Sight::Vanishes, Chance::ALWAYS),
        MakeInvisible if !species.is(Trait::Invisible) => (Sight::Vanishes, Chance::ALWAYS),
        Probing => (Sight::Probed, Chance::ALWAYS),
        SlowMonster if species.speed > 0 => (Sight::Slows, unresisted),
        SpeedMonster if species.speed > 0 => (Sight::Speeds, unresisted),
        UndeadTurning if species.is(Trait::Undead) => (Sight::Flees, unresisted),
        Cancellation if species.slug == "clay-golem" => (Sight::Struck, unresisted),
        Cancellation if species.is(Trait::WereAnimal) => {
            (Sight::Changes, if version >= Version::V500 { unresisted } else { unresisted.and(WERE_REVERTS) })
        }
        Polymorph if !immune => {
            let forms = Species::all(version).iter().filter(|form| form.is(Trait::PolymorphForm)).count();
            let stays = match species.is(Trait::FixedForm) {
                true => Chance::ALWAYS,
                false => Chance::of(species.is(Trait::PolymorphForm).into(), forms as i32),
            };
            (Sight::Changes, unresisted.and(SYSTEM_SHOCK.or(stays.opposite())))
        }
        _ => (Sight::Nothing, Chance::ALWAYS),
    }
}

/// The chance of seeing this.
pub fn chance_of(seen: Sight, wand: Wand, target: Target, version: Version) -> f64 {
    match sight(wand, target, version) {
        (sight, chance) if sight == seen => chance.yes,
        (_, chance) if seen == Sight::Nothing => chance.no,
        _ => 0.0,
    }
}

crate::choices! {
    /// What a monster did with a wand.
    pub enum Deed {
        Attacked = "attacked",
        Vanished = "vanished",
        Dug = "dug",
        Summoned = "summoned",
        Changed = "changed",
        SpedUp = "sped-up",
    }
}

impl Deed {
    /// Whether a monster would do it with this wand (`muse.c`).
    pub fn fits(self, wand: Wand, version: Version) -> bool {
        use Wand::*;
        match (self, wand) {
            (Self::Attacked, Teleportation | UndeadTurning) => version >= Version::V500,
            (Self::Attacked, _) => wand == Striking || wand.aim() == Aim::Ray && wand != Digging,
            (Self::Vanished, Teleportation | MakeInvisible)
            | (Self::Dug, Digging)
            | (Self::Summoned, CreateMonster)
            | (Self::Changed, Polymorph)
            | (Self::SpedUp, SpeedMonster) => true,
            _ => false,
        }
    }
}
