//! A board with one hostile monster in line with the hero, as that fight.

use crate::answer::{Error, Work};
use crate::board::Populated;
use crate::nethack::fight::forecast::Solved;
use crate::nethack::fight::input::{DuelInput, FightInput, REBOUND_REACH};
use crate::nethack::fight::params::{Opponent, WeaponName};
use zapwise_odds::Chance;
use zapwise_rules::nethack::fight::{Duel, HeroStat, Map};
use zapwise_rules::nethack::{Properties, Species, Wand};
use zapwise_rules::{Direction, Square, Terrain, budget};

/// The fight and its direction; `None` unless the line to the monster is clear, and no friend is on it.
pub fn of(board: &Populated<&'static Species>, map: &Map) -> Option<(Opponent, DuelInput, Direction)> {
    let mut hostiles = board.creatures.iter().filter(|(_, entry)| !entry.is_friendly());
    let (square, entry) = hostiles.next().filter(|_| hostiles.next().is_none())?;
    let hero = board.hero;
    let distance = hero.distance(*square);
    let direction = Direction::of_delta((square.x - hero.x).signum(), (square.y - hero.y).signum())?;
    let is_open = |at: Square| {
        matches!(map.terrain_at(at), Terrain::Floor | Terrain::Corridor | Terrain::Ice | Terrain::Unseen)
    };
    let is_in_line = along(hero, direction).nth(distance as usize - 1) == Some(*square)
        && along(hero, direction).take(distance as usize - 1).all(is_open);
    let is_friend =
        |at: Square| board.creatures.iter().any(|(square, entry)| *square == at && entry.is_friendly());
    let has_friend = along(hero, direction).take_while(|&at| !map.terrain_at(at).is_solid()).any(is_friend);
    if !is_in_line || has_friend {
        return None;
    }
    let duel = DuelInput {
        level: entry.level,
        hp: entry.hp,
        distance,
        wall: wall(map, hero, direction, distance),
        wall_behind: wall(map, hero, direction.opposite(), 0),
        ..DuelInput::default()
    };
    Some((Opponent::Species(entry.kind), duel, direction))
}

/// The chance that the far wall sends a ray back along the line. On a diagonal most walls turn it aside, so
/// this is the chance at which the ray hits the hero as often in the `line` as it does in the `room`.
pub fn rebounds(
    room: &FightInput,
    line: &FightInput,
    direction: Direction,
    work: &mut Work,
) -> Result<Chance, Error> {
    let (dx, dy) = direction.delta();
    if dx == 0 || dy == 0 || line.duel().is_none_or(|duel| duel.wall.is_none()) {
        return Ok(Chance::ALWAYS);
    }
    let mut hits_hero = |setting: &FightInput| -> Result<f64, Error> {
        // A sleep ray changes nothing in its way.
        let mut input =
            FightInput { weapon: WeaponName::Wand(Wand::Sleep), ..setting.clone() }.aimed(direction);
        input.hero.properties = Properties::default();
        let solved = Solved::new(input.fight(work)?, budget::FIGHT_ASIDE, work)?;
        Ok(solved.odds.chance(HeroStat::SleepTurns).yes)
    };
    let in_room = hits_hero(room)?;
    let in_line = hits_hero(line)?;
    Ok(if in_room > 0.0 { Chance::weigh(in_room, (in_line - in_room).max(0.0)) } else { Chance::NEVER })
}

/// The squares of a line, as far as any zap gets.
fn along(from: Square, direction: Direction) -> impl Iterator<Item = Square> {
    from.line(direction).take(Duel::HORIZON as usize)
}

/// The squares to the first wall `past` so many; `None` if a door or an unseen square comes first. But a
/// wall within a ray's reach sends it back whatever is unseen before it, so there the first unseen square
/// is taken for wall.
fn wall(map: &Map, from: Square, direction: Direction, past: i32) -> Option<i32> {
    let terrains =
        || (1..).zip(along(from, direction).map(|square| map.terrain_at(square))).skip(past as usize);
    let (end, terrain) = terrains().find(|&(_, it)| it.is_solid() || it == Terrain::Door)?;
    let unseen = terrains().take_while(|&(squares, _)| squares < end).find(|&(_, it)| it == Terrain::Unseen);
    match unseen {
        _ if terrain == Terrain::Door => None,
        Some((squares, _)) => (end <= REBOUND_REACH).then_some(squares),
        None => Some(end),
    }
}
