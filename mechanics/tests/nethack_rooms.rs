//! What must hold of any room.

use crate::random_links::RandomLinks;
use crate::support::{answer, assert_close};
use rand::RngExt;
use rand::seq::IndexedRandom;
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::board::{Board, DIRECTIONS, Square};
use zapwise_mechanics::nethack::tools::room;
use zapwise_mechanics::odds::Measure;
use zapwise_mechanics::{Game, Link};

fn assert_same(a: &Measure, b: &Measure, link: &str) {
    assert!(!a.outcomes.is_empty(), "{link}: no {}", b.name);
    assert_eq!(a.outcomes.len(), b.outcomes.len(), "{link}: {}", a.name);
    for (a, b) in a.outcomes.iter().zip(&b.outcomes) {
        assert_eq!(a.0, b.0, "{link}");
        assert_close(a.1, b.1);
    }
}

#[test]
fn a_room_of_one_row_is_a_corridor() {
    let rng = &mut RandomLinks::new(1, false).rng;
    for _ in 0..60 {
        let game = Game::NETHACKS.choose(rng).unwrap().slug();
        let zap = [
            "wand=fire",
            "wand=sleep",
            "wand=striking",
            "wand=death",
            "wand=lightning",
            "spell=magic-missile",
        ]
        .choose(rng)
        .unwrap();
        let monster =
            ["soldier", "aleax", "troll", "gas-spore", "silver-dragon", "lich"].choose(rng).unwrap();
        let [behind, distance, beyond]: [usize; 3] = std::array::from_fn(|_| rng.random_range(1..5));
        let shared = format!("{zap}&depth=12&xl=9&hero-hp=30&hero-ac=2");
        let board =
            format!("{}h{}1{}", ".".repeat(behind - 1), ".".repeat(distance - 1), ".".repeat(beyond - 1));
        let link = format!("{game}/room/?board={board}&monsters={monster}&direction=e&{shared}");
        let wall = distance + beyond;
        let corridor = answer(&format!(
            "{game}/zap/?monster={monster}&distance={distance}&wall={wall}&wall-behind={behind}&{shared}"
        ))
        .odds;
        let (room, square) = (answer(&link).odds, Square { x: (behind + distance - 1) as i32, y: 0 });
        for name in ["damage", "killed"] {
            assert_same(room.get(&format!("{name}-{square}")), corridor.get(name), &link);
        }
        for name in ["hero-damage", "hero-killed", "hero-sleep-turns"] {
            assert_same(room.get(name), corridor.get(name), &link);
        }
    }
}

#[test]
fn mirroring_or_turning_a_room_changes_nothing() {
    let mut links = RandomLinks::new(2, false);
    for round in 0..90 {
        let mut link = links.link(Game::NETHACKS[round % 3], &room::TOOL);
        link.set("wand", ["fire", "cold", "sleep", "striking", "lightning"][round % 5]);
        link.set("zaps", "2");
        // The order in which a gas spore's blast takes its victims follows the compass.
        link.set("monsters", &link.get("monsters").replace("gas-spore", "jackal"));
        let board = Board::parse(&link.get("board"), 27, 21);
        let turned = round % 2 == 0;
        let moved = |at: Square| {
            if turned {
                Square { x: board.height - 1 - at.y, y: at.x }
            } else {
                Square { x: board.width - 1 - at.x, y: at.y }
            }
        };
        let mut other_board = Board::default();
        board.squares().into_iter().for_each(|(square, letter)| other_board.set(moved(square), letter));
        let &(_, dx, dy) = DIRECTIONS.iter().find(|direction| direction.0 == link.get("direction")).unwrap();
        let heading = if turned { (-dy, dx) } else { (-dx, dy) };
        let direction = DIRECTIONS.iter().find(|direction| (direction.1, direction.2) == heading).unwrap().0;
        let other =
            link.with(&format!("direction={direction}&board={}", Link::escape(&other_board.to_string())));
        let (before, after) = (answer(&link.to_string()).odds, answer(&other.to_string()).odds);
        for measure in &before.measures {
            let name =
                match measure.name.rsplit_once('-').and_then(|(name, at)| Some((name, Square::parse(at)?))) {
                    Some((name, square)) => format!("{name}-{}", moved(square)),
                    None => measure.name.clone(),
                };
            assert_same(after.get(&name), measure, &link.to_string());
        }
    }
}

#[test]
fn a_pet_in_line_is_warned_of_and_a_bank_shot_offered() {
    let link = "nethack-3.4.3/room/?wand=sleep&board=.......-h.2.1-.-.-.&monsters=soldier-ant,kitten:pet&direction=e";
    let answer = answer(link);
    assert!(plain(&answer.verdict).contains("A friend is in the way: the kitten on c2"));
    assert!(answer.notes.iter().any(|note| note.contains("[NE](?direction=ne)")));
}

#[test]
fn a_crowd_beyond_the_work_limit_is_marked_as_estimated() {
    let board = "h111-1111-1111-1111";
    let answer = answer(&format!(
        "nethack-3.4.3/room/?wand=magic-missile&board={board}&monsters=soldier:9:200&direction=se&zaps=30&hero-hp=9999"
    ));
    assert!(answer.odds.get("kills").trials > 0 && answer.odds.get("damage-b2").trials > 0);
    assert!(answer.verdict.contains('≈'), "{}", answer.verdict);
}
