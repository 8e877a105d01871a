//! What each wand does to each target: `data/nethack/spoiler/effects/`.

use super::amount::Amount;
use super::condition::{Condition, Group, Supposition};
use super::probability::Probability;
use super::situation::Situation;
use super::switch::{Switch, Switches};
use super::target::WandTarget;
use super::text::{self, Part, Piece, Style, Template, Word};
use crate::prose::data;
use enumset::EnumSet;
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::nethack::{Version, Wand};

static EFFECTS: &[(WandTarget, Cases)] = data!("nethack/spoiler/effects");
static COMMON: Common = data!("nethack/spoiler/common");

struct Cases {
    cases: &'static [Case],
}

struct Common {
    no_effect: Case,
    swallowed: Case,
    lists: &'static [SharedList],
}

struct SharedList {
    name: Shared,
    outcomes: &'static [Outcome],
}

/// Outcomes that several cases have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shared {
    BlastResisted,
    Dodge,
    Jump,
    NoCeiling,
    NoWish,
    Ray,
    Rock,
    Shudder,
    Steed,
    Teleport,
}

/// One thing that a wand may meet, such as a locked door. Exactly one of its outcomes happens.
#[derive(Debug)]
pub struct Case {
    condition: Condition,
    /// Its targets besides that of its file.
    also: EnumSet<WandTarget>,
    pub label: &'static [Part],
    /// The game's file and function.
    pub source: &'static [Part],
    /// It is folded away on a page that has more to show.
    pub rare: bool,
    /// It goes with another case, which settles whether the wand is identified.
    pub aside: bool,
    /// Tried in order, as the game's code tries them.
    outcomes: &'static [Outcome],
}

#[derive(Debug)]
pub struct Outcome {
    condition: Condition,
    /// Its chance once the outcomes before it have not happened; without one, it is certain.
    chance: Option<Probability>,
    /// It stands for these outcomes, under its own condition and chance.
    shared: Option<Shared>,
    pub result: &'static [Part],
    /// What a summary leaves out.
    pub detail: &'static [Part],
    pub messages: &'static [Part],
    fatal: Option<Condition>,
    identifies: Option<Condition>,
    angers: Option<Condition>,
}

/// An outcome in its place in a case. Unless it is shared, `entry` is the outcome itself.
#[derive(Clone, Copy)]
struct Branch {
    entry: &'static Outcome,
    outcome: &'static Outcome,
}

/// An outcome with its chance, once any switches that it needs are on.
pub struct Possibility {
    pub outcome: &'static Outcome,
    pub chance: Chance,
    pub situation: Situation,
    pub supposition: Supposition,
}

impl Situation {
    /// The cases of its target, that target's own first, whatever their conditions.
    fn candidates(&self) -> impl Iterator<Item = &'static Case> {
        let target = self.target;
        let own = EFFECTS.iter().filter(move |(file, _)| *file == target).flat_map(|(_, file)| file.cases);
        own.chain(
            EFFECTS.iter().flat_map(|(_, file)| file.cases).filter(move |case| case.also.contains(target)),
        )
    }

    /// Everything that this wand may meet in this target; empty if it has no effect on it.
    pub fn effects(&self) -> Vec<&'static Case> {
        self.candidates().filter(|case| !self.is_blocked() && case.condition.holds(self)).collect()
    }

    /// Its [`effects`](Self::effects), or else the case that says why it has none.
    pub fn cases(&self) -> Vec<&'static Case> {
        let effects = self.effects();
        match effects.is_empty() {
            true if self.is_blocked() => vec![&COMMON.swallowed],
            true => vec![&COMMON.no_effect],
            false => effects,
        }
    }

    fn is_blocked(&self) -> bool {
        self.aims_outside() && self.has(Switch::Swallowed)
    }

    /// Whether an engulfer would be in the way.
    fn aims_outside(&self) -> bool {
        self.target.is_outside() && Group::Aimed.contains(self.wand)
    }

    /// The switches that make a difference to this wand and target.
    pub fn switches_that_matter(&self) -> Switches {
        let of_case = |case: &'static Case| Some(case.condition.depends_on(self)? | case.depends_on(self));
        let engulfer = self.aims_outside().then_some(Switch::Swallowed);
        self.candidates().filter_map(of_case).flatten().chain(engulfer).collect()
    }
}

impl Branch {
    fn holds(self, situation: &Situation) -> bool {
        self.entry.condition.holds(situation) && self.outcome.condition.holds(situation)
    }

    /// Its chance, once the branches before it have not happened.
    fn chance(self, situation: &Situation) -> Chance {
        match self.entry.chance.or(self.outcome.chance) {
            _ if !self.holds(situation) => Chance::NEVER,
            Some(probability) => probability.chance(situation),
            None => Chance::ALWAYS,
        }
    }

    fn suppose(self, situation: &Situation) -> Option<(Situation, Supposition)> {
        let (situation, outer) = self.entry.condition.suppose(situation)?;
        let (situation, inner) = self.outcome.condition.suppose(&situation)?;
        Some((situation, outer.and(inner)))
    }

    /// The switches that decide whether it happens; `None` if it cannot.
    fn deciding(self, situation: &Situation) -> Option<Switches> {
        Some(self.entry.condition.depends_on(situation)? | self.outcome.condition.depends_on(situation)?)
    }
}

impl Case {
    fn branches(&self) -> impl Iterator<Item = Branch> {
        self.outcomes.iter().flat_map(|entry| {
            let list = |name| COMMON.lists.iter().find(|list| list.name == name).expect("common.toml has it");
            let outcomes = entry.shared.map_or(std::slice::from_ref(entry), |name| list(name).outcomes);
            outcomes.iter().map(move |outcome| Branch { entry, outcome })
        })
    }

    /// The outcomes that can happen, likeliest first, then those that an open switch would bring.
    pub fn possibilities(&self, situation: &Situation) -> Vec<Possibility> {
        let possibility = |(earlier, branch): (usize, Branch)| {
            let (situation, supposition) = branch.suppose(situation)?;
            let passed = self.branches().take(earlier).map(|branch| branch.chance(&situation).opposite());
            let chance = passed.fold(Chance::ALWAYS, Chance::and).and(branch.chance(&situation));
            chance.possible().then_some(Possibility {
                outcome: branch.outcome,
                chance,
                situation,
                supposition,
            })
        };
        let weight =
            |possible: &Possibility| if possible.supposition.is_empty() { possible.chance.yes } else { 0.0 };
        let possible = self.branches().enumerate().filter_map(possibility);
        possible.sorted_by(|first, second| weight(second).total_cmp(&weight(first))).collect()
    }

    /// Each outcome that some switches could bring about, with those that decide whether it happens.
    pub fn reachable(&self, situation: &Situation) -> impl Iterator<Item = (&'static Outcome, Switches)> {
        self.branches().filter_map(|branch| Some((branch.outcome, branch.deciding(situation)?)))
    }

    /// The switches that change which outcome happens, or what is said of it.
    fn depends_on(&self, situation: &Situation) -> Switches {
        self.reachable(situation)
            .flat_map(|(outcome, deciding)| deciding | outcome.depends_on(situation))
            .collect()
    }
}

impl Outcome {
    fn depends_on(&self, situation: &Situation) -> Switches {
        let flags = [&self.fatal, &self.identifies, &self.angers].into_iter().flatten();
        let of_part = |part: &Part| {
            let modifiers: Switches =
                part.text.amounts().filter_map(|amount| amount.modifier(situation)).collect();
            Some(part.condition.depends_on(situation)? | modifiers)
        };
        let parts = self.result.iter().chain(self.detail).chain(self.messages);
        flags
            .filter_map(|flag| flag.depends_on(situation))
            .chain(parts.filter_map(of_part))
            .flatten()
            .collect()
    }
}

/// Whether an outcome identifies the wand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Identifies {
    Yes,
    /// Only if you see it, and the link does not say whether you do.
    IfSeen,
    No,
}

impl Possibility {
    fn has(&self, flag: &Option<Condition>) -> bool {
        flag.as_ref().is_some_and(|condition| condition.holds(&self.situation))
    }

    /// Whether you die of it, whatever your hit points.
    pub fn is_fatal(&self) -> bool {
        self.has(&self.outcome.fatal)
    }

    /// Whether it angers a peaceful monster.
    pub fn angers(&self) -> bool {
        self.has(&self.outcome.angers)
    }

    pub fn identifies(&self) -> Identifies {
        let mut unseen = self.situation;
        unseen.player.on |= unseen.player.open & Switch::Blind.with_implied();
        match &self.outcome.identifies {
            Some(condition) if !condition.holds(&self.situation) => Identifies::No,
            Some(condition) if condition.holds(&unseen) => Identifies::Yes,
            Some(_) => Identifies::IfSeen,
            None => Identifies::No,
        }
    }

    /// What happens, briefly, with no further switch supposed.
    pub fn summary(&self) -> String {
        text::prose(self.outcome.result, &self.situation.exact(), Style::Brief)
    }

    /// The messages that can come with it, each with the open switches that it needs.
    pub fn messages(&self) -> Vec<(String, Supposition)> {
        text::filled(self.outcome.messages, &self.situation, Style::Brief)
    }

    /// The amounts that its words name.
    pub fn amounts(&self) -> impl Iterator<Item = Amount> {
        let parts = self.outcome.result.iter().chain(self.outcome.detail);
        parts.filter(|part| part.condition.holds(&self.situation)).flat_map(|part| part.text.amounts())
    }
}
