//! What a zap of lightning may do.

use super::fight::{Creature, Lightning};
use super::totals::Total;
use crate::Square;
use crate::remixed::creature::Mob;
use crate::remixed::message::Message;
use crate::remixed::species::Trait;
use strum::Display;
use zapwise_odds::{self as odds, Chance, Dist, Measure, Odds, Shape};

/// The results of a [`Lightning`]. Damage is in hit points lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Key {
    /// The creatures struck, the hero included.
    Hits,
    /// The mobs killed, pets included.
    Kills,
    /// The same without pets, in a fight that has some.
    EnemyKills,
    /// The damage to all mobs.
    TotalDamage,
    /// Whether a skeleton's blast kills the hero, in a fight where one may burst.
    HeroKilledByBones,
    /// Whether the arc strikes the hero.
    HeroHit,
    /// The damage to the hero.
    HeroDamage,
    /// Whether the hero dies.
    HeroKilled,
    /// The damage to the mob on a square.
    #[strum(to_string = "damage-{0}")]
    Damage(Square),
    /// Whether it dies.
    #[strum(to_string = "killed-{0}")]
    Killed(Square),
}

impl odds::Key for Key {}

impl From<Total> for Key {
    fn from(total: Total) -> Self {
        match total {
            Total::Kills => Self::Kills,
            Total::EnemyKills => Self::EnemyKills,
            Total::Damage => Self::TotalDamage,
        }
    }
}

impl Creature {
    /// The measure of its damage.
    pub fn damage_key(&self) -> Key {
        if self.mob.is_some() { Key::Damage(self.square) } else { Key::HeroDamage }
    }

    /// The measure of its death.
    pub fn killed_key(&self) -> Key {
        if self.mob.is_some() { Key::Killed(self.square) } else { Key::HeroKilled }
    }
}

/// What may become of one creature.
#[derive(Clone, Debug)]
pub struct CreatureOdds {
    /// Who it is.
    pub creature: Creature,
    /// The chance that the arc strikes it.
    pub struck: Chance,
    /// The damage dealt to it, which may be more than it has.
    pub damage: Measure<Key>,
    /// A bound on that, which holds even where it was estimated.
    most_damage: i32,
}

impl CreatureOdds {
    /// The chance that it is dealt this much or more.
    pub fn takes(&self, amount: i32) -> Chance {
        if amount > self.most_damage { Chance::NEVER } else { self.damage.at_least(amount) }
    }

    /// The chance that it loses any hit points.
    pub fn hurt(&self) -> Chance {
        self.takes(1)
    }

    /// The chance that it dies.
    pub fn killed(&self) -> Chance {
        self.takes(self.creature.hp)
    }

    /// The chance that it dies, and does not rise again.
    pub fn stays_dead(&self) -> Chance {
        if self.creature.is(Trait::Rises) { self.killed().and(Mob::RISES.opposite()) } else { self.killed() }
    }

    fn measures(&self) -> [Measure<Key>; 2] {
        let lost = self.damage.dist().map(|damage| damage.min(self.creature.hp));
        [
            Measure { trials: self.damage.trials, ..Measure::new(self.damage.name, Shape::Whole, &lost) },
            Measure::flag(self.creature.killed_key(), self.killed()),
        ]
    }
}

/// A mean number of deaths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeanKills {
    /// The mean.
    pub mean: f64,
    /// Whether any part of it was sampled.
    pub estimated: bool,
}

/// A step that the bolt or the arc may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    /// The hero's square, or a victim's.
    pub from: Square,
    /// The next victim's, or where a bolt that meets no one ends.
    pub to: Square,
    /// The chance that it is taken.
    pub chance: Chance,
}

/// What a [`Lightning`] may do.
#[derive(Clone, Debug)]
pub struct LightningOdds {
    /// To the hero.
    pub hero: CreatureOdds,
    /// To each mob, in the order given.
    pub mobs: Vec<CreatureOdds>,
    /// The measures of the chain as a whole, less those that the budget left out.
    pub totals: Odds<Key>,
    /// The path of the bolt, then every jump that the arc may make.
    pub jumps: Vec<Jump>,
}

impl LightningOdds {
    /// The mobs that stay dead, pets aside.
    pub fn enemies_killed(&self) -> MeanKills {
        self.mean_kills(Creature::is_enemy)
    }

    /// The pets that do.
    pub fn pets_killed(&self) -> MeanKills {
        self.mean_kills(Creature::is_pet)
    }

    fn mean_kills(&self, counts: fn(&Creature) -> bool) -> MeanKills {
        let deaths = self.mobs.iter().filter(|mob| counts(&mob.creature)).map(CreatureOdds::stays_dead);
        MeanKills {
            mean: deaths.clone().fold(0.0, |sum, death| sum + death.yes),
            estimated: deaths.clone().any(Chance::is_estimate),
        }
    }

    /// Every measure.
    pub fn measures(&self) -> Odds<Key> {
        let mut odds = self.totals.clone();
        odds.measures.push(Measure::flag(Key::HeroHit, self.hero.struck));
        odds.measures.extend([&self.hero].into_iter().chain(&self.mobs).flat_map(CreatureOdds::measures));
        odds
    }
}

impl Lightning {
    /// What the game says in the end, each with the measure on which it hangs, if any.
    pub(super) fn endings(&self) -> &'static [(Message, Option<Key>)] {
        if self.target == self.hero().square {
            return &[(Message::SelfTarget, None)];
        }
        // The wand takes the blame for any death, even after the bones have.
        &[
            (Message::KilledByBones, Some(Key::HeroKilledByBones)),
            (Message::KilledByLightning, Some(Key::HeroKilled)),
        ]
    }

    /// What the game may say, given this zap's [measures](LightningOdds::measures).
    pub fn messages(&self, measures: &Odds<Key>) -> Vec<(Message, Chance)> {
        let chance = |&(message, key): &(Message, Option<Key>)| match key {
            Some(key) => Some((message, measures.find(key)?.chance())),
            None => Some((message, Chance::ALWAYS)),
        };
        self.endings().iter().filter_map(chance).filter(|(_, chance)| chance.possible()).collect()
    }

    /// One creature's odds, from the weights on its damage.
    pub(super) fn creature_odds(&self, index: usize, struck: Chance, damage: &Dist) -> CreatureOdds {
        let creature = self.creatures[index];
        let from_arc = if self.reaches(index) { creature.shock(self.strongest(0)) } else { 0 };
        // The last of a skeleton's levels has its worst blast.
        let blasts = self.blasts.iter().filter_map(|levels| levels.last()).flatten();
        let from_blasts: i32 =
            blasts.filter(|(victim, _)| *victim == index).map(|(_, roll)| roll.dist().max()).sum();
        let damage =
            Measure { trials: struck.trials, ..Measure::new(creature.damage_key(), Shape::Whole, damage) };
        CreatureOdds { creature, struck, damage, most_damage: from_arc + from_blasts }
    }

    /// The odds, from those of the hero and each mob, and from the jumps between creatures.
    pub(super) fn gather(
        &self,
        mut creatures: Vec<CreatureOdds>,
        totals: Vec<Measure<Key>>,
        arcs: impl IntoIterator<Item = ((usize, usize), Chance)>,
    ) -> LightningOdds {
        let hero = creatures.remove(0);
        let totals = Odds { measures: totals, work: 0 };
        let square = |index: usize| self.creatures[index].square;
        let bolt =
            self.flight().pop().map(|to| Jump { from: self.hero().square, to, chance: Chance::ALWAYS });
        let arcs =
            arcs.into_iter().map(|((from, to), chance)| Jump { from: square(from), to: square(to), chance });
        let jumps = bolt.into_iter().chain(arcs.filter(|jump| jump.chance.possible())).collect();
        LightningOdds { hero, mobs: creatures, totals, jumps }
    }
}
