//! An omitted depth, level or attribute is not a fact: the range that it leaves open.

use crate::answer::Spread;
use crate::link::{Fault, Param, Question};
use crate::nethack::casting::INT;
use crate::nethack::fight::Fight;
use crate::nethack::monster::Trait;
use crate::nethack::params::{DEPTH, XL};
use crate::nethack::setup::inputs::DEX;
use crate::odds::{Measure, Odds};

/// Each input, what to call it, and the ends of its plausible values other than its default.
static ENDS: [(&Param, &str, &[i32]); 4] = [
    (&DEPTH, "depth", &[50]),
    (&XL, "level", &[30]),
    (&INT, "Intelligence", &[8, 20]),
    (&DEX, "Dexterity", &[7, 18]),
];
/// Each end gets this share of the usual work limit.
const SHARE: u32 = 20;

/// Tries each missing input at its ends, then all the helpful ends and all the harmful ones.
pub fn spread(
    question: &Question,
    fight: &Fight,
    odds: &Odds,
    set_up: fn(&Question) -> Result<Fight, Fault>,
) -> Spread {
    let mut spread = Spread::none(odds);
    let cast = fight.zap.spell.is_some();
    // The hero's level also enters the resist rolls of these.
    let by_xl = fight
        .foes
        .iter()
        .any(|foe| foe.species.is(Trait::PlayerMonster) || foe.species.is(Trait::ExplodesOnDeath));
    let solve = |question: &Question, always: bool| {
        let other = set_up(question).ok()?;
        let changed = always || other.foes.iter().zip(&fight.foes).any(|(a, b)| a.level != b.level);
        let exact = odds.get("hero-killed").trials == 0;
        changed.then(|| if exact { other.measure(SHARE) } else { other.estimate(SHARE) })
    };
    // What the dead of a death ray had, and what anyone has left, decide nothing.
    let wounds = fight.foes.iter().any(|foe| foe.unresisted_damage().is_some());
    let telling =
        |measure: &Measure| measure.name != "hp-left" && (wounds || !measure.name.starts_with("damage"));
    let mut extremes = [(question.clone(), 0), (question.clone(), 0)];
    for (index, (param, name, ends)) in ENDS.iter().enumerate().take(if cast { 4 } else { 2 }) {
        for end in ends.iter().filter(|_| !question.has(param)) {
            let Some(there) = solve(&question.with(param, *end), index > 0 && (cast || by_xl)) else {
                continue;
            };
            let moved = |(a, b): (&Measure, &Measure)| telling(a) && (a.mean() - b.mean()).abs() > 1e-9;
            if !there.measures.iter().zip(&odds.measures).any(moved) {
                continue;
            }
            if spread.open.last().is_none_or(|last| last.1 != *name) {
                spread.open.push((param, name));
            }
            let (extreme, changes) =
                &mut extremes[usize::from(fight.successes(&there) > fight.successes(odds))];
            (*extreme, *changes) = (extreme.with(param, *end), *changes + 1);
            spread.variants.push(there);
        }
    }
    spread.variants.extend(
        extremes.iter().filter(|extreme| extreme.1 > 1).filter_map(|extreme| solve(&extreme.0, true)),
    );
    spread
}
