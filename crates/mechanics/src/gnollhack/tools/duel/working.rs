//! A duel's rolls, with this player's numbers in them.

use super::Goal;
use crate::answer::{Answer, Figure, Operator, Tone};
use crate::gnollhack::choices::words;

use crate::gnollhack::effect;
use crate::text::format::{self, percent};
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::fight::DefenceOdds;
use zapwise_rules::gnollhack::{Damage, Duel, DuelOdds, Effect, Form, Protection};

pub fn add(answer: &mut Answer, duel: &Duel, defences: &DefenceOdds, odds: &DuelOdds) {
    let (reach, source) = match duel.attack.form {
        Form::Ray => ("each square costs 1, a hit 2 more, a bounce 1 more", "zap.c:dobuzz, zap_hit"),
        Form::Blast | Form::Aimed | Form::Swarm => {
            ("it bursts over 3 by 3 squares, and never misses", "explode.c:explode")
        }
        Form::Circle => ("it never misses", "zap.c:zapnodir"),
        Form::Bolt | Form::Touch => ("it never misses", "zap.c:bhitm"),
    };
    let casting = if duel.supplies.is_some() { "; spell.c:spelleffects" } else { "" };
    answer.cite(format!("{source}; zap.c:get_spell_damage; uhitm.c:adjust_damage{casting}"));
    answer.step("Range", reach, format::bounds(&duel.attack.ranges()));
    add_chances(answer, duel, defences, odds);
    match duel.attack.effect {
        Effect::Sleep => add_mean(answer, "Turns asleep", duel.dice(), &[]),
        Effect::Damage => add_damage(answer, duel, odds),
        Effect::Turn => add_turning(answer, duel),
        Effect::NegateUndeath | Effect::BanishDemon => {
            let divisor = format::decimal(duel.difficulty.toughness(), 4);
            answer.step(
                "Damage",
                format!("its hit points or {}, whichever is more", duel.dice()),
                format!("÷ {divisor} for difficulty"),
            );
        }
        Effect::Drain => answer.step(
            "Damage",
            "one level's hit points, dealt twice; at level 0 it dies",
            duel.drain_dice(),
        ),
        Effect::HolyWord => {
            let rule = "killed if your level is over 10 higher, paralysed if over 5, blinded if higher, or else stunned";
            answer.step(format!("At its level {}", duel.monster_level()), rule, words(duel.word_effect()));
        }
        Effect::Kill | Effect::Petrify | Effect::Gaze => {}
    }
    if let Some(blast) = duel.death_blast() {
        answer.step(
            "Its explosion",
            format!("× {} for difficulty", format::decimal(duel.difficulty.damage_multiplier(), 4)),
            blast,
        );
    }
}

/// The chance of success as a product, where one pass of one attack decides it.
pub fn add_formula(answer: &mut Answer, duel: &Duel, defences: &DefenceOdds, odds: &DuelOdds) {
    let attack = duel.attack;
    let goal = Goal::of(attack);
    let success = goal.chance(odds);
    let is_one_pass = duel.casts == 1 && duel.supplies.is_none() && !(attack.is_ray() && duel.wall.is_some());
    let hits = defences.hit;
    let unsaved = defences.saves.opposite();
    let lands = hits.and(unsaved);
    if !is_one_pass || !success.possible() || success.is_estimate() || lands.certain() {
        return;
    }
    let enough = Chance::weigh(
        success.yes,
        if lands.yes - success.yes < 1e-12 { 0.0 } else { lands.yes - success.yes },
    );
    let factors = [
        ("It hits", hits),
        ("No save", unsaved),
        (if duel.gear().is_some() || !attack.deals_damage() { "It works" } else { "It is enough" }, enough),
    ];
    let factors = factors.into_iter().filter(|(_, chance)| !chance.certain()).collect_vec();
    if factors.len() < 2 {
        return;
    }
    for (at, (label, chance)) in factors.into_iter().enumerate() {
        answer.term((at > 0).then_some(Operator::Times), Figure::chance(label, chance, Tone::Neutral));
    }
    answer.term(Some(Operator::Equals), Figure::chance(goal.label(), success, Tone::Win));
}

fn add_chances(answer: &mut Answer, duel: &Duel, defences: &DefenceOdds, odds: &DuelOdds) {
    let Duel { attack, hero, monster, .. } = duel;
    if attack.is_ray() {
        let ac = match (monster.ac, duel.gear()) {
            (None, Some(gear)) => format!("{} on average", format::decimal(gear.mean_ac(), 1)),
            (ac, _) => ac.unwrap_or(monster.species.ac).to_string(),
        };
        let working = format!(
            "AC {ac}, {} for skill, Dexterity {}",
            format::signed(attack.aim(hero.skill)),
            hero.dexterity
        );
        answer.step("Each pass hits it", working, percent(defences.hit));
    }
    let by_gear = [
        ("It reflects", defences.reflects),
        ("It is immune", defences.immune),
        ("Armour takes the hit", defences.shielded),
    ];
    for (label, chance) in
        by_gear.into_iter().filter(|(_, chance)| chance.possible() && duel.gear().is_some())
    {
        answer.step(label, format!("as it is made at depth {}", duel.depth), percent(chance));
    }
    if let Some(save) = attack.save().filter(|_| defences.saves.possible()) {
        let by = effect::save_name(save);
        answer.step("It saves", format!("by its {by}, against your skill"), percent(defences.saves));
    }
    if defences.halves.possible() {
        answer.step("It halves the damage", "by its magic resistance", percent(defences.halves));
    }
    if attack.is_ray() && odds.hero.hit.possible() {
        answer.step("A pass hits you", format!("AC {}", hero.ac), percent(duel.ray_hits_hero()));
    }
}

fn add_turning(answer: &mut Answer, duel: &Duel) {
    let turning = duel.turning();
    let power = if duel.attack.wand.is_some() { "12, or 16 if blessed" } else { "your level" };
    let rule = format!(
        "5 × (15 + {power} − its level {}), less 25 for a demon and 50 if unique",
        duel.monster_level()
    );
    answer.step("Strength", rule, turning.strength);
    answer.step(
        "Overwhelms it",
        "strength − 100, if your level is high enough for its kind; it may resist",
        percent(turning.overwhelms),
    );
    answer.step(
        "Damage otherwise",
        "a d6 for each 15 of strength over 100; it flees unless it resists",
        turning.damage,
    );
}

fn add_damage(answer: &mut Answer, duel: &Duel, odds: &DuelOdds) {
    let species = duel.monster.species;
    if !duel.attack.spares(species) {
        let divisors = [
            (species.damage_divisor(duel.attack.element), "its nature"),
            (duel.difficulty.toughness(), "difficulty"),
        ];
        add_mean(answer, "Damage per hit", duel.dice(), &divisors);
    }
    let protection = duel.hero_protection();
    if odds.hero.hit.possible() && protection != Protection::All {
        add_mean(answer, "Damage to you", duel.dice_at_hero(), &[(protection.share().recip(), "resistance")]);
    }
    if duel.monster.hp.is_none() {
        let working = format!("level {}, Constitution {}", duel.monster_level(), species.constitution);
        answer.step("Its hit points", working, format::extent(&duel.monster_hp()));
    }
}

/// Adds the mean of some dice after their divisors, each of which has a reason.
fn add_mean(answer: &mut Answer, label: &str, dice: Damage, divisors: &[(f64, &str)]) {
    let mean = divisors.iter().fold(dice.mean(), |mean, (divisor, _)| mean / divisor);
    let applied = divisors.iter().filter(|&&(divisor, _)| divisor != 1.0);
    let reasons = applied
        .map(|&(divisor, reason)| format!(", divided by {} for {reason}", format::decimal(divisor, 4)))
        .join("");
    answer.step(label, format!("{dice}{reasons}"), format!("{} on average", format::decimal(mean, 1)));
}
