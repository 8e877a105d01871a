//! Advice in a room, where nobody moves: each zap in its best direction, and one try at each way out.

mod aimed;
mod decision;
mod options;
mod ways;

use super::input::Input;
use super::moves::Move;
use super::pack::Listed;
use super::standstill::{Choice, Solver};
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

/// `wands` has a choice for each of the pack.
pub fn advise(
    board: &Board,
    wands: Vec<Choice>,
    solver: &mut Solver,
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), Error> {
    let aim = |action, choice: Choice| Aimed {
        play: Move::new(action, board.pack, Some(choice.direction)),
        direction: choice.direction,
        outlook: choice.outlook,
    };
    let kit = board.input.kit(board.setting, board.pack);
    let mut zaps: Vec<Aimed> =
        wands.into_iter().enumerate().map(|(place, choice)| aim(Action::Zap(place), choice)).collect();
    for &(spell, craft) in &kit.spells {
        let choice = solver.weigh_spell(spell, craft, board.input.casts(spell, board.tries), work)?;
        zaps.push(aim(Action::Cast(spell, craft), choice));
    }
    let advice = Advice::new(board, zaps, ways::weigh(board, &kit, work)?);
    advice.add_sections(answer);
    decision::decide(&advice, &solver.open, answer, work)
}
