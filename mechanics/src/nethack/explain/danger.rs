//! What a zap does to the hero, in a sentence and in charts.

use crate::answer::Answer;
use crate::answer::format::{self, fill};
use crate::answer::markup::{self, bad};
use crate::link::Question;
use crate::nethack::Wand;
use crate::nethack::fight::{Fight, Form};
use crate::nethack::params::HERO_HP;
use crate::odds::{Chance, Odds};

/// The low end of the hit points that a hero is likely to have.
const FRAIL: i32 = 10;
/// A chance of death that leads the verdict whatever the monster's is.
const GRAVE: f64 = 0.25;

/// The chance of any harm that matters: damage, death or sleep.
pub fn harm(odds: &Odds) -> Chance {
    let asleep = odds.chance("hero-sleep-turns");
    if asleep.possible() { asleep } else { odds.chance("hero-damage") }
}

/// Puts the danger to the hero before or after what happens to the monsters.
pub fn verdict(question: &Question, fight: &Fight, success: Chance, outcome: &str, answer: &mut Answer) {
    let cause = match fight.zap.form {
        Form::Ray if fight.foes.iter().any(|foe| foe.species.slug == "gas-spore") => {
            "The ray or a gas spore's blast"
        }
        Form::Ray => "The ray comes back and",
        _ => "The blast",
    };
    let danger = sentence(question, cause, fight.zap.wand == Wand::Death, answer);
    let killed = answer.odds.chance("hero-killed").yes;
    let parts = if killed > success.yes.min(GRAVE) { [&danger, outcome] } else { [outcome, &danger] };
    answer.verdict = parts.join(" ").trim().into();
}

/// "`cause` hits you…"; empty if the hero is safe. Also charts the harm, and asks for hit points
/// if they matter. An `outright` zap kills whatever they are.
pub fn sentence(question: &Question, cause: &str, outright: bool, answer: &mut Answer) -> String {
    let odds = &answer.odds;
    let (damage, killed) = (odds.get("hero-damage"), odds.chance("hero-killed"));
    let (hurt, asleep, blind) =
        (damage.at_least(1), odds.get("hero-sleep-turns"), odds.chance("hero-blind-turns"));
    let hp = question.number(&HERO_HP);
    let only_death = outright && damage.outcomes.iter().all(|outcome| outcome.0 == 0 || outcome.0 == hp);
    let mut text = if asleep.max() > 0 {
        fill(
            "{} puts you to sleep {}, for up to {} turns.",
            &[&cause, &format::often(asleep.at_least(1), bad), &asleep.max()],
        )
    } else if !hurt.possible() {
        String::new()
    } else if only_death {
        fill("{} kills you {}.", &[&cause, &format::often(killed, bad)])
    } else {
        let stakes = match damage.max() {
            most if question.has(&HERO_HP) && !killed.possible() && killed.trials == 0 => {
                fill(", for {} at most; it cannot kill you.", &[&most])
            }
            _ if question.has(&HERO_HP) => fill(", and kills you {}.", &[&bad(&format::percent(killed))]),
            most => {
                let frail = FRAIL.min(most);
                let risk = bad(&format::percent(damage.at_least(frail)));
                let asked = markup::field(&HERO_HP, "What are your hit points?");
                let safe = if killed.possible() || killed.trials > 0 {
                    String::new()
                } else {
                    fill(", and never above {}", &[&most])
                };
                fill(": that kills you {} at {} HP{}. {}", &[&risk, &frail, &safe, &asked])
            }
        };
        fill("{} hits you {}{}", &[&cause, &format::often(hurt, bad), &stakes])
    };
    if blind.possible() {
        text += &fill(" The flash blinds you {}.", &[&format::often(blind, bad)]);
    }
    let given = question.has(&HERO_HP);
    if hurt.possible() && !only_death {
        if !given {
            answer.ask_for(&HERO_HP);
        }
        if let Some(chart) = answer.chart("hero-damage", "Damage to you") {
            chart.danger = true;
            chart.threshold = killed.possible().then(|| (hp, fill("{} or more kills you", &[&hp])));
            chart.note = if given { "" } else { "with hit points to spare" }.into();
        }
    }
    for (measure, title) in
        [("hero-sleep-turns", "Turns you sleep"), ("hero-blind-turns", "Turns you are blind")]
    {
        if let Some(chart) = answer.chart(measure, title) {
            chart.danger = true;
        }
    }
    text.trim_start().into()
}
