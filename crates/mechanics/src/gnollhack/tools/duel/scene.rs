//! A duel's row of squares.

use super::scenario::{DISTANCE, WALL, WALL_BEHIND};
use super::{Goal, Solved};
use crate::answer::{Creature, Figure, Handle, Projectile, Scene, Side, Tone};

use zapwise_rules::gnollhack::Form;
use zapwise_rules::gnollhack::fight::{Fight, FightKey, MONSTER};
use zapwise_rules::{Direction, Terrain};

pub fn of(fight: &Fight, solved: &Solved) -> Scene {
    let duel = fight.duel();
    let behind = fight.square(0).x;
    let reach = duel.attack.range + 1;
    let near_wall = duel.wall.filter(|&wall| wall <= reach.max(duel.distance + 1));
    let ahead = near_wall.unwrap_or(reach.min(duel.distance + 5).max(duel.distance + 1));
    let is_wall = |east| Some(east) == near_wall || Some(-east) == duel.wall_behind;

    let farthest = duel.wall.map_or(DISTANCE.syntax.max, |wall| wall - 1);
    let mut handles = vec![Handle::new(&DISTANCE, Some(duel.distance), Direction::E, 1, farthest)];
    if duel.attack.is_ray() {
        let shown = duel.wall_behind.filter(|&wall| wall <= behind);
        handles.push(Handle::new(&WALL, near_wall, Direction::E, duel.distance + 1, WALL.syntax.max));
        handles.push(Handle::new(&WALL_BEHIND, shown, Direction::W, 1, WALL_BEHIND.syntax.max));
    }
    Scene {
        width: behind + 1 + ahead,
        terrain: (-behind..=ahead)
            .map(|east| if is_wall(east) { Terrain::Wall } else { Terrain::Floor })
            .collect(),
        creatures: vec![hero(fight, solved), monster(fight, solved)],
        projectile: if matches!(duel.attack.form, Form::Ray | Form::Blast) {
            Projectile::Ray
        } else {
            Projectile::Beam
        },
        handles,
        ..Scene::default()
    }
}

fn hero(fight: &Fight, solved: &Solved) -> Creature {
    let Solved { duel, spread, .. } = solved;
    Creature {
        hp: duel.hero.hp.map(|hp| (hp, hp)),
        fate: solved.risks().first().map(|risk| Figure::chance(risk.fate, risk.range, risk.tone)),
        measure: spread.usual.odds.hero.hurt.possible().then(|| FightKey::HeroDamage.to_string()),
        ..Creature::hero(fight.square(0))
    }
}

fn monster(fight: &Fight, solved: &Solved) -> Creature {
    let duel = &solved.duel;
    let species = duel.monster.species;
    let hp = duel.monster_hp();
    let goal = Goal::of(duel.attack);
    Creature {
        hp: Some((hp.min(), hp.max())),
        fate: Some(Figure::chance(goal.fate(), solved.success(), Tone::Win)),
        measure: Some(goal.measure().to_string()),
        ..Creature::new(
            MONSTER,
            fight.square(duel.distance),
            species.name,
            Some(species.glyph),
            Side::Hostile,
        )
    }
}
