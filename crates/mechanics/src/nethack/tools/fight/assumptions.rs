//! What the answer takes the two of them, and the corridor, to be.

use super::input::Input;
use crate::answer::Answer;
use crate::nethack::combat::input::CARRIES;
use crate::nethack::combat::words;
use crate::nethack::fight::describe::wall_at_back;
use crate::nethack::fight::params::{GEAR, HP, LEVEL, MONSTER, WALL_BEHIND};
use crate::nethack::melee::TO_HIT;
use crate::nethack::params::{HERO, MAX_HP, MC};
use crate::param::Choose;
use crate::text::format::{signed, whole_percent};
use itertools::Itertools;
use zapwise_rules::nethack::combat::{Carries, Combat};
use zapwise_rules::nethack::{AttackKind, DamageType, Manner, Property};

pub fn add(input: &Input, combat: &Combat, answer: &mut Answer) {
    let setting = &input.setting;
    let duel = &setting.duel;
    let species = input.species();
    let hero = combat.hero();
    if duel.level.is_some() || setting.hero.depth.is_given() {
        answer.assume(&LEVEL, format!("a level {} {}", combat.monster().level, species.name));
    }
    let wounds =
        if duel.damage_taken > 0 || !duel.survived.is_empty() { "already wounded" } else { "unhurt" };
    answer.assume(
        &HP,
        duel.hp.map_or_else(|| format!("rolled hit points, {wounds}"), |hp| format!("{hp} HP, {wounds}")),
    );
    words::assume_corridor(duel, answer);
    if let Some(squares) = duel.wall_behind {
        answer.assume(&WALL_BEHIND, wall_at_back(squares));
    }
    if combat.is_armed() {
        answer.assume(&GEAR, "its usual weapons, all +0");
    }
    if setting.fighter.carries == Carries::None
        && species.manners(setting.version).contains(Manner::UsesItems)
    {
        answer.assume(&CARRIES, "no wands or potions");
    } else if combat.attack_wand().possible() {
        answer
            .assume(&CARRIES, format!("an attack wand {} of the time", whole_percent(combat.attack_wand())));
    }

    if !hero.has(Property::Fast) && hero.properties.burden() == 0 {
        answer.assume(&HERO, "normal speed");
    }
    let resistances = species.active_attacks().filter_map(|attack| Property::against_damage(attack.damage));
    for property in resistances.unique().filter(|&property| !hero.has(property)) {
        answer.assume(&HERO, format!("no {}", property.choice().label()));
    }
    let is_touch = |kind| {
        !matches!(kind, AttackKind::Breath | AttackKind::Spit | AttackKind::Engulf | AttackKind::Explode)
    };
    if species
        .active_attacks()
        .any(|attack| is_touch(attack.kind) && Property::against_damage(attack.damage).is_some())
    {
        answer.assume(&MC, format!("magic cancellation {}", setting.fighter.mc));
    }
    if setting.hero.hp.is_given() && setting.fighter.max_hp.is_none() {
        answer.assume(&MAX_HP, "you are at full health");
    }
    if let Some(melee) = setting.melee() {
        answer.assume(&TO_HIT, format!("{} to hit", signed(melee.to_hit)));
    }
    let pins = species.active_attacks().filter_map(|attack| match attack.damage {
        DamageType::StealGold => Some("you carry more gold than it does"),
        DamageType::Curse => Some("it is day, so its claw steals no intrinsic"),
        DamageType::Heal => Some("you wear or wield something"),
        _ => None,
    });
    pins.for_each(|pin| answer.assume(&MONSTER, pin));
}
