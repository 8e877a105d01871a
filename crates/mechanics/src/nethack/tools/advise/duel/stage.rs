//! The best action on the stage, with its working.

use super::Fray;
use super::rows::success;
use super::weigh::{Ranking, Weighed};
use crate::answer::{Answer, Error, Figure, Side, Tone, Work};
use crate::nethack::combat;
use crate::nethack::fight::scene;
use crate::nethack::tools::advise::standstill::Shot;
use zapwise_rules::nethack::advice::Action;
use zapwise_rules::nethack::combat::Combat;

/// The best action's fight, at the worst of what was not given.
pub fn combat(fray: &Fray, ranking: &Ranking) -> Result<Combat, Error> {
    Ok(ranking.adviser.combat(&fray.means, ranking.best().play.action)?)
}

/// With no action `advised`, it shows only where the two stand.
pub fn add(
    fray: &Fray,
    advised: Option<&Weighed>,
    fight: Combat,
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), Error> {
    let mut scene = match fray.board {
        Some((setting, board)) => scene::bare(setting, board),
        None => combat::scene::of(&fight, &fray.duel, fray.setting.hero.hp.given()),
    };
    let Some(best) = advised else {
        answer.scene = Some(scene);
        return Ok(());
    };
    combat::working::explain(&fight, answer);
    let Figure { label, value, tone, .. } = success(best);
    let danger = best.range(|it| it.danger);
    for creature in &mut scene.creatures {
        creature.fate = match creature.side {
            Side::Hero => danger.high.possible().then(|| Figure::chance("you die", danger, Tone::Death)),
            Side::Hostile => Some(Figure { label: label.clone(), value: value.clone(), tone, note: None }),
            Side::Friendly => None,
        };
    }
    answer.scene = Some(scene);
    match (fray.board, best.play.weapon_name(), fray.direction) {
        // The fight is played in a corridor, so a board shows only the first zap.
        (Some((setting, _)), Some(weapon), Some(direction)) => {
            let skill = if let Action::Cast(_, craft) = best.play.action { Some(craft.skill) } else { None };
            let first = Shot { weapon, skill, zaps: 1, direction }.in_setting(setting).fight(work)?;
            answer.opening = Some(format!("the first use of {}", first.zap().weapon));
            answer.watch(first.without_bystanders(), work);
        }
        (None, ..) if !best.play.is_guesswork() => {
            let hp = if fray.setting.hero.hp.is_given() {
                String::new()
            } else {
                format!(" with {} HP", fight.hero().hp)
            };
            answer.opening = Some(format!("the first three turns, if you {}{hp}", best.play.phrase()));
            answer.watch(fight, work);
        }
        _ => {}
    }
    Ok(())
}
