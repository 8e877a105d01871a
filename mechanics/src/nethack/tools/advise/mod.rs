//! Which of my wands do I zap?

mod outlook;
mod pack;
mod report;

use crate::answer::Answer;
use crate::answer::markup;
use crate::fill;
use crate::link::spelling::ranked;
use crate::link::{Effort, Fault, Param, Question, Tool};
use crate::nethack::Wand;
use crate::nethack::explain::threat;
use crate::nethack::fight::Fight;
use crate::nethack::identify::notebook::{self, KNOWN};
use crate::nethack::inventory::WANDS;
use crate::nethack::params::{DEPTH, HERO, HERO_AC, HERO_HP, XL};
use crate::nethack::price::{CHARISMA, DUPE};
use crate::nethack::setup::duel;
use crate::nethack::setup::inputs::*;
use crate::nethack::setup::room::{BOARD, CORRIDOR, MONSTERS};
use crate::odds::Measure;
use outlook::{Figure, Outlook, Solver};
use pack::{Carried, LEFT_BEHIND};

/// The most zaps counted against a monster that is slow, far off or cannot move.
const PATIENCE: i32 = 5;
const ROOM_TRIES: i32 = 3;
/// From [`Figure::RunsOut`] on. Those that make things worse are marked `!`.
const ALSO: &str = "!runs out|!hits a friend|!creates monsters|!blinds you|!polymorphs it|!speeds it up|\
                    !makes it invisible|slows it|cancels it|blinds it|makes it flee";
/// The inputs of one monster in a line, and of a room.
const DUEL_INPUTS: &str =
    "monster level hp distance wall wall-behind monster-has ac mr damage-taken survived";
const ROOM_INPUTS: &str = "board monsters corridor";

/// A monster to start from, for a player who brings their own wands.
pub const FOE: &str = "monster=soldier-ant&distance=4";

static TRIES: Param = Param::number("zaps", "Zaps", 1, 8).blank("before it strikes").advanced();

pub static TOOL: Tool = Tool {
    slug: "advise",
    name: "Which wand?",
    title: "Which wand do I zap?",
    summary: "Your wands, identified or not, ranked by the chance to stop a monster before it reaches you.",
    params: &[
        &WANDS,
        &Param { required: false, ..MONSTER },
        &LEVEL,
        &HP,
        &DISTANCE,
        &WALL,
        &WALL_BEHIND,
        &Param { required: false, ..BOARD },
        &MONSTERS,
        &CORRIDOR,
        &TRIES,
        &DEPTH,
        &XL,
        &HERO_HP,
        &HERO_AC.advanced(),
        &HERO,
        &MONSTER_HAS.advanced(),
        &AC,
        &MR,
        &GEAR,
        &DAMAGE_TAKEN,
        &SURVIVED,
        &CHARISMA.advanced(),
        &DUPE.advanced(),
        &KNOWN.advanced(),
        &LEFT_BEHIND,
    ],
    open: Some(notebook::read_entry),
    example: "oak=engrave:bugs-stop&tin=engrave:vanishes&wands=fire:2,striking,cold:used\
              &monster=soldier-ant&distance=4&wall=5&depth=8&xl=7&hero-hp=35",
    offers: |question, param, _| !strays(question).split(' ').any(|name| name == param),
    answer,
    ..Tool::CALCULATOR
};

/// The inputs that do not go with the question's kind of fight.
fn strays(question: &Question) -> &'static str {
    if question.has(&BOARD) { DUEL_INPUTS } else { ROOM_INPUTS }
}

/// A target that removes some inputs.
fn without(names: &str) -> String {
    ["?", &names.replace(' ', "=&"), "="].concat()
}

/// A wand and what may come of it.
struct Row {
    wand: Carried,
    direction: usize,
    outlook: Outlook,
}

/// What every row is measured against.
struct Plight {
    solver: Solver,
    /// With a wand that does nothing.
    fight: Fight,
    hostiles: usize,
    tries: i32,
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    if let Some(stray) = strays(question).split(' ').find(|name| !question.link.get(name).is_empty()) {
        let fault = Fault::about(stray, "give one monster or a room, not parts of both".into());
        return Err(fault.offer("one monster", without(ROOM_INPUTS)).offer("the room", without(DUEL_INPUTS)));
    }
    let (pack, in_room) = (pack::read(question)?, question.has(&BOARD));
    if pack.is_empty() || !(in_room || question.has(&MONSTER)) {
        let wanted = if pack.is_empty() { &WANDS } else { &MONSTER };
        let mut answer = Answer::saying(
            "List [your wands](#wands) and name [the monster](#monster), to see which to zap.",
        );
        answer.ask_for(wanted);
        offer_other_fight(question, &mut answer);
        return Ok(answer);
    }
    let solver = Solver::new(question, in_room);
    let fight = solver.fight((Wand::Nothing, 1, 0))?;
    let Some(first) = threat::first_to_strike(&fight) else {
        return Ok(Answer::saying("Put a hostile monster on the board, to see which wand to zap."));
    };
    let (first, distance) =
        (first.clone(), if in_room { first.at.distance(fight.hero.at) } else { question.number(&DISTANCE) });
    let before_melee = threat::zaps_before_melee(&first.species, distance, fight.version());
    let in_time = before_melee.map_or(PATIENCE, |zaps| zaps.0.min(zaps.1).min(PATIENCE));
    let tries = question.optional(&TRIES).unwrap_or(if in_room { 1 } else { in_time });
    if in_room && tries > ROOM_TRIES {
        let message = fill!("in a room, give {} at most: its monsters move", ROOM_TRIES);
        return Err(Fault::new(&TRIES, message).offer("one zap", "?zaps="));
    }
    let hostiles = fight.foes.iter().filter(|foe| !foe.friendly).count();
    let mut plight = Plight { solver, fight, hostiles, tries };

    let (mut answer, mut rows) = (Answer::default(), Vec::new());
    for wand in pack {
        answer.pending |= question.effort == Effort::Quick
            && wand.readings.iter().any(|guesses| guesses[0].chance.trials > 0);
        let direction = plight.solver.aim(&wand.readings[0], hostiles)?;
        let mut outlook = plight.solver.outlook(&wand.readings[0], tries, direction)?;
        for reading in &wand.readings[1..] {
            outlook.widen(&plight.solver.outlook(reading, tries, direction)?);
        }
        for &figure in &Figure::ALL[..=Figure::Empty as usize] {
            answer
                .odds
                .measures
                .push(Measure::flag(&[figure.slug(), &wand.name].join("-"), outlook.get(figure)[0]));
        }
        rows.push(Row { wand, direction, outlook });
    }
    answer.odds.work = plight.solver.work + (1 << notebook::wand_names(&question.link).len().min(24));
    if question.effort == Effort::Glance {
        return Ok(answer);
    }
    // Among equals, the safer comes first.
    let score = |row: &Row| row.outlook.middle(Figure::Stopped) + row.outlook.worth(hostiles) * 1e-6;
    let rows: Vec<&Row> =
        ranked(rows.len(), &|at| Some(-score(&rows[at]))).iter().map(|&at| &rows[at]).collect();
    plight.verdict(&rows, &first, &mut answer);
    plight.tabulate(question, &rows, &mut answer);
    plight.assume(question, &rows, distance, &mut answer);
    threat::warn(&first, distance, plight.fight.version(), &mut answer);
    plight.name_hazards(rows[0], &mut answer)?;
    offer_other_fight(question, &mut answer);
    answer.scene = Some(if in_room { plight.fight.scene() } else { duel::scene(question, &plight.fight) });
    Ok(answer)
}

/// A link between one monster and a room.
fn offer_other_fight(question: &Question, answer: &mut Answer) {
    let monster = Some(question.text(&MONSTER)).filter(|&slug| !slug.is_empty() && slug != CUSTOM.slug);
    let room = fill!(
        "{}&board=.......-.h..1..-.......&monsters={}",
        without(DUEL_INPUTS),
        monster.unwrap_or("jackal")
    );
    let first = question.text(&MONSTERS).split([',', ':']).next().unwrap_or_default();
    answer.note(if question.has(&BOARD) {
        markup::link("Face one monster instead", [&without(ROOM_INPUTS), "&monster=", first].concat())
    } else {
        markup::link("Lay out or paste the room instead", room)
    });
}
