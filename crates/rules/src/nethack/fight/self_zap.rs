//! The hero zaps themself.

use super::error::{FightError, check_zap};
use super::keys::{FightKey, HeroStat};
use super::odds::HeroOdds;
use crate::budget::STANDARD;
use crate::nethack::effect::{Exposure, HeroEffect, HeroStatus, HeroTarget, on_hero};
use crate::nethack::message::ZapDice;
use crate::nethack::{Hero, Printed, Version, Wand, Zap};
use crate::{Event, Narrate, Square};
use enumset::EnumSet;
use zapwise_odds::{self as odds, Experiment, Results, Value};

/// The hero zaps themself with a wand.
#[derive(Clone, Debug)]
pub struct SelfZap(HeroTarget);

impl SelfZap {
    /// Sets it up.
    ///
    /// # Errors
    ///
    /// If one of the hero's numbers is out of range, or the version lacks the wand.
    pub fn new(version: Version, hero: Hero, wand: Wand) -> Result<Self, FightError> {
        let zap = Zap::new(version, hero, wand);
        check_zap(&zap)?;
        Ok(Self(HeroTarget::new(zap, Exposure::SelfZap)))
    }

    /// The zap's figures against the hero.
    pub fn target(&self) -> &HeroTarget {
        &self.0
    }

    /// What becomes of the hero.
    pub fn odds(&self) -> HeroOdds {
        HeroOdds::read(&odds::measure(self, STANDARD))
    }
}

impl Experiment for SelfZap {
    type Key = FightKey;
    type Event = Event<Printed>;

    fn play(&self, dice: &mut ZapDice, results: &mut Results<FightKey>) {
        let target = self.target();
        let mut hero = target.start(Square::default(), dice);
        let effect = on_hero(target, &mut hero, dice);
        results.add(HeroStat::Killed.into(), hero.health.is_dead());
        results.add(HeroStat::Damage.into(), Value::Damage(hero.health));
        if target.zap().is(Wand::Polymorph) {
            results.add(HeroStat::SystemShock.into(), effect == HeroEffect::SystemShock);
        }
        let timed: EnumSet<HeroStatus> = target.timer().map(|(status, _)| status).into_iter().collect();
        for status in timed.iter().chain((HeroStatus::Asleep | HeroStatus::Blind) - timed) {
            results.add(FightKey::Hero(status.into()), target.turns(status, &hero));
        }
        if let Some(lost) = target.items_lost(&hero) {
            results.add(HeroStat::ItemsLost.into(), lost);
        }
    }
}

impl Narrate<Printed> for SelfZap {
    fn text(&self, printed: &Printed) -> String {
        printed.message.text(self.target().zap(), None)
    }
}
