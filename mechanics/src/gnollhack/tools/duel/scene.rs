//! A fight's row of squares.

use super::inputs::{DISTANCE, WALL, WALL_BEHIND};
use crate::answer::Scene;
use crate::gnollhack::fight::Fight;
use crate::odds::Glyph;

const STONE: Glyph = Glyph::new('|', "gray");

pub fn of(fight: &Fight) -> Scene {
    let (species, distance, reach) = (fight.target.species, fight.target.distance, fight.attack.range + 1);
    let near_wall = fight.wall.filter(|&wall| wall <= reach.max(distance + 1));
    let last = near_wall.unwrap_or(reach.min(distance + 5).max(distance + 1));
    let mut scene = Scene::new(fight.origin + last + 1, 1, fight.cell(0));
    scene.place(fight.cell(distance), species.glyph, species.name, "damage");
    if near_wall.is_some() {
        scene.place(fight.cell(last), STONE, "wall", "");
    }
    if fight.back_wall == Some(-fight.origin) {
        scene.place(0, STONE, "wall", "");
    }
    scene.handle(&DISTANCE, Some(distance), 1, 1, fight.wall.unwrap_or(80) - 1);
    if fight.attack.is_ray() {
        scene.handle(&WALL, fight.wall, 1, distance + 1, 80);
        scene.handle(&WALL_BEHIND, fight.back_wall.map(|wall| -wall), -1, 1, 80);
    }
    scene
}
