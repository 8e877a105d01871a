//! A fight in which the monster moves, on the stage.

use crate::answer::Scene;
use crate::nethack::fight::input::DuelInput;
use crate::nethack::fight::scene;
use zapwise_rules::Terrain;
use zapwise_rules::nethack::combat::Combat;
use zapwise_rules::nethack::fight::Duel;

/// The squares that are kept free beyond the monster, for it to back into.
const ROOM_TO_RETREAT: i32 = 4;

/// The corridor with the hero and then the monster in it, and the handles that move it and the walls.
pub fn of(combat: &Combat, duel: &DuelInput, hero_hp: Option<i32>) -> Scene {
    let mut scene = scene::of(combat.layout(), hero_hp);
    let hero = combat.layout().hero_square();
    let farthest = duel.wall.unwrap_or(i32::MAX).min(duel.distance + ROOM_TO_RETREAT);
    scene.width = scene.width.max(hero.x + farthest + 1);
    scene.terrain.resize(scene.width as usize, Terrain::Floor);
    if duel.wall == Some(farthest) {
        scene.terrain[(hero.x + farthest) as usize] = Terrain::Wall;
    }
    if let [_, monster] = scene.creatures.as_mut_slice() {
        monster.square = hero.offset(duel.distance, 0);
        monster.hp = Some(combat.monster_hp());
    }
    scene.handles = vec![
        scene::monster_handle(duel, Duel::HORIZON),
        scene::far_wall_handle(duel),
        scene::back_wall_handle(duel),
    ];
    scene
}
