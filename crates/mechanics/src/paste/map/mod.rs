//! Reads a map into a room.
//!
//! `window` finds the map's rows, `grid` makes them a grid of symbols, `ground` judges the squares
//! round the hero, and `survey` asks about whatever is in doubt within a zap's `reach`.

mod grid;
mod ground;
mod plan;
mod reach;
mod survey;
mod window;

pub use window::find;

use super::interview::{Interview, Question};
use crate::board::{Brush, Entry, MOST_ENTRIES, Occupant, Sketch, Tag, Tile};
use crate::character::Saved;
use crate::link;
use crate::nethack::fight::board::{DIRECTION, SPEC};
use crate::nethack::params::{DEPTH, XL};
use crate::param::Fault;
use grid::Grid;
use itertools::Itertools;
use plan::{CENTRE, Plan, is_in_line};
use reach::Bounds;
use std::iter;
use survey::{Named, Survey};
use zapwise_rules::nethack::{Species, Version};
use zapwise_rules::{Direction, Square, Terrain};

/// How many `@` are offered as the hero.
const MOST_HEROES: usize = 60;

pub struct Room {
    /// Its board, monsters and direction.
    pub query: String,
    /// The same without the direction, if it has one hostile monster and that is in line.
    pub fight: Option<String>,
}

/// The room round the hero, once no question is left.
pub fn read(
    grid: &Grid,
    run: &Saved,
    is_polymorphed: bool,
    version: Version,
    interview: &mut Interview<'_>,
) -> Result<Option<Room>, Fault> {
    let Some(hero) = find_hero(grid, is_polymorphed, interview) else { return Ok(None) };
    let plan = Plan::read(grid, hero);
    plan.check()?;
    let sheet = run.sheet();
    let [depth, xl] = [&DEPTH, &XL].map(|param| sheet.get_value(param).unwrap_or(1));
    let mut survey =
        Survey { interview, plan, version, usual_level: (depth + xl) / 2 - 1, pets: pets(run, version) };
    let (bounds, named) = survey.settle();
    if survey.interview.is_waiting() {
        return Ok(None);
    }
    let inputs = sketch(&mut survey, bounds, &named).inputs();
    let unaimed = inputs.iter().filter(|(name, _)| *name != DIRECTION.name).cloned();
    let fight = hostile(&named).exactly_one().is_ok_and(is_in_line).then(|| query(unaimed));
    Ok(Some(Room { query: query(inputs), fight }))
}

fn pets(run: &Saved, version: Version) -> Vec<&'static Species> {
    let Some(room) = run.room_link() else { return Vec::new() };
    let entries = Sketch::read(&SPEC, run.game, |name| room.get(name)).entries;
    let pets = entries.iter().filter(|entry| entry.tags.contains(Tag::Pet));
    pets.filter_map(|pet| Species::find(version, pet.kind.slug)).collect()
}

fn query(inputs: impl IntoIterator<Item = (&'static str, String)>) -> String {
    link::query(inputs.into_iter().filter(|(_, value)| !value.is_empty()))
}

/// `None` while a question is open, or if the hero is not on the map.
fn find_hero(grid: &Grid, is_polymorphed: bool, interview: &mut Interview<'_>) -> Option<Square> {
    let heroes = grid.find("@").take(MOST_HEROES).collect_vec();
    let text = match (is_polymorphed, heroes.as_slice()) {
        _ if interview.is_waiting() => return None,
        (false, &[only]) => return Some(only),
        (false, _) => "Which @ is you?",
        (true, _) => "Which @ is you? If none is, type one on your square.",
    };
    // The first nine are numbered on the map.
    let digits = || ('1'..='9').map(Some).chain(iter::repeat(None));
    let option = |(&at, digit): (&Square, Option<char>)| {
        let beside: String = (-3..=3).map(|dx| grid.at(at.offset(dx, 0))).collect();
        let place = digit.map_or("not marked".into(), |digit| format!("marked {digit}"));
        (Some(at), format!("{beside}, {place}"))
    };
    let options = heroes.iter().zip(digits()).map(option).chain([(None, "leave the room out".into())]);
    let marks = heroes.iter().copied().zip(digits().map_while(|digit| digit)).collect_vec();
    let question = Question { map: grid.picture(&marks), ..text.into() };
    interview.ask(question, options).filter(|_| !interview.is_waiting())
}

/// The board of all that a zap can reach, aimed at the nearest hostile monster.
fn sketch(survey: &mut Survey<'_, '_>, bounds: Bounds, named: &[Named]) -> Sketch {
    let plan = &survey.plan;
    let on_board = |at: Square| at.offset(-bounds.first.x, -bounds.first.y);
    let occupied = |at: Square, occupant: Occupant| {
        let terrain = plan.terrain(at).filter(|&terrain| terrain == Terrain::Corridor);
        Tile { terrain: terrain.unwrap_or(Terrain::Floor), occupant: Some(occupant) }
    };

    let mut sketch = Sketch::new(&SPEC);
    for (square, reading) in plan.readings().filter(|&(square, _)| bounds.contains(square)) {
        sketch.board.set(on_board(square), reading.terrain);
    }
    sketch.board.set(on_board(CENTRE), occupied(CENTRE, Occupant::Hero));
    let mut left_out = false;
    for monster in named {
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
        survey
            .interview
            .note(format!("A room holds {MOST_ENTRIES} kinds of monster, so the farthest were left out."));
    }
    sketch.paint(on_board(target(named)), Brush::Aim);
    sketch
}

fn hostile(named: &[Named]) -> impl Iterator<Item = Square> {
    named.iter().filter(|monster| monster.tag.is_none()).map(|monster| monster.square)
}

/// The nearest hostile monster, in line with the hero if any is.
fn target(named: &[Named]) -> Square {
    hostile(named).find_or_first(|&square| is_in_line(square)).unwrap_or(CENTRE.step(Direction::E))
}
