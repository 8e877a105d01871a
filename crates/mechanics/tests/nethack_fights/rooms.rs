//! What must hold of any room.

use crate::reading::{GAMES, action, address, caution, decision, figure, input, rows, titles};
use crate::support::random_links::{RandomLinks, Reach};
use crate::support::{answer, assert_close};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use strum::VariantArray;
use zapwise_mechanics::answer::markup::plain;
use zapwise_mechanics::board::{Board, Compass, Occupant};
use zapwise_mechanics::nethack::fight::board::{BOARD, DIRECTION};
use zapwise_mechanics::nethack::params;
use zapwise_mechanics::nethack::tools::room;
use zapwise_mechanics::odds::{Measure, Odds};
use zapwise_mechanics::param::Syntax;
use zapwise_mechanics::rules::{Direction, Square, Terrain};
use zapwise_mechanics::{Answer, Detail, ask_with};

const DIRECTIONS: &str = "Every direction";

#[track_caller]
fn odds(link: &str) -> Odds {
    ask_with(link, Detail::Measures).unwrap_or_else(|fault| panic!("{link}: {fault}")).odds
}

#[track_caller]
fn assert_same(a: &Measure, b: &Measure, link: &str) {
    assert_eq!(a.outcomes.len(), b.outcomes.len(), "{link}: {}", a.name);
    for (a, b) in a.outcomes.iter().zip(&b.outcomes) {
        assert_eq!(a.0, b.0, "{link}");
        assert_close(a.1, b.1);
    }
}

/// The direction that `room/` says to aim in instead, if any.
fn suggested(answer: &Answer) -> Option<String> {
    input(&action(answer, "Aim")?, "direction")
}

/// The direction of a section's first row, if it has one.
fn first_direction(answer: &Answer, section: &str) -> Option<String> {
    input(&address(answer, rows(answer, section).first()?.target.as_ref()?), "direction")
}

#[test]
fn a_room_of_one_row_is_a_corridor() {
    let rng = &mut RandomLinks::new(1, Reach::Ordinary).rng;
    let zaps =
        ["wand=fire", "wand=sleep", "wand=striking", "wand=death", "wand=lightning", "spell=magic-missile"];
    for _ in 0..60 {
        let game = GAMES.choose(rng).unwrap();
        let monster =
            ["soldier", "aleax", "troll", "gas-spore", "silver-dragon", "lich"].choose(rng).unwrap();
        let [behind, distance, beyond]: [usize; 3] = std::array::from_fn(|_| rng.random_range(1..5));
        let shared = format!("{}&depth=12&xl=9&hero-hp=30&hero-ac=2", zaps.choose(rng).unwrap());
        let board =
            format!("{}h{}1{}", ".".repeat(behind - 1), ".".repeat(distance - 1), ".".repeat(beyond - 1));
        let link = format!("{game}/room/?board={board}&monsters={monster}&direction=e&{shared}");
        let line = format!("distance={distance}&wall={}&wall-behind={behind}", distance + beyond);
        let corridor = odds(&format!("{game}/zap/?monster={monster}&{line}&{shared}"));
        let room = odds(&link);
        let square = Square::new((behind + distance - 1) as i32, 0);
        for name in ["damage", "killed"] {
            assert_same(room.get(&*format!("{name}-{square}")), corridor.get(name), &link);
        }
        for name in ["hero-damage", "hero-killed", "hero-sleep-turns"] {
            assert_same(room.get(name), corridor.get(name), &link);
        }
    }
}

#[test]
fn mirroring_or_turning_a_room_changes_nothing() {
    let mut links = RandomLinks::new(2, Reach::Ordinary);
    for round in 0..90 {
        let game = params::GAMES[round % 3];
        let mut link = links.link(game, &room::TOOL).with("zaps=2&corridor=");
        link.set("wand", ["fire", "cold", "sleep", "striking", "lightning"][round % 5]);
        // The order in which a gas spore's blast takes its victims follows the compass.
        link.set("monsters", &link.get("monsters").unwrap_or_default().replace("gas-spore", "jackal"));
        let board = BOARD.syntax.parse(&link.get("board").unwrap(), game).unwrap();
        let turned = round % 2 == 0;
        let moved = |at: Square| match turned {
            true => Square::new(board.height() - 1 - at.y, at.x),
            false => Square::new(board.width() - 1 - at.x, at.y),
        };
        let mut other_board = Board::default();
        board.tiles().for_each(|(square, tile)| other_board.set(moved(square), tile));
        let (dx, dy) = Compass.parse(&link.get("direction").unwrap(), game).unwrap().delta();
        let heading = if turned { Direction::of_delta(-dy, dx) } else { Direction::of_delta(-dx, dy) };
        let other = link.clone().with_value(&BOARD, &other_board).with_value(&DIRECTION, &heading.unwrap());
        let after = odds(&other.to_string());
        for measure in &odds(&link.to_string()).measures {
            let name =
                match measure.name.rsplit_once('-').and_then(|(name, at)| Some((name, Square::parse(at)?))) {
                    Some((name, square)) => format!("{name}-{}", moved(square)),
                    None => measure.name.clone(),
                };
            assert_same(after.get(&*name), measure, &link.to_string());
        }
    }
}

#[test]
fn a_pet_in_line_is_warned_of_and_a_bank_shot_offered() {
    let link = "nethack-3.4.3/room/?wand=sleep&board=.......-h.2.1-.-.-.&monsters=soldier-ant,kitten:pet&direction=e";
    // The wall sends one bank shot in twenty straight back.
    assert_eq!(suggested(&answer(link)), None);
    let answer = answer(&format!("{link}&hero=sleep-resistance"));
    assert!(caution(&answer).starts_with("A friend is in the way: the kitten on c2"));
    assert_eq!(suggested(&answer).as_deref(), Some("ne"));
    assert_eq!(decision(&answer), "Aim north-east instead");
}

#[test]
fn a_crowd_beyond_the_work_limit_is_marked_as_estimated() {
    let room = "board=h111-1111-1111-1111&monsters=soldier:9:200&direction=se";
    let answer = answer(&format!("nethack-3.4.3/room/?wand=magic-missile&{room}&zaps=30&hero-hp=9999"));
    assert!(answer.odds.get("kills").trials > 0 && answer.odds.get("damage-b2").trials > 0);
    assert!(plain(&answer.verdict).contains('≈'), "{}", answer.verdict);
    assert_eq!(answer.opening.as_deref(), Some("the first zap"));
}

#[test]
fn a_pets_nap_is_better_than_your_own() {
    let room = "board=..........-..........-.h12......-..........-..........\
        &monsters=minotaur,kitten:pet&depth=8&xl=7&hero-hp=35";
    for game in GAMES {
        let zap = |aim| answer(&format!("{game}/room/?wand=sleep&{room}&direction={aim}"));
        assert_eq!(decision(&zap("e")), "Zap sleep east", "{game}");
        assert_eq!(suggested(&zap("w")).as_deref(), Some("e"), "{game}");
        let advice = answer(&format!("{game}/advise/?wands=speed-monster,sleep&{room}"));
        assert_eq!(decision(&advice), "Zap sleep east", "{game}");
    }
}

#[test]
fn helping_a_monster_is_never_advised() {
    let room = "board=...-.h1-...&monsters=minotaur";
    for game in GAMES {
        for wand in ["speed-monster", "make-invisible"] {
            let zap = answer(&format!("{game}/room/?wand={wand}&{room}&direction=n"));
            assert_eq!(decision(&zap), "Don't zap", "{game}: {wand}");
            assert_eq!(titles(&zap, DIRECTIONS)[7], "East", "{game}: {wand}");
            assert!(rows(&zap, DIRECTIONS).iter().all(|row| !row.best));
            assert_eq!(
                titles(&answer(&format!("{game}/advise/?wands={wand}&{room}")), "Your options"),
                ["Stand and fight"]
            );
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
    fn of(link: &str, direction: Direction, hostiles: &[Square]) -> Self {
        let direction: &str = direction.into();
        let odds = odds(&format!("{link}&direction={direction}"));
        let total = |names: &[&str], figure: fn(&Measure) -> f64| -> f64 {
            let names = names.iter().flat_map(|name| hostiles.iter().map(move |at| format!("{name}-{at}")));
            names.filter_map(|name| odds.find(&*name)).map(figure).sum()
        };
        let chance = |measure: &Measure| measure.chance().yes;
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
    let rng = &mut RandomLinks::new(3, Reach::Ordinary).rng;
    let wands = "sleep death fire sleep lightning striking speed-monster make-invisible cold slow-monster";
    let mut checked = 0;
    for (round, wand) in wands.split(' ').cycle().take(120).enumerate() {
        let game = GAMES[round % 3];
        let mut board = Board::default();
        board.set(Square::new(rng.random_range(3..10), rng.random_range(0..4)), Terrain::Floor);
        let mut squares: Vec<Square> = board.tiles().map(|(square, _)| square).collect();
        squares.shuffle(rng);
        for (&square, letter) in squares.iter().zip("h123".chars()) {
            board.set(square, Occupant::from_letter(letter).unwrap());
        }
        let kinds = ["minotaur", "jackal", "soldier-ant", "gas-spore", "silver-dragon", "troll"];
        let [first, second] = [(); 2].map(|()| *kinds.choose(rng).unwrap());
        let friend = ["kitten:pet", "gnome:peaceful"].choose(rng).unwrap();
        let hero =
            format!("hero-hp={}&hero-ac={}&pack=empty", rng.random_range(5..60), rng.random_range(-10..10));
        let room = format!("board={board}&monsters={first},{second},{friend}&gear=none&depth=8&xl=7&{hero}");
        let link = format!("{game}/room/?wand={wand}&{room}");
        let shots: Vec<Shot> =
            Direction::VARIANTS.iter().map(|&way| Shot::of(&link, way, &squares[1..3])).collect();
        let zap = answer(&format!("{link}&direction={}", shots.choose(rng).unwrap().direction));
        let mut figures = rows(&zap, DIRECTIONS).into_iter().flat_map(|row| &row.figure);
        if figures.any(|figure| figure.value.to_string().contains('≈')) {
            continue;
        }
        let advice = answer(&format!("{game}/advise/?wands={wand}:4&{room}"));
        for pick in
            [first_direction(&zap, DIRECTIONS), suggested(&zap), first_direction(&advice, "Your options")]
        {
            let Some(shot) = shots.iter().find(|shot| Some(shot.direction) == pick.as_deref()) else {
                continue;
            };
            checked += 1;
            let safer =
                shots.iter().find(|other| other.does_as_much_as(shot) && other.risk < shot.risk - 1e-9);
            assert!(safer.is_none(), "{link}: {shot:?}, against {safer:?}");
            assert!(shot.helped == 0.0 || shot.stopped + shot.damage > 0.0, "{link}: {shot:?}");
        }
    }
    assert!(checked > 150, "{checked}");
}

#[test]
fn unseen_squares_span_every_place_of_the_wall() {
    for game in GAMES {
        let link =
            |row: &str| format!("{game}/room/?wand=death&board={row}&monsters=troll&direction=e&hero-hp=35");
        let unseen = answer(&link("h1uuuuuuuuuuuu"));
        let open = answer(&link("h1............"));
        for measure in &open.odds.measures {
            assert_same(unseen.odds.get(&*measure.name), measure, game);
        }
        let risks =
            (0..12).map(|gap| odds(&link(&format!("h1{}", ".".repeat(gap)))).chance("hero-killed").yes);
        let dies = figure(&unseen, "You die").unwrap();
        assert_close(dies.high.yes, risks.fold(0.0, f64::max));
        let east = rows(&unseen, DIRECTIONS).into_iter().find(|row| plain(&row.title) == "East").unwrap();
        assert!(plain(&east.detail).contains(&format!("kills you {}", dies.whole())), "{}", east.detail);
        assert!(figure(&open, "You die").is_none() && !open.unset.contains(&"board".into()));
    }
}

#[test]
fn an_unseen_corner_may_send_a_diagonal_ray_straight_back() {
    let link = |board: &str| format!("nethack-3.6.7/room/?wand=sleep&board={board}&direction=se");
    let dark = answer(&link(&format!("h.uuuuuu-..uuuuuu{}", "-uuuuuuuu".repeat(6))));
    let in_a_corner = odds(&link("h.-..")).chance("hero-sleep-turns");
    assert_close(figure(&dark, "You fall asleep").unwrap().high.yes, in_a_corner.yes);
}

#[test]
fn a_zap_through_a_pet_is_not_simply_advised() {
    let corridor = "board=h12............&monsters=kitten:pet,troll:7:15&direction=e";
    let through =
        answer(&format!("nethack-3.6.7/room/?wand=fire&{corridor}&depth=8&xl=7&hero-hp=60&pack=empty"));
    assert_eq!(decision(&through), "A friend may die");
}
