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
use crate::board::{Board, Brush, Pasted, Sketch, Square};
use crate::fill;
use crate::link::{Fault, Param};
use crate::{Game, Link};
use ground::{CENTRE, Plan};
use interview::{Interview, Named};
use reach::Reach;
use text::Screen;

/// The status lines' labels. 3.4.3 writes `Exp:` unless it shows experience points.
static FIGURES: [(&Param, &[&str]); 6] = [
    (&DEPTH, &["Dlvl:", "Dl:"]),
    (&XL, &["Xp:", "Exp:"]),
    (&HERO_HP, &["HP:"]),
    (&HERO_AC, &["AC:"]),
    (&INT, &["In:"]),
    (&DEX, &["Dx:"]),
];
/// A board has a digit for each.
const MOST_KINDS: usize = 9;

/// See [`PasteReader`](crate::board::PasteReader).
pub fn read(text: &str, game: Game, replies: &[usize]) -> Result<Pasted, Fault> {
    let screen = Screen::read(text, game.into())?;
    let status = status(&screen, game);
    let figure = |at: usize| status[at].parse().unwrap_or(1);
    let mut interview =
        Interview { replies, version: game.into(), usual_level: (figure(0) + figure(1)) / 2 - 1 };
    let hero = match find_hero(&screen, &mut interview)? {
        Ok(hero) => hero,
        Err(question) => return Ok(question),
    };
    let mut plan = Plan::read(&screen, hero)?;
    let sketch = match sketch(&mut plan, &mut interview) {
        Ok(sketch) => sketch,
        Err(question) => return Ok(question),
    };
    let mut query = sketch.write(&Link::new(game, &super::tools::room::TOOL)).query();
    for ((param, _), value) in FIGURES.iter().zip(&status) {
        // The Quest shows no depth and a polymorphed hero no level, so the old ones must go.
        if !value.is_empty() || (screen.status.contains("HP:") && ["depth", "xl"].contains(&param.name)) {
            query += &fill!("&{}={}", param.name, value);
        }
    }
    Ok(Pasted::Query(query))
}

/// The value of each of the [`FIGURES`]; empty where the screen has none that is valid.
fn status(screen: &Screen, game: Game) -> Vec<String> {
    let value = |(param, labels): &(&Param, &[&str])| {
        let figure = labels.iter().map(|label| screen.figure(label)).find(|figure| !figure.is_empty());
        param.read(game, figure.unwrap_or_default()).unwrap_or_default()
    };
    FIGURES.iter().map(value).collect()
}

fn find_hero(screen: &Screen, interview: &mut Interview) -> Result<Result<Square, Pasted>, Fault> {
    let mut heroes = screen.find("@");
    if screen.count(".#|-}│─░") <= screen.count("aeiou").max(2) {
        return Err(Fault::says("That is no NetHack map. Copy the game's whole screen, with your @ on it."));
    }
    heroes.truncate(60);
    if heroes.is_empty() {
        return Err(Fault::says(
            "There is no @ on this map. If you are invisible or polymorphed, type one on your square.",
        ));
    }
    // A polymorphed hero may be none of them.
    let polymorphed = screen.status.contains("HD:");
    if heroes.len() == 1 && !polymorphed {
        return Ok(Ok(heroes[0]));
    }
    let option = |at: &Square| {
        let beside: String = (-3..=3).map(|dx| screen.at(at.step(dx, 0))).collect();
        fill!("{} on line {}, column {}", beside, at.y + 1, at.x + 1)
    };
    let question =
        if polymorphed { "Which @ is you? If none is, type one on your square." } else { "Which @ is you?" };
    Ok(interview.ask(question.into(), heroes.iter().map(option).collect()).map(|reply| heroes[reply]))
}

/// The board of all that a zap can reach, aimed at the nearest hostile monster.
fn sketch(plan: &mut Plan, interview: &mut Interview) -> Result<Sketch, Pasted> {
    let reach = interview.terrain(plan)?;
    let named = interview.monsters(plan, &reach)?;
    let (mut sketch, first) = terrain(plan, &reach);
    let on_board = |at: Square| at.step(-first.x, -first.y);
    let place = |sketch: &mut Sketch, at: Square, letter: u8| {
        sketch.overlay.extend((plan.at(at).letter == b'c').then(|| on_board(at)));
        sketch.board.set(on_board(at), letter);
    };
    place(&mut sketch, CENTRE, Board::HERO);
    let mut crowded = false;
    for monster in &named {
        let entry = monster.entry();
        let digit = sketch.entries.iter().position(|known| *known == entry).unwrap_or(sketch.entries.len());
        if digit == MOST_KINDS {
            crowded = true;
        } else {
            sketch.entries.extend((digit == sketch.entries.len()).then_some(entry));
            place(&mut sketch, monster.square, b'1' + digit as u8);
        }
    }
    if crowded {
        interview
            .ask("A board holds nine kinds of monster.".into(), vec!["leave out the farthest".into()])?;
    }
    let in_line = |monster: &&Named| {
        let (dx, dy) = (monster.square.x - CENTRE.x, monster.square.y - CENTRE.y);
        monster.tags.is_empty() && (dx * dy == 0 || dx.abs() == dy.abs())
    };
    let target = named.iter().find(in_line).or(named.iter().find(|monster| monster.tags.is_empty()));
    sketch.paint(on_board(target.map_or(CENTRE.step(1, 0), |monster| monster.square)), Brush::Aim);
    Ok(sketch)
}

/// The bare board, and the plan's square at its top left.
fn terrain(plan: &Plan, reach: &Reach) -> (Sketch, Square) {
    let ((first, last), mut board) = (reach.bounds(), Board::default());
    for y in first.y..=last.y {
        for x in first.x..=last.x {
            board.set(Square { x: x - first.x, y: y - first.y }, plan.at(Square { x, y }).letter);
        }
    }
    (Sketch { design: &DESIGN, board, overlay: Vec::new(), entries: Vec::new(), aim: String::new() }, first)
}
