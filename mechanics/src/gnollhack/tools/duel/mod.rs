//! What `attack/` and `volley/` share: one fight, from its inputs to its answer.

mod caveats;
pub mod inputs;
mod scene;
pub mod setup;
pub mod verdict;
mod why;

use crate::answer::{Answer, Spread, Unknown};
use crate::gnollhack::fight::Fight;
use crate::gnollhack::params::{self, DIFFICULTY, XL};
use crate::gnollhack::volley::Volley;
use crate::link::{Effort, Question};
use crate::odds;
use inputs::{DEPTH, HP};
use std::rc::Rc;

/// The inputs that are not facts until they are given, and what to call each.
static UNKNOWNS: [Unknown; 3] = [(&DIFFICULTY, "difficulty"), (&DEPTH, "depth"), (&XL, "level")];
/// Their values at the ends of the range. Level raises your damage and its hit points alike, so
/// the last two try it the other way.
static ENDS: [[&str; 3]; 4] = [
    ["standard", "1", "1"],
    ["grand-master", "50", "50"],
    ["grand-master", "50", "1"],
    ["standard", "1", "50"],
];

/// Solves the volley that `set_up` makes, and fills in all of its answer but the verdict.
pub fn solve(
    answer: &mut Answer,
    question: &Question,
    set_up: &dyn Fn(&Question) -> Volley,
) -> (Rc<Volley>, Spread) {
    let volley = Rc::new(set_up(question));
    let (limit, trials) = if question.effort == Effort::Full { (600_000, 20_000) } else { (10_000, 300) };
    answer.odds = odds::measure_within(&*volley, limit, trials);
    let events = answer.watch(question, volley.clone());
    answer.scene.insert(scene::of(&volley.fight)).mark(&events);

    let (open, mut spread) = (open_inputs(answer, question, &volley.fight), Spread::none(&answer.odds));
    for (unknown, &open) in UNKNOWNS.iter().zip(&open) {
        if open {
            spread.open.push(*unknown);
        }
    }
    if !spread.open.is_empty() && question.effort > Effort::Glance {
        for values in &ENDS[..if open[2] { 4 } else { 2 }] {
            let mut end = question.clone();
            for at in (0..3).filter(|&at| open[at]) {
                end.link.set(UNKNOWNS[at].0.name, values[at]);
            }
            spread.variants.push(odds::measure_within(&set_up(&end), limit / 4, trials / 4));
        }
    }
    answer.pending |= question.effort == Effort::Quick
        && spread.variants.iter().any(|odds| odds.get("hero-hit").trials > 0);
    caveats::assume(answer, question, &volley.fight);
    caveats::warn(answer, &volley.fight);
    why::explain(answer, question, &volley.fight);
    (volley, spread)
}

/// Which of the [`UNKNOWNS`] matter here and were not given.
fn open_inputs(answer: &Answer, question: &Question, fight: &Fight) -> [bool; 3] {
    let harms = fight.attack.element.deals_damage();
    let wounds = harms && answer.odds.possible("damage");
    let rolled = wounds && !question.has(&HP);
    let grows = harms && !fight.attack.is_wand() && params::skill(question).rank() > 0;
    [
        wounds && !question.has(&DIFFICULTY),
        rolled && !question.has(&DEPTH),
        (rolled || grows) && !question.has(&XL),
    ]
}
