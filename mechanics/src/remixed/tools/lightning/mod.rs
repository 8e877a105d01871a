//! Chain lightning on a board.

mod field;
mod inputs;
mod tables;
mod verdict;
mod why;

use super::risk;
use crate::answer::{Answer, format};
use crate::link::{Effort, Fault, Question, Tool};
use crate::remixed::chain::{Budget, Fight, Forecast, Routes};
use crate::remixed::damage::KILLED_BY_BONES;
use crate::remixed::params::{ARMOUR, DEPTH, HERO_HP, LEVEL, RING};
use crate::remixed::{Mob, Wand};
use crate::{fill, pieces};
use inputs::{BOARD, HERO, MOBS, TARGET, WATER};
use std::rc::Rc;

/// The most creatures whose tables, which repeat the fight many times, fit in a quick answer.
const SMALL_FIGHT: usize = 9;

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
    let matters_to = |entry: &&str| {
        let mob = Mob::named(pieces::cut(entry, ':').0);
        if param == DEPTH.name { mob.hp_per_depth() > 0 } else { mob.bursts() }
    };
    match param {
        "hero-armour" | "depth" => question.items(&MOBS).iter().any(matters_to),
        "hero" => question.has(&WATER),
        _ => true,
    }
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let mut fight = field::fight(question)?;
    let mut answer = Answer::blank();
    write(&mut answer, question, &mut fight);
    answer.experiment = Some(Rc::new(fight));
    Ok(answer)
}

fn write(answer: &mut Answer, question: &Question, fight: &mut Fight) {
    let budget = if question.effort == Effort::Full { &Budget::FULL } else { &Budget::QUICK };
    let routes = Routes::explore(fight, budget.stops);
    let forecast = Forecast::new(fight, &routes, budget);
    answer.odds = forecast.odds(fight);
    let estimated = answer.odds.measures.iter().any(|measure| measure.trials > 0);
    let grows = assume(answer, question, fight);
    verdict::write(answer, question, fight, &forecast);
    if grows {
        verdict::add_depth(answer, question, &routes);
    }
    if estimated {
        note_estimate(answer, fight, budget.trials);
    }
    answer.chart("kills", "Mobs killed");
    answer.chart("total-damage", "Damage to all mobs");
    answer.chart("hits", "Length of the chain");
    field::draw(answer, question, fight, &forecast);
    tell(answer, "hero-killed-by-bones", KILLED_BY_BONES);
    tell(answer, "hero-killed", Wand::Lightning.death_message());
    why::explain(answer, fight);

    let whole = !estimated && !answer.odds.get("kills").outcomes.is_empty();
    let small =
        fight.creatures.len() <= SMALL_FIGHT && !fight.creatures.iter().any(|creature| creature.bursts);
    answer.pending = !(budget.complete || (whole && small));
    if !answer.pending {
        tables::best_shot(answer, question, fight);
        if fight.first.is_some() {
            tables::by_level(answer, question, fight, &routes);
        }
    }
}

/// Returns whether the hit points of a mob within reach depend on the depth.
fn assume(answer: &mut Answer, question: &Question, fight: &Fight) -> bool {
    risk::assume_wand(answer, question);
    answer.assume(&TARGET, fill!("a clear shot at {}", fight.target));
    if !question.has(&WATER) {
        answer.assume(&WATER, "dry ground");
    }
    if question.has(&HERO) {
        answer.assume(&HERO, "that you levitate");
    }
    answer.assume(&MOBS, "full health unless given");
    let mut grows = false;
    for (at, creature) in fight.creatures.iter().enumerate() {
        if let Some(mob) = creature.mob.filter(|_| fight.reaches(at)) {
            risk::name_special(answer, question, mob);
            grows |= creature.grows;
        }
    }
    grows
}

fn note_estimate(answer: &mut Answer, fight: &Fight, trials: u32) {
    let reason = if fight.may_burst() {
        "A skeleton's blast can change the arc's route"
    } else {
        "This crowd has too many routes to count"
    };
    let template = "{}, so figures marked ≈ are estimated from {} zaps, to {}.";
    answer.note(fill!(template, reason, format::count(trials.into()), format::margin(trials)));
}

/// Lists the message that goes with a measure, if it can be true.
fn tell(answer: &mut Answer, measure: &str, message: &str) {
    if answer.odds.possible(measure) {
        answer.messages.push((message.into(), answer.odds.chance(measure)));
    }
}
