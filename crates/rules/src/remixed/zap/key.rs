use strum::Display;

/// The results of a [`Zap`](super::Zap). Effects on a dead creature read 0 or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    /// The hit points that the mob loses.
    Damage,
    /// Whether the mob dies.
    Killed,
    /// Whether a mob that can rise again dies and does not.
    StaysDead,
    /// The hit points that the hero loses.
    HeroDamage,
    /// Whether the hero dies.
    HeroKilled,
    /// How long an avalanche stuns the mob.
    StunTurns,
    /// How long it stuns the hero.
    HeroStunTurns,
    /// Whether the mob is left on fire.
    Burning,
    /// How long it is frozen.
    FrostTurns,
    /// How long it is slowed.
    SlowTurns,
    /// How long it is poisoned.
    PoisonTurns,
    /// How long it runs amok.
    AmokTurns,
    /// How many squares it is pushed.
    Pushed,
    /// Whether it is teleported.
    Teleported,
    /// How many squares the hero blinks.
    HeroMoved,
    /// How many sheep the first zap puts between the hero and the mob.
    Sheep,
    /// Whether the mob is dead once poison or burning has run its course.
    FinalKilled,
    /// The hit points that it has lost by then.
    FinalDamage,
    /// The same as `FinalKilled`, if it stays in the flames on its square.
    FinalKilledInFlames,
    /// Whether the hero is dead by then, if a skeleton that burns to death is beside them.
    FinalHeroKilled,
}

impl zapwise_odds::Key for Key {}
