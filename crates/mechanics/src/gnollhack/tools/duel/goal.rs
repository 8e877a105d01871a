//! What an attack is meant to do to the monster, and what it may do to the hero.

use super::Solved;
use crate::answer::markup::DEADLY;
use crate::answer::{ChanceRange, Tone};
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::fight::{FightKey, HeroOdds};
use zapwise_rules::gnollhack::{Attack, DuelOdds, Effect};

/// What counts as an attack's success.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Kill,
    Sleep,
    Petrify,
    /// Destroy it, pacify it or put it to flight.
    Rout,
    /// Whatever a holy word does at these levels.
    Smite,
}

impl Goal {
    pub fn of(attack: &Attack) -> Self {
        match attack.effect {
            Effect::Sleep => Self::Sleep,
            Effect::Petrify => Self::Petrify,
            Effect::Turn => Self::Rout,
            Effect::HolyWord => Self::Smite,
            Effect::Damage
            | Effect::Kill
            | Effect::Gaze
            | Effect::NegateUndeath
            | Effect::BanishDemon
            | Effect::Drain => Self::Kill,
        }
    }

    pub fn chance(self, odds: &DuelOdds) -> Chance {
        let monster = &odds.monster;
        match self {
            Self::Kill => monster.killed,
            Self::Sleep => monster.asleep,
            Self::Petrify => monster.stoning,
            Self::Rout => monster.routed,
            Self::Smite => monster.stricken,
        }
    }

    /// The measure that shows the most of it.
    pub fn measure(self) -> FightKey {
        match self {
            Self::Kill | Self::Rout => FightKey::Damage,
            Self::Sleep => FightKey::SleepTurns,
            Self::Petrify => FightKey::StoningTurns,
            Self::Smite => FightKey::Effect,
        }
    }

    /// Words that follow "it".
    pub fn fate(self) -> &'static str {
        match self {
            Self::Kill => "dies",
            Self::Sleep => "sleeps",
            Self::Petrify => "petrifies",
            Self::Rout => "is turned",
            Self::Smite => "is smitten",
        }
    }

    pub fn label(self) -> String {
        format!("It {}", self.fate())
    }

    /// "kills the troll".
    pub fn phrase(self, monster: &str) -> String {
        match self {
            Self::Kill => format!("kills {monster}"),
            Self::Sleep => format!("puts {monster} to sleep"),
            Self::Petrify => format!("starts turning {monster} to stone"),
            Self::Rout => format!("turns {monster}"),
            Self::Smite => format!("smites {monster}"),
        }
    }
}

/// Something that may happen to the hero.
pub struct Risk {
    /// For a figure: "You die".
    pub label: &'static str,
    /// For the stage: "die".
    pub fate: &'static str,
    /// For a sentence about the attack: "kills you".
    pub phrase: &'static str,
    pub range: ChanceRange,
    pub tone: Tone,
}

impl Solved {
    /// The chance that the attack does what it is for.
    pub fn success(&self) -> ChanceRange {
        self.spread.range(|end| Goal::of(self.duel.attack).chance(&end.odds))
    }

    /// Whether it can take a shield or suit off the monster.
    pub fn strips_armour(&self) -> bool {
        let Self { duel, defences, .. } = self;
        let lands = duel.distance <= duel.attack.reach()
            && !defences.reflects.certain()
            && !defences.immune.certain();
        lands && defences.shielded.possible()
    }

    /// Whether it can do nothing at all to the monster.
    pub fn is_futile(&self) -> bool {
        !self.strips_armour()
            && !self.success().high.possible()
            && self.spread.all().all(|end| end.odds.monster.damage.max() == 0)
    }

    /// Whatever can happen to the hero, worst first.
    pub fn risks(&self) -> Vec<Risk> {
        let risk = |label, fate, phrase, tone, chance: fn(&HeroOdds) -> Chance| Risk {
            label,
            fate,
            phrase,
            range: self.spread.range(|end| chance(&end.odds.hero)),
            tone,
        };
        let risks = [
            risk("You die", "die", "kills you", Tone::Death, |hero| hero.killed),
            risk("You petrify", "petrify", "starts turning you to stone", Tone::Death, |hero| hero.stoning),
            risk("You sleep", "sleep", "puts you to sleep", Tone::Hurt, |hero| hero.asleep),
            risk("You lose armour", "lose armour", "destroys your shield or suit", Tone::Hurt, |hero| {
                hero.loses_armour
            }),
            risk("You are hurt", "hurt", "hurts you", Tone::Hurt, |hero| hero.hurt),
        ];
        risks.into_iter().filter(|risk| risk.range.high.possible()).collect()
    }

    /// Whether it may well kill the hero, or leave the hero helpless.
    pub fn is_dangerous(&self) -> bool {
        self.spread
            .all()
            .map(|end| &end.odds.hero)
            .any(|hero| hero.killed.yes + hero.stoning.yes + hero.asleep.yes >= DEADLY)
    }
}
