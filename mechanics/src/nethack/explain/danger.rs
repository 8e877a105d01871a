//! What a zap does to the hero, in a sentence and in charts.

use crate::answer::Answer;
use crate::answer::Spread;
use crate::answer::format;
use crate::answer::markup::bad;
use crate::fill;
use crate::link::Question;
use crate::nethack::Wand;
use crate::nethack::fight::{Fight, Form};
use crate::nethack::monster::Trait;
use crate::nethack::params::HERO_HP;
use crate::odds::{Chance, Measure, Odds};

/// The low end of the hit points that a hero is likely to have.
pub const FRAIL: i32 = 10;
/// A chance of death that leads the verdict whatever the monster's is.
const GRAVE: f64 = 0.25;

/// The chance of any harm that matters: damage, death or sleep.
pub fn harm(odds: &Odds) -> Chance {
    odds.chance(if odds.get("hero-sleep-turns").max() > 0 { "hero-sleep-turns" } else { "hero-damage" })
}

/// The measure of the harm that matters: sleep, or else damage and death.
pub fn harm_measure(spread: &Spread) -> &'static str {
    if spread.most("hero-sleep-turns") > 0 { "hero-sleep-turns" } else { "hero-damage" }
}

/// The highest chance that the hero dies. Hit points that were not given may be as few as [`FRAIL`].
pub fn death_at_worst(question: &Question, spread: &Spread) -> Chance {
    let damage = spread.worst().unwrap_or(&spread.variants[0]).get("hero-damage");
    if question.has(&HERO_HP) || damage.max() == 0 {
        spread.range("hero-killed").1
    } else {
        damage.at_least(FRAIL.min(damage.max()))
    }
}

/// What the chances of dying or falling asleep (the `risk`), of being hurt and of hitting a friend
/// cost, in kills. A life is worth many kills, and a friend one. Asleep among monsters is as good as dead.
pub fn price(risk: f64, harm: f64, friend: f64) -> f64 {
    20.0 * risk + harm / 4.0 + friend
}

/// Puts the danger to the hero before or after what happens to the monsters.
pub fn verdict(question: &Question, fight: &Fight, spread: &Spread, outcome: &str, answer: &mut Answer) {
    let spore = fight
        .foes
        .iter()
        .any(|foe| foe.species.is(Trait::ExplodesOnDeath) && answer.odds.chance(foe.killed()).possible());
    let cause = match fight.zap.form {
        Form::Ray if spore => "the ray or a gas spore's blast",
        Form::Ray => "the ray comes back and",
        _ => "the blast",
    };
    let (worst, outright) = (spread.worst(), fight.zap.wand == Wand::Death);
    let cause = format::capital(fill!(if worst.is_some() { "at worst, {}" } else { "{}" }, cause));
    let odds = worst.unwrap_or(&answer.odds);
    let danger = sentence(question, odds, &cause, outright);
    let grave = odds.chance("hero-killed").yes > fight.successes(odds).min(GRAVE);
    answer.say(if grave { &danger } else { outcome });
    answer.say(if grave { outcome } else { &danger });
    chart(question, outright, answer);
}

/// Whether the hero's hit points make a difference. An `outright` zap kills whatever they are.
fn hp_matters(question: &Question, odds: &Odds, outright: bool) -> bool {
    let all = question.number(&HERO_HP);
    odds.get("hero-damage").outcomes.iter().any(|&(lost, _)| lost > 0 && !(outright && lost == all))
}

/// "`cause` hits you…"; empty if the hero is safe.
pub fn sentence(question: &Question, odds: &Odds, cause: &str, outright: bool) -> String {
    let (damage, killed) = (odds.get("hero-damage"), odds.chance("hero-killed"));
    let (asleep, blind) = (odds.get("hero-sleep-turns"), odds.get("hero-blind-turns"));
    let (given, matters, most) = (question.has(&HERO_HP), hp_matters(question, odds, outright), damage.max());
    let safe = killed.opposite().certain();
    let mut sentences = Vec::new();
    if asleep.max() > 0 {
        sentences.push(fill!(
            "{} puts you to sleep {}, for up to {} turns.",
            cause,
            often(asleep, 1),
            asleep.max()
        ));
    } else if matters {
        let stakes = if !given {
            let (limit, frail) = (fill!(if safe { ", for up to {}" } else { "" }, most), FRAIL.min(most));
            fill!("{}: with {} HP you die {}", limit, frail, often(damage, frail))
        } else if safe {
            fill!(", for {} at most: not enough by itself to kill you", most)
        } else {
            fill!(", and kills you {}", format::often(killed, bad))
        };
        sentences.push(fill!("{} hits you {}{}.", cause, often(damage, 1), stakes));
    } else if killed.possible() {
        sentences.push(fill!("{} kills you {}.", cause, format::often(killed, bad)));
    }
    if blind.max() > 0 {
        sentences.push(fill!("The flash blinds you {}.", often(blind, 1)));
    }
    if matters && !given {
        sentences.push("[What are your hit points?](#hero-hp)".into());
    }
    sentences.join(" ")
}

/// How often a harm is at least so great.
fn often(harm: &Measure, least: i32) -> String {
    format::often(harm.at_least(least), bad)
}

/// Charts the harm to the hero, and asks for hit points if they matter.
pub fn chart(question: &Question, outright: bool, answer: &mut Answer) {
    let (first, hp, given) = (answer.charts.len(), question.number(&HERO_HP), question.has(&HERO_HP));
    let deadly = answer.odds.chance("hero-killed").possible();
    if hp_matters(question, &answer.odds, outright) {
        if !given {
            answer.ask_for(&HERO_HP);
        }
        if let Some(chart) = answer.chart_damage("hero-damage", "Damage to you", deadly.then_some(hp))
            && !given
        {
            chart.note = "with hit points to spare".into();
        }
    }
    answer.chart("hero-sleep-turns", "Turns you sleep");
    answer.chart("hero-blind-turns", "Turns you are blind");
    answer.charts[first..].iter_mut().for_each(|chart| chart.danger = true);
}
