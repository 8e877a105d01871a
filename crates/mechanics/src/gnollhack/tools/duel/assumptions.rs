//! What a duel's odds assume.

use super::scenario::{
    AC, ACCURACY, ALIGNMENT, DEX, DISTANCE, GEAR, HERO_AC, HP, LEVEL, PACK, WALL, WALL_BEHIND,
};
use crate::answer::Answer;
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{self, DEFENCES, DEPTH, QUALITY, SKILL, WAND_STATUS, XL};
use crate::text::format;
use zapwise_rules::gnollhack::{Duel, DuelOdds, Effect, GearTable};

pub fn add(answer: &mut Answer, duel: &Duel, odds: &DuelOdds) {
    let Duel { attack, hero, .. } = duel;
    let is_wand = attack.wand.is_some();
    if attack.deals_damage() || duel.death_blast().is_some() {
        params::assume_difficulty(answer, duel.difficulty);
    }
    add_monster(answer, duel);
    add_places(answer, duel, odds);
    answer.assume(
        &SKILL,
        format!("{} {}", words(hero.skill), if is_wand { "with wands" } else { "in its school" }),
    );
    if duel.endangers_pack() && odds.hero.hit.possible() {
        let added = duel.pack_damage();
        let phrase = match added.max() {
            0 => "nothing in your pack that it destroys".into(),
            _ => format!(
                "your pack adds {} damage to a hit, on average",
                format::decimal(added.mean() * duel.difficulty.damage_multiplier(), 1)
            ),
        };
        answer.assume(&PACK, phrase);
    }
    if is_wand && attack.effect == Effect::Damage {
        answer.assume(&QUALITY, format!("a wand of {} quality", words(duel.quality)));
    }
    if is_wand {
        answer
            .assume(&WAND_STATUS, if duel.blessed { "the wand is blessed" } else { "the wand is uncursed" });
    }
    if !is_wand || attack.deals_damage() {
        answer.assume(&XL, format!("level {}", hero.xl));
    }
    if attack.effect == Effect::Turn {
        answer.assume(&ALIGNMENT, format!("you are {}", words(hero.alignment)));
    }
    if attack.is_ray() {
        answer.assume(&DEX, format!("Dexterity {}", hero.dexterity));
        if hero.accuracy != 0 {
            answer.assume(&ACCURACY, format!("{} to hit", format::signed(hero.accuracy)));
        }
    }
    if odds.hero.hit.possible() {
        if attack.is_ray() {
            answer.assume(&HERO_AC, format!("your AC {}", hero.ac));
        }
        match hero.defences.is_empty() {
            true => answer.assume(&DEFENCES, "you have no defence"),
            false => answer.assume(
                &DEFENCES,
                format!("you have {}", format::list(hero.defences.iter().map(words), "and")),
            ),
        }
    }
}

fn add_monster(answer: &mut Answer, duel: &Duel) {
    let Duel { attack, monster, .. } = duel;
    let level_matters = attack.goes_by_level(monster.hp);
    if attack.deals_damage() {
        answer.assume(
            &HP,
            monster.hp.map_or("its hit points are as rolled".into(), |hp| format!("it has {hp} HP")),
        );
    }
    if let Some(level) = monster.level.filter(|_| level_matters) {
        answer.assume(&LEVEL, format!("its level is {level}"));
    }
    if (level_matters && monster.level.is_none()) || duel.gear().is_some() {
        answer.assume(&DEPTH, format!("depth {}", duel.depth));
    }
    if GearTable::of(monster.species, duel.depth).is_some() {
        answer
            .assume(&GEAR, if duel.gear().is_some() { "it has its usual gear" } else { "it wears nothing" });
    }
    if let Some(ac) = monster.ac.filter(|_| attack.is_ray()) {
        answer.assume(&AC, format!("its AC is {ac}"));
    }
}

fn add_places(answer: &mut Answer, duel: &Duel, odds: &DuelOdds) {
    match duel.distance {
        1 => answer.assume(&DISTANCE, "it is next to you"),
        distance => answer.assume(&DISTANCE, format!("it is {distance} squares away")),
    }
    if !duel.attack.is_ray() {
        return;
    }
    let wall = match duel.wall {
        Some(wall) => format!("a wall at {wall}"),
        None if duel.could_rebound() => {
            format!("no wall within {} squares, as one can send the ray back", duel.attack.rebound_reach())
        }
        None => "no wall".into(),
    };
    answer.assume(&WALL, wall);
    if odds.hero.hit.possible() {
        answer.assume(
            &WALL_BEHIND,
            duel.wall_behind.map_or("no wall behind you".into(), |wall| format!("a wall {wall} behind you")),
        );
    }
}
