//! Which of my wands do I zap?

mod outlook;
mod pack;

use crate::answer::format::{self, fill};
use crate::answer::markup::{self, bad, good, strong};
use crate::answer::{Answer, Table};
use crate::board::DIRECTIONS;
use crate::link::spelling::ranked;
use crate::link::{Effort, Fault, Link, Param, Question, Tool};
use crate::nethack::Wand;
use crate::nethack::explain::{hazards, threat};
use crate::nethack::fight::{Fight, Foe};
use crate::nethack::identify::notebook::{self, KNOWN};
use crate::nethack::params::{DEPTH, HERO, HERO_AC, HERO_HP, XL};
use crate::nethack::price::{CHARISMA, DUPE};
use crate::nethack::setup::duel;
use crate::nethack::setup::inputs::*;
use crate::nethack::setup::room::{BOARD, CORRIDOR, MONSTERS};
use crate::odds::{Chance, Measure};
use outlook::{Figure, Outlook, Solver};
use pack::{Carried, LEFT_BEHIND, WANDS};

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
        return Err(fault
            .offer("one monster", &without(ROOM_INPUTS))
            .offer("the room", &without(DUEL_INPUTS)));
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
        let message = fill("in a room, give {} at most: its monsters move", &[&ROOM_TRIES]);
        return Err(Fault::new(&TRIES, message).offer("one zap", "?zaps="));
    }
    let hostiles = fight.foes.iter().filter(|foe| !foe.friendly).count();
    let mut plight = Plight { solver, fight, hostiles, tries };

    let (mut answer, mut rows) = (Answer::default(), Vec::new());
    for wand in pack {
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
    answer.hazards.extend(
        Some(threat::sentence(&first, distance, plight.fight.version())).filter(|text| !text.is_empty()),
    );
    plight.name_hazards(rows[0], &mut answer)?;
    offer_other_fight(question, &mut answer);
    answer.scene = Some(if in_room { plight.fight.scene() } else { duel::scene(question, &plight.fight) });
    Ok(answer)
}

/// A link between one monster and a room.
fn offer_other_fight(question: &Question, answer: &mut Answer) {
    let monster = Some(question.text(&MONSTER)).filter(|&slug| !slug.is_empty() && slug != CUSTOM.slug);
    let room = fill(
        "{}&board=.......-.h..1..-.......&monsters={}",
        &[&without(DUEL_INPUTS), &monster.unwrap_or("jackal")],
    );
    let first = question.text(&MONSTERS).split([',', ':']).next().unwrap_or_default();
    answer.note(&if question.has(&BOARD) {
        markup::link("Face one monster instead", &[&without(ROOM_INPUTS), "&monster=", first].concat())
    } else {
        markup::link("Lay out or paste the room instead", &room)
    });
}

impl Row {
    /// A figure, or its range.
    fn figure(&self, figure: Figure) -> String {
        let [_, low, high] = self.outlook.get(figure);
        format::span(low, high)
    }

    fn may(&self, figure: Figure) -> bool {
        self.outlook.get(figure)[2].possible()
    }

    fn warning(&self, figure: Figure) -> String {
        if self.may(figure) { bad(&self.figure(figure)) } else { self.figure(figure) }
    }

    /// Its other effects, or only those that make things worse.
    fn also(&self, all: bool) -> Vec<String> {
        let mut effects = Vec::new();
        for (&figure, words) in Figure::ALL[Figure::RunsOut as usize..].iter().zip(ALSO.split('|')) {
            match words.strip_prefix('!') {
                Some(words) if self.outlook.get(figure)[1].certain() => effects.push(bad(words)),
                Some(words) if self.may(figure) => effects.push([words, &self.warning(figure)].join(" ")),
                None if self.may(figure) && all => effects.push([words, &self.figure(figure)].join(" ")),
                _ => {}
            }
        }
        effects
    }
}

impl Plight {
    /// The chance for one monster; for several, how many on average.
    fn stopped(&self, row: &Row) -> String {
        let count = |chance: Chance| format::decimal(chance.yes * self.hostiles as f64, 2);
        let [_, low, high] = row.outlook.get(Figure::Stopped).map(count);
        match self.hostiles {
            1 => row.figure(Figure::Stopped),
            _ if low == high => low,
            _ => [low, high].join(" to "),
        }
    }

    fn compass(&self, row: &Row) -> String {
        if self.solver.in_room {
            [" ", &DIRECTIONS[row.direction].0.to_ascii_uppercase()].concat()
        } else {
            String::new()
        }
    }

    /// "the oak wand NE", and "stops it 92%, but hits you 3%".
    fn describe(&self, row: &Row) -> (String, String) {
        let name = if row.wand.identified {
            row.wand.label.clone()
        } else {
            fill("the {} wand", &[&row.wand.label])
        };
        let mut risks = Vec::new();
        for (figure, words) in
            [(Figure::Hurt, "hits you "), (Figure::Killed, "kills you "), (Figure::Empty, "is empty ")]
        {
            risks.extend(row.may(figure).then(|| [words, &row.warning(figure)].concat()));
        }
        risks.extend(row.also(false));
        let risks = if risks.is_empty() {
            String::new()
        } else {
            [", but it ", &format::list(&risks, "and")].concat()
        };
        let unit =
            if self.hostiles > 1 { fill(" of {} on average", &[&self.hostiles]) } else { String::new() };
        (strong(&(name + &self.compass(row))), [good(&self.stopped(row)), unit, risks].concat())
    }

    fn verdict(&self, rows: &[&Row], first: &Foe, answer: &mut Answer) {
        let whom = if self.hostiles == 1 { first.title() } else { "the monsters".into() };
        let (within, (name, odds)) = (format::plural(self.tries, "zap"), self.describe(rows[0]));
        let worth = |at: usize| rows[at].may(Figure::Stopped).then(|| -rows[at].outlook.worth(self.hostiles));
        let best = ranked(rows.len(), &worth).first().copied();
        let template = match best {
            Some(_) => "Likeliest to stop {} in {} is {}: {}.",
            None => "None of your wands can stop {} in {}.",
        };
        answer.verdict = fill(template, &[&whom, &within, &name, &odds]);
        if let Some(best) = best.filter(|&best| best > 0) {
            let (name, odds) = self.describe(rows[best]);
            answer.note(&fill("Less risky is {}: {}.", &[&name, &odds]));
        }
    }

    fn tabulate(&self, question: &Question, rows: &[&Row], answer: &mut Answer) {
        let (mut table, mut leave) = (Table::new("Wand|Stops|Hits you|Kills you|Empty|Also"), Vec::new());
        for row in rows {
            let to_question = |label: &str, wand: Wand, zaps: i32| {
                markup::link(
                    label,
                    &["/", &self.solver.question((wand, zaps.max(1), row.direction)).to_string()].concat(),
                )
            };
            let (label, guesses) = (row.wand.label.clone() + &self.compass(row), &row.wand.readings[0]);
            let zaps = |guess: &pack::Guess| guess.charges.max().min(self.tries);
            let mut name = to_question(&label, guesses[0].wand, zaps(&guesses[0]));
            if !row.wand.identified {
                // The notebook opens at its first wand.
                let mut notebook = pack::notebook_link(question);
                let clues = notebook.get(&row.wand.name);
                notebook.set(&row.wand.name, "");
                notebook.inputs.insert(0, (row.wand.name.clone(), clues));
                let mut types: Vec<String> = guesses
                    .iter()
                    .take(3)
                    .map(|guess| to_question(&guess.wand.name(), guess.wand, zaps(guess)))
                    .collect();
                types.extend((guesses.len() > 3).then(|| "another".into()));
                name = fill("[{}](/{}): {}", &[&label, &notebook, &format::list(&types, "or")]);
                let left = [question.text(&LEFT_BEHIND), &row.wand.name].join(",");
                leave.push(fill(
                    "[{}](?left-behind={})",
                    &[&row.wand.name, &Link::escape(left.trim_start_matches(','))],
                ));
            }
            let [hurt, killed, empty] =
                [Figure::Hurt, Figure::Killed, Figure::Empty].map(|figure| row.warning(figure));
            table.rows.push(vec![name, self.stopped(row), hurt, killed, empty, row.also(true).join(", ")]);
        }
        let section = answer.section("Your wands, best first").table(table);
        section.text("A monster is stopped if it is killed, asleep or teleported; teleported, it is still on the level.");
        if !leave.is_empty() {
            section.text(&fill("Not carrying one? Leave out {}.", &[&format::list(&leave, "or")]));
        }
    }

    fn assume(&self, question: &Question, rows: &[&Row], distance: i32, answer: &mut Answer) {
        let zaps = format::plural(self.tries, "zap");
        if self.solver.in_room {
            answer.assume(&TRIES, &(zaps + " before anything moves"));
        } else {
            answer.assume(&TRIES, &fill("up to {} of one wand", &[&zaps]));
            answer.assume(&DISTANCE, &fill("it stays {} away", &[&format::plural(distance, "square")]));
            let wall = question.optional(&WALL).map(|wall| fill("a wall at {}", &[&wall]));
            answer.assume(&WALL, &wall.unwrap_or("no wall behind it (one can send a ray back)".into()));
        }
        if question.items(&WANDS).iter().any(|entry| !entry.contains(':')) {
            answer.assume(&WANDS, "a new wand's charges where you give none");
        }
        let open = |figure| rows.iter().any(|row| row.figure(figure).contains(" to "));
        if rows.iter().any(|row| row.may(Figure::Hurt)) {
            answer.assume(&HERO_AC, &fill("your AC {}", &[&self.fight.hero.ac]));
            let has = question.text(&HERO).replace('-', " ").replace(',', ", ");
            answer.assume(&HERO, if has.is_empty() { "no reflection or resistance" } else { &has });
        }
        let mut asked = self.solver.spread.as_ref().map(|spread| spread.open_inputs()).unwrap_or_default();
        asked.extend((!question.has(&HERO_HP) && open(Figure::Killed)).then_some((&HERO_HP, "hit points")));
        asked.extend(rows.iter().any(|row| row.wand.readings.len() > 1).then_some((&CHARISMA, "Charisma")));
        let fields: Vec<String> = asked.iter().map(|(param, name)| markup::field(param, name)).collect();
        if !asked.is_empty() {
            answer.verdict += &fill(" Give your {} to narrow the ranges.", &[&format::list(&fields, "and")]);
        }
        asked.iter().for_each(|input| answer.ask_for(input.0));
    }

    /// What the odds of the best wand's likeliest type leave out.
    fn name_hazards(&self, best: &Row, answer: &mut Answer) -> Result<(), Fault> {
        let mut fight = self.solver.fight((best.wand.readings[0][0].wand, self.tries, best.direction))?;
        let mut its = Answer { odds: fight.measure(outlook::SHARE), ..Answer::default() };
        // The monster's turn has been named already.
        fight.zaps = 1;
        hazards::name(&fight, &fight.foes.iter().filter(|foe| !foe.friendly).collect::<Vec<_>>(), &mut its);
        answer.hazards.append(&mut its.hazards);
        Ok(())
    }
}
