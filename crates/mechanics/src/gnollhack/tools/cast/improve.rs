//! The smallest changes that make a spell certain.

use crate::answer::{Answer, Block, Figure, Item, Tone};
use crate::gnollhack::choices::words;
use crate::gnollhack::outfit::without;
use crate::gnollhack::params::{self, SKILL, WEARING, XL};
use crate::param::Target;
use crate::text::format;
use itertools::{Itertools, chain, iproduct};
use std::cmp::Reverse;
use strum::VariantArray;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::{Attribute, Caster, MAX_ATTRIBUTE, MAX_XL, Skill, Slot, SpellKind};

/// The most pairs of changes that are listed.
const MAX_PAIRS: usize = 3;
/// The most levels that a hero is advised to gain. Each adds a point or so.
const MAX_LEVELS: i32 = 5;

/// Something that the hero could change.
#[derive(Clone, Debug, PartialEq)]
enum Change {
    /// The items at these places in the outfit.
    TakeOff(Vec<usize>),
    Raise(Attribute, i32),
    Train(Skill),
    Level(i32),
}

impl Change {
    fn applied_to(&self, caster: &Caster) -> Caster {
        let mut changed = caster.clone();
        match *self {
            Self::TakeOff(ref entries) => changed.outfit = without(&caster.outfit, entries),
            Self::Raise(attribute, score) => changed.attributes[attribute] = score,
            Self::Train(skill) => changed.skill = skill,
            Self::Level(xl) => changed.xl = xl,
        }
        changed
    }

    fn added_to(&self, target: Target, caster: &Caster) -> Target {
        match self {
            Self::TakeOff(entries) => target.set(&WEARING, &without(&caster.outfit, entries)),
            Self::Raise(attribute, score) => target.set(params::attribute(*attribute), score),
            Self::Train(skill) => target.set(&SKILL, skill),
            Self::Level(xl) => target.set(&XL, xl),
        }
    }

    /// Words that follow "with".
    fn phrase(&self, caster: &Caster) -> String {
        match self {
            Self::TakeOff(entries) => format!(
                "the {} off",
                format::list(entries.iter().map(|&at| caster.outfit[at].item.name), "and")
            ),
            Self::Raise(attribute, score) => format!("{attribute} {score}"),
            Self::Train(skill) => format!("{} rank", words(*skill)),
            Self::Level(xl) => format!("level {xl}"),
        }
    }
}

/// One change or two, and the chance in percent that they lead to.
pub struct Plan {
    changes: Vec<Change>,
    pub percent: i32,
}

impl Plan {
    fn new(changes: Vec<Change>, caster: &Caster, kind: SpellKind) -> Self {
        let changed = changes.iter().fold(caster.clone(), |caster, change| change.applied_to(&caster));
        Self { changes, percent: changed.success_percent(kind) }
    }

    pub fn target(&self, caster: &Caster) -> Target {
        self.changes.iter().fold(Target::here(), |target, change| change.added_to(target, caster))
    }

    /// Words that follow "with".
    pub fn phrase(&self, caster: &Caster) -> String {
        format::list(self.changes.iter().map(|change| change.phrase(caster)), "and")
    }

    pub fn decision(&self, caster: &Caster) -> String {
        match self.changes.as_slice() {
            [Change::TakeOff(entries)] => match entries[..] {
                [at] if caster.outfit[at].item.slot == Slot::Carried => "Put it down".into(),
                [at] => format!("Take off the {}", caster.outfit[at].item.slot),
                _ => format!("Take off {} pieces", entries.len()),
            },
            [Change::Raise(attribute, _)] => format!("Raise your {attribute}"),
            [Change::Train(skill)] => format!("Train to {}", words(*skill)),
            [Change::Level(_)] => "Gain some levels".into(),
            _ => "Change two things".into(),
        }
    }

    /// The names of the items, if taking them off is all that it does.
    pub fn items_removed(&self, caster: &Caster) -> Vec<&'static str> {
        match self.changes.as_slice() {
            [Change::TakeOff(entries)] => entries.iter().map(|&at| caster.outfit[at].item.name).collect(),
            _ => Vec::new(),
        }
    }
}

/// For each thing that the hero could change, ever greater changes to it. Quicker remedies come first.
fn ladders(caster: &Caster, kind: SpellKind) -> Vec<Vec<Change>> {
    let sum_without = |at: &usize| Change::TakeOff(vec![*at]).applied_to(caster).terms(kind).sum();
    let hindering = (0..caster.outfit.len()).filter(|at| sum_without(at) > caster.terms(kind).sum());
    let worst_first = hindering.sorted_by_key(|at| Reverse(sum_without(at))).collect_vec();
    let undress =
        (1..=worst_first.len()).map(|count| Change::TakeOff(worst_first[..count].to_vec())).collect();
    let trainable = |skill: &Skill| caster.skill != Skill::Restricted && *skill > caster.skill;
    let train = Skill::VARIANTS.iter().copied().filter(trainable).map(Change::Train).collect();
    let raise = |attribute| {
        (caster.attributes[attribute] + 1..=MAX_ATTRIBUTE)
            .map(|score| Change::Raise(attribute, score))
            .collect()
    };
    let level = (caster.xl + 1..=MAX_XL.min(caster.xl + MAX_LEVELS)).map(Change::Level).collect();
    chain!([undress, train], kind.school.attributes().iter().map(raise), [level]).collect()
}

/// The least change of each kind that reaches 100%, or else the most that it can do, best first. If
/// none reaches it, the least pairs of changes that do better.
pub fn plans(caster: &Caster, kind: SpellKind) -> Vec<Plan> {
    let now = caster.success_percent(kind);
    if now == 100 {
        return Vec::new();
    }
    let plan = |changes: Vec<Change>| Plan::new(changes, caster, kind);
    let best_first = |plan: &Plan| Reverse(plan.percent);
    let ladders = ladders(caster, kind);
    let singles = ladders
        .iter()
        .filter_map(|ladder| ladder.iter().map(|step| plan(vec![step.clone()])).min_by_key(best_first));
    let is_idle = |plan: &Plan| matches!(plan.changes[..], [Change::Level(_)]) && plan.percent < 100;
    let mut plans = singles.filter(|plan| !is_idle(plan)).collect_vec();
    // Any one piece may be the one that the hero would rather lose.
    for change in (0..caster.outfit.len()).map(|at| Change::TakeOff(vec![at])) {
        if plans.iter().all(|plan| plan.changes != [change.clone()]) {
            plans.push(plan(vec![change]));
        }
    }
    let best_single = plans.iter().map(|plan| plan.percent).fold(now, i32::max);
    if best_single < 100 {
        let least_pair = |[first, second]: [&Vec<Change>; 2]| {
            let pairs = iproduct!(first.iter().enumerate(), second.iter().enumerate());
            // Steps are compared as shares of their ladders, since a rank is worth many levels.
            let by_size =
                pairs.sorted_by_key(|((a, _), (b, _))| (a + 1) * second.len() + (b + 1) * first.len());
            by_size.map(|((_, a), (_, b))| plan(vec![a.clone(), b.clone()])).min_by_key(best_first)
        };
        let pairs = ladders
            .iter()
            .array_combinations()
            .filter_map(least_pair)
            .filter(|plan| plan.percent > best_single);
        plans.extend(pairs.sorted_by_key(best_first).take(MAX_PAIRS));
    }
    plans.retain(|plan| plan.percent > now);
    plans.sort_by_key(best_first);
    plans
}

pub fn add_rows(answer: &mut Answer, caster: &Caster, plans: &[Plan]) {
    let row = |(at, plan): (usize, &Plan)| {
        let chance = Chance::of(plan.percent, 100);
        Item {
            title: format::capital(plan.phrase(caster)).into(),
            figure: Some(Figure::chance("works", chance, Tone::Win)),
            bar: vec![(Tone::Win, chance.yes)],
            target: Some(plan.target(caster)),
            best: at == 0,
            ..Item::default()
        }
    };
    if !plans.is_empty() {
        answer.section("What would help").add(Block::Rows(plans.iter().enumerate().map(row).collect()));
    }
}
