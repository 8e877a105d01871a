//! Which of my wands do I zap?

mod outlook;
mod pack;
mod report;

use crate::answer::Answer;
use crate::link::{Effort, Fault, Link, Param, Question, Tool};
use crate::nethack::Wand;
use crate::nethack::explain::threat;
use crate::nethack::fight::{Fight, Foe};
use crate::nethack::identify::notebook::{self, KNOWN};
use crate::nethack::inventory::WANDS;
use crate::nethack::params::{DEPTH, HERO, HERO_AC, HERO_HP, XL};
use crate::nethack::price::{CHARISMA, DUPE};
use crate::nethack::setup::duel;
use crate::nethack::setup::inputs::*;
use crate::nethack::setup::room::{BOARD, CORRIDOR, MONSTERS};
use crate::odds::Measure;
use crate::{fill, pieces};
use outlook::{Figure, Outlook, Solver};
use pack::{Carried, LEFT_BEHIND};

/// The most zaps counted against a monster that is slow, far off or cannot move.
const PATIENCE: i32 = 5;
/// The most zaps in a room, whose monsters would move.
const ROOM_TRIES: i32 = 3;
/// The inputs of one monster in a line, and of a room.
const DUEL_INPUTS: &str =
    "monster level hp distance wall wall-behind monster-has ac mr damage-taken survived";
const ROOM_INPUTS: &str = "board monsters corridor";

/// A monster to start from, for a player who brings their own wands.
pub const FOE: &str = "monster=soldier-ant";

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
    example: "wands=fire:2,striking,cold:used&monster=soldier-ant",
    offers: |question, param, _| pieces::position(strays(question), param).is_none(),
    answer,
    ..Tool::CALCULATOR
};

/// The inputs that do not go with the question's kind of fight.
fn strays(question: &Question) -> &'static str {
    if question.has(&BOARD) { DUEL_INPUTS } else { ROOM_INPUTS }
}

/// A target that removes some inputs.
fn without(names: &str) -> String {
    fill!("?{}=", names.replace(' ', "=&"))
}

/// The question's inputs that another tool takes, as a link to it.
fn handed_to(tool: &'static Tool, question: &Question) -> Link {
    let mut link = Link::new(question.game(), tool);
    for (name, value) in &question.link.inputs {
        let declared = tool.params.iter().any(|param| param.name == name);
        if declared || (tool.open.is_some() && TOOL.param(name).is_none()) {
            link.set(name, value);
        }
    }
    link
}

/// A wand and what may come of it.
struct Row<'a> {
    wand: &'a Carried,
    direction: usize,
    outlook: Outlook,
}

/// What every row is measured against.
struct Plight<'a> {
    question: &'a Question,
    solver: &'a mut Solver,
    /// With a wand that does nothing.
    fight: &'a Fight,
    /// The monster that reaches the hero first, and how far off it is.
    first: &'a Foe,
    distance: i32,
    hostiles: i32,
    tries: i32,
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    check(question)?;
    let (pack, mut answer) = (&pack::read(question)?, Answer::saying(""));
    if pack.is_empty() || !(question.has(&BOARD) || question.has(&MONSTER)) {
        answer.say("List [your wands](#wands) and name [the monster](#monster), to see which to zap.");
        answer.ask_for(if pack.is_empty() { &WANDS } else { &MONSTER });
    } else {
        advise(question, pack, &mut answer)?;
    }
    offer_other_fight(question, &mut answer);
    Ok(answer)
}

fn check(question: &Question) -> Result<(), Fault> {
    for (name, _) in &question.link.inputs {
        if pieces::position(strays(question), name).is_some() {
            let fault = Fault::about(name, "give one monster or a room, not parts of both".into());
            return Err(fault
                .offer("one monster", without(ROOM_INPUTS))
                .offer("the room", without(DUEL_INPUTS)));
        }
    }
    if question.has(&BOARD) && question.number(&TRIES) > ROOM_TRIES {
        let message = fill!("in a room, give {} at most: its monsters move", ROOM_TRIES);
        return Err(Fault::new(&TRIES, message).offer("one zap", "?zaps="));
    }
    Ok(())
}

fn advise(question: &Question, pack: &[Carried], answer: &mut Answer) -> Result<(), Fault> {
    let solver = &mut Solver::new(question);
    let fight = &solver.fight((Wand::Nothing, 1, 0))?;
    let Some(first) = threat::first_to_strike(fight) else {
        answer.say("Put a hostile monster on the board, to see which wand to zap.");
        return Ok(());
    };
    let distance = if solver.in_room { threat::distance(fight, first) } else { question.number(&DISTANCE) };
    let before_melee = threat::zaps_before_melee(&first.species, distance, fight.version());
    let in_time = before_melee.map_or(PATIENCE, |zaps| zaps.0.min(zaps.1).min(PATIENCE));
    let tries = question.optional(&TRIES).unwrap_or(if solver.in_room { 1 } else { in_time });
    let mut plight = Plight { question, solver, fight, first, distance, hostiles: fight.hostiles(), tries };
    let mut rows = Vec::new();
    for wand in pack {
        rows.push(plight.measure(wand, answer));
    }
    answer.odds.work = plight.solver.work + (1 << notebook::wand_names(&question.link).len().min(24));
    if question.effort > Effort::Glance {
        plight.report(&rows, answer);
        answer.scene = Some(if plight.solver.in_room { fight.scene() } else { duel::scene(question, fight) });
    }
    Ok(())
}

impl Plight<'_> {
    /// Solves one wand, and adds its measures to the answer.
    fn measure<'a>(&mut self, wand: &'a Carried, answer: &mut Answer) -> Row<'a> {
        let direction = self.solver.aim(&wand.readings[0], self.tries, self.hostiles);
        let mut row = Row { wand, direction, outlook: Outlook::default() };
        for (at, guesses) in wand.readings.iter().enumerate() {
            answer.pending |= self.question.effort == Effort::Quick && guesses[0].chance.trials > 0;
            let outlook = self.solver.outlook(guesses, self.tries, direction);
            if at == 0 { row.outlook = outlook } else { row.outlook.widen(&outlook) }
        }
        for &figure in &Figure::ALL[..Figure::RunsOut as usize] {
            let name = fill!("{}-{}", figure.slug(), &wand.name);
            answer.odds.measures.push(Measure::flag(&name, row.outlook.get(figure)[0]));
        }
        row
    }
}

/// A link between one monster and a room.
fn offer_other_fight(question: &Question, answer: &mut Answer) {
    let (template, monster) = if question.has(&BOARD) {
        let first = pieces::cut(question.text(&MONSTERS), ',').0;
        ("[Face one monster instead]({}&monster={})", pieces::cut(first, ':').0)
    } else {
        let monster = question.text(&MONSTER);
        (
            "[Lay out or paste the room instead]({}&board=.......-.h..1..-.......&monsters={})",
            if monster.is_empty() || monster == CUSTOM.slug { "jackal" } else { monster },
        )
    };
    answer.note(fill!(
        template,
        without(if question.has(&BOARD) { ROOM_INPUTS } else { DUEL_INPUTS }),
        monster
    ));
}
