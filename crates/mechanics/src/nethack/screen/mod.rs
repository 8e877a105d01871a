//! Reads a screen copied from a terminal into a room's inputs.
//!
//! `clean` undoes what copying did to the text, `grid` makes it a grid of symbols, `ground` judges
//! the squares round the hero, and `interview` asks about whatever is in doubt within a zap's `reach`.

mod clean;
mod grid;
mod ground;
mod interview;
mod plan;
mod reach;
mod status;

use crate::Game;
use crate::board::{BoardSpec, Brush, Entry, MOST_ENTRIES, Occupant, Pasted, Sketch, Tile};
use crate::param::{Fault, escape};
use grid::Grid;
use interview::{Interview, Named};
use itertools::Itertools;
use plan::{CENTRE, Plan};
use status::Status;
use zapwise_rules::{Direction, Square, Terrain};

const MOST_BYTES: usize = 60_000;
/// How many `@` are offered as the hero.
const MOST_HEROES: usize = 60;

/// A [`PasteReader`](crate::board::PasteReader) for a board.
pub fn read(spec: &'static BoardSpec, text: &str, game: Game, replies: &[usize]) -> Result<Pasted, Fault> {
    let version = game.nethack().ok_or_else(|| Fault::invalid("Only NetHack's screens can be read."))?;
    if text.len() > MOST_BYTES {
        return Err(Fault::invalid("That is far more than one screen. Copy just the game's window."));
    }
    let text = clean::clean(text);
    let status = Status::read(&text);
    let grid = Grid::read(&text, version);
    if let Some(refusal) = refusal(&grid) {
        return Err(Fault::invalid(refusal));
    }
    let mut interview = Interview::new(replies, version, status.usual_monster_level());
    let mut plan = Plan::read(&grid, find_hero(&grid, &status, &mut interview));
    if !interview.is_waiting() {
        plan.check()?;
    }
    let board = sketch(spec, &mut plan, &mut interview).inputs();
    let inputs = board.into_iter().chain(status.inputs());
    let query = inputs.map(|(name, value)| format!("{name}={}", escape(&value))).join("&");
    Ok(interview.into_question().unwrap_or(Pasted::Query(query)))
}

/// Why a screen is no map with the hero on it.
fn refusal(grid: &Grid) -> Option<&'static str> {
    let has_hero = grid.count("@") > 0;
    if has_hero && grid.lacks_margin() {
        Some("The map's rows have lost their leading spaces. Copy the screen again.")
    } else if grid.count(".#|-}│─░") <= grid.count("aeiou").max(2) {
        Some("That is no NetHack map. Copy the game's whole screen, with your @ on it.")
    } else if !has_hero {
        Some("There is no @ on this map. If you are invisible or polymorphed, type one on your square.")
    } else {
        None
    }
}

fn find_hero(grid: &Grid, status: &Status, interview: &mut Interview) -> Square {
    let heroes = grid.find("@").take(MOST_HEROES).collect_vec();
    let question = match (status.is_polymorphed(), heroes.as_slice()) {
        (false, &[only]) => return only,
        (false, _) => "Which @ is you?",
        (true, _) => "Which @ is you? If none is, type one on your square.",
    };
    let option = |at: Square| {
        let beside: String = (-3..=3).map(|dx| grid.at(at.offset(dx, 0))).collect();
        (at, format!("{beside} on line {}, column {}", at.y + 1, at.x + 1))
    };
    interview.ask(question, heroes.into_iter().map(option))
}

/// The board of all that a zap can reach, aimed at the nearest hostile monster.
fn sketch(spec: &'static BoardSpec, plan: &mut Plan, interview: &mut Interview) -> Sketch {
    let reach = interview.settle_terrain(plan);
    let bounds = reach.bounds(spec.board.syntax.size.rows);
    let named = interview.name_monsters(plan, &reach, bounds);
    let on_board = |at: Square| at.offset(-bounds.first.x, -bounds.first.y);
    let occupied = |at: Square, occupant: Occupant| {
        let terrain = plan.terrain(at).filter(|&terrain| terrain == Terrain::Corridor);
        Tile { terrain: terrain.unwrap_or(Terrain::Floor), occupant: Some(occupant) }
    };

    let mut sketch = Sketch::new(spec);
    for (square, reading) in plan.readings().filter(|&(square, _)| bounds.contains(square)) {
        sketch.board.set(on_board(square), reading.terrain);
    }
    sketch.board.set(on_board(CENTRE), occupied(CENTRE, Occupant::Hero));
    let mut left_out = false;
    for monster in &named {
        let entry =
            Entry { tags: monster.tag.into_iter().collect(), ..Entry::new(monster.species) }.untyped();
        let known = sketch.entries.iter().position(|known| *known == entry);
        match known.or_else(|| sketch.add_entry(entry)) {
            Some(index) => {
                sketch
                    .board
                    .set(on_board(monster.square), occupied(monster.square, Occupant::Creature(index)));
            }
            None => left_out = true,
        }
    }
    if left_out {
        let notice = format!("A board holds {MOST_ENTRIES} kinds of monster.");
        interview.ask(notice, [((), "leave out the farthest")]);
    }
    sketch.paint(on_board(target(&named)), Brush::Aim);
    sketch
}

/// The nearest hostile monster, in line with the hero if any is.
fn target(named: &[Named]) -> Square {
    let in_line = |square: &Square| {
        let (dx, dy) = (square.x - CENTRE.x, square.y - CENTRE.y);
        dx == 0 || dy == 0 || dx.abs() == dy.abs()
    };
    let hostile = named.iter().filter(|monster| monster.tag.is_none()).map(|monster| monster.square);
    hostile.find_or_first(in_line).unwrap_or(CENTRE.step(Direction::E))
}
