//! The smallest changes that make a spell certain.

use crate::answer::{Answer, Table, markup};
use crate::gnollhack::choices::words;
use crate::gnollhack::outfit::without;
use crate::gnollhack::params::{self, SKILL, WEARING, XL};
use crate::param::Target;
use crate::text::format;
use itertools::Itertools;
use std::cmp::Reverse;
use strum::VariantArray;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::{Attribute, Caster, MAX_ATTRIBUTE, MAX_XL, Skill, SpellKind};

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

    fn target(&self, caster: &Caster) -> Target {
        match self {
            Self::TakeOff(entries) => Target::here().set(&WEARING, &without(&caster.outfit, entries)),
            Self::Raise(attribute, score) => Target::here().set(params::attribute(*attribute), score),
            Self::Train(skill) => Target::here().set(&SKILL, skill),
            Self::Level(xl) => Target::here().set(&XL, xl),
        }
    }

    /// Words that follow "with".
    fn phrase(&self, caster: &Caster) -> String {
        match self {
            Self::TakeOff(entries) if entries.len() > 1 => "all hindering armour off".into(),
            Self::TakeOff(entries) => format!("the {} off", caster.outfit[entries[0]].item.name),
            Self::Raise(attribute, score) => format!("{attribute} {score}"),
            Self::Train(skill) => format!("{} rank", words(*skill)),
            Self::Level(xl) => format!("level {xl}"),
        }
    }
}

/// For each thing that the hero could change, the least change that reaches 100%, or else the most
/// that it can do; with its chance in percent, best first.
fn changes(caster: &Caster, kind: SpellKind) -> Vec<(Change, i32)> {
    let percent = |change: &Change| change.applied_to(caster).success_percent(kind);
    let least_of_best = |steps: Vec<Change>| steps.into_iter().min_by_key(|step| Reverse(percent(step)));
    let mut changes = (0..caster.outfit.len()).map(|at| Change::TakeOff(vec![at])).collect_vec();
    let hindering = caster.outfit.iter().positions(|worn| worn.item.penalty > 0).collect_vec();
    if hindering.len() > 1 && kind.school.is_somatic() {
        changes.push(Change::TakeOff(hindering));
    }
    for attribute in kind.school.attributes() {
        let scores = caster.attributes[attribute]..=MAX_ATTRIBUTE;
        changes.extend(least_of_best(scores.map(|score| Change::Raise(attribute, score)).collect()));
    }
    if caster.skill != Skill::Restricted {
        let skills = Skill::VARIANTS.iter().copied().filter(|&skill| skill > caster.skill);
        changes.extend(least_of_best(skills.map(Change::Train).collect()));
    }
    changes.extend(least_of_best((caster.xl..=MAX_XL).map(Change::Level).collect()));
    let rated = changes.into_iter().map(|change| (change.clone(), percent(&change)));
    rated
        .filter(|&(_, percent)| percent > caster.success_percent(kind))
        .sorted_by_key(|&(_, percent)| Reverse(percent))
        .collect()
}

pub fn suggest(answer: &mut Answer, caster: &Caster, kind: SpellKind) {
    if caster.success_percent(kind) == 100 {
        return;
    }
    let mut table = Table::new(["With", "Chance"]);
    let mut certain = Vec::new();
    for (change, percent) in changes(caster, kind) {
        let target = change.target(caster);
        table.row([
            markup::link(format::capital(change.phrase(caster)), &target).into(),
            Chance::of(percent, 100).into(),
        ]);
        // Taking everything off is no news once one piece will do.
        let is_news = certain.is_empty() || !matches!(&change, Change::TakeOff(entries) if entries.len() > 1);
        if percent == 100 && certain.len() < 3 && is_news {
            certain.push(markup::link(change.phrase(caster), &target));
        }
    }
    match certain.is_empty() {
        true => answer.say("No single change makes it certain."),
        false => answer.say(format!("It is certain with {}.", format::list(certain, "or"))),
    }
    if !table.rows.is_empty() {
        answer.section("What would help").table(table);
    }
}
