//! What a fight is set up from.

use super::Supplies;
use crate::gnollhack::{
    Alignment, Attack, Damage, Defence, Difficulty, Effect, Element, Fragile, Gear, GearTable, Protection,
    Quality, Skill, Species, Throw, Trait, pack, ray_hits,
};
use enumset::EnumSet;

use zapwise_odds::{Chance, Dist, PRODUCTS_PER_REPLAY};

/// The hero, as far as a fight goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Hero {
    /// In the spell's school, or with wands.
    pub skill: Skill,
    /// Experience level.
    pub xl: i32,
    /// It aims rays.
    pub dexterity: i32,
    /// The bonus to hit from rings of increase accuracy, which also aims rays.
    pub accuracy: i32,
    /// It decides what turning does.
    pub alignment: Alignment,
    /// `None` for enough to survive any damage.
    pub hp: Option<i32>,
    /// Armour class.
    pub ac: i32,
    /// Reflection, resistances and armour.
    pub defences: EnumSet<Defence>,
    /// How many of each they carry outside bags.
    pub pack: Vec<(Fragile, i32)>,
}

/// The target: hostile and awake. It neither moves, heals nor fights back.
#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    /// Its kind.
    pub species: &'static Species,
    /// `None` for as the game rolls them.
    pub hp: Option<i32>,
    /// `None` for as the depth and the hero's level make it.
    pub level: Option<i32>,
    /// What it wears.
    pub gear: Gear,
    /// Its whole armour class, if that is known.
    pub ac: Option<i32>,
    /// It is known to have an item of reflection.
    pub reflects: bool,
}

/// One spell or wand against one monster to the east.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// The spell or wand.
    pub attack: &'static Attack,
    /// A wand's.
    pub quality: Quality,
    /// The wand is blessed, rather than uncursed.
    pub blessed: bool,
    /// The one who casts or zaps.
    pub hero: Hero,
    /// The target.
    pub monster: Monster,
    /// The game's difficulty.
    pub difficulty: Difficulty,
    /// The dungeon level on which the monster was made.
    pub depth: i32,
    /// Squares from the hero to the monster.
    pub distance: i32,
    /// Squares from the hero to a wall beyond the monster.
    pub wall: Option<i32>,
    /// Squares from the hero to a wall the other way.
    pub wall_behind: Option<i32>,
    /// The most casts or zaps. With `supplies`, the most turns.
    pub casts: i32,
    /// Without them, every cast works and nothing runs out.
    pub supplies: Option<Supplies>,
}

/// Why a [`Duel`] has no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DuelError {
    /// The wall is no farther than the monster.
    #[error("{wall} is not beyond the monster, which is at {distance}")]
    WallTooNear {
        /// See [`Duel::wall`].
        wall: i32,
        /// See [`Duel::distance`].
        distance: i32,
    },
    /// A count, a distance, a level or hit points are too few or too many.
    #[error("{field} is out of range; the most is {max}")]
    OutOfRange {
        /// The field's name.
        field: &'static str,
        /// The most that it may be.
        max: i32,
    },
}

impl Duel {
    /// One cast by an unskilled level 1 hero at a neighbour with its usual gear, on depth 1 at expert difficulty.
    pub fn new(attack: &'static Attack, species: &'static Species) -> Self {
        Self {
            attack,
            quality: Quality::default(),
            blessed: false,
            hero: Hero {
                skill: Skill::default(),
                xl: 1,
                dexterity: 10,
                accuracy: 0,
                alignment: Alignment::default(),
                hp: None,
                ac: 10,
                defences: EnumSet::new(),
                pack: Vec::new(),
            },
            monster: Monster { species, hp: None, level: None, gear: Gear::Usual, ac: None, reflects: false },
            difficulty: Difficulty::default(),
            depth: 1,
            distance: 1,
            wall: None,
            wall_behind: None,
            casts: 1,
            supplies: None,
        }
    }

    /// Checks that its numbers make sense.
    pub fn check(&self) -> Result<(), DuelError> {
        for (field, value, max) in [
            ("distance", Some(self.distance), 79),
            ("wall_behind", self.wall_behind, 80),
            ("casts", Some(self.casts), 100),
            ("depth", Some(self.depth), 99),
            ("hero.xl", Some(self.hero.xl), crate::gnollhack::MAX_XL),
            ("hero.hp", self.hero.hp, 9_999),
            ("monster.hp", self.monster.hp, 9_999),
        ] {
            if value.is_some_and(|value| !(1..=max).contains(&value)) {
                return Err(DuelError::OutOfRange { field, max });
            }
        }
        if self.monster.level.is_some_and(|level| !(0..=Species::MAX_LEVEL).contains(&level)) {
            return Err(DuelError::OutOfRange { field: "monster.level", max: Species::MAX_LEVEL });
        }
        match self.wall {
            Some(wall) if wall <= self.distance => {
                Err(DuelError::WallTooNear { wall, distance: self.distance })
            }
            _ => Ok(()),
        }
    }

    /// The attack's dice against the monster.
    pub fn dice(&self) -> Damage {
        self.attack.dice(self.hero.skill, self.hero.xl, self.quality)
    }

    /// Its dice against the hero, at whom a wand works as if unskilled.
    pub fn dice_at_hero(&self) -> Damage {
        let skill = if self.attack.wand.is_some() { Skill::Unskilled } else { self.hero.skill };
        self.attack.dice(skill, self.hero.xl, self.quality)
    }

    /// Whether a hit on the hero can destroy things in a pack, and hurt through them.
    pub fn endangers_pack(&self) -> bool {
        self.attack.element.destroys_items()
            && self.attack.can_hit_hero()
            && self.hero_protection() != Protection::All
    }

    /// What the hero's pack adds to one hit, before the difficulty.
    pub fn pack_damage(&self) -> Dist {
        pack::damage(&self.hero.pack, self.attack.element, self.attack.is_ray(), self.hero_protection())
    }

    /// One hit on the hero, before their resistance. It does not soften the pack's part, which is
    /// therefore scaled up, and rounded up as the loss is. Every hit finds the pack whole.
    pub(super) fn hit_on_hero(&self) -> Dist {
        let own = self.dice_at_hero().dist();
        if !self.endangers_pack() {
            return own;
        }
        let scale = self.difficulty.damage_multiplier() / self.hero_protection().share();
        own.plus(&self.pack_damage().map(|damage| (f64::from(damage) * scale).ceil() as i32))
    }

    /// How well the hero resists the attack.
    pub fn hero_protection(&self) -> Protection {
        Protection::against(self.attack.element, self.hero.defences)
    }

    /// The chance that a passing ray hits the hero.
    pub fn ray_hits_hero(&self) -> Chance {
        ray_hits(self.hero.ac, 0, 10)
    }

    /// The monster's level.
    pub fn monster_level(&self) -> i32 {
        self.monster.level.unwrap_or_else(|| self.monster.species.level_at(self.depth, self.hero.xl))
    }

    /// The monster's hit points.
    pub fn monster_hp(&self) -> Dist {
        self.monster.hp.map_or_else(|| self.monster.species.hit_points(self.monster_level()), Dist::constant)
    }

    /// What the monster may be wearing, if anything.
    pub fn gear(&self) -> Option<&'static GearTable> {
        GearTable::of(self.monster.species, self.depth).filter(|_| self.monster.gear == Gear::Usual)
    }

    /// The dice of the monster's explosion, if killing it sets one off beside the hero (`mon.c:corpse_chance`).
    pub fn death_blast(&self) -> Option<Throw> {
        let leaves_a_body = !matches!(self.attack.element, Element::Disintegration | Element::Petrification)
            && self.attack.effect != Effect::Sleep;
        (self.monster.species.is(Trait::Explodes) && self.distance == 1 && leaves_a_body)
            .then_some(Throw::dice(4, 6))
    }

    /// Whether the monster is a Rider, who only re-forms from disintegration.
    pub(super) fn is_absorbed(&self) -> bool {
        self.attack.element == Element::Disintegration && self.monster.species.is(Trait::Rider)
    }

    /// Whether a wall, were there one, could send the ray back to the hero.
    pub fn could_rebound(&self) -> bool {
        self.attack.is_ray() && self.wall.is_none() && self.attack.rebound_reach() > self.distance
    }

    /// Roughly what building its distributions of damage costs, in replays of a rule.
    pub fn setup_work(&self) -> u64 {
        let carried: i32 = self.hero.pack.iter().map(|(_, count)| count).sum();
        let roll = (self.dice().max() + 10 * carried) as u64;
        let casts = self.casts as u64;
        let widest = self.monster.hp.max(self.hero.hp).unwrap_or(1_000) as u64;
        casts * roll * widest.min(casts * roll) / PRODUCTS_PER_REPLAY
    }
}
