//! The end of a fight's verdict, and its charts.

use super::inputs::HP;
use crate::answer::{Answer, Spread, append, markup};
use crate::fill;
use crate::gnollhack::attack::Element;
use crate::gnollhack::fight::Fight;
use crate::gnollhack::monster::Trait;
use crate::gnollhack::tools::hero;
use crate::link::Question;

/// A chance of death that leads the verdict whatever the monster's is.
const GRAVE: f64 = 0.25;

static HARMS: [(&str, &str); 4] = [
    ("hero-damage", "hurts you {}"),
    ("hero-asleep", "puts you to sleep {}"),
    ("armour-lost", "destroys your shield or suit {}"),
    ("hero-killed", "kills you {}"),
];

/// Adds why nothing happens, the danger to the hero, and what is still to be given.
pub fn conclude(answer: &mut Answer, question: &Question, fight: &Fight, spread: &Spread) {
    answer.say(obstacle(fight));
    danger(answer, fight, spread);
    answer.chart_damage("damage", "Damage to it", question.optional(&HP));
    answer.chart("sleep-turns", "Turns asleep");
    hero::chart_wounds(answer, question);
    spread.ask(answer);
    hero::ask_for_hit_points(answer, question, spread);
}

fn obstacle(fight: &Fight) -> &'static str {
    let (attack, target) = (fight.attack, &fight.target);
    if target.distance > attack.range + i32::from(attack.bursts()) {
        "It is [out of reach](#distance)."
    } else if attack.is_ray() && target.reflects {
        "It reflects the ray."
    } else if attack.is_ray() && target.species.slug == "archon" {
        "But that is without the shield of reflection that every Archon is made with, which [sends the ray back at you](!): [count it](?reflects=true)."
    } else if target.spared || (attack.element == Element::Disintegration && target.species.is(Trait::Rider))
    {
        "It is immune."
    } else if target.distance == 1 && target.species.is(Trait::Explodes) {
        "Its blast then [hits you](!), and is not counted here."
    } else {
        ""
    }
}

fn danger(answer: &mut Answer, fight: &Fight, spread: &Spread) {
    let (attack, mut harms) = (fight.attack, String::new());
    for (measure, harm) in &HARMS {
        if spread.most(measure) > 0 {
            append(&mut harms, ", and ", fill!(harm, spread.often(measure, markup::bad)));
        }
    }
    if !harms.is_empty() {
        let mut sentence =
            fill!(if attack.is_ray() { "The ray comes back and {}." } else { "The burst {}." }, harms);
        if answer.odds.chance("hero-killed").yes > answer.odds.chance("killed").yes.min(GRAVE) {
            std::mem::swap(&mut sentence, &mut answer.verdict);
        }
        answer.say(sentence);
    } else if attack.element.kills_outright()
        && fight.could_rebound()
        && !(fight.hero.spared || fight.hero.reflects)
    {
        answer.say("A [wall behind it](#wall) can send the ray back and [kill you](!).");
    }
}
