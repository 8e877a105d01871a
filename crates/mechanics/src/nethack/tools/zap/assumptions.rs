//! What the answer takes the monster and the walls to be.

use crate::answer::Answer;
use crate::nethack::fight::describe::wall_at_back;
use crate::nethack::fight::input::{DuelInput, FightInput, REBOUND_REACH};
use crate::nethack::fight::params::{
    AC, DAMAGE_TAKEN, DISTANCE, GEAR, Gear, HP, LEVEL, MR, SURVIVED, WALL, WALL_BEHIND, is_custom,
};
use crate::nethack::fight::words;
use crate::param::Choose;
use itertools::Itertools;

use zapwise_rules::nethack::fight::Combatant;
use zapwise_rules::nethack::{Form, Reflector};

pub fn add(input: &FightInput, duel: &DuelInput, monster: &Combatant, answer: &mut Answer) {
    let form = input.zap().form();
    if form != Form::Idle || monster.target.immunity().is_none() {
        assume_monster(input, duel, monster, answer);
        answer.assume(&DISTANCE, words::distance(duel.distance));
    }
    if form != Form::Ray {
        return;
    }
    if let Some(wall) = duel.wall {
        answer.assume(&WALL, format!("a wall at {wall}"));
    } else if duel.may_have_wall() {
        answer.assume(
            &WALL,
            format!("no wall within {REBOUND_REACH} squares (one nearer can send the ray back)"),
        );
    }
    if let Some(squares) = duel.wall_behind {
        answer.assume(&WALL_BEHIND, wall_at_back(squares));
    }
}

fn assume_monster(input: &FightInput, duel: &DuelInput, monster: &Combatant, answer: &mut Answer) {
    let target = &monster.target;
    let species = target.species();
    if duel.level.is_some() || input.hero.depth.is_given() || is_custom(species) {
        answer.assume(&LEVEL, format!("a level {} {}", target.monster().level, species.name));
    }
    if is_custom(species) {
        answer.assume(&AC, format!("AC {}", duel.ac.unwrap_or(species.ac)));
        answer.assume(&MR, format!("MR {}", species.mr));
    }
    if target.unresisted_damage().is_some() {
        answer.assume(&HP, duel.hp.map_or_else(|| "rolled hit points".into(), |hp| format!("{hp} HP")));
        if duel.damage_taken > 0 {
            answer.assume(&DAMAGE_TAKEN, format!("{} already lost", duel.damage_taken));
        } else if duel.hp.is_none() && duel.survived.is_empty() {
            answer.assume(&DAMAGE_TAKEN, "unhurt so far");
        }
    }
    if !duel.survived.is_empty() {
        let zaps = duel
            .survived
            .iter()
            .map(|(weapon, zaps)| format!("{} ×{zaps}", weapon.choice().label()))
            .join(", ");
        answer.assume(&SURVIVED, format!("it survived {zaps}"));
    }
    let armour_matters = target.outfits().len() > 1
        || target
            .outfits()
            .any(|outfit| outfit.reflector == Some(Reflector::Shield) || !outfit.ac_is_known());
    match input.gear {
        Gear::None => answer.assume(&GEAR, "no armour"),
        Gear::Usual if armour_matters => answer.assume(&GEAR, "its usual armour"),
        Gear::Usual => {}
    }
}
