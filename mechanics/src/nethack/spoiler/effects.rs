//! What each wand does to each target: `effects.tsv`, typed.

use super::Situation;
use super::condition::{Condition, Parts};
use super::switch::{self, Switches};
use crate::fill;
use crate::nethack::wand::Aim;
use crate::odds::Chance;
use crate::table::{self, Row};
use std::sync::OnceLock;

/// One thing that a wand may meet, such as a locked door. Exactly one of its outcomes happens.
#[derive(Debug)]
pub struct Case {
    /// Its targets, versions and wands.
    pub applies: Condition,
    pub label: Parts,
    /// The game's function, by its name in 3.4.3.
    pub source: Parts,
    /// Tried in order, as the game's code tries them.
    pub outcomes: Vec<Outcome>,
}

#[derive(Debug)]
pub struct Outcome {
    pub when: Condition,
    /// The name of its chance once the outcomes before it have not happened; empty if certain.
    pub chance: &'static str,
    pub result: Parts,
    pub messages: Parts,
    pub identifies: Condition,
    pub angers: Condition,
}

/// An outcome with its chance, once any switches that it needs are on.
pub struct Possibility<'a> {
    pub outcome: &'a Outcome,
    pub chance: Chance,
    pub situation: Situation<'a>,
    /// Those switches in words.
    pub needs: String,
}

/// The table ends with two cases that are chosen by rule, not by their conditions.
fn cases() -> &'static [Case] {
    static CASES: OnceLock<Vec<Case>> = OnceLock::new();
    CASES.get_or_init(|| {
        let (rows, mut cases) = (table::rows!("nethack/spoiler/effects.tsv"), Vec::new());
        for (at, row) in rows.iter().enumerate() {
            let targets = row.text(0);
            if !targets.is_empty() && !targets.starts_with('@') {
                let mut outcomes = Vec::new();
                add_outcomes(&rows, at, "", "", &mut outcomes);
                cases.push(Case {
                    applies: Condition::parse(&fill!("{} {}", targets, row.text(1))),
                    label: Parts::parse(row.text(2)),
                    source: Parts::parse(row.text(3)),
                    outcomes,
                });
            }
        }
        cases
    })
}

/// Where a block of outcomes that several cases share starts.
fn block(rows: &[Row], name: &str) -> usize {
    let at = rows.iter().position(|row| row.text(0) == name);
    debug_assert!(at.is_some(), "{name} is no block");
    at.unwrap_or(0)
}

fn add_outcomes(rows: &[Row], heading: usize, when: &str, chance: &'static str, list: &mut Vec<Outcome>) {
    for row in &rows[heading + 1..] {
        if !row.text(0).is_empty() {
            break;
        }
        let (when, result) = (fill!("{} {}", when, row.text(1)), row.text(3));
        let chance = if chance.is_empty() { row.text(2) } else { chance };
        if result.starts_with('@') {
            add_outcomes(rows, block(rows, result), &when, chance, list);
        } else {
            let flag = |column| {
                Condition::parse(Some(row.text(column)).filter(|text| !text.is_empty()).unwrap_or("no"))
            };
            list.push(Outcome {
                when: Condition::parse(&when),
                chance,
                result: Parts::parse(result),
                messages: Parts::parse(row.text(4)),
                identifies: flag(5),
                angers: flag(6),
            });
        }
    }
}

impl Situation<'_> {
    /// Everything that this wand may meet in this target; never empty.
    pub fn cases(&self) -> Vec<&'static Case> {
        let mut met = Vec::new();
        if let [cases @ .., otherwise, swallowed] = cases() {
            let blocked = self.aims_outside() && self.is("swallowed");
            for case in cases {
                if !blocked && case.applies.holds(self.facts) {
                    met.push(case);
                }
            }
            if met.is_empty() {
                met.push(if blocked { swallowed } else { otherwise });
            }
        }
        met
    }

    /// Whether an engulfer would be in the way.
    fn aims_outside(&self) -> bool {
        self.target.is_outside() && self.wand.aim() != Aim::None
    }

    /// The switches that make a difference to this wand and target.
    pub fn switches_that_matter(&self) -> Switches {
        let mut switches = if self.aims_outside() { switch::named("swallowed") } else { 0 };
        let mut can_hold = |condition: &Condition, text| {
            let deciding = condition.depends_on(self.facts);
            switches |= deciding.map_or(0, |deciding| deciding | self.switches_in_figures(text));
            deciding.is_some()
        };
        for case in cases() {
            if can_hold(&case.applies, "") {
                for outcome in &case.outcomes {
                    if can_hold(&outcome.when, "") {
                        can_hold(&outcome.identifies, "");
                        can_hold(&outcome.angers, "");
                        for parts in &[&outcome.result, &outcome.messages] {
                            for (condition, text) in &parts.0 {
                                can_hold(condition, text);
                            }
                        }
                    }
                }
            }
        }
        switches
    }
}

impl Case {
    /// The chance of its nth outcome.
    pub fn chance_of(&self, nth: usize, situation: &Situation) -> Chance {
        let mut total = Chance::ALWAYS;
        for (at, outcome) in self.outcomes[..nth + 1].iter().enumerate() {
            let applies = outcome.when.holds(situation.facts);
            let chance = if applies { situation.chance(outcome.chance) } else { Chance::NEVER };
            total = total.and(if at == nth { chance } else { chance.opposite() });
        }
        total
    }

    /// The outcomes that can happen, and those that an open switch would bring.
    pub fn possibilities<'a>(&'a self, situation: &Situation<'a>) -> Vec<Possibility<'a>> {
        let mut possibilities = Vec::new();
        for (at, outcome) in self.outcomes.iter().enumerate() {
            let mut situation = *situation;
            let needs = outcome.when.suppose(&mut situation.facts, situation.open);
            let chance = self.chance_of(at, &situation);
            if chance.possible() {
                possibilities.push(Possibility { outcome, chance, situation, needs });
            }
        }
        possibilities
    }

    /// Whether it only says that the wand has nothing to do with the target.
    pub fn is_filler(&self) -> bool {
        self.source.0.is_empty()
    }
}
