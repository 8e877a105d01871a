//! The hero zaps one monster.

use crate::answer::format;
use crate::answer::{Answer, markup};
use crate::fill;
use crate::link::{Effort, Fault, Question, Tool};
use crate::nethack::Wand;
use crate::nethack::casting::{INT, ROLE, SKILL, WEARING, WIELDING, WIS};
use crate::nethack::dice::{BOUNCE_COST, RAY_RANGE};
use crate::nethack::explain::unset;
use crate::nethack::explain::{self, danger, outcome};
use crate::nethack::fight::{Fight, Form};
use crate::nethack::params::{DEPTH, HERO, HERO_AC, HERO_HP, Property, XL};
use crate::nethack::setup::duel;
use crate::nethack::setup::inputs::*;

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
    example: "wand=fire&monster=troll&level=7&hp=30&distance=2&wall=3&hero-hp=25",
    offers,
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let fight = duel::fight(question)?;
    let mut answer = Answer { odds: fight.measure(1), ..Answer::default() };
    if question.effort == Effort::Glance {
        return Ok(answer);
    }
    let spread = unset::spread(question, &fight, &answer.odds, duel::fight);
    let outcome = outcome::sentence(&fight, &answer.odds, &spread, question.number(&DISTANCE));
    chart_monster(&fight, &mut answer);
    danger::verdict(question, &fight, &spread, &outcome, &mut answer);
    assume(question, &fight, &mut answer);
    explain::describe(question, &fight, duel::scene(question, &fight), &mut answer);
    spread.ask(&mut answer);
    offer_next_zap(question, &fight, &mut answer);
    Ok(answer)
}

pub(super) fn chart_monster(fight: &Fight, answer: &mut Answer) {
    let name = fight.foes[0].title();
    let (damage, killed) = (answer.odds.get("damage"), answer.odds.chance("killed"));
    let (most, outright) = (damage.max(), fight.foes[0].unresisted_damage().is_none());
    let hp_known =
        fight.foes[0].outfits.iter().all(|outfit| outfit.hp.dist().min() == outfit.hp.dist().max());
    if !outright {
        if let Some(chart) = answer.chart("damage", &["Damage to ", &name].concat()) {
            chart.threshold = (hp_known && killed.possible()).then(|| (most, fill!("{} kills it", most)));
        }
        if !hp_known && most > 0 {
            answer.chart("hp-left", "Its hit points afterwards");
        }
    }
    answer.chart("sleep-turns", "Turns it sleeps");
    answer.chart("blind-turns", "Turns it is blind");
}

fn assume(question: &Question, fight: &Fight, answer: &mut Answer) {
    let (foe, distance) = (&fight.foes[0], question.number(&DISTANCE));
    if fight.zap.form == Form::Idle {
        return;
    }
    if question.has(&LEVEL) || question.has(&DEPTH) || foe.species.slug == CUSTOM.slug {
        answer.assume(&LEVEL, fill!("a level {} {}", foe.level, foe.species.name));
    }
    if foe.species.slug == CUSTOM.slug {
        answer.assume(&AC, fill!("AC {}", foe.outfits[0].ac.min()));
        answer.assume(&MR, fill!("MR {}", foe.species.mr));
    }
    if foe.unresisted_damage().is_some() {
        answer
            .assume(&HP, question.optional(&HP).map_or("rolled hit points".into(), |hp| fill!("{} HP", hp)));
        if question.has(&DAMAGE_TAKEN) {
            answer.assume(&DAMAGE_TAKEN, fill!("{} already lost", question.text(&DAMAGE_TAKEN)));
        } else if !question.has(&SURVIVED) && !question.has(&HP) {
            answer.assume(&DAMAGE_TAKEN, "unhurt so far");
        }
    }
    if question.has(&SURVIVED) {
        answer.assume(
            &SURVIVED,
            ["it survived ", &question.text(&SURVIVED).replace(':', " ×").replace(',', ", ")].concat(),
        );
    }
    if foe.outfits.len() > 1
        || foe.outfits.iter().any(|outfit| outfit.mirror == "shield" || outfit.ac.min() < outfit.ac.max())
    {
        answer.assume(&GEAR, "its usual armour");
    } else if question.has(&GEAR) {
        answer.assume(&GEAR, "no armour");
    }
    answer.assume(
        &DISTANCE,
        if distance == 1 { "next to you".into() } else { fill!("{} squares away", distance) },
    );
    if fight.zap.form == Form::Ray {
        match question.optional(&WALL) {
            Some(wall) => answer.assume(&WALL, fill!("a wall at {}", wall)),
            None if distance < REBOUND_REACH => {
                answer.assume(
                    &WALL,
                    fill!("no wall within {} squares (one nearer can send the ray back)", REBOUND_REACH),
                );
                let (hero, wand) = (&fight.hero, fight.zap.wand);
                let safe = hero.resists(wand) || hero.has(Property::Reflection);
                if wand == Wand::Death && !safe && !answer.odds.chance("hero-killed").possible() {
                    answer.verdict += " A [wall behind it](#wall) can send the ray back and [kill you](!).";
                }
            }
            None => {}
        }
        if let Some(wall) = question.optional(&WALL_BEHIND) {
            answer.assume(&WALL_BEHIND, fill!("a wall {} behind you", format::plural(wall, "square")));
        }
    }
}

/// A button that adds these zaps to those it has survived.
fn offer_next_zap(question: &Question, fight: &Fight, answer: &mut Answer) {
    let (killed, hurt) = (answer.odds.chance("killed"), answer.odds.chance("damage"));
    let Some(weapon) = fight.zap.survived_as().filter(|_| hurt.possible() && !killed.certain()) else {
        return;
    };
    let mut entries: Vec<String> = question.items(&SURVIVED).into_iter().map(String::from).collect();
    let earlier = entries.last().and_then(|last| last.strip_prefix(weapon)?.strip_prefix(':')?.parse().ok());
    let earlier: u32 =
        earlier.filter(|count| count + fight.zaps <= 50).inspect(|_| drop(entries.pop())).unwrap_or(0);
    entries.push(fill!("{}:{}", weapon, earlier + fight.zaps));
    answer.note(markup::link(
        "It survived: odds for the next zap",
        ["?survived=", &entries.join(",")].concat(),
    ));
}
