//! What a healing spell restores.

use crate::answer::{Answer, Error, Figure, Tone, Work, markup};
use crate::gnollhack::facts;
use crate::text::format;
use zapwise_odds::{Dist, PRODUCTS_PER_REPLAY};
use zapwise_rules::gnollhack::casting::CastKey;
use zapwise_rules::gnollhack::{Healing, Patient, Species, Spell, Trait};

pub fn answer(
    spell: &Spell,
    healing: &Healing,
    casts: i32,
    patient: Option<&Species>,
    work: &mut Work,
) -> Result<Answer, Error> {
    if let Some(species) = patient.filter(|species| !healing.works_on(species)) {
        return no_effect(spell, healing, species, work);
    }
    let width = (healing.dice.max() - healing.dice.min()) as u64 * casts as u64;
    // The last of the convolutions adds two halves.
    work.spend((width / 2).pow(2) / PRODUCTS_PER_REPLAY)?;
    let total = healing.dice.dist().times(casts);
    let whom = patient.map_or_else(|| patients(healing).into(), Species::the);
    let restored = format::extent(&total);
    let mean = format::decimal(healing.dice.mean() * f64::from(casts), 1);
    let mut answer = super::one_roll(CastKey::Healed, total, work)?;
    answer.title = format!("What {} restores", spell.name).into();
    facts::about_spell(&mut answer, spell, "attack");
    answer.decide(
        "Heal at once",
        [
            Figure::text("It restores", &restored, Tone::Win).note(format!("{mean} on average")),
            Figure::text("Cooldown", spell.cooldown, Tone::Neutral).note("turns between casts"),
        ],
    );
    let what =
        if casts == 1 { format::capital(spell.name) } else { format!("Cast {casts} times, {}", spell.name) };
    answer.say(format!("{what} restores {} hit points to {whom}.", markup::good(restored)));
    answer.say(match casts {
        1 => "It takes no turn.".into(),
        _ => format!("The cooldown spreads the casts over {} turns.", (casts - 1) * spell.cooldown),
    });
    answer.chart(CastKey::Healed, "Hit points restored");
    answer.step("Each cast", "the same at any skill, level or difficulty", healing.dice);
    answer.cite("zap.c:zapyourself, bhitm");
    Ok(answer)
}

fn patients(healing: &Healing) -> &'static str {
    match healing.heals {
        Patient::Living => "you or any living creature",
        Patient::Undead => "an undead creature",
    }
}

fn no_effect(spell: &Spell, healing: &Healing, species: &Species, work: &mut Work) -> Result<Answer, Error> {
    let mut answer = super::one_roll(CastKey::Healed, Dist::constant(0), work)?;
    answer.title = format!("{} on {}", format::capital(spell.name), species.the()).into();
    facts::about_spell(&mut answer, spell, "attack");
    answer.decide("Save your mana", [Figure::text("It restores", 0, Tone::Neutral)]);
    answer.say(format!("{} restores nothing to {}.", format::capital(spell.name), species.the()));
    answer.say(match healing.heals {
        Patient::Living if species.is(Trait::HurtByHealing) => "It does a little damage instead.",
        Patient::Living => "It works only on the living.",
        Patient::Undead => "It works only on the undead.",
    });
    answer.cite("zap.c:bhitm");
    Ok(answer)
}
