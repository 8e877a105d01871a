//! Which of my wands do I zap?

mod decision;
mod input;
mod options;
mod outlook;
mod pack;
mod solver;

use crate::answer::{Action, Answer, Comparison, Detail, Error, Work, markup};
use crate::link::{Editor, Logic, Tool};
use crate::nethack::fight::board::{BOARD, MONSTERS, SPEC};
use crate::nethack::fight::input::{Arena, FightInput};
use crate::nethack::fight::params::{MONSTER, Opponent};
use crate::nethack::inventory::WANDS;
use crate::nethack::params::GAMES;
use input::{DUEL_INPUTS, Input, ROOM_INPUTS, ROOM_TRIES, TRIES, without};
use itertools::Itertools;
use outlook::Stat;
use solver::Solver;
use zapwise_odds::Measure;
use zapwise_rules::nethack::fight::{Combatant, Fight};

/// The most zaps counted against a monster that is slow, far off or cannot move.
const PATIENCE: i32 = 5;
/// The room that a lone monster is first put in.
const FIRST_ROOM: &str = ".......-.h..1..-.......";

pub static TOOL: Tool = Tool {
    slug: "advise",
    name: "Which wand?",
    title: "Which wand do I zap?",
    summary: "Your wands, identified or not, ranked by the chance to stop a monster before it reaches you.",
    example: "wands=fire:2,striking,cold:used&monster=soldier-ant",
    editor: Editor::Board(&SPEC),
    ..Tool::calculator(GAMES, &Logic { read: input::read, answer })
};

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::default();
    let pack = pack::of(input, &mut answer, work)?;
    match &input.fight {
        Some(fight) if !pack.is_empty() => advise(input, fight, &pack, &mut answer, work)?,
        _ => {
            let wands = markup::field(&WANDS, "your wands");
            let monster = markup::field(&MONSTER, "the monster");
            let request = format!("List {wands} and name {monster}, to see which to zap.");
            answer.decide(if pack.is_empty() { "Add your wands" } else { "Name the monster" }, []);
            answer.ask_for(if pack.is_empty() { &WANDS } else { &MONSTER });
            answer.headline.caution = Some(request.as_str().into());
            answer.say(request);
        }
    }
    answer.headline.actions.push(other_arena(input, work)?);
    Ok(answer)
}

fn advise(
    input: &Input,
    setting: &FightInput,
    pack: &[pack::PackWand],
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), Error> {
    let fight = setting.fight(work)?;
    let Some(first) = fight.first_to_strike() else {
        answer.decide("Add a monster", []);
        answer.say("Put a hostile monster on the board, to see which wand to zap.");
        return Ok(());
    };
    let distance = setting.duel().map_or_else(|| fight.distance_to(first), |duel| duel.distance);
    let tries = input.tries.unwrap_or_else(|| zaps_in_time(&fight, first, distance));
    let mut solver = Solver::new(setting, &fight, tries);
    let choices: Vec<_> = pack.iter().map(|wand| solver.weigh(wand, work)).try_collect()?;
    for choice in &choices {
        for stat in Stat::MEASURED {
            let name = format!("{stat}-{}", choice.wand.name);
            answer.odds.measures.push(Measure::flag(name, choice.outlook[stat].usual));
        }
    }
    answer.odds.work += solver.work;
    let compared = choices.iter().flat_map(|choice| {
        [(Stat::Stopped, "works"), (Stat::HeroKilled, "kills you")]
            .into_iter()
            .filter(move |&(stat, _)| !choice.outlook[stat].range.varies())
            .map(move |(stat, deed)| {
                (format!("{stat}-{}", choice.wand.name), format!("{} {deed}", choice.name()))
            })
    });
    answer.comparison = Comparison { chances: Some(compared.collect()), zaps: Some(tries) };
    if work.detail > Detail::Measures {
        let advice = options::Advice::new(input, setting, &fight, first, distance, tries, choices);
        advice.add_sections(answer);
        let walled = match (setting.with_wall(), advice.best()) {
            (Some(walled), Some(best)) => {
                Some(Solver::new(&walled, &fight, tries).weigh(best.wand, work)?.outlook.risk())
            }
            _ => None,
        };
        decision::decide(&advice, &solver.open, walled, answer, work)?;
    }
    Ok(())
}

/// The zaps that are sure to come before a monster strikes. In a room, whose monsters would move, one.
fn zaps_in_time(fight: &Fight, first: &Combatant, distance: i32) -> i32 {
    match first.species().arrival(distance, fight.version()) {
        _ if !fight.is_duel() => 1,
        Some(zaps) => zaps.quickest.min(zaps.usual).min(PATIENCE),
        None => PATIENCE,
    }
}

/// The way from one monster to a room, or back to the hostile monster that would strike first.
fn other_arena(input: &Input, work: &mut Work) -> Result<Action, Error> {
    let into_room = |kind: &str| {
        let room = without(DUEL_INPUTS).set_text(BOARD.name, FIRST_ROOM).set_text(MONSTERS.name, kind);
        let too_many = input.tries.is_some_and(|tries| tries > ROOM_TRIES);
        let target = if too_many { room.set(&TRIES, &ROOM_TRIES) } else { room };
        Action { label: "Draw the room".into(), target }
    };
    let Some(setting) = &input.fight else { return Ok(into_room(SPEC.newcomer)) };
    Ok(match setting.arena {
        Arena::Duel(Opponent::Species(species), _) => into_room(species.slug),
        Arena::Duel(Opponent::Custom, _) => into_room(SPEC.newcomer),
        Arena::Room(..) => {
            let fight = setting.fight(work)?;
            let kind = fight.first_to_strike().map_or(SPEC.newcomer, |first| first.species().slug);
            Action {
                label: "Face one monster instead".into(),
                target: without(ROOM_INPUTS).set_text(MONSTER.name, kind),
            }
        }
    })
}
