//! What the fight tools say alike: the wand, the danger to the hero, and what is left out.

use crate::answer::format;
use crate::answer::{Answer, markup};
use crate::fill;
use crate::link::Question;
use crate::odds::Measure;
use crate::remixed::Mob;
use crate::remixed::params::{ARMOUR, HERO_HP, LEVEL, RING};

pub fn assume_wand(answer: &mut Answer, question: &Question) {
    answer.assume(&LEVEL, fill!("a +{} wand", question.number(&LEVEL)));
    if question.has(&RING) {
        answer.assume(&RING, fill!("a +{} Ring of Power", question.number(&RING)));
    }
}

/// The sentence on the hero's death, with its chart and assumption. `unbounded` is the
/// damage that they would take if they had hit points enough.
pub fn of_death(answer: &mut Answer, question: &Question, unbounded: &Measure) -> String {
    let worst = unbounded.max();
    let (hurt, killed) = (answer.odds.chance("hero-damage"), answer.odds.chance("hero-killed"));
    let (hp, given) = (question.number(&HERO_HP), question.has(&HERO_HP));
    if let Some(chart) = answer.chart("hero-damage", "Damage to you") {
        chart.danger = true;
        chart.threshold = Some((hp, fill!("{} kills you", hp)));
        if !given {
            chart.note = "with 20 hit points".into();
        }
    }
    if !given {
        answer.ask_for(&HERO_HP);
        let least = format::percent(unbounded.at_least(worst + 1));
        let template =
            "Your risk of death runs from {} with {} hit points to {} with 1: [give yours](#hero-hp).";
        return fill!(template, least, worst + 1, markup::bad(format::percent(hurt)));
    }
    answer.assume(&HERO_HP, fill!("your {}", format::plural(hp, "hit point")));
    if killed.possible() || killed.trials > 0 {
        fill!("You die {}.", format::often(killed, markup::bad))
    } else {
        fill!("You survive, losing {} at most.", answer.odds.get("hero-damage").max())
    }
}

/// Names what a mob does that the numbers leave out, or assumes what they need for it.
pub fn name_special(answer: &mut Answer, question: &Question, mob: Mob) {
    let sentence = fill!("Not counted for the {}: {}", mob.name(), mob.special());
    if mob.bursts() {
        let armour = if question.has(&ARMOUR) {
            fill!("armour {}", question.number(&ARMOUR))
        } else {
            "no armour".into()
        };
        let assumed = markup::field(&ARMOUR, armour)
            + " against a level 1 skeleton's blast (level 2, on Expert, does up to 1 more)";
        if !answer.assumptions.contains(&assumed) {
            answer.assumptions.push(assumed);
        }
    } else if !mob.special().is_empty()
        && !mob.slug().ends_with("-elemental")
        && !answer.hazards.contains(&sentence)
    {
        answer.hazard(sentence);
    }
}
