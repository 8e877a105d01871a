//! Advice in a room, where nobody moves: each zap in its best direction, and one try at each way out.

mod aimed;
mod decision;
mod options;
mod ways;

use super::input::Input;
use super::moves::Move;
use super::pack::Listed;
use super::standstill::{BestAim, Solver};
use crate::answer::{Answer, Error, Work};
use crate::nethack::fight::input::FightInput;
use aimed::Aimed;
use options::Advice;
use zapwise_rules::nethack::advice::Action;
use zapwise_rules::nethack::fight::Fight;

/// A board, with what each wand of the pack does on it.
pub struct Board<'a> {
    pub input: &'a Input,
    pub setting: &'a FightInput,
    /// With a wand that does nothing.
    pub fight: &'a Fight,
    pub pack: &'a [Listed],
    pub tries: i32,
}

/// `wands` has the best aim of each of the pack.
pub fn advise(
    board: &Board,
    wands: Vec<BestAim>,
    solver: &mut Solver,
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), Error> {
    let aim = |action, best: BestAim| Aimed {
        play: Move::new(action, board.pack, Some(best.direction)),
        direction: best.direction,
        outlook: best.outlook,
    };
    let means = board.input.means(board.setting.hero, board.pack);
    let mut zaps: Vec<Aimed> =
        wands.into_iter().enumerate().map(|(place, best)| aim(Action::Zap(place), best)).collect();
    for &(spell, craft) in &means.spells {
        let best = solver.weigh_spell(spell, craft, board.input.casts(spell, board.tries), work)?;
        zaps.push(aim(Action::Cast(spell, craft), best));
    }
    let advice = Advice::new(board, zaps, ways::weigh(board, &means, work)?);
    advice.add_sections(answer);
    decision::decide(&advice, &solver.open, answer, work)
}
