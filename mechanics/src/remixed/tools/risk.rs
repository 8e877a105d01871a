//! What the fight tools say alike: the wand, the danger to the hero, and what is left out.

use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::link::Question;
use crate::odds::Chance;
use crate::remixed::Mob;
use crate::remixed::params::{ARMOUR, DEPTH, HERO_HP, LEVEL, RING};

pub fn assume_wand(answer: &mut Answer, question: &Question) {
    answer.restate(question, &LEVEL, "a +{} wand");
    if question.has(&RING) {
        answer.restate(question, &RING, "a +{} Ring of Power");
    }
}

/// For an answer that depends on the depth: assumes it if it is given, and otherwise asks for it
/// and returns true.
pub fn needs_depth(answer: &mut Answer, question: &Question) -> bool {
    let given = question.has(&DEPTH);
    if given {
        answer.restate(question, &DEPTH, "depth {}");
    } else {
        answer.ask_for(&DEPTH);
    }
    !given
}

/// Adds the sentence on the hero's death, with its chart and assumption. `worst` gives the most
/// damage that they could take if they had hit points enough, and the trials behind that figure.
pub fn of_death(answer: &mut Answer, question: &Question, worst: &dyn Fn() -> (i32, u32)) {
    let (hp, given) = (question.number(&HERO_HP), question.has(&HERO_HP));
    if let Some(chart) = answer.chart_damage("hero-damage", "Damage to you", Some(hp)) {
        chart.note += if given { "" } else { "with 20 hit points" };
    }
    let killed = answer.odds.chance("hero-killed");
    if !given {
        answer.ask_for(&HERO_HP);
        let template =
            "Your risk of death runs from {} with {} hit points to [{}](!) with 1: [give yours](#hero-hp).";
        let (worst, trials) = worst();
        let least = Chance { trials, ..Chance::NEVER };
        return answer.say(fill!(template, least, worst + 1, answer.odds.chance("hero-damage")));
    }
    answer.assume(&HERO_HP, fill!("your {}", format::plural(hp, "hit point")));
    if killed.possible() || killed.trials > 0 {
        answer.say(fill!("You die {}.", format::often(killed, markup::bad)));
    } else {
        answer.say(fill!("You survive, losing {} at most.", answer.odds.get("hero-damage").max()));
    }
}

/// Names what a mob does that the numbers leave out, or assumes what they need for it.
pub fn name_special(answer: &mut Answer, question: &Question, mob: Mob) {
    let (list, sentence) = if mob.bursts() {
        let armour =
            fill!(if question.has(&ARMOUR) { "armour {}" } else { "no armour" }, question.text(&ARMOUR));
        let template =
            "[{}](#hero-armour) against a level 1 skeleton's blast (level 2, on Expert, does up to 1 more)";
        (&mut answer.assumptions, fill!(template, armour))
    } else if mob.special().is_empty() || mob.slug().ends_with("-elemental") {
        return;
    } else {
        (&mut answer.hazards, fill!("Not counted for the {}: {}", mob.name(), mob.special()))
    };
    if !list.contains(&sentence) {
        list.push(sentence);
    }
}
