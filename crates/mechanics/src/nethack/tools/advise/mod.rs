//! What do I do? Every action against a monster, ranked.

mod duel;
mod input;
mod lists;
mod moves;
mod pack;
mod room;
mod standstill;

use crate::answer::{Action, Answer, Detail, Error, Work, markup};
use crate::link::{Editor, Logic, Tool};
use crate::nethack::fight::board::{BOARD, MONSTERS, SPEC};
use crate::nethack::fight::input::{Arena, FightInput};
use crate::nethack::fight::params::{MONSTER, Opponent};
use crate::nethack::params::GAMES;
use input::{DUEL_INPUTS, Input, ROOM_INPUTS, ROOM_TRIES, TRIES, without};
use itertools::Itertools;
use pack::Listed;
use standstill::{Solver, Stat};
use zapwise_odds::Measure;
use zapwise_rules::nethack::fight::{Combatant, Fight};

/// The most zaps that the measures count against a monster that is slow, far off or cannot move.
const PATIENCE: i32 = 5;
/// The room that a lone monster is first put in.
const FIRST_ROOM: &str = ".......-.h..1..-.......";

pub static TOOL: Tool = Tool {
    slug: "advise",
    name: "What do I do?",
    title: "What do I do?",
    summary: "Zap, cast, fight or run: every option against a monster, ranked by your chance of living through it.",
    example: "wands=fire:2,striking,cold:used&monster=soldier-ant",
    editor: Editor::Board(&SPEC),
    ..Tool::calculator(GAMES, &Logic { read: input::read, answer })
};

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::default();
    answer.options = Some(Vec::new());
    // Its measures are not what the page shows, so no other version's are set beside them.
    answer.comparison.chances = Some(Vec::new());
    let pack = pack::of(input, &mut answer, work)?;
    match &input.fight {
        Some(setting) => advise(input, setting, &pack, &mut answer, work)?,
        None => {
            let request = format!(
                "Name {}, or paste your screen, to see what to do.",
                markup::field(&MONSTER, "the monster")
            );
            answer.decide("Name the monster", []);
            answer.ask_for(&MONSTER);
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
    pack: &[Listed],
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), Error> {
    let fight = setting.fight(work)?;
    let Some(first) = fight.first_to_strike() else {
        answer.decide("Add a monster", []);
        answer.say("Put a hostile monster on the board, to see what to do.");
        return Ok(());
    };
    let distance = setting.duel().map_or_else(|| fight.distance_to(first), |duel| duel.distance);
    let tries = input.tries.unwrap_or_else(|| zaps_in_time(&fight, first, distance));
    let is_shown = work.detail > Detail::Measures;
    let fray = if is_shown { duel::Fray::new(input, setting, &fight, pack, work)? } else { None };
    if let Some(fray) = &fray {
        duel::advise(fray, answer, work)?;
    }

    let mut solver = Solver::new(setting, &fight, tries);
    let mut weigh = |work: &mut Work| -> Result<Vec<_>, Error> {
        pack.iter().map(|wand| solver.weigh(&wand.odds, &wand.other_readings, work)).try_collect()
    };
    let aims = if fray.is_some() { work.for_measures(weigh)? } else { weigh(work)? };
    for (wand, aim) in pack.iter().zip(&aims) {
        for stat in Stat::MEASURED {
            answer
                .odds
                .measures
                .push(Measure::flag(format!("{stat}-{}", wand.name), aim.outlook[stat].usual));
        }
    }
    if is_shown && fray.is_none() {
        let board = room::Board { input, setting, fight: &fight, pack, tries };
        room::advise(&board, aims, &mut solver, answer, work)?;
    }
    answer.odds.work += solver.work;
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
