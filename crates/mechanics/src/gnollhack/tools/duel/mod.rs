//! What `attack/` and `volley/` share: one duel, from its inputs to its answer.

mod assumptions;
mod hazards;
mod scenario;
mod scene;
mod solve;
mod verdict;
mod working;

pub use scenario::{Pool, Scenario};
pub use solve::Solved;

use crate::answer::{Answer, Error, Work};
use crate::gnollhack::params::SPELL;
use crate::param::Fault;
use zapwise_rules::gnollhack::Spell;

/// Refuses a spell that is no attack.
pub fn harmless(spell: &Spell) -> Fault {
    Fault::invalid(format!("{} neither harms nor heals by any roll that is modelled here", spell.slug))
        .about(SPELL.name)
}

impl Solved {
    /// All of its answer but the verdict.
    pub fn answer(&self, _scenario: &Scenario, work: &Work) -> Result<Answer, Error> {
        let odds = &self.spread.usual.odds;
        let fight = solve::prepare(&self.duel)?;
        let mut answer = Answer::measured(&odds.measures);
        answer.scene = Some(scene::of(&fight, self));
        answer.watch(fight, work);
        assumptions::add(&mut answer, &self.duel, odds);
        hazards::add(&mut answer, &self.duel, odds);
        working::add(&mut answer, &self.duel, odds);
        Ok(answer)
    }
}
