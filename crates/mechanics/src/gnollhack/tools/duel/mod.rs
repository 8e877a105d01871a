//! What `attack/` and `volley/` share: one duel, from its inputs to its answer.

mod assumptions;
mod goal;
mod hazards;
mod headline;
mod scenario;
mod scene;
mod solve;
mod working;

pub use goal::Goal;
pub use scenario::{DISTANCE, Pool, Scenario};
pub use solve::{Solved, solve};

use crate::answer::{Answer, Error, Work};
use crate::gnollhack::params::SPELL;
use crate::gnollhack::{effect, facts};
use crate::param::Fault;
use zapwise_rules::gnollhack::fight::FightKey;
use zapwise_rules::gnollhack::{Attack, Spell};

/// Refuses a spell that is no attack.
pub fn harmless(spell: &Spell) -> Fault {
    Fault::invalid(format!(
        "{} has no odds to work out here. {} Its page says more",
        spell.name,
        effect::line(spell)
    ))
    .about(SPELL.name)
    .offer("about the spell", facts::spell_page(spell))
}

/// What one use of an attack is called.
pub fn attempt(attack: &Attack) -> &'static str {
    if attack.wand.is_some() { "zap" } else { "cast" }
}

impl Solved {
    pub fn answer(&self, work: &Work) -> Result<Answer, Error> {
        let Self { duel, spread, .. } = self;
        let odds = &spread.usual.odds;
        let fight = solve::prepare(duel)?;
        let mut answer = Answer::measured(&odds.measures);
        answer.scene = Some(scene::of(&fight, self));
        answer.watch(fight, work);
        answer.opening = (duel.casts > 1).then(|| format!("the first {}", attempt(duel.attack)));

        assumptions::add(&mut answer, duel, odds);
        hazards::add(&mut answer, duel, odds);
        working::add(&mut answer, duel, &self.defences, odds);
        if spread.open.is_empty() {
            working::add_formula(&mut answer, duel, &self.defences, odds);
        }
        answer.chart_damage(FightKey::Damage, "Damage to it", duel.monster.hp);
        answer.chart(FightKey::SleepTurns, "Turns asleep");
        answer.chart(FightKey::StoningTurns, "Turns until it is stone");
        answer.chart(FightKey::LevelsLost, "Levels that it loses");
        answer.chart_hero_damage(FightKey::HeroDamage, duel.hero.hp);
        spread.ask(&mut answer);
        headline::add(&mut answer, self);
        Ok(answer)
    }
}
