//! Reads a screen copied from a terminal into a room's inputs.
//!
//! `text` makes a grid of symbols, `ground` judges the squares round the hero, and
//! `interview` asks about whatever is still in doubt within a zap's `reach`.

mod ground;
mod interview;
mod reach;
mod text;

use super::casting::INT;
use super::params::{DEPTH, HERO_AC, HERO_HP, XL};
use super::setup::inputs::DEX;
use super::setup::room::DESIGN;
use crate::answer::append;
use crate::board::{Board, Brush, Entry, Pasted, Sketch, Square};
use crate::link::{Fault, Param};
use crate::{Game, Link, fill, texts};
use ground::{CENTRE, Plan};
use interview::{Interview, Named};
use text::Screen;

/// Each figure's label in the status lines, and another that it may have. 3.4.3 writes `Exp:` unless
/// it shows experience points.
static FIGURES: [(&Param, &str, &str); 6] = [
    (&DEPTH, "Dlvl:", "Dl:"),
    (&XL, "Xp:", "Exp:"),
    (&HERO_HP, "HP:", "HP:"),
    (&HERO_AC, "AC:", "AC:"),
    (&INT, "In:", "In:"),
    (&DEX, "Dx:", "Dx:"),
];
const MOST_BYTES: usize = 60_000;
/// How many `@` are offered as the hero.
const MOST_HEROES: usize = 60;
/// A board has a digit for each.
const MOST_KINDS: usize = 9;

/// See [`PasteReader`](crate::board::PasteReader).
pub fn read(text: &str, game: Game, replies: &[usize]) -> Result<Pasted, Fault> {
    if text.len() > MOST_BYTES {
        return Err(Fault::says("That is far more than one screen. Copy just the game's window."));
    }
    let screen = Screen::read(text, game.into());
    if let Some(refusal) = refusal(&screen) {
        return Err(Fault::says(refusal));
    }
    let number = |nth| figure(&screen, game, nth).parse().unwrap_or(1);
    let usual_level = (number(0) + number(1)) / 2 - 1;
    let mut interview = Interview { replies, version: game.into(), usual_level, open: None };
    let mut plan = Plan::read(&screen, find_hero(&screen, &mut interview));
    if interview.open.is_none() {
        plan.check()?;
    }
    let mut query =
        sketch(&mut plan, &mut interview).write(&Link::new(game, &super::tools::room::TOOL)).query();
    for (nth, (param, ..)) in FIGURES.iter().enumerate() {
        let value = figure(&screen, game, nth);
        // The Quest shows no depth and a polymorphed hero no level, so the old ones must go.
        if !value.is_empty() || (nth < 2 && screen.status.contains("HP:")) {
            append(&mut query, "&", fill!("{}={}", param.name, value));
        }
    }
    Ok(interview.open.unwrap_or(Pasted::Query(query)))
}

/// Why a screen is no map with the hero on it.
fn refusal(screen: &Screen) -> Option<&'static str> {
    let has_hero = screen.count("@") > 0;
    if has_hero && screen.lacks_margin() {
        Some("The map's rows have lost their leading spaces. Copy the screen again.")
    } else if screen.count(".#|-}│─░") <= screen.count("aeiou").max(2) {
        Some("That is no NetHack map. Copy the game's whole screen, with your @ on it.")
    } else {
        (!has_hero).then_some(
            "There is no @ on this map. If you are invisible or polymorphed, type one on your square.",
        )
    }
}

/// The value of the nth of the [`FIGURES`]; empty if the screen has none that is valid.
fn figure(screen: &Screen, game: Game, nth: usize) -> String {
    let (param, label, other) = FIGURES[nth];
    let label = if screen.figure(label).is_empty() { other } else { label };
    param.read(game, screen.figure(label)).unwrap_or_default()
}

fn find_hero(screen: &Screen, interview: &mut Interview) -> Square {
    let (heroes, mut options) = (screen.find("@"), Vec::new());
    for at in &heroes[..heroes.len().min(MOST_HEROES)] {
        let mut beside = String::new();
        for dx in -3..4 {
            beside.push(screen.at(at.step(dx, 0)));
        }
        options.push(fill!("{} on line {}, column {}", beside, at.y + 1, at.x + 1));
    }
    // A polymorphed hero may be none of them.
    let polymorphed = screen.status.contains("HD:");
    let question =
        if polymorphed { "Which @ is you? If none is, type one on your square." } else { "Which @ is you?" };
    heroes[if polymorphed || heroes.len() > 1 { interview.ask(question.into(), options) } else { 0 }]
}

/// The board of all that a zap can reach, aimed at the nearest hostile monster.
fn sketch(plan: &mut Plan, interview: &mut Interview) -> Sketch {
    let reach = interview.terrain(plan);
    let (named, (first, last)) = (interview.monsters(plan, &reach), reach.bounds());
    let mut sketch = Sketch {
        design: &DESIGN,
        board: Board::default(),
        overlay: Vec::new(),
        entries: Vec::new(),
        aim: String::new(),
    };
    let on_board = |at: Square| at.step(-first.x, -first.y);
    for y in first.y..last.y + 1 {
        for x in first.x..last.x + 1 {
            sketch.board.set(on_board(Square { x, y }), plan.at(Square { x, y }).letter);
        }
    }
    let place = |sketch: &mut Sketch, at: Square, letter: u8| {
        if plan.at(at).letter == b'c' {
            sketch.overlay.push(on_board(at));
        }
        sketch.board.set(on_board(at), letter);
    };
    place(&mut sketch, CENTRE, Board::HERO);
    let mut kinds: Vec<String> = Vec::new();
    for monster in &named {
        let mut kind = monster.species.slug.to_owned();
        append(&mut kind, ":", monster.tag);
        let digit = kinds.iter().position(|known| *known == kind).unwrap_or(kinds.len());
        if digit < MOST_KINDS {
            place(&mut sketch, monster.square, b'1' + digit as u8);
            if digit == sketch.entries.len() {
                sketch.entries.push(Entry::parse(&kind));
            }
        }
        if digit == kinds.len() {
            kinds.push(kind);
        }
    }
    if kinds.len() > MOST_KINDS {
        interview.ask("A board holds nine kinds of monster.".into(), texts!["leave out the farthest"]);
    }
    sketch.paint(on_board(target(&named)), Brush::Aim);
    sketch
}

/// The nearest hostile monster, in line with the hero if any is.
fn target(named: &[Named]) -> Square {
    let in_line = |monster: &&Named| {
        let (dx, dy) = (monster.square.x - CENTRE.x, monster.square.y - CENTRE.y);
        monster.tag.is_empty() && (dx * dy == 0 || dx.abs() == dy.abs())
    };
    let target = named.iter().find(in_line).or(named.iter().find(|monster| monster.tag.is_empty()));
    target.map_or(CENTRE.step(1, 0), |monster| monster.square)
}
