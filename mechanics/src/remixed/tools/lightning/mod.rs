//! Chain lightning on a board.

mod field;
mod inputs;
mod tables;

use super::risk;
use crate::answer::format::{self, often};
use crate::answer::{Answer, markup};
use crate::fill;
use crate::link::{Effort, Fault, Question, Tool};
use crate::odds::Chance;
use crate::remixed::chain::{self, Budget, Fight, Forecast, Routes};
use crate::remixed::damage::{KILLED_BY_BONES, bone_blast};
use crate::remixed::params::{ARMOUR, DEEPEST, DEPTH, HERO_HP, LEVEL, RING};
use crate::remixed::{Mob, Wand};
use field::Field;
use inputs::{BOARD, HERO, MOBS, TARGET, WATER};
use std::rc::Rc;

pub static TOOL: Tool = Tool {
    slug: "lightning",
    name: "Lightning",
    title: "Chain lightning",
    summary: "Lay out a Remixed Dungeon fight and see who the arc hits, who dies, and whether it comes back to you.",
    params: &[&BOARD, &MOBS, &LEVEL, &WATER, &TARGET, &HERO_HP, &HERO, &ARMOUR, &DEPTH, &RING],
    example: inputs::FIGHTS[0].1,
    offers,
    answer,
    ..Tool::CALCULATOR
};

fn offers(question: &Question, param: &str, _: &str) -> bool {
    let kinds = question.items(&MOBS);
    let mut mobs = kinds.iter().map(|entry| Mob::named(entry.split(':').next().unwrap_or_default()));
    match param {
        "hero-armour" => mobs.any(Mob::bursts),
        "depth" => mobs.any(|mob| mob.hp_per_depth() > 0),
        "hero" => question.has(&WATER),
        _ => true,
    }
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let field = Field::of(question)?;
    let fight = field.fight(field.target);
    let budget = if question.effort == Effort::Full { Budget::FULL } else { Budget::QUICK };
    let routes = Routes::explore(&fight, budget.stops);
    let forecast = Forecast::new(&fight, &routes, budget);
    let mut answer = Answer { odds: forecast.odds(&fight), ..Answer::default() };
    let estimated = answer.odds.measures.iter().any(|measure| measure.trials > 0);
    answer.pending = !budget.complete && (estimated || answer.odds.get("kills").outcomes.is_empty());
    assume(&mut answer, question, &field, &fight);
    answer.verdict = verdict(&mut answer, question, &field, &fight, &forecast);
    add_depth(&mut answer, question, &field, &fight, &routes);
    if estimated {
        let reason = if fight.may_burst() {
            "A skeleton's blast can change the arc's route"
        } else {
            "This crowd has too many routes to count"
        };
        let (trials, margin) = (format::count(budget.trials.into()), format::margin(budget.trials));
        answer.note(fill!(
            "{}, so figures marked ≈ are estimated from {} zaps, to {}.",
            reason,
            trials,
            margin
        ));
    }
    for (measure, title) in
        [("kills", "Mobs killed"), ("total-damage", "Damage to all mobs"), ("hits", "Length of the chain")]
    {
        answer.chart(measure, title);
    }
    field.draw(&mut answer, &fight, &forecast);
    for (measure, message) in
        [("hero-killed-by-bones", KILLED_BY_BONES), ("hero-killed", Wand::Lightning.death_message())]
    {
        let chance = answer.odds.chance(measure);
        answer.messages.extend(chance.possible().then(|| (message.into(), chance)));
    }
    explain(&mut answer, &fight);
    // The tables repeat the fight many times, which only a small one can do within a frame.
    if budget.complete || (!estimated && fight.creatures.len() <= 9 && !field.has_skeleton()) {
        tables::best_shot(&mut answer, question, &field, &fight);
        tables::by_level(&mut answer, question, &fight, &routes);
    } else {
        answer.pending = true;
    }
    answer.experiment = Some(Rc::new(fight));
    Ok(answer)
}

fn assume(answer: &mut Answer, question: &Question, field: &Field, fight: &Fight) {
    risk::assume_wand(answer, question);
    answer.assume(&TARGET, fill!("a clear shot at {}", field.target));
    if !question.has(&WATER) {
        answer.assume(&WATER, "dry ground");
    }
    if question.has(&HERO) {
        answer.assume(&HERO, "that you levitate");
    }
    answer.assume(&MOBS, "full health unless given");
    for at in reached(fight) {
        risk::name_special(answer, question, field.mob(at));
    }
}

/// The mobs that the arc can reach.
fn reached(fight: &Fight) -> Vec<usize> {
    let earliest = fight.earliest_hits();
    (1..earliest.len()).filter(|&at| earliest[at].is_some()).collect()
}

/// The hero's risk, then the kills.
fn verdict(
    answer: &mut Answer,
    question: &Question,
    field: &Field,
    fight: &Fight,
    forecast: &Forecast,
) -> String {
    let Some(first) = fight.first else {
        return match fight.creatures.len() {
            1 => "There is no mob on the board yet.",
            _ if field.target == field.board.hero() => {
                "Nothing happens, and no charge is spent: `You can't target yourself`"
            }
            _ => "The bolt [meets no one](!), and the charge is wasted.",
        }
        .into();
    };
    let hero = &forecast.fates[chain::HERO];
    let (hurt, damage) = (hero.takes(1), hero.lost("", i32::MAX));
    let mut text = if hurt.possible() || hurt.trials > 0 {
        let cause = if fight.may_burst() {
            "The arc or a skeleton's blast hurts"
        } else {
            "The arc comes back and hits"
        };
        fill!("{} you {}. {}", cause, often(hurt, markup::bad), risk::of_death(answer, question, &damage))
    } else {
        "The arc [cannot reach you](+).".into()
    };
    let foes = fight.creatures.iter().skip(1).filter(|creature| !creature.pet).count();
    let (kills, trials) = forecast.mean_kills(fight, false);
    if fight.creatures.len() == 2 {
        let dies = forecast.fates[first].takes(fight.creatures[first].hp);
        text += &fill!(" It kills the {} {}.", field.name(first), often(dies, markup::good));
    } else if kills == 0.0 && trials == 0 {
        text += " It [kills no enemy](*).";
    } else {
        text += &fill!(
            " It kills [{}](+) of {} on average.",
            tables::mean(kills, trials),
            format::plural(foes as i32, "mob")
        );
    }
    for (at, creature) in fight.creatures.iter().enumerate().filter(|creature| creature.1.pet) {
        let (hurt, dies): (Chance, Chance) =
            (forecast.fates[at].takes(1), forecast.fates[at].takes(creature.hp));
        if hurt.possible() {
            let (hurt, dies) = (often(hurt, markup::bad), often(dies, markup::bad));
            answer.hazard(fill!(
                "Your {} on {} is hurt {}, and dies {}.",
                field.name(at),
                creature.square,
                hurt,
                dies
            ));
        }
    }
    text
}

/// Some mobs' hit points grow with the depth.
fn add_depth(answer: &mut Answer, question: &Question, field: &Field, fight: &Fight, routes: &Routes) {
    if !reached(fight).iter().any(|&at| field.grows(at)) {
        return;
    }
    if question.has(&DEPTH) {
        return answer.assume(&DEPTH, fill!("depth {}", question.number(&DEPTH)));
    }
    answer.ask_for(&DEPTH);
    let Ok(deep) = Field::of(&question.with(&DEPTH, DEEPEST)) else { return };
    let deep = deep.fight(field.target);
    let (kills, trials) = Forecast::new(&deep, routes, Budget::ROW).mean_kills(&deep, false);
    let template = " That is at depth 1; at {} it kills [{}](*) on average: [give the depth](#depth).";
    answer.verdict += &fill!(template, DEEPEST, tables::mean(kills, trials));
}

fn explain(answer: &mut Answer, fight: &Fight) {
    let (level, (low, high)) = (fight.level, chain::first_strength(fight.level));
    answer.step("First strength", fill!("5 + {}/2 to 9 + {}", level, level), format::range(low, high));
    let means: Vec<String> =
        fight.strengths(5).iter().map(|strength| format::decimal(strength.mean(), 1)).collect();
    let working = fill!("from d to between d/2 and d − 1, ending at 0; on average {}…", means.join(", "));
    answer.step("Each jump", working, "weaker");
    answer.step(
        "Route",
        "to anyone not yet struck on the eight squares around, you and pets included",
        "even odds",
    );
    let earliest = fight.earliest_hits();
    let mut step = |label: &str, working: &str, result: &str, applies: &dyn Fn(&chain::Creature) -> bool| {
        let mut squares = Vec::new();
        for (creature, earliest) in fight.creatures.iter().zip(&earliest) {
            squares.extend((earliest.is_some() && applies(creature)).then(|| creature.square.to_string()));
        }
        if !squares.is_empty() {
            let squares = if squares.len() > 6 {
                fill!("{} squares", squares.len())
            } else {
                format::list(&squares, "and")
            };
            answer.step(label, fill!("on {}: {}", squares, working), result);
        }
    };
    step("Water", "more damage, but no stronger arc", "×2", &|creature| creature.wet());
    step("Flying", "above the water, unless stunned", "×1", &|creature| {
        creature.in_water && creature.flying
    });
    step("Resistance", "after any doubling; the arc keeps its strength", "0 to all", &|creature| {
        creature.resists
    });
    if fight.may_burst() {
        let blast = bone_blast(0);
        let working = "a dying skeleton hurts the four squares beside it before the next jump, less up to half their armour";
        step("Blast", working, &format::range(blast.min(), blast.max()), &|creature| creature.bursts);
    }
    answer.sources = "WandOfLightning.fx, WandOfLightning.hit, Ballistica.cast, Char.damage".into();
}
