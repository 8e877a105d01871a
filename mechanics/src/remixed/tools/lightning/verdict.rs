//! The hero's risk, then the kills.

use super::field;
use crate::answer::format::{self, often};
use crate::answer::{Answer, markup};
use crate::fill;
use crate::link::Question;
use crate::remixed::chain::{Budget, Fight, Forecast, HERO, Routes};
use crate::remixed::params::{DEEPEST, DEPTH};
use crate::remixed::tools::risk;

pub fn write(answer: &mut Answer, question: &Question, fight: &Fight, forecast: &Forecast) {
    if fight.first.is_none() {
        return answer.say(match fight.creatures.len() {
            1 => "There is no mob on the board yet.",
            _ if fight.target == fight.creatures[HERO].square => {
                "Nothing happens, and no charge is spent: `You can't target yourself`"
            }
            _ => "The bolt [meets no one](!), and the charge is wasted.",
        });
    }
    let hero = &forecast.fates[HERO];
    if hero.damage.max() > 0 || hero.trials > 0 {
        let cause = if fight.may_burst() {
            "The arc or a skeleton's blast hurts you {}."
        } else {
            "The arc comes back and hits you {}."
        };
        answer.say(fill!(cause, often(hero.takes(1), markup::bad)));
        risk::of_death(answer, question, &|| (hero.damage.max(), hero.trials));
    } else {
        answer.say("The arc [cannot reach you](+).");
    }
    on_mobs(answer, fight, forecast);
}

fn on_mobs(answer: &mut Answer, fight: &Fight, forecast: &Forecast) {
    let mut foes = 0;
    for (creature, fate) in fight.creatures.iter().zip(&forecast.fates).skip(1) {
        foes += i32::from(!creature.pet);
        if creature.pet && fate.damage.max() > 0 {
            let (hurt, dies) =
                (often(fate.takes(1), markup::bad), often(fate.takes(creature.hp), markup::bad));
            answer.hazard(fill!(
                "Your {} on {} is hurt {}, and dies {}.",
                creature.name(),
                creature.square,
                hurt,
                dies
            ));
        }
    }
    let kills = forecast.kills(fight, false);
    if let [_, only] = &fight.creatures[..] {
        let dies = often(forecast.fates[1].takes(only.hp), if only.pet { markup::bad } else { markup::good });
        answer.say(fill!("It kills the {} {}.", only.name(), dies));
    } else if kills.mean == 0.0 && !kills.estimated {
        answer.say("It [kills no enemy](*).");
    } else {
        answer.say(fill!("It kills [{}](+) of {} on average.", &kills, format::plural(foes, "mob")));
    }
}

/// For a fight in which some hit points grow with the depth.
pub fn add_depth(answer: &mut Answer, question: &Question, routes: &Routes) {
    if risk::needs_depth(answer, question)
        && let Ok(deep) = &field::fight(&question.with(&DEPTH, DEEPEST))
    {
        let kills = Forecast::new(deep, routes, &Budget::ROW).kills(deep, false);
        let template = "That is at depth 1; at {} it kills [{}](*) on average: [give the depth](#depth).";
        answer.say(fill!(template, DEEPEST, &kills));
    }
}
