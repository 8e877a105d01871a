use super::{Engraving, Throw};
use strum::{IntoStaticStr, VariantArray, VariantNames};

static FACTS: [WandFacts; <Wand as VariantArray>::VARIANTS.len()] =
    include!(concat!(env!("OUT_DIR"), "/gnollhack_wands.rs"));

/// A kind of wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Wand {
    Disjunction,
    Light,
    SecretDoorDetection,
    OreDetection,
    TrapDetection,
    TownPortal,
    Enlightenment,
    CreateMonster,
    Wishing,
    Identify,
    Nothing,
    Striking,
    MakeInvisible,
    SlowMonster,
    SpeedMonster,
    UndeadTurning,
    Polymorph,
    Cancellation,
    Teleportation,
    Opening,
    Locking,
    Probing,
    Digging,
    MagicMissile,
    Fire,
    Cold,
    Sleep,
    Disintegration,
    Petrification,
    Lightning,
    Death,
    Resurrection,
    Evaporation,
}

/// What a wand is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Aim {
    None,
    OneTarget,
    SeveralTargets,
    EveryTarget,
    Ray,
}

/// A wand's row of the object table (`objects.c`, `engrave.c:doengrave`).
#[derive(Debug)]
pub struct WandFacts {
    wand: Wand,
    /// Its base price.
    pub cost: i32,
    /// Its share of random wands, before the rules of depth.
    pub per_thousand: i32,
    /// The first dungeon level on which it is made.
    pub least_depth: i32,
    /// Its charges when it is made.
    pub charges: Throw,
    /// The most that a recharge rolls.
    pub full: i32,
    /// The sides of the dice of its explosion.
    pub blast_die: i32,
    /// What it is pointed at.
    pub aim: Aim,
    /// In squares.
    pub range: Option<i32>,
    /// Turns that its effect lasts.
    pub duration: Option<Throw>,
    /// It can be exceptional or elite.
    pub graded: bool,
    /// What happens when it writes over an engraving.
    pub engraving: Engraving,
    /// That tells the hero what it is.
    pub engraving_identifies: bool,
}

impl Wand {
    /// One zap in so many wrests a last charge from an empty wand.
    pub const WREST_ONE_IN: i32 = 121;

    /// Its row of the table.
    pub fn facts(self) -> &'static WandFacts {
        FACTS.iter().find(|facts| facts.wand == self).expect("every wand has a row")
    }
}

/// How well a wand is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Quality {
    #[default]
    Normal,
    Exceptional,
    Elite,
}

impl Quality {
    /// Multiplies a wand's number of damage dice.
    pub fn multiplier(self) -> i32 {
        match self {
            Self::Normal => 1,
            Self::Exceptional => 2,
            Self::Elite => 3,
        }
    }
}
