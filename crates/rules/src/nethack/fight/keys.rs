//! The names of a fight's measures.

use crate::Square;
use crate::nethack::effect::{HeroStatus, Status};
use std::fmt;
use strum::Display;
use zapwise_odds::Key;

/// A measure of one monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum MonsterStat {
    /// Whether it is dead.
    Killed,
    /// The hit points that it has lost.
    Damage,
    /// The hit points that it has left. Only a duel has it.
    HpLeft,
    /// The turns that it sleeps.
    SleepTurns,
    /// The turns that it is blind.
    BlindTurns,
    /// Whether it is in another form.
    Polymorphed,
    /// Whether it has been teleported.
    Teleported,
    /// Whether that left it elsewhere than beside the hero. Only those that steer a teleport have it.
    TeleportedAway,
    /// Whether it is cancelled.
    Cancelled,
    /// Whether it has been slowed.
    Slowed,
    /// Whether it has been sped up.
    Hasted,
    /// Whether it is invisible.
    Invisible,
    /// Whether it has turned to flee.
    Fled,
    /// The passes that struck it without being reflected, if the fight counts them.
    Hits,
}

impl From<Status> for MonsterStat {
    fn from(status: Status) -> Self {
        match status {
            Status::Asleep => Self::SleepTurns,
            Status::Blind => Self::BlindTurns,
            Status::Slowed => Self::Slowed,
            Status::Hasted => Self::Hasted,
            Status::Cancelled => Self::Cancelled,
            Status::Invisible => Self::Invisible,
            Status::Fleeing => Self::Fled,
            Status::Polymorphed => Self::Polymorphed,
            Status::Teleported | Status::Returned => Self::Teleported,
        }
    }
}

/// A measure of the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
pub enum HeroStat {
    /// The hit points lost.
    #[strum(to_string = "hero-damage")]
    Damage,
    /// Whether the hero is dead.
    #[strum(to_string = "hero-killed")]
    Killed,
    /// The turns of sleep.
    #[strum(to_string = "hero-sleep-turns")]
    SleepTurns,
    /// The turns of blindness.
    #[strum(to_string = "hero-blind-turns")]
    BlindTurns,
    /// The stacks of the pack that are destroyed; 0 if the hero is dead.
    #[strum(to_string = "items-lost")]
    ItemsLost,
    /// The passes that struck without being reflected, if the fight counts them.
    #[strum(to_string = "hero-hits")]
    Hits,
    /// The turns of invisibility, from a self-zap in 5.0.0.
    #[strum(to_string = "hero-invisible-turns")]
    InvisibleTurns,
    /// The turns of great speed, from a self-zap in 5.0.0.
    #[strum(to_string = "hero-fast-turns")]
    FastTurns,
    /// The turns of stasis, from a self-zap of that wand.
    #[strum(to_string = "stasis-turns")]
    StasisTurns,
    /// Whether a self-zap of polymorph gave a system shock.
    #[strum(to_string = "system-shock")]
    SystemShock,
}

impl Key for HeroStat {}

impl From<HeroStatus> for HeroStat {
    fn from(status: HeroStatus) -> Self {
        match status {
            HeroStatus::Asleep => Self::SleepTurns,
            HeroStatus::Blind => Self::BlindTurns,
            HeroStatus::Invisible => Self::InvisibleTurns,
            HeroStatus::Fast => Self::FastTurns,
            HeroStatus::InStasis => Self::StasisTurns,
        }
    }
}

/// A measure of a fight. It prints as `killed`, `killed-b2`, `hero-killed` or `kills`.
///
/// Odds can be asked for a bare [`HeroStat`], and a duel's for a bare [`MonsterStat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FightKey {
    /// Of a duel's monster.
    Monster(MonsterStat),
    /// Of the monster in a room that began on a square.
    MonsterFrom(Square, MonsterStat),
    /// Of the hero.
    Hero(HeroStat),
    /// How many monsters in a room are dead.
    Kills,
}

impl Key for FightKey {}

impl FightKey {
    /// What it measures of a monster, if it is about one.
    pub fn monster_stat(self) -> Option<MonsterStat> {
        match self {
            Self::Monster(stat) | Self::MonsterFrom(_, stat) => Some(stat),
            Self::Hero(_) | Self::Kills => None,
        }
    }
}

impl From<HeroStat> for FightKey {
    fn from(stat: HeroStat) -> Self {
        Self::Hero(stat)
    }
}

impl PartialEq<HeroStat> for FightKey {
    fn eq(&self, stat: &HeroStat) -> bool {
        *self == Self::Hero(*stat)
    }
}

impl PartialEq<MonsterStat> for FightKey {
    fn eq(&self, stat: &MonsterStat) -> bool {
        *self == Self::Monster(*stat)
    }
}

impl fmt::Display for FightKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Monster(stat) => stat.fmt(out),
            Self::MonsterFrom(square, stat) => write!(out, "{stat}-{square}"),
            Self::Hero(stat) => stat.fmt(out),
            Self::Kills => out.write_str("kills"),
        }
    }
}
