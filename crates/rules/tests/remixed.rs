//! Remixed Dungeon through the typed API.

use zapwise_rules::odds::Experiment;
use zapwise_rules::remixed::lightning::Key;
use zapwise_rules::remixed::{Hero, Lightning, Mob, Room, SetupError, Species, Wand, Zap};
use zapwise_rules::{Square, Terrain, budget};

const HERO: (Square, Hero) = (Square::new(0, 0), Hero::with_hp(9));

fn mob(slug: &str) -> Mob {
    Species::find(slug).unwrap().at_depth(1)
}

#[test]
fn impossible_fights_are_refused() {
    let zap = Zap::new(Wand::Amok, 0, HERO.1, mob("rat"));
    assert_eq!(Zap { wall: 2, ..zap }.odds().err(), Some(SetupError::Wall { wall: 2, distance: 2 }));
    assert_eq!(Zap { wall: i32::MAX, ..zap }.odds().err(), Some(SetupError::FarWall(i32::MAX)));
    for zaps in [0, 51, u32::MAX] {
        assert_eq!(Zap { zaps, ..zap }.odds().err(), Some(SetupError::Zaps(zaps)));
    }
    assert_eq!(Zap { level: -5, ..zap }.odds().err(), Some(SetupError::Level(-5)));
    assert_eq!(Zap { hero: Hero::with_hp(0), ..zap }.odds().err(), Some(SetupError::HitPoints(0)));
    for square in [HERO.0, Square::new(3, 0)] {
        let fight = Lightning::new(Room::new(3, 1), HERO, &[(square, mob("rat"))], 0);
        assert_eq!(fight.err(), Some(SetupError::Square(square)));
    }
    assert_eq!(Species::find("dragon"), None);
}

#[test]
fn a_mob_in_tall_grass_is_struck_as_usual() {
    let square = Square::new(2, 0);
    let mut room = Room::new(3, 1);
    room.set(HERO.0, Terrain::Grass);
    room.set(square, Terrain::Grass);
    let odds = Lightning::new(room, HERO, &[(square, mob("rat"))], 0).unwrap().odds(budget::CHAIN);
    // Two of the strengths 5 to 9 kill it.
    assert!((odds.mobs[0].killed().yes - 0.4).abs() < 1e-12);
}

#[test]
fn the_route_solver_agrees_with_replaying_the_rule() {
    let mut room = Room::new(3, 2);
    room.set(Square::new(1, 1), Terrain::Pool);
    let pet = Mob { pet: true, ..mob("snail") };
    let mobs =
        [(Square::new(1, 0), mob("shaman")), (Square::new(1, 1), mob("rat")), (Square::new(2, 1), pet)];
    let fight = Lightning::new(room, HERO, &mobs, 1).unwrap();
    let (solved, replayed) = (fight.odds(budget::CHAIN).measures(), fight.solve(u64::MAX).unwrap());
    assert!(solved.find(Key::EnemyKills).is_some());
    for measure in &solved.measures {
        assert!((measure.mean() - replayed.get(measure.name).mean()).abs() < 1e-9, "{}", measure.name);
    }
}
