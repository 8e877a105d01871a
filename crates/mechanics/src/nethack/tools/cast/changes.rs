//! What a change of armour, weapon or skill would do.

use super::input::Input;
use super::spellcaster::armour_name;
use crate::answer::{ChanceRange, Spread};
use crate::nethack::caster::{Quarterstaff, SKILL, WEARING, WIELDING};
use crate::param::Target;
use crate::text::format;
use enumset::EnumSet;
use itertools::{Either, Itertools};
use zapwise_rules::nethack::casting::{Armour, Caster};
use zapwise_rules::nethack::{Skill, Spell, Version};

/// Of the plans with two changes, no more are listed.
const MOST_PAIRS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    TakeOff(Armour),
    PutOnRobe,
    WieldQuarterstaff,
    Train(Skill),
}

/// Changes that are made together, and the failure rate that they leave.
#[derive(Clone, Debug)]
pub struct Plan {
    pub changes: Vec<Change>,
    pub fail: ChanceRange,
}

fn piece(armour: Armour) -> &'static str {
    match armour {
        Armour::MetalSuit => "suit",
        Armour::Robe => "robe",
        Armour::SmallShield | Armour::LargeShield => "shield",
        Armour::MetalHelmet => "helmet",
        Armour::MetalGloves => "gloves",
        Armour::MetalBoots => "boots",
    }
}

impl Change {
    fn apply(self, caster: Caster) -> Caster {
        match self {
            Self::TakeOff(armour) => Caster { wearing: caster.wearing - armour, ..caster },
            Self::PutOnRobe => Caster { wearing: caster.wearing | Armour::Robe, ..caster },
            Self::WieldQuarterstaff => Caster { quarterstaff: true, ..caster },
            Self::Train(skill) => Caster { skill, ..caster },
        }
    }
}

fn changed(caster: Caster, changes: &[Change]) -> Caster {
    changes.iter().fold(caster, |caster, change| change.apply(caster))
}

impl Plan {
    pub fn new(changes: Vec<Change>, spell: Spell, casters: &Spread<Caster>) -> Self {
        let fail = casters.range(|&caster| changed(caster, &changes).success(spell).opposite());
        Self { changes, fail }
    }

    /// In a few words: "Take off the suit", "Suit off, robe on".
    pub fn order(&self) -> String {
        let (pieces, others): (Vec<&str>, Vec<String>) =
            self.changes.iter().partition_map(|change| match *change {
                Change::TakeOff(armour) => Either::Left(piece(armour)),
                Change::PutOnRobe => Either::Right("robe on".into()),
                Change::WieldQuarterstaff => Either::Right("wield a staff".into()),
                Change::Train(skill) => Either::Right(format!("get {skill}")),
            });
        let undress = match pieces.len() {
            0 => None,
            1 | 2 => Some(format!("{} off", format::list(&pieces, "and"))),
            _ => Some("armour off".into()),
        };
        format::capital(match (&pieces[..], &others[..]) {
            ([only], []) => format!("take off the {only}"),
            ([], [_]) => self.phrase(),
            _ => undress.into_iter().chain(others).join(", "),
        })
    }

    /// What follows "if you".
    pub fn phrase(&self) -> String {
        let (pieces, others): (Vec<String>, Vec<String>) =
            self.changes.iter().partition_map(|change| match *change {
                Change::TakeOff(armour) => Either::Left(armour_name(armour)),
                Change::PutOnRobe => Either::Right("put on a robe".into()),
                Change::WieldQuarterstaff => Either::Right("wield a quarterstaff".into()),
                Change::Train(skill) => Either::Right(format!("become {skill}")),
            });
        let undress = (!pieces.is_empty()).then(|| format!("take off the {}", format::list(&pieces, "and")));
        format::list(others.into_iter().chain(undress), "and")
    }

    /// The question once it is carried out.
    pub fn target(&self, caster: Caster) -> Target {
        let after = changed(caster, &self.changes);
        let target = Target::here().set(&WEARING, &after.wearing.iter().collect()).set(&SKILL, &after.skill);
        if after.quarterstaff { target.set(&WIELDING, &Quarterstaff) } else { target }
    }

    /// The middle of its range, to rank it by.
    fn typical_fail(&self) -> f64 {
        self.fail.low.yes.midpoint(self.fail.high.yes)
    }
}

fn possible_changes(input: &Input, caster: Caster) -> Vec<Change> {
    let hindering: EnumSet<Armour> = caster.wearing - Armour::Robe;
    let trained = caster.trained(input.spell.school).filter(|_| input.hero.role.is_given());
    let others = [
        (!caster.wearing.contains(Armour::Robe)).then_some(Change::PutOnRobe),
        (input.hero.version >= Version::V500 && !caster.quarterstaff).then_some(Change::WieldQuarterstaff),
        trained.map(|trained| Change::Train(trained.skill)),
    ];
    hindering.iter().map(Change::TakeOff).chain(others.into_iter().flatten()).collect()
}

/// The plans that lower the failure rate, best first: single changes, the pairs that beat them all,
/// and, if that still leaves more to gain, the fewest changes that do the most.
pub fn plans(input: &Input, casters: &Spread<Caster>) -> Vec<Plan> {
    let plan = |changes| Plan::new(changes, input.spell, casters);
    let by_fail = |a: &Plan, b: &Plan| a.typical_fail().total_cmp(&b.typical_fail());
    let possible = possible_changes(input, casters.usual);
    let now = plan(Vec::new()).typical_fail();
    let mut plans: Vec<Plan> = Vec::new();
    let least = |plans: &[Plan]| plans.iter().map(Plan::typical_fail).fold(now, f64::min);
    let beating = |size: usize, bar: f64| {
        let plans = possible.iter().copied().combinations(size).map(plan);
        plans.filter(move |plan| plan.typical_fail() < bar).sorted_by(by_fail)
    };
    plans.extend(beating(1, now));
    plans.extend(beating(2, least(&plans)).take(MOST_PAIRS));
    let mut most = plan(possible.clone());
    for needless in possible.iter().rev() {
        let without = plan(most.changes.iter().copied().filter(|change| change != needless).collect());
        if without.typical_fail() <= most.typical_fail() {
            most = without;
        }
    }
    if most.typical_fail() < least(&plans) {
        plans.push(most);
    }
    plans.sort_by(by_fail);
    plans
}
