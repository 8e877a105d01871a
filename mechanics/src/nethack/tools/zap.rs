//! The hero zaps one monster.

use crate::answer::Answer;
use crate::link::{Effort, Fault, Question, Tool};
use crate::nethack::Wand;
use crate::nethack::casting::{INT, ROLE, SKILL, WEARING, WIELDING, WIS};
use crate::nethack::dice::{BOUNCE_COST, RAY_RANGE};
use crate::nethack::explain::inputs::{self, restate};
use crate::nethack::explain::unset;
use crate::nethack::explain::{self, danger, outcome};
use crate::nethack::fight::{Fight, Foe, Form};
use crate::nethack::params::{DEPTH, HERO, HERO_AC, HERO_HP, Property, XL};
use crate::nethack::setup::duel;
use crate::nethack::setup::inputs::*;
use crate::{fill, pieces};

/// The farthest wall from which a ray can get back to the hero.
const REBOUND_REACH: i32 = (RAY_RANGE.high - BOUNCE_COST) / 2;

pub static TOOL: Tool = Tool {
    slug: "zap",
    name: "Zap",
    title: "Zap a monster",
    summary: "Exact odds that a wand or attack spell kills or stops a monster, and that the ray comes back at you.",
    params: &[
        &WAND,
        &SPELL,
        &MONSTER,
        &LEVEL,
        &HP,
        &DISTANCE,
        &WALL,
        &WALL_BEHIND,
        &ZAPS,
        &DEPTH,
        &XL,
        &HERO_HP,
        &HERO_AC.advanced(),
        &INT,
        &DEX,
        &SKILL,
        &ROLE,
        &WIS,
        &WEARING.advanced(),
        &WIELDING.advanced(),
        &HERO,
        &MONSTER_HAS,
        &AC,
        &MR,
        &GEAR,
        &DAMAGE_TAKEN,
        &SURVIVED,
    ],
    example: "wand=fire&monster=troll",
    offers,
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let fight = duel::fight(question)?;
    let mut answer = Answer::measured(fight.measure(1));
    if question.effort == Effort::Glance {
        return Ok(answer);
    }
    let spread = unset::spread(question, &fight, &answer.odds, duel::fight);
    let outcome = outcome::sentence(&fight, &answer.odds, &spread, question.number(&DISTANCE));
    chart_monster(&fight, &mut answer);
    danger::verdict(question, &fight, &spread, &outcome, &mut answer);
    if fight.zap.form != Form::Idle {
        assume_monster(question, &fight.foes[0], &mut answer);
        restate(question, &mut answer, &DISTANCE, "{} squares away", "next to you");
    }
    if fight.zap.form == Form::Ray {
        assume_walls(question, &fight, &mut answer);
    }
    explain::describe(question, &fight, duel::scene(question, &fight), &mut answer);
    spread.ask(&mut answer);
    offer_next_zap(question, &fight, &mut answer);
    Ok(answer)
}

pub(super) fn chart_monster(fight: &Fight, answer: &mut Answer) {
    let (foe, most) = (&fight.foes[0], answer.odds.get("damage").max());
    if foe.unresisted_damage().is_some() {
        let hp_known = foe.outfits.iter().all(|outfit| outfit.hp.dist().min() == outfit.hp.dist().max());
        let deadly = hp_known && answer.odds.chance("killed").possible();
        answer.chart_damage("damage", &fill!("Damage to {}", foe), deadly.then_some(most));
        if !hp_known && most > 0 {
            answer.chart("hp-left", "Its hit points afterwards");
        }
    }
    answer.chart("sleep-turns", "Turns it sleeps");
    answer.chart("blind-turns", "Turns it is blind");
}

fn assume_monster(question: &Question, foe: &Foe, answer: &mut Answer) {
    let custom = foe.species.slug == CUSTOM.slug;
    if question.has(&LEVEL) || question.has(&DEPTH) || custom {
        answer.assume(&LEVEL, fill!("a level {} {}", foe.level, foe.species.name));
    }
    if custom {
        restate(question, answer, &AC, "AC {}", "AC 10");
        restate(question, answer, &MR, "MR {}", "MR 0");
    }
    if foe.unresisted_damage().is_some() {
        let known = question.has(&SURVIVED) || question.has(&HP);
        restate(question, answer, &HP, "{} HP", "rolled hit points");
        restate(question, answer, &DAMAGE_TAKEN, "{} already lost", if known { "" } else { "unhurt so far" });
    }
    if question.has(&SURVIVED) {
        let zaps = question.items(&SURVIVED).join(", ");
        answer.assume(&SURVIVED, fill!("it survived {}", zaps.replace(':', " ×")));
    }
    let geared = foe.outfits.len() > 1
        || foe.outfits.iter().any(|outfit| outfit.mirror == "shield" || outfit.ac.min() < outfit.ac.max());
    restate(question, answer, &GEAR, "no armour", if geared { "its usual armour" } else { "" });
}

fn assume_walls(question: &Question, fight: &Fight, answer: &mut Answer) {
    restate(question, answer, &WALL, "a wall at {}", "");
    if !question.has(&WALL) && question.number(&DISTANCE) < REBOUND_REACH {
        answer.assume(
            &WALL,
            fill!("no wall within {} squares (one nearer can send the ray back)", REBOUND_REACH),
        );
        let (hero, wand) = (&fight.hero, fight.zap.wand);
        let safe = hero.resists(wand) || hero.has(Property::Reflection);
        if wand == Wand::Death && !safe && !answer.odds.chance("hero-killed").possible() {
            answer.say("A [wall behind it](#wall) can send the ray back and [kill you](!).");
        }
    }
    inputs::restate_wall_behind(question, answer, "");
}

/// A button that adds these zaps to those it has survived.
fn offer_next_zap(question: &Question, fight: &Fight, answer: &mut Answer) {
    let wounds = answer.odds.chance("damage").possible() && !answer.odds.chance("killed").certain();
    let Some(weapon) = fight.zap.survived_as().filter(|_| wounds) else { return };
    let (mut earlier, mut count) = (question.items(&SURVIVED), fight.zaps as i32);
    let (last, before) = pieces::cut(earlier.last().unwrap_or(&""), ':');
    let total = count + before.parse().unwrap_or(0);
    if last == weapon && total <= MOST_ZAPS {
        earlier.pop();
        count = total;
    }
    earlier.push(weapon);
    answer.note(fill!("[It survived: odds for the next zap](?survived={}:{})", earlier.join(","), count));
}
