//! A fight on the stage.

use super::forecast::{Forecast, goal_key};
use super::input::{DuelInput, FightInput};
use super::params::{DISTANCE, WALL, WALL_BEHIND};
use super::risk::Risk;
use super::words::Goal;
use crate::answer::{Creature, Figure, Handle, Projectile, Scene, Side, Tone};
use crate::param::AnyParam;
use zapwise_rules::Direction;
use zapwise_rules::nethack::Form;
use zapwise_rules::nethack::fight::{Combatant, Duel, Fight, HeroStat, MonsterStat};

/// The map with its creatures on it.
pub fn bare(input: &FightInput, fight: &Fight) -> Scene {
    of(fight, input.hero.hp.given())
}

/// The same, for a hero who may be known to have so many hit points.
pub fn of(fight: &Fight, hero_hp: Option<i32>) -> Scene {
    let hero = Creature { hp: hero_hp.map(|hp| (hp, hp)), ..Creature::hero(fight.hero_square()) };
    let monster = |monster: &Combatant| {
        let species = monster.species();
        let side = if monster.is_hostile() { Side::Hostile } else { Side::Friendly };
        let hp = monster.target.hp();
        Creature {
            hp: Some((hp.min(), hp.max())),
            ..Creature::new(monster.id, monster.square, species.name, Some(species.glyph), side)
        }
    };
    let map = fight.map();
    Scene {
        width: map.width,
        terrain: map.terrain.clone(),
        walled: map.walled,
        creatures: [hero].into_iter().chain(fight.monsters().iter().map(monster)).collect(),
        projectile: if fight.zap().form() == Form::Beam { Projectile::Beam } else { Projectile::Ray },
        ..Scene::default()
    }
}

/// The same, with what becomes of each creature.
pub fn with_fates(input: &FightInput, forecast: &Forecast, risk: &Risk) -> Scene {
    let mut scene = bare(input, forecast.fight());
    let [hero, monsters @ ..] = scene.creatures.as_mut_slice() else { return scene };
    let asleep = risk.asleep.high.possible();
    hero.measure = Some(if asleep { HeroStat::SleepTurns } else { HeroStat::Damage }.to_string());
    hero.fate = risk.harm.high.possible().then(|| match asleep {
        true => Figure::chance("asleep", risk.asleep, Tone::Hurt),
        false if risk.killed.rounds_like(risk.hurt) => Figure::chance("you die", risk.killed, Tone::Death),
        false => Figure::chance("hurt", risk.hurt, Tone::Hurt),
    });
    for (index, (creature, monster)) in monsters.iter_mut().zip(forecast.fight().monsters()).enumerate() {
        creature.hp = forecast.bounds(|solved| Some(solved.fight.monsters()[index].target.hp()));
        creature.measure = Some(monster.amount_key().to_string());
        creature.fate = fate(forecast, monster);
    }
    scene
}

fn fate(forecast: &Forecast, monster: &Combatant) -> Option<Figure> {
    let goal = Goal::against(monster);
    let tone = if monster.is_hostile() { goal.tone() } else { Tone::Hurt };
    let figures = [(goal.result(), goal_key(monster)), ("dies", monster.key(MonsterStat::Killed))];
    let (label, key) = figures.into_iter().find(|&(_, key)| forecast.chance(key).high.possible())?;
    Some(Figure::chance(label, forecast.chance(key), tone))
}

fn handle(param: &AnyParam, squares: Option<i32>, direction: Direction, min: i32, max: i32) -> Handle {
    Handle::new(param, squares.filter(|&squares| squares <= Duel::HORIZON), direction, min, max)
}

/// For a monster that can stand up to `farthest` squares away.
pub fn monster_handle(duel: &DuelInput, farthest: i32) -> Handle {
    handle(&DISTANCE, Some(duel.distance), Direction::E, 1, duel.wall.map_or(farthest, |wall| wall - 1))
}

pub fn far_wall_handle(duel: &DuelInput) -> Handle {
    handle(&WALL, duel.wall, Direction::E, duel.distance + 1, Duel::HORIZON)
}

pub fn back_wall_handle(duel: &DuelInput) -> Handle {
    handle(&WALL_BEHIND, duel.wall_behind, Direction::W, 1, Duel::HORIZON)
}
