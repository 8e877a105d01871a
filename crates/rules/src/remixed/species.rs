use enumset::{EnumSet, EnumSetType};
use strum::Display;

static ALL: &[Species] = &include!(concat!(env!("OUT_DIR"), "/remixed_mobs.rs"));

/// Something that a mob may resist, or be immune to.
#[derive(Debug, EnumSetType, Display)]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Harm {
    Amok,
    Burning,
    Disintegration,
    Firebolt,
    Frost,
    Lightning,
    Poison,
    Roots,
    Stun,
}

/// What sets a kind of mob apart.
#[derive(Debug, EnumSetType)]
pub enum Trait {
    /// Water does not double lightning's damage to it, unless it is stunned.
    Flying,
    /// It cannot be pushed or teleported.
    Immovable,
    /// It cannot be teleported.
    Boss,
    /// It takes more than one step a turn.
    Fast,
    /// It takes less than one step a turn.
    Slow,
    /// Its death hurts the four squares beside it (`Skeleton.die`).
    Bursts,
    /// It may come back at full health, unless burning killed it (`ZombieGnoll.die`).
    Rises,
    /// Frost damages it instead of freezing it (`FireElemental.add`).
    HurtByFrost,
    /// It takes extra damage on catching fire (`WaterElemental.add`).
    HurtByFire,
    /// It releases bees.
    ReleasesBees,
    /// It summons a nightmare when hurt.
    SummonsNightmares,
    /// It summons a larva when hurt.
    SummonsLarvae,
    /// When hurt it may jump away and reshape the level.
    JumpsAway,
    /// Its death hurts the ice guardian core, which raises two more of it (`IceGuardian.die`).
    GuardsCore,
    /// Its guardians die with it.
    HasGuardians,
    /// The level's other mobs go when it dies.
    ClearsLevel,
}

/// Where a kind of mob spawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depths {
    /// The shallowest.
    pub first: i32,
    /// Where it is the largest share of the spawns.
    pub usual: i32,
    /// The deepest.
    pub last: i32,
}

/// A kind of mob.
#[derive(Debug, PartialEq, Eq)]
pub struct Species {
    /// Its class in the game's source, in kebab case.
    pub slug: &'static str,
    /// What the game calls it.
    pub name: &'static str,
    base_hp: i32,
    /// The hit points that it gains with each level down.
    pub hp_per_depth: i32,
    base_armour: i32,
    depths_per_armour: Option<i32>,
    /// What sets it apart.
    pub traits: EnumSet<Trait>,
    /// What deals it only from none to all of the usual damage.
    pub resistances: EnumSet<Harm>,
    /// What does nothing to it.
    pub immunities: EnumSet<Harm>,
    /// `None` if it belongs to no part of the dungeon.
    pub depths: Option<Depths>,
}

impl Species {
    /// Every kind, by slug.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// The kind with this slug.
    pub fn find(slug: &str) -> Option<&'static Self> {
        ALL.iter().find(|species| species.slug == slug)
    }

    /// Its full hit points.
    pub fn hp(&self, depth: i32) -> i32 {
        self.base_hp + (depth - 1) * self.hp_per_depth
    }

    /// The most damage that it absorbs from a blow. Wands ignore it; a skeleton's blast does not.
    pub fn armour(&self, depth: i32) -> i32 {
        self.base_armour + self.depths_per_armour.map_or(0, |depths| (depth + 1) / depths)
    }

    /// Whether it has a trait.
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(wanted)
    }

    /// See [`resistances`](Self::resistances).
    pub fn resists(&self, harm: Harm) -> bool {
        self.resistances.contains(harm)
    }

    /// See [`immunities`](Self::immunities).
    pub fn is_immune(&self, harm: Harm) -> bool {
        self.immunities.contains(harm)
    }
}
