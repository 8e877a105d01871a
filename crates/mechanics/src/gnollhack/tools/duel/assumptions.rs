//! What a duel's odds assume.

use super::scenario::{AC, DEX, DISTANCE, HERO_AC, HP, WALL, WALL_BEHIND};
use crate::answer::Answer;
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{DEFENCES, DEPTH, DIFFICULTY, QUALITY, SKILL, XL};
use crate::text::format;
use zapwise_rules::gnollhack::{Duel, DuelOdds};

pub fn add(answer: &mut Answer, duel: &Duel, odds: &DuelOdds) {
    let Duel { attack, hero, monster, .. } = duel;
    let is_wand = attack.wand.is_some();
    if attack.deals_damage() {
        answer.assume(&DIFFICULTY, format!("{} difficulty", words(duel.difficulty)));
        answer.assume(
            &HP,
            monster.hp.map_or("its hit points are as rolled".into(), |hp| format!("it has {hp} HP")),
        );
        if monster.hp.is_none() {
            answer.assume(&DEPTH, format!("depth {}", duel.depth));
        }
    }
    add_places(answer, duel, odds);
    answer.assume(
        &SKILL,
        format!("{} {}", words(hero.skill), if is_wand { "with wands" } else { "in its school" }),
    );
    if is_wand && attack.deals_damage() {
        answer.assume(&QUALITY, format!("a wand of {} quality", words(duel.quality)));
    }
    if !is_wand || attack.deals_damage() {
        answer.assume(&XL, format!("level {}", hero.xl));
    }
    if attack.is_ray() {
        answer.assume(&DEX, format!("Dexterity {}", hero.dexterity));
        answer.assume(&AC, monster.ac.map_or("it wears nothing".into(), |ac| format!("its AC is {ac}")));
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
