//! From a question to a fight.

use super::inputs::{self, *};
use crate::answer::corridor;
use crate::fill;
use crate::gnollhack::attack::{self, Attack, Damage, Element, Form, Quality};
use crate::gnollhack::fight::{Fight, Hero, Target};
use crate::gnollhack::monster::{Species, Trait};
use crate::gnollhack::params::{self, SPELL, XL};
use crate::gnollhack::spell::Skill;
use crate::gnollhack::words;
use crate::link::{Fault, Question};
use crate::odds::{Attrition, Chance, Dist, Roll};

/// The most times that one ray can hit one creature.
const MOST_HITS: i32 = 4;

/// The question's spell or wand, unless it lacks something that a fight needs.
pub fn check(question: &Question) -> Result<&'static Attack, Fault> {
    let Some(attack) = inputs::attack(question) else {
        let unfit = "{} neither harms nor heals by any roll that is modelled here";
        let cause = if question.has(&SPELL) { unfit } else { "give a spell or a wand" };
        return Err(Fault::new(&SPELL, fill!(cause, question.text(&SPELL))));
    };
    if attack.form != Form::Heal {
        if !question.has(&MONSTER) {
            return Err(Fault::new(&MONSTER, "this is needed"));
        }
        corridor::check_wall(question, &WALL, question.number(&DISTANCE), "monster")?;
    }
    Ok(attack)
}

/// Its dice against a monster, or against the hero, at whom a wand works as if unskilled.
pub fn dice(question: &Question, attack: &Attack, at_hero: bool) -> Damage {
    let skill = if at_hero && attack.is_wand() { Skill::Unskilled } else { params::skill(question) };
    attack.damage(skill, question.number(&XL), Quality::from_slug(question.text(&QUALITY)))
}

/// What the hero's defences divide damage by; `None` if they stop the attack altogether.
pub fn protection(question: &Question, element: Element) -> Option<f64> {
    let mut divisor = 1.0;
    for defence in &question.items(&HERO) {
        if defence.contains(element.slug()) {
            if defence.ends_with("immunity") || !element.deals_damage() {
                return None;
            }
            divisor = if defence.starts_with("improved") { 4.0 } else { 2.0 };
        }
    }
    Some(divisor)
}

/// The level that the monster is made with.
pub fn level(question: &Question, species: &Species) -> i32 {
    species.level_at(question.number(&DEPTH), question.number(&XL))
}

/// The fight of a question that has passed [`check`].
pub fn fight(question: &Question, attack: &'static Attack, casts: i32) -> Fight {
    let mut sleep = vec![Roll::constant(0)];
    if attack.element == Element::Sleep {
        let turns = dice(question, attack, false).dist();
        for hits in 0..casts * MOST_HITS {
            sleep.push(turns.highest_of(hits + 1).into());
        }
    }
    let behind = question.optional(&WALL_BEHIND);
    Fight {
        attack,
        casts,
        target: target(question, attack),
        hero: hero(question, attack),
        wall: question.optional(&WALL),
        back_wall: behind.map(|behind| -behind),
        origin: behind.filter(|&behind| behind <= attack.range).unwrap_or(1),
        sleep,
        messages: words::on_monster(attack),
    }
}

fn target(question: &Question, attack: &Attack) -> Target {
    let (species, skill) = (Species::named(question.text(&MONSTER)), params::skill(question));
    let hp = match question.optional(&HP) {
        Some(hp) => Dist::constant(hp),
        None => species.hit_points(level(question, species)),
    };
    let divisor = params::difficulty(question).toughness() * species.resilience(attack.element);
    let ac = question.optional(&AC).unwrap_or(species.ac);
    let hit = |ac| attack::ray_hits(ac, attack.aim(skill), question.number(&DEX));
    Target {
        species,
        distance: question.number(&DISTANCE),
        body: Attrition::new(hp, dice(question, attack, false).dist(), divisor, attack.halved_by(species)),
        ac,
        hit: [hit(ac), hit(ac + species.dodge)],
        reflects: species.is(Trait::Reflects) || question.flag(&REFLECTS),
        spared: attack.spares(species),
        saves: Chance::of(attack.saving_throw(species, skill).1, 100),
    }
}

fn hero(question: &Question, attack: &Attack) -> Hero {
    let (hp, protection) = (Dist::constant(params::hero_hp(question)), protection(question, attack.element));
    Hero {
        body: Attrition::new(
            hp,
            dice(question, attack, true).dist(),
            protection.unwrap_or(1.0),
            Chance::NEVER,
        ),
        hit: attack::ray_hits(question.number(&HERO_AC), 0, 10),
        reflects: question.lists(&HERO, "reflection"),
        spared: protection.is_none(),
        armour: u8::from(question.lists(&HERO, "shield")) + u8::from(question.lists(&HERO, "suit")),
    }
}
