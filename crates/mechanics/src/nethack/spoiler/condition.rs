//! When a case, an outcome or a piece of text applies.

use super::situation::Situation;
use super::switch::{self, Switches};
use super::target::WandTarget;
use enumset::{EnumSet, EnumSetType};
use itertools::Itertools;
use zapwise_rules::nethack::{Aim, DamageType, Version, Wand, breaking};

/// Wands that behave alike.
#[derive(Debug, EnumSetType)]
pub enum Group {
    /// Those that attack, which digging does not.
    Rays,
    Beams,
    Aimed,
    Unaimed,
    /// It explodes if it is broken.
    Explosive,
    Inert,
}

impl Group {
    pub fn contains(self, wand: Wand) -> bool {
        match self {
            Self::Rays => DamageType::of_ray(wand).is_some(),
            Self::Beams => wand.aim() == Aim::Beam,
            Self::Aimed => wand.aim() != Aim::None,
            Self::Unaimed => wand.aim() == Aim::None,
            Self::Explosive => breaking::explodes(wand),
            Self::Inert => !breaking::explodes(wand),
        }
    }
}

/// It holds if every field does. An empty set asks for nothing.
#[derive(Debug)]
pub struct Condition {
    /// The first version.
    pub since: Option<Version>,
    /// The last.
    pub until: Option<Version>,
    /// The wand is one of these, or in one of the `groups`.
    pub wands: EnumSet<Wand>,
    pub groups: EnumSet<Group>,
    pub targets: EnumSet<WandTarget>,
    /// All of these are on.
    pub when: Switches,
    /// One of these is on.
    pub when_any: Switches,
    /// None of these is on.
    pub unless: Switches,
    /// None of these holds.
    pub except: &'static [Condition],
}

/// The switches that had to be supposed for a condition to hold: one from each set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Supposition(Vec<Switches>);

impl Supposition {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn and(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// What follows "if"; `None` if nothing was supposed.
    pub fn in_words(&self) -> Option<String> {
        (!self.is_empty()).then(|| self.0.iter().map(|&any| switch::in_words(any, "or")).join(" and "))
    }
}

impl Condition {
    pub const ALWAYS: Self = Self {
        since: None,
        until: None,
        wands: EnumSet::empty(),
        groups: EnumSet::empty(),
        targets: EnumSet::empty(),
        when: EnumSet::empty(),
        when_any: EnumSet::empty(),
        unless: EnumSet::empty(),
        except: &[],
    };

    /// Whether it suits the version, wand and target, whatever the switches.
    fn suits(&self, &Situation { version, wand, target, .. }: &Situation) -> bool {
        let any_wand = self.wands.is_empty() && self.groups.is_empty();
        version.is_within(self.since, self.until)
            && (any_wand || self.wands.contains(wand) || self.groups.iter().any(|group| group.contains(wand)))
            && (self.targets.is_empty() || self.targets.contains(target))
    }

    pub fn holds(&self, situation: &Situation) -> bool {
        let on = situation.player.on;
        self.suits(situation)
            && on.is_superset(self.when)
            && (self.when_any.is_empty() || !on.is_disjoint(self.when_any))
            && on.is_disjoint(self.unless)
            && !self.except.iter().any(|exception| exception.holds(situation))
    }

    /// The situation with those open switches on that it needs, if it then holds.
    pub fn suppose(&self, situation: &Situation) -> Option<(Situation, Supposition)> {
        let mut supposed = *situation;
        let mut supposition = Supposition::default();
        for any in self.when.iter().map(Switches::only).chain([self.when_any]) {
            let open = any & situation.player.open;
            if let Some(first) = open.iter().next().filter(|_| supposed.player.on.is_disjoint(any)) {
                supposed = supposed.with(first);
                supposition.0.push(open);
            }
        }
        self.holds(&supposed).then_some((supposed, supposition))
    }

    /// The switches that decide it for a wand and target; `None` if no switch could make it hold.
    pub fn depends_on(&self, situation: &Situation) -> Option<Switches> {
        if !self.suits(situation) {
            return None;
        }
        let mut deciding = self.when | self.when_any | self.unless;
        for switches in self.except.iter().filter_map(|exception| exception.depends_on(situation)) {
            // An exception that no switch decides always holds.
            if switches.is_empty() {
                return None;
            }
            deciding |= switches;
        }
        Some(deciding)
    }
}
