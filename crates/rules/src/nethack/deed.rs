//! What the game prints as a monster and the hero come to blows.

use super::stock::Vapour;
use super::{AttackKind, DamageType, Version};

/// One of the game's messages. A weapon is named by its slug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is its message, which `text` spells out")]
pub enum Deed {
    // The hero's blow.
    YouHit,
    YouMiss,
    Splashed,
    SuddenlyHot,
    Jolted,

    // The monster's.
    Wields(&'static str),
    Strikes(AttackKind),
    Misses,
    Grabs,
    Crushed,
    Wraps,
    Brushes,
    Afflicts(DamageType),
    Poisoned(AttackKind),
    PoisonResisted,
    PoisonDeadly,
    PutToSleep,
    Frozen,
    CombatWakes,
    CanMove,
    Hisses,
    TurnToStone,
    PurseLighter,
    Steals,
    PositionUncertain,

    // From a distance.
    Shoots(&'static str, u8),
    Throws(&'static str, u8),
    Thrusts(&'static str),
    HitBy(&'static str),
    MissedBy(&'static str),
    Spits,
    FieryGaze,
    MeetGaze,
    TurnedToStone,

    // From within.
    Engulfs,
    Inside(DamageType),
    Digested,
    Expelled,
    Regurgitated,

    // Its spells and items.
    Casts,
    CastsAtYou,
    AirCrackles,
    BrainOnFire,
    WoundsOpen,
    LooksBetter,
    Disappears,
    Hurls(Vapour),
    Shatters,
    Vanishes,
}

impl Deed {
    /// Its words, for a monster called `it` within a sentence and `subject` at the start of one.
    pub(super) fn text(self, it: &str, subject: &str, version: Version) -> String {
        let own = possessive(subject);
        let its = possessive(it);
        match self {
            Self::YouHit => format!("You hit {it}!"),
            Self::YouMiss => format!("You miss {it}."),
            Self::Splashed => format!("You are splashed by {its} acid!"),
            Self::SuddenlyHot => "You are suddenly very hot!".into(),
            Self::Jolted => "You are jolted with electricity!".into(),

            Self::Wields(arm) => format!("{subject} wields {}!", some(arm, 1)),
            Self::Strikes(AttackKind::Bite) => format!("{subject} bites!"),
            Self::Strikes(AttackKind::Kick) => format!("{subject} kicks!"),
            Self::Strikes(AttackKind::Sting) => format!("{subject} stings!"),
            Self::Strikes(AttackKind::Butt) => format!("{subject} butts!"),
            Self::Strikes(AttackKind::Touch) => format!("{subject} touches you!"),
            Self::Strikes(AttackKind::Tentacle) if version >= Version::V500 => {
                format!("{own} tentacles suck your brain!")
            }
            Self::Strikes(AttackKind::Tentacle) => format!("{own} tentacles suck you!"),
            Self::Strikes(AttackKind::Explode) => format!("{subject} explodes!"),
            Self::Strikes(_) => format!("{subject} hits!"),
            Self::Misses => format!("{subject} misses!"),
            Self::Grabs => format!("{subject} grabs you!"),
            Self::Crushed => "You are being crushed.".into(),
            Self::Wraps => format!("{subject} swings itself around you!"),
            Self::Brushes => format!("{subject} brushes against your leg."),
            Self::Afflicts(DamageType::Fire) => "You're on fire!".into(),
            Self::Afflicts(DamageType::Cold) => "You're covered in frost!".into(),
            Self::Afflicts(DamageType::Acid) => "You're covered in acid!  It burns!".into(),
            Self::Afflicts(DamageType::Blind) => format!("{subject} blinds you!"),
            Self::Afflicts(_) => "You get zapped!".into(),
            Self::Poisoned(AttackKind::Touch) => format!("{own} contact was poisoned!"),
            Self::Poisoned(AttackKind::Bite) => format!("{own} bite was poisoned!"),
            Self::Poisoned(AttackKind::Weapon) => format!("{own} weapon was poisoned!"),
            Self::Poisoned(_) => format!("{own} sting was poisoned!"),
            Self::PoisonResisted => "The poison doesn't seem to affect you.".into(),
            Self::PoisonDeadly => "The poison was deadly...".into(),
            Self::PutToSleep => format!("You are put to sleep by {it}!"),
            Self::Frozen => format!("You are frozen by {it}!"),
            Self::CombatWakes => "The combat suddenly awakens you.".into(),
            Self::CanMove => "You can move again.".into(),
            Self::Hisses => format!("You hear {its} hissing!"),
            Self::TurnToStone => "You turn to stone...".into(),
            Self::PurseLighter => "Your purse feels lighter.".into(),
            Self::Steals => format!("{subject} stole …."),
            Self::PositionUncertain => "Your position suddenly seems very uncertain!".into(),

            Self::Shoots(arm, count) => format!("{subject} shoots {}!", some(arm, count)),
            Self::Throws(arm, count) => format!("{subject} throws {}!", some(arm, count)),
            Self::Thrusts(arm) => format!("{subject} thrusts {}.", some(arm, 1)),
            Self::HitBy(arm) => format!("You are hit by {}.", some(arm, 1)),
            Self::MissedBy(arm) => format!("You are almost hit by {}.", some(arm, 1)),
            Self::Spits => format!("{subject} spits venom!"),
            Self::FieryGaze => format!("{subject} attacks you with a fiery gaze!"),
            Self::MeetGaze => format!("You meet {its} gaze."),
            Self::TurnedToStone => format!("{subject} is turned to stone!"),

            Self::Engulfs => format!("{subject} engulfs you!"),
            Self::Inside(DamageType::Digest) => format!("{subject} digests you!"),
            Self::Inside(DamageType::Acid) => "You are covered in slime!  It burns!".into(),
            Self::Inside(DamageType::Blind) => "You can't see in here!".into(),
            Self::Inside(DamageType::Shock) => "The air around you crackles with electricity.".into(),
            Self::Inside(DamageType::Cold) => "You are freezing to death!".into(),
            Self::Inside(DamageType::Fire) => "You are burning to a crisp!".into(),
            Self::Inside(_) => "You are pummeled with debris!".into(),
            Self::Digested => format!("{subject} totally digests you!"),
            Self::Expelled => "You get expelled!".into(),
            Self::Regurgitated => "You get regurgitated!".into(),

            Self::Casts => format!("{subject} casts a spell!"),
            Self::CastsAtYou => format!("{subject} casts a spell at you!"),
            Self::AirCrackles => format!("The air crackles around {it}."),
            Self::BrainOnFire => "Your brain is on fire!".into(),
            Self::WoundsOpen => "Wounds appear on your body!".into(),
            Self::LooksBetter => format!("{subject} looks better."),
            Self::Disappears => format!("{subject} suddenly disappears!"),
            Self::Hurls(vapour) => format!("{subject} hurls a potion of {vapour}!"),
            Self::Shatters => "The bottle crashes on your head and breaks into shards.".into(),
            Self::Vanishes => format!("{subject} vanishes!"),
        }
    }
}

/// `hacklib.c:s_suffix`.
pub(super) fn possessive(name: &str) -> String {
    format!("{name}{}", if name.ends_with('s') { "'" } else { "'s" })
}

/// "an arrow", "2 darts".
fn some(slug: &str, count: u8) -> String {
    let name = slug.replace('-', " ");
    match count {
        1 if name.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {name}"),
        1 => format!("a {name}"),
        _ => format!("{count} {name}s"),
    }
}
