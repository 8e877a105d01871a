//! What each wand does to each target: `effects.tsv`, typed.

use super::Situation;
use super::condition::{Condition, Facts, Parts, fact};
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
    pub identifies: Option<Condition>,
    pub angers: Option<Condition>,
}

/// An outcome with its chance, once any switches that it needs are on.
pub struct Possibility<'a> {
    pub outcome: &'a Outcome,
    pub chance: Chance,
    pub situation: Situation<'a>,
    /// Those switches in words.
    pub needs: String,
}

struct Effects {
    cases: Vec<Case>,
    /// For a target that a wand has no case for.
    otherwise: Case,
    swallowed: Case,
}

fn effects() -> &'static Effects {
    static EFFECTS: OnceLock<Effects> = OnceLock::new();
    EFFECTS.get_or_init(|| {
        let rows = table::rows!("nethack/spoiler/effects.tsv");
        let case = |at: usize| {
            let (row, mut outcomes) = (&rows[at], Vec::new());
            add_outcomes(&rows, at, &Condition::default(), "", &mut outcomes);
            let applies = Condition::parse(row.text(1));
            Case { applies, label: Parts::parse(row.text(2)), source: Parts::parse(row.text(3)), outcomes }
        };
        let mut cases = Vec::new();
        for (at, row) in rows.iter().enumerate() {
            if row.text(0).starts_with(|letter| letter != '@') {
                let mut case = case(at);
                case.applies.0.extend(Condition::parse(&row.text(0).replace(' ', "/")).0);
                cases.push(case);
            }
        }
        Effects {
            cases,
            otherwise: case(block(&rows, "@otherwise")),
            swallowed: case(block(&rows, "@swallowed")),
        }
    })
}

/// Where a block of outcomes that several cases share starts.
fn block(rows: &[Row], name: &str) -> usize {
    let at = rows.iter().position(|row| row.text(0) == name);
    debug_assert!(at.is_some(), "{name} is no block");
    at.unwrap_or(0)
}

fn add_outcomes(
    rows: &[Row],
    heading: usize,
    when: &Condition,
    chance: &'static str,
    list: &mut Vec<Outcome>,
) {
    for row in rows[heading + 1..].iter().take_while(|row| row.text(0).is_empty()) {
        let mut when = when.clone();
        when.0.extend(Condition::parse(row.text(1)).0);
        let chance = if chance.is_empty() { row.text(2) } else { chance };
        if row.text(3).starts_with('@') {
            add_outcomes(rows, block(rows, row.text(3)), &when, chance, list);
            continue;
        }
        let flag = |column| Some(row.text(column)).filter(|text| !text.is_empty()).map(Condition::parse);
        let (result, messages) = (Parts::parse(row.text(3)), Parts::parse(row.text(4)));
        list.push(Outcome { when, chance, result, messages, identifies: flag(5), angers: flag(6) });
    }
}

impl Situation<'_> {
    /// Everything that this wand may meet in this target; never empty.
    pub fn cases(&self) -> Vec<&'static Case> {
        let effects = effects();
        let cases: Vec<&Case> = effects.cases.iter().filter(|case| case.applies.holds(self.facts)).collect();
        if self.target.is_outside() && self.is("swallowed") && !self.is("nodir") {
            vec![&effects.swallowed]
        } else if cases.is_empty() {
            vec![&effects.otherwise]
        } else {
            cases
        }
    }

    /// The switches that make a difference to this wand and target.
    pub fn switches_that_matter(&self) -> Facts {
        let mut switches = if self.target.is_outside() && !self.is("nodir") { fact("swallowed") } else { 0 };
        for case in &effects().cases {
            let Some(deciding) = case.applies.depends_on(self.facts) else { continue };
            switches |= deciding;
            for outcome in &case.outcomes {
                let Some(deciding) = outcome.when.depends_on(self.facts) else { continue };
                switches |= deciding;
                for flag in [&outcome.identifies, &outcome.angers].into_iter().flatten() {
                    switches |= flag.depends_on(self.facts).unwrap_or(0);
                }
                for parts in [&outcome.result, &outcome.messages] {
                    for (condition, text) in &parts.0 {
                        let deciding = condition.depends_on(self.facts);
                        switches |= deciding.map_or(0, |deciding| deciding | self.switches_in_figures(text));
                    }
                }
            }
        }
        switches
    }
}

impl Case {
    /// The chance of each outcome.
    pub fn odds(&self, situation: &Situation) -> Vec<Chance> {
        let (mut undecided, mut odds) = (Chance::ALWAYS, Vec::new());
        for outcome in &self.outcomes {
            let applies = outcome.when.holds(situation.facts);
            let chance = if applies { situation.chance(outcome.chance) } else { Chance::NEVER };
            odds.push(undecided.and(chance));
            undecided = undecided.and(chance.opposite());
        }
        odds
    }

    /// The outcomes that can happen, and those that an open switch would bring.
    pub fn possibilities<'a>(&'a self, situation: &Situation<'a>) -> Vec<Possibility<'a>> {
        let mut possibilities = Vec::new();
        for (at, outcome) in self.outcomes.iter().enumerate() {
            if let Some((facts, needs)) = outcome.when.suppose(situation.facts, situation.open) {
                let situation = situation.given(facts);
                possibilities.push(Possibility {
                    outcome,
                    chance: self.odds(&situation)[at],
                    situation,
                    needs,
                });
            }
        }
        possibilities.retain(|possibility| possibility.chance.possible());
        possibilities
    }

    /// Whether it only says that the wand has nothing to do with the target.
    pub fn is_filler(&self) -> bool {
        self.source.0.is_empty()
    }
}
