//! Advice against one monster in a line, which comes and strikes.

mod decision;
mod fray;
mod hazards;
mod line;
mod next_turn;
mod rows;
mod scenario;
mod stage;
mod weigh;

use crate::answer::{Answer, Error, Work};
use crate::nethack::fight::words;
use crate::text::format::capital;
use scenario::{Counting, Scenario};
use weigh::Ranking;

use zapwise_rules::nethack::advice::{Prospect, is_riskier};

pub use fray::Fray;

pub fn advise(fray: &Fray, answer: &mut Answer, work: &mut Work) -> Result<(), Error> {
    let mut solver = Counting { work, spent: 0 };
    let ranking = Ranking::new(fray, &mut solver)?;
    let walled = with_wall(fray, &ranking, &mut solver)?;
    answer.odds.work += solver.spent;

    let species = fray.monster().species;
    answer.title = format!("What to do about {}", words::a(&species)).into();
    answer.headline.subject = Some(words::subject(&species, capital(fray.whereabouts())));
    decision::decide(fray, &ranking, walled.as_ref(), answer);
    let advised = (!ranking.can_ignore(fray)).then(|| ranking.best());
    answer.headline.actions.extend(advised.and_then(|best| next_turn::action(fray, best)));
    rows::add_sections(fray, &ranking, answer);
    let combat = stage::combat(fray, &ranking)?;
    hazards::add(fray, &ranking, &combat, answer);
    stage::add(fray, advised, combat, answer, work)
}

/// The best action's prospect with a wall just behind the monster, if the link leaves room for one and it
/// would matter.
fn with_wall(fray: &Fray, ranking: &Ranking, solver: &mut Counting) -> Result<Option<Prospect>, Error> {
    let best = ranking.best();
    if !fray.may_rebound(best.play) {
        return Ok(None);
    }
    let (adviser, _) = fray.adviser(Scenario::Walled);
    let walled = adviser.prospect(&fray.means, best.play.action, solver)?;
    Ok(is_riskier(walled.danger, best.able().danger).then_some(walled))
}
