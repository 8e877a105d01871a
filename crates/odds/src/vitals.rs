//! Hit points that can heal, and that a rule can ask about: those of a [`Bout`](crate::Bout).

use crate::health::Points;
use crate::ledger::Change;
use crate::{Chance, CreatureId, Dice, Dist, Health, Injury, Roll};
use std::rc::Rc;

/// All that a creature's hit points may be when a [`Bout`](crate::Bout) starts.
///
/// It may also be of several kinds, which no rule sees but through [`Dice::happens_by_kind`].
#[derive(Clone, Debug)]
pub struct Vitals(pub(crate) Rc<Kinds>);

#[derive(Debug)]
pub(crate) struct Kinds {
    pub kinds: Vec<Kind>,
    /// The weight of each kind's survivors.
    pub weights: Vec<f64>,
    /// The least and most of all their maximums.
    pub maximums: (i32, i32),
}

#[derive(Debug)]
pub(crate) struct Kind {
    pub name: i32,
    /// Weights on its maximum hit points, before any wounds.
    pub made: Roll,
    /// The chances of that among its survivors.
    pub max: Roll,
    /// What it has lost, if that is below its maximum.
    pub lost: Dist,
}

impl Vitals {
    /// A creature whose hit points are known.
    ///
    /// # Panics
    ///
    /// Unless it has some left.
    pub fn known(left: i32, max: i32) -> Self {
        let kind = (0, Dist::constant(max), Dist::constant(max - left));
        Self::among([kind]).expect("it has hit points left")
    }

    /// From each kind's name, weights on its maximum (up to 32,767), and the chances of what it has
    /// lost. Only those that are alive count; `None` if none is.
    pub fn among(kinds: impl IntoIterator<Item = (i32, Dist, Dist)>) -> Option<Self> {
        let survivors = |(name, made, lost): (i32, Dist, Dist)| {
            let survives =
                |max: i32| lost.iter().take_while(|&(lost, _)| lost < max).map(|(_, p)| p).sum::<f64>();
            let max: Dist = made.iter().map(|(max, weight)| (max, weight * survives(max))).collect();
            let weight = max.total();
            (weight > 0.0).then(|| {
                (Kind { name, made: made.into(), max: max.scaled(1.0 / weight).into(), lost }, weight)
            })
        };
        let (kinds, weights): (Vec<Kind>, Vec<f64>) = kinds.into_iter().filter_map(survivors).unzip();
        let least = kinds.iter().map(|kind| kind.max.dist().min()).min()?;
        let most = kinds.iter().map(|kind| kind.max.dist().max()).max()?;
        Some(Self(Rc::new(Kinds { kinds, weights, maximums: (least, most) })))
    }

    /// The weight of those that are alive.
    pub fn weight(&self) -> f64 {
        self.0.weights.iter().sum()
    }

    /// The least and most hit points that it may have left.
    pub fn extent(&self) -> (i32, i32) {
        let extent = |kind: &Kind| {
            ((kind.max.dist().min() - kind.lost.max()).max(1), kind.max.dist().max() - kind.lost.min())
        };
        self.0.kinds.iter().map(extent).fold((i32::MAX, 0), |all, one| (all.0.min(one.0), all.1.max(one.1)))
    }
}

impl<E: From<Injury>> Dice<E> {
    /// The health of one of a bout's two creatures, 0 or 1. Creature 0's vitals must be
    /// [known](Vitals::known).
    pub fn track(&mut self, creature: CreatureId, vitals: &Vitals) -> Health {
        if !self.is_sampling() {
            let vitals = self.ledger.enter(creature, vitals);
            return Health { creature, points: Points::Tracked { vitals, dead: false } };
        }
        let kind = &vitals.0.kinds[self.pick(&vitals.0.weights)];
        let max = self.roll(&kind.max);
        let survivable = kind.lost.weights().len().min((max - kind.lost.min()) as usize);
        let lost = kind.lost.min() + self.pick(&kind.lost.weights()[..survivable]) as i32;
        let points = Points::Drawn { left: (max - lost) as i16, max: max as i16, kind: kind.name as i16 };
        Health { creature, points }
    }

    /// [`hurt`](Self::hurt) with some chance, for a rule that need not know whether the blow landed.
    pub fn may_hurt(&mut self, health: &mut Health, lands: Chance, harm: &Roll) -> bool {
        match health.points {
            Points::Tracked { vitals, dead: false } if lands.possible() && harm.dist().max() > 0 => {
                let harm = self.ledger.harm(lands, harm);
                let dead = self.either_way();
                self.ledger
                    .record(health.creature, if dead { Change::Dies(harm) } else { Change::Survives(harm) });
                health.points = Points::Tracked { vitals, dead };
                dead
            }
            Points::Tracked { dead, .. } => dead,
            _ if self.happens(lands) => self.hurt(health, harm),
            _ => health.is_dead(),
        }
    }

    /// Heals a [tracked](Self::track) creature that is alive, up to its maximum.
    pub fn heal(&mut self, health: &mut Health, amount: &Roll) {
        match health.points {
            Points::Tracked { dead: false, .. } => {
                let amount = self.ledger.healing(amount);
                self.ledger.record(health.creature, Change::Heals(amount));
            }
            Points::Drawn { left: left @ 1.., max, .. } if left < max => {
                let amount = self.roll(amount).min((max - left).into());
                self.change_drawn(health, -amount);
            }
            _ => {}
        }
    }

    /// Whether a living creature has fewer hit points than a limit, which may depend on its maximum.
    ///
    /// # Panics
    ///
    /// Unless it is [tracked](Self::track).
    pub fn is_below(&mut self, health: Health, limit: impl Fn(i32) -> i32) -> bool {
        match health.points {
            Points::Drawn { left, max, .. } => i32::from(left) < limit(max.into()),
            Points::Tracked { vitals, .. } => {
                let limits = self.ledger.limits(vitals, limit);
                let below = self.either_way();
                self.ledger.record(health.creature, Change::Is { limits, below });
                below
            }
            _ => panic!("only a tracked creature's hit points can be asked about"),
        }
    }

    /// True with a chance that depends on a living creature's kind, which stays hidden.
    ///
    /// # Panics
    ///
    /// Unless it is [tracked](Self::track).
    pub fn happens_by_kind(&mut self, health: Health, chance: impl Fn(i32) -> Chance) -> bool {
        match health.points {
            Points::Drawn { kind, .. } => self.happens(chance(kind.into())),
            Points::Tracked { vitals, .. } => {
                let kinds = &self.ledger.vitals(vitals).0.kinds;
                let chances: Vec<(i32, Chance)> =
                    kinds.iter().map(|kind| (kind.name, chance(kind.name))).collect();
                if chances.iter().all(|(_, chance)| *chance == chances[0].1) {
                    return self.happens(chances[0].1);
                }
                let happens = self.either_way();
                let side =
                    |(kind, chance): (i32, Chance)| (kind, if happens { chance.yes } else { chance.no });
                let factors = self.ledger.factors(chances.into_iter().map(side));
                self.ledger.record(health.creature, Change::Weighs(factors));
                happens
            }
            _ => panic!("only a tracked creature has a kind"),
        }
    }

    /// Takes hit points from a creature that the sampler has drawn, or gives them.
    pub(crate) fn change_drawn(&mut self, health: &mut Health, amount: i32) {
        let Points::Drawn { left: left @ 1.., max, kind } = health.points else { return };
        let creature = health.creature;
        let left = (i32::from(left) - amount).max(0);
        health.points = Points::Drawn { left: left as i16, max, kind };
        self.show_blow(creature, amount, left, max.into());
    }
}
