//! What a healing spell restores.

use crate::answer::{Answer, Error, Work, markup};
use crate::text::format;
use zapwise_rules::gnollhack::casting::CastKey;
use zapwise_rules::gnollhack::{Healing, Patient, Spell};

pub fn answer(spell: &Spell, healing: &Healing, casts: i32, work: &mut Work) -> Result<Answer, Error> {
    let width = (healing.dice.max() - healing.dice.min()) as u64 * casts as u64;
    work.spend(width * width / 800)?;
    let total = healing.dice.dist().times(casts);
    let whom = match healing.heals {
        Patient::Living => "you or any living creature",
        Patient::Undead => "an undead creature",
    };
    let verdict = format!(
        "{} restores {} hit points to {whom}, {} on average, and takes no turn.",
        format::capital(spell.name),
        markup::good(format::extent(&total)),
        format::decimal(healing.dice.mean() * f64::from(casts), 1)
    );
    let mut answer = super::one_roll(CastKey::Healed, total, work)?;
    answer.say(verdict);
    answer.chart(CastKey::Healed, "Hit points restored");
    answer.step("Each cast", "the same at any skill, level or difficulty", healing.dice);
    answer.cite("zap.c:zapyourself, bhitm");
    Ok(answer)
}
