use crate::{assert_close, hero, monster, plain};
use zapwise_rules::nethack::Version::V367;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::fight::Attitude::Hostile;
use zapwise_rules::nethack::fight::{Fight, FightError, HeroStat, Map, MonsterStat, Room};
use zapwise_rules::{Direction, Event, Square, Terrain, budget, odds};

fn room(wand: Wand, map: Map) -> Room {
    Room::new(V367, hero(1), wand, map, Square::new(0, 0), Direction::E)
}

#[test]
fn a_gas_spore_hurts_its_neighbours_and_nobody_else() {
    let room = room(Wand::Striking, Map::room(6, 3))
        .monster(Square::new(3, 2), plain(5, 10).with_hp(99), Hostile)
        .monster(Square::new(3, 1), plain(5, 10).with_hp(99), Hostile)
        .monster(Square::new(3, 0), monster(V367, "gas-spore").with_hp(1), Hostile);
    let odds = room.odds().unwrap();
    // Striking hits AC 10 19 times in 20, and 4d6 averages 14.
    let [spore, near, far] = &odds.monsters[..] else { panic!("three monsters") };
    assert_close(spore.killed.yes, 0.95);
    assert_close(near.damage.mean(), 0.95 * 14.0);
    assert_eq!(far.damage.max(), 0);
    assert_close(odds.kills.mean(), 0.95);

    let fight = room.fight().unwrap();
    assert_eq!(fight.without_bystanders().monsters().len(), 2);
    assert_eq!(fight.monsters()[1].key(MonsterStat::Killed).to_string(), "killed-d2");
}

#[test]
fn a_wall_shades_a_gremlin_from_the_light() {
    let gremlin = monster(V367, "gremlin").with_hp(20);
    let map = Map::room(5, 5).with(Square::new(1, 0), Terrain::Wall);
    let room = room(Wand::Light, map).monster(Square::new(3, 0), gremlin, Hostile).monster(
        Square::new(0, 4),
        gremlin,
        Hostile,
    );
    let most: Vec<i32> = room.odds().unwrap().monsters.iter().map(|monster| monster.damage.max()).collect();
    assert_eq!(most, [0, 5]);
}

#[test]
fn a_ray_shows_each_step_and_its_bounce() {
    let fight = room(Wand::Sleep, Map::room(3, 1)).fight().unwrap();
    let step = |from, to| Event::Travel { from: Square::new(from, 0), to: Square::new(to, 0) };
    let events = odds::play(&fight, 1).events;
    assert_eq!(events[..4], [step(0, 1), step(1, 2), step(2, 3), Event::Bounce(Square::new(3, 0))]);
}

#[test]
fn an_unseen_square_may_be_a_wall_that_sends_the_ray_back() {
    let fight = room(Wand::Death, Map::room(14, 1).with(Square::new(2, 0), Terrain::Unseen)).fight().unwrap();
    let dies = |fight: &Fight| fight.measure(budget::FIGHT).chance(HeroStat::Killed).yes;
    assert_eq!(dies(&fight), 0.0);
    assert!(dies(&fight.with_unseen_walls()[0]) >= 0.995);
}

#[test]
fn creatures_need_squares_of_their_own() {
    for square in [Square::new(0, 0), Square::new(3, 0), Square::new(-1, 1)] {
        let crowded = room(Wand::Fire, Map::room(3, 2)).monster(square, plain(1, 10), Hostile);
        assert_eq!(crowded.odds(), Err(FightError::NoRoom(square)));
    }
}
