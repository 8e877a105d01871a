//! One wand at one mob in a corridor.

mod details;
mod headline;
mod inputs;

use super::outcome::Outcome;
use super::ranking::Ranking;
use super::risk::Risk;
use crate::answer::{Answer, Detail, Error, Spread, Unknown, Work};
use crate::link::{Logic, Tool};
use crate::param::Target;
use crate::remixed::params::{self, DEEPEST, DEPTH, GAMES, LEVEL, Power, WAND};
use inputs::{Input, WALL, read};
use zapwise_rules::remixed::Wand;
use zapwise_rules::remixed::zap::Corridor;

/// No mob of the game has more hit points, and counting the zaps for far more is slow.
const MOST_RANKED_HP: i32 = 1_000;

pub static TOOL: Tool = Tool {
    slug: "zap",
    name: "Zap",
    title: "Zap a mob",
    summary: "Damage, the chance to kill and lasting effects of a wand on one mob.",
    example: "wand=firebolt&mob=crab",
    after_edit: Some(params::bring_own_depth),
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn answer((input, own): &(Input, Vec<(Wand, Power)>), work: &mut Work) -> Result<Answer, Error> {
    let usual = Outcome::solve(input.zap(), work)?;
    let mut answer = Answer::measured(&usual.odds.measures);
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    let spread = spread(input, usual, work)?;
    let risk = Risk {
        hurt: spread.range(|outcome| outcome.odds.hero.hurt),
        killed: spread
            .range(|outcome| outcome.odds.hero.killed)
            .including(spread.range(|outcome| outcome.odds.hero.killed_at_worst).high),
        hp: input.character.hp.given(),
    };
    headline::write(&mut answer, input, &spread, risk);
    details::write(&mut answer, input, &spread, risk);
    if input.zap().mob.hp <= MOST_RANKED_HP {
        rank_others(&mut answer, input, own, work)?;
    }
    answer.watch(Corridor::new(input.zap())?, work);
    spread.ask(&mut answer);
    Ok(answer)
}

/// Sets the player's wands beside this one or, until they are given, all those that kill.
fn rank_others(
    answer: &mut Answer,
    input: &Input,
    own: &[(Wand, Power)],
    work: &mut Work,
) -> Result<(), Error> {
    let weapons = || Wand::ALL.iter().filter(|wand| wand.is_weapon()).map(|&wand| (wand, input.power));
    let (title, wands) =
        if own.is_empty() { ("Wands compared", weapons().collect()) } else { ("Your wands", own.to_vec()) };
    let met = input.where_met();
    let target = |wand, power: Power| {
        let target = Target::here().set(&WAND, &wand).set(&LEVEL, &power.upgrades);
        let depth = met.character.depth.given().filter(|_| Input { wand, ..met }.depth_matters());
        depth.into_iter().fold(target, |target, depth| target.set(&DEPTH, &depth))
    };
    let ranking = Ranking { setting: met.zap(), wall_given: input.wall.is_given(), wands, target: &target };
    ranking.add_to(answer, title, work).map(drop)
}

/// The outcome over whatever matters and was not given.
fn spread(input: &Input, usual: Outcome, work: &mut Work) -> Result<Spread<Outcome>, Error> {
    let character = input.character;
    let hero = usual.odds.hero;
    let at_risk = hero.hurt.possible() || input.may_burst_later(&usual);
    let deepest = input.species.depths.map_or(DEEPEST, |depths| depths.last);
    let unknowns = [
        character.unknown_hp().filter(|_| at_risk),
        usual.zap.harmless_wall().and_then(|harmless| {
            Unknown::new(&WALL, "far wall", input.wall, &[harmless], |input: &mut Input, wall| {
                input.wall = wall
            })
        }),
        character.unknown_depth(deepest).filter(|_| usual.does_damage() && input.depth_matters()),
    ];
    let solve = |input: &Input, usual: &Outcome| {
        let outcome = Outcome::solve(input.zap(), work)?;
        let differs = outcome.zap.mob.hp != usual.zap.mob.hp
            || outcome.odds.measures.measures != usual.odds.measures.measures;
        Ok(differs.then_some(outcome))
    };
    let merit = |outcome: &Outcome| {
        outcome.odds.killed_in_the_end(&outcome.zap.mob).yes - 100.0 * outcome.odds.hero.killed_at_worst.yes
    };
    Spread::over(input, usual, unknowns, solve, merit)
}
