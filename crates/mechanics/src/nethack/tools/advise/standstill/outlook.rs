//! What may come of zapping a wand: a set of chances that can be mixed over its types and charges.

use crate::answer::ChanceRange;
use crate::nethack::fight::forecast::Forecast;
use crate::nethack::fight::ranking::{self, Merit};
use crate::nethack::fight::risk::Risk;
use std::ops::{Index, IndexMut};
use strum::{Display, EnumCount};
use zapwise_odds::Chance;

use zapwise_rules::nethack::effect::Status;
use zapwise_rules::nethack::fight::{Combatant, Fight, FightKey, HeroStat, MonsterStat};

/// What making things worse costs, in monsters stopped.
const WORSE: f64 = 0.25;
/// A monster that takes longer to arrive, or never does, is no less of a threat.
const FAR_OFF: i32 = 8;

/// One thing that may come of it. Those that are measured print as the start of their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount)]
#[strum(serialize_all = "kebab-case")]
pub enum Stat {
    /// Killed, put to sleep or teleported away. Of several monsters, the average.
    Stopped,
    /// The same, where a monster counts by its threat, as a share of the worst one's.
    Relief,
    /// Wounded or put to sleep.
    HeroHurt,
    HeroKilled,
    Empty,
    RunsOut,
    HeroWounded,
    HeroAsleep,
    HeroBlind,
    FriendHit,
    Summons,
    Polymorphed,
    Hasted,
    Invisible,
    Slowed,
    Cancelled,
    Blinded,
    Fled,
}

impl Stat {
    pub const MEASURED: [Self; 4] = [Self::Stopped, Self::HeroHurt, Self::HeroKilled, Self::Empty];
    const HINDRANCES: [Self; 5] =
        [Self::Polymorphed, Self::Slowed, Self::Cancelled, Self::Blinded, Self::Fled];
    const WORSENINGS: [Self; 4] = [Self::Polymorphed, Self::Hasted, Self::Invisible, Self::Summons];

    /// That of a status which does not stop a monster.
    fn of(status: Status) -> Option<Self> {
        match status {
            Status::Polymorphed => Some(Self::Polymorphed),
            Status::Hasted => Some(Self::Hasted),
            Status::Invisible => Some(Self::Invisible),
            Status::Slowed => Some(Self::Slowed),
            Status::Cancelled => Some(Self::Cancelled),
            Status::Blind => Some(Self::Blinded),
            Status::Fleeing => Some(Self::Fled),
            Status::Asleep | Status::Teleported | Status::Returned => None,
        }
    }
}

/// A chance at the defaults, and its range over the inputs that were not given.
#[derive(Clone, Copy, Debug)]
pub struct Likelihood {
    pub usual: Chance,
    pub range: ChanceRange,
}

impl From<Chance> for Likelihood {
    fn from(chance: Chance) -> Self {
        Self { usual: chance, range: chance.into() }
    }
}

impl Likelihood {
    fn read(forecast: &Forecast, key: impl Into<FightKey>) -> Self {
        let key = key.into();
        Self { usual: forecast.usual.odds.chance(key), range: forecast.chance(key) }
    }

    /// The mixture of some likelihoods, with weights that total 1.
    fn mix(parts: impl Iterator<Item = (f64, Self)> + Clone) -> Self {
        let mix =
            |pick: fn(Self) -> Chance| Chance::mix(parts.clone().map(|(weight, part)| (weight, pick(part))));
        let range = ChanceRange { low: mix(|part| part.range.low), high: mix(|part| part.range.high) };
        Self { usual: mix(|part| part.usual), range }
    }

    pub fn middle(self) -> f64 {
        self.range.low.yes.midpoint(self.range.high.yes)
    }

    pub fn possible(self) -> bool {
        self.range.high.possible()
    }
}

#[derive(Clone, Debug)]
pub struct Outlook {
    likelihoods: [Likelihood; Stat::COUNT],
    /// The hero's hit points were not given, and matter.
    needs_hp: bool,
    /// The same for the pack.
    needs_pack: bool,
}

/// Nothing happens.
impl Default for Outlook {
    fn default() -> Self {
        Self { likelihoods: [Chance::NEVER.into(); Stat::COUNT], needs_hp: false, needs_pack: false }
    }
}

impl Index<Stat> for Outlook {
    type Output = Likelihood;

    fn index(&self, stat: Stat) -> &Likelihood {
        &self.likelihoods[stat as usize]
    }
}

impl IndexMut<Stat> for Outlook {
    fn index_mut(&mut self, stat: Stat) -> &mut Likelihood {
        &mut self.likelihoods[stat as usize]
    }
}

impl Outlook {
    /// That of one fight, which must count hits if it has friends in it.
    pub fn of(forecast: &Forecast, risk: &Risk) -> Self {
        let fight = forecast.fight();
        let mut outlook = Self { needs_hp: risk.needs_hp, needs_pack: risk.needs_pack, ..Self::default() };
        let share = 1.0 / fight.hostiles().count() as f64;
        let stopped: Vec<_> = fight
            .hostiles()
            .map(|monster| (share, Likelihood::read(forecast, monster.stopped_key())))
            .collect();
        outlook[Stat::Stopped] = Likelihood::mix(stopped.iter().copied());
        let worst = fight.hostiles().map(|monster| threat(fight, monster)).fold(0.0, f64::max);
        let relief: Vec<_> = fight
            .hostiles()
            .zip(&stopped)
            .flat_map(|(monster, &(share, stopped))| {
                let weight = threat(fight, monster) / worst;
                [(share * weight, stopped), (share * (1.0 - weight), Chance::NEVER.into())]
            })
            .collect();
        outlook[Stat::Relief] = Likelihood::mix(relief.into_iter());
        for monster in fight.monsters() {
            let status =
                Status::caused_by(fight.zap()).and_then(|status| Some((Stat::of(status)?, status.into())));
            let effect =
                if monster.is_hostile() { status } else { Some((Stat::FriendHit, MonsterStat::Hits)) };
            if let Some((stat, measure)) = effect {
                // Of several monsters' chances, the highest is kept.
                let likelihood = Likelihood::read(forecast, monster.key(measure));
                if likelihood.range.high.yes >= outlook[stat].range.high.yes {
                    outlook[stat] = likelihood;
                }
            }
        }
        outlook[Stat::HeroKilled] =
            Likelihood { range: risk.killed, ..Likelihood::read(forecast, HeroStat::Killed) };
        outlook[Stat::HeroWounded] = Likelihood::read(forecast, HeroStat::Damage);
        outlook[Stat::HeroAsleep] = Likelihood::read(forecast, HeroStat::SleepTurns);
        outlook[Stat::HeroBlind] = Likelihood::read(forecast, HeroStat::BlindTurns);
        outlook[Stat::HeroHurt] =
            outlook[if risk.asleep.high.possible() { Stat::HeroAsleep } else { Stat::HeroWounded }];
        outlook
    }

    /// The mixture of some outlooks, with weights that total 1.
    pub fn mix(parts: &[(f64, Self)]) -> Self {
        let mix = |index: usize| {
            Likelihood::mix(parts.iter().map(|(weight, part)| (*weight, part.likelihoods[index])))
        };
        Self {
            likelihoods: std::array::from_fn(mix),
            needs_hp: parts.iter().any(|(_, part)| part.needs_hp),
            needs_pack: parts.iter().any(|(_, part)| part.needs_pack),
        }
    }

    /// The same for a wand that may explode instead, with a blast that `kills` so often.
    pub fn or_explodes(self, explodes: Chance, kills: ChanceRange) -> Self {
        let mut blast = Self { needs_hp: kills.low != kills.high, ..Self::default() };
        blast[Stat::HeroKilled] = Likelihood { usual: kills.low, range: kills };
        for stat in [Stat::HeroHurt, Stat::HeroWounded] {
            blast[stat] = Chance::ALWAYS.into();
        }
        for stat in [Stat::Empty, Stat::RunsOut] {
            blast[stat] = self[stat];
        }
        Self::mix(&[(explodes.no, self), (explodes.yes, blast)])
    }

    /// Marks what is possible as estimated, if the chance that it is mixed in with was.
    pub fn estimated_from(mut self, trials: u32) -> Self {
        let chances =
            self.likelihoods.iter_mut().flat_map(|it| [&mut it.usual, &mut it.range.low, &mut it.range.high]);
        for chance in chances.filter(|chance| chance.possible()) {
            chance.trials = chance.trials.max(trials);
        }
        self
    }

    /// Stretches its ranges over another reading of the clues.
    pub fn widen(&mut self, other: &Self) {
        self.needs_hp |= other.needs_hp;
        self.needs_pack |= other.needs_pack;
        for (Likelihood { range, .. }, Likelihood { range: other, .. }) in
            self.likelihoods.iter_mut().zip(&other.likelihoods)
        {
            *range = range.including(other.low).including(other.high);
        }
    }

    pub fn risk(&self) -> Risk {
        Risk {
            hurt: self[Stat::HeroWounded].range,
            asleep: self[Stat::HeroAsleep].range,
            harm: self[Stat::HeroHurt].range,
            blind: self[Stat::HeroBlind].range,
            killed: self[Stat::HeroKilled].range,
            needs_hp: self.needs_hp,
            needs_pack: self.needs_pack,
        }
    }

    /// What it comes to against so many hostile monsters.
    pub fn merit(&self, hostiles: usize) -> Merit {
        let total = |stats: &[Stat]| stats.iter().map(|&stat| self[stat].middle()).sum::<f64>();
        let effect = self[Stat::Relief].middle() * hostiles as f64;
        let risk = self.risk().worst();
        let costs = ranking::cost(risk, self[Stat::HeroHurt].middle())
            + self[Stat::FriendHit].middle()
            + WORSE * total(&Stat::WORSENINGS);
        Merit { effect, lesser: total(&Stat::HINDRANCES), risk, worth: effect - costs }
    }
}

/// How much a monster matters beside the others: its difficulty squared, over the turns until it strikes.
fn threat(fight: &Fight, monster: &Combatant) -> f64 {
    let species = monster.species();
    let turns = match species.arrival(fight.distance_to(monster), fight.version()) {
        _ if species.shoots() => 1,
        Some(arrival) => arrival.usual.min(FAR_OFF),
        None => FAR_OFF,
    };
    f64::from(species.difficulty.max(1).pow(2)) / f64::from(turns)
}
