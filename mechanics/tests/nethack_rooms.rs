//! What must hold of any room.

use crate::random_links::RandomLinks;
use crate::support::{answer, assert_close};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use zapwise_mechanics::answer::Block;
use zapwise_mechanics::answer::format::percent;
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::board::{Board, DIRECTIONS, Square};
use zapwise_mechanics::nethack::tools::room;
use zapwise_mechanics::odds::Measure;
use zapwise_mechanics::{Answer, Game, Link};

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
    // The wall sends one bank shot in twenty straight back.
    assert_eq!(suggested(&answer(link)), None);
    let answer = answer(&format!("{link}&hero=sleep-resistance"));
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

/// The rows of an answer's first table, as plain text.
pub fn directions(answer: &Answer) -> Vec<Vec<String>> {
    let table = answer.sections[0].blocks.iter().find_map(|block| match block {
        Block::Table(table) => Some(table),
        _ => None,
    });
    table.expect("no table").rows.iter().map(|row| row.iter().map(|cell| plain(cell)).collect()).collect()
}

/// The direction that `room/` says looks better, if any.
fn suggested(answer: &Answer) -> Option<String> {
    let note = answer.notes.iter().find(|note| note.contains("looks better"))?;
    Some(note.split_once("?direction=")?.1.split_once(')')?.0.into())
}

/// The direction that `advise/` gives its first wand, if any.
fn advised(answer: &Answer) -> Option<String> {
    let label = &directions(answer)[0][0];
    let last = label.rsplit(' ').next()?.to_lowercase();
    DIRECTIONS.iter().any(|direction| direction.0 == last).then_some(last)
}

const BESIDE_A_MINOTAUR: &str = "board=..........-..........-.h12......-..........-..........\
    &monsters=minotaur,kitten:pet&depth=8&xl=7&hero-hp=35";

#[test]
fn a_pets_nap_is_better_than_your_own() {
    for game in Game::NETHACKS.map(Game::slug) {
        let zap = |aim| answer(&format!("{game}/room/?wand=sleep&{BESIDE_A_MINOTAUR}&direction={aim}"));
        assert_eq!(suggested(&zap("e")), None, "{game}");
        assert_eq!(suggested(&zap("w")).as_deref(), Some("e"), "{game}");
        let advice = answer(&format!("{game}/advise/?wands=speed-monster,sleep&{BESIDE_A_MINOTAUR}"));
        assert_eq!(directions(&advice)[0][0], "sleep E", "{game}");
    }
}

#[test]
fn helping_a_monster_is_never_advised() {
    for game in Game::NETHACKS.map(Game::slug) {
        for wand in ["speed-monster", "make-invisible"] {
            let room = "board=...-.h1-...&monsters=minotaur";
            let zap = answer(&format!("{game}/room/?wand={wand}&{room}&direction=n"));
            assert_eq!(suggested(&zap), None, "{game}: {wand}");
            assert_eq!(directions(&zap)[7][0], "E", "{game}: {wand}");
            assert_eq!(advised(&answer(&format!("{game}/advise/?wands={wand}&{room}"))), None);
        }
    }
}

/// What one zap does, read from the measures of its own link.
#[derive(Debug)]
struct Shot {
    direction: &'static str,
    /// Hostile monsters killed, asleep, teleported or slowed, on average.
    stopped: f64,
    damage: f64,
    helped: f64,
    /// The chance that the hero dies or sleeps.
    risk: f64,
}

impl Shot {
    fn of(link: &str, direction: &'static str, hostiles: &[Square]) -> Self {
        let odds = answer(&format!("{link}&direction={direction}")).odds;
        let total = |names: &[&str], figure: fn(&Measure) -> f64| -> f64 {
            let wanted = |measure: &&Measure| {
                names.iter().any(|name| hostiles.iter().any(|at| measure.name == format!("{name}-{at}")))
            };
            odds.measures.iter().filter(wanted).map(figure).sum()
        };
        let chance = |measure: &Measure| measure.at_least(1).yes;
        Self {
            direction,
            stopped: total(&["killed", "sleep-turns", "teleported", "slowed"], chance),
            damage: total(&["damage"], Measure::mean),
            helped: total(&["hasted", "invisible"], chance),
            risk: odds.chance("hero-killed").yes + odds.chance("hero-sleep-turns").yes,
        }
    }

    fn does_as_much_as(&self, other: &Self) -> bool {
        self.stopped > other.stopped - 1e-10 && (other.stopped > 0.0 || self.damage > other.damage - 1e-10)
    }
}

#[test]
fn no_advised_direction_takes_a_needless_risk_or_only_helps_the_monsters() {
    let rng = &mut RandomLinks::new(3, false).rng;
    let wands = "sleep death fire sleep lightning striking speed-monster make-invisible cold slow-monster";
    let (mut faults, mut checked) = (Vec::new(), 0);
    for (round, wand) in wands.split(' ').cycle().take(120).enumerate() {
        let game = Game::NETHACKS[round % 3].slug();
        let (width, height) = (rng.random_range(4..11), rng.random_range(1..5));
        let mut board = Board::default();
        board.set(Square { x: width - 1, y: height - 1 }, Board::FLOOR);
        let mut squares: Vec<Square> = board.squares().into_iter().map(|(square, _)| square).collect();
        squares.shuffle(rng);
        squares.iter().zip(b"h123").for_each(|(&square, &letter)| board.set(square, letter));
        let kinds = ["minotaur", "jackal", "soldier-ant", "gas-spore", "silver-dragon", "troll"];
        let [first, second] = [(); 2].map(|()| *kinds.choose(rng).unwrap());
        let friend = ["kitten:pet", "gnome:peaceful"].choose(rng).unwrap();
        let (hp, ac) = (rng.random_range(5..60), rng.random_range(-10..10));
        let room = format!(
            "board={board}&monsters={first},{second},{friend}&gear=none&depth=8&xl=7&hero-hp={hp}&hero-ac={ac}"
        );
        let link = format!("{game}/room/?wand={wand}&{room}");
        let shots = DIRECTIONS.map(|direction| Shot::of(&link, direction.0, &squares[1..3]));
        let zap = answer(&format!("{link}&direction={}", DIRECTIONS.choose(rng).unwrap().0));
        let table = directions(&zap);
        if table.iter().any(|row| row[1].contains('≈')) {
            continue;
        }
        let advice = answer(&format!("{game}/advise/?wands={wand}:4&{room}"));
        let picks = [
            ("table", Some(table[0][0].to_lowercase())),
            ("note", suggested(&zap)),
            ("advise", advised(&advice)),
        ];
        for (place, pick) in picks {
            let Some(shot) = shots.iter().find(|shot| Some(shot.direction) == pick.as_deref()) else {
                continue;
            };
            checked += 1;
            let safer =
                shots.iter().find(|other| other.does_as_much_as(shot) && other.risk < shot.risk - 1e-9);
            if safer.is_some() || (shot.helped > 0.0 && shot.stopped + shot.damage == 0.0) {
                faults.push(format!("{place} of {link}: {shot:?}, against {safer:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{} of {checked}:\n{}", faults.len(), faults.join("\n"));
    assert!(checked > 150, "{checked}");
}

#[test]
fn unseen_squares_span_every_place_of_the_wall() {
    for game in Game::NETHACKS.map(Game::slug) {
        let zap = |row: &str| {
            answer(&format!("{game}/room/?wand=death&board={row}&monsters=troll&direction=e&hero-hp=35"))
        };
        let (unseen, open) = (zap("h1uuuuuuuuuuuu"), zap("h1............"));
        for measure in &open.odds.measures {
            assert_same(unseen.odds.get(&measure.name), measure, game);
        }
        let risks = (0..12).map(|gap| zap(&format!("h1{}", ".".repeat(gap))).odds.chance("hero-killed"));
        let worst = percent(risks.max_by(|a, b| a.yes.total_cmp(&b.yes)).unwrap());
        assert!(plain(&unseen.verdict).contains(&format!("kills you {worst}")), "{}", unseen.verdict);
        let east = directions(&unseen).into_iter().find(|row| row[0] == "E").unwrap();
        assert_eq!(east[3], format!("0% to {worst}"));
        assert!(!open.verdict.contains("kills you") && !open.unset.contains(&"board".into()));
    }
}

#[test]
fn an_unseen_corner_may_send_a_diagonal_ray_straight_back() {
    let zap = |board: &str| answer(&format!("nethack-3.6.7/room/?wand=sleep&board={board}&direction=se"));
    let in_a_corner = percent(zap("h.-..").odds.chance("hero-sleep-turns"));
    let verdict = plain(&zap(&format!("h.uuuuuu-..uuuuuu{}", "-uuuuuuuu".repeat(6))).verdict);
    assert!(verdict.contains(&format!("puts you to sleep {in_a_corner}")), "{verdict}");
}
