//! What is remembered between one action and the next.

use super::kit::Arsenal;
use super::omission::Omission;
use super::plan::MOST_TACTICS;
use super::rolls::Timer;
use crate::Square;
use crate::nethack::effect::{HeroState, MonsterState};
use crate::nethack::stock::Item;
use enumset::{EnumSet, EnumSetType};
use strum::{Display, VariantArray, VariantNames};

/// How a fight ends. It prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    /// The hero is dead.
    Died,
    /// The monster is dead, and the hero is not.
    Won,
    /// It has turned to flee, or taken itself away.
    Fled,
    /// It sleeps, and the hero has nothing more to do.
    Asleep,
    /// It is alive and awake, and the hero has nothing more to do.
    Spent,
    /// It has stolen something and run.
    Robbed,
    /// The hero has left the level, or one of them has been teleported.
    Escaped,
    /// The hero still stands on Elbereth.
    Warded,
}

impl Ending {
    /// Those in which the hero is rid of the monster.
    pub const RID: [Self; 3] = [Self::Won, Self::Asleep, Self::Fled];
    /// Those in which the hero has got away from it.
    pub const AWAY: [Self; 2] = [Self::Escaped, Self::Warded];
}

/// What is so, or not.
#[derive(Debug, Hash, EnumSetType)]
pub enum Fact {
    /// It is the monster's move, if it has the points.
    MonsterIsNext,
    /// It holds the hero.
    Held,
    /// Its last step was away from the hero.
    SteppedBack,
    /// It has seen a ray reflect from the hero.
    SawReflection,
    /// It has seen the hero resist its breath, spit or gaze.
    SawResistance,
    /// It has fired a wand.
    HasZapped,
    /// The hero's helplessness is a sleep, which a blow may cut short.
    HeroSleeps,
    /// The hero has been turned to stone.
    Stoned,
    /// A light's explosion has left the hero blind or hallucinating.
    Dazzled,
}

/// The hero's progress through the plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    /// Of each tactic.
    pub uses: [u8; MOST_TACTICS],
    /// Whether each is over, though it has uses left.
    pub dropped: [bool; MOST_TACTICS],
    pub energy_spent: u16,
    /// A skilled cast's aim, and its explosions so far.
    pub burst: Option<(u8, Square, u8)>,
    /// The bits of the chance that each turn ruins the Elbereth underfoot.
    pub word: Option<u64>,
    /// The tactic that wrote it, and the turns still to be spent there.
    pub vigil: Option<(u8, u8)>,
    /// The turns still to be played, once the hero plays on.
    pub turns_left: Option<u8>,
}

/// The monster's timers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timers {
    pub sleep: Option<Timer>,
    pub blindness: Option<Timer>,
    pub fright: Option<Timer>,
    /// Until it can breathe, cast or engulf again (`mspec_used`).
    pub rest: Option<Timer>,
    /// Until it lets the hero out. This one ticks with its attacks.
    pub engulfing: Option<Timer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) hero: HeroState,
    pub(super) monster: MonsterState,
    pub(super) ending: Option<Ending>,
    pub(super) distance: u8,
    pub(super) hero_points: u8,
    pub(super) monster_points: u8,
    pub(super) facts: EnumSet<Fact>,
    pub(super) exposed: EnumSet<Omission>,
    pub(super) progress: Progress,
    pub(super) timers: Timers,
    /// The hero is helpless while any of these runs.
    pub(super) helpless: Vec<Timer>,
    pub(super) arsenal: Arsenal,
    /// The item that it will use, and its charges spent.
    pub(super) item: Option<(Item, u8)>,
}

impl State {
    pub(super) fn new(hero: HeroState, monster: MonsterState, distance: u8) -> Self {
        Self {
            hero,
            monster,
            ending: None,
            distance,
            hero_points: 0,
            monster_points: 0,
            facts: EnumSet::empty(),
            exposed: EnumSet::empty(),
            progress: Progress::default(),
            timers: Timers::default(),
            helpless: Vec::new(),
            arsenal: Arsenal::default(),
            item: None,
        }
    }

    /// The zaps, casts and tries so far.
    pub(super) fn uses(&self) -> u8 {
        self.progress.uses.iter().sum()
    }

    /// Forgets all that is not reported, so that endings merge.
    pub(super) fn conclude(&mut self, ending: Ending) {
        let hero = HeroState { pack: self.hero.pack, ..HeroState::new(self.hero.square, self.hero.health) };
        let mut uses = [0; MOST_TACTICS];
        uses[0] = self.uses();
        *self = Self {
            ending: Some(ending),
            facts: self.facts & (Fact::Stoned | Fact::Dazzled),
            exposed: self.exposed,
            progress: Progress { uses, ..Progress::default() },
            ..Self::new(hero, MonsterState::new(None, self.monster.health), self.distance)
        };
    }
}
