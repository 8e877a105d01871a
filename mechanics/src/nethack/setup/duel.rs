//! One monster in a straight line from the hero: a room of one row with open ends.

use super::inputs::*;
use crate::answer::{Scene, corridor};
use crate::link::{Fault, Param, Question};
use crate::nethack::Version;
use crate::nethack::dice::RAY_RANGE;
use crate::nethack::fight::{Fight, Foe, Map, Spot, Target, Tile, Zap};
use crate::nethack::monster::{Resistance, Species, Trait};
use crate::nethack::params::{DEPTH, XL};

/// No zap or blast gets this far, so anything farther is drawn here or left out.
const HORIZON: i32 = RAY_RANGE.high + 2;
/// Floor drawn at an open end.
const MARGIN: i32 = 2;

/// The base of a monster of the player's own.
static OWN: Species = Species {
    slug: CUSTOM.slug,
    name: "monster",
    other_names: "",
    glyph: CUSTOM.glyph.unwrap(),
    level: 1,
    speed: 12,
    ac: 10,
    mr: 0,
    resistances: 0,
    traits: 0,
    hp_rule: "",
    attacks: "",
};

/// The hero zaps east.
pub fn fight(question: &Question) -> Result<Fight, Fault> {
    let mut fight = facing(question, super::zap(question)?, &target(question, question.text(&MONSTER)))?;
    super::wounded::apply(question, &mut fight)?;
    Ok(fight)
}

/// The monster that a question describes; an unknown slug is a custom one.
pub fn target(question: &Question, slug: &str) -> Target {
    let species = Species::find(Version::of(question), slug);
    let mut target = Target::made(species.unwrap_or(&OWN), question.number(&DEPTH), question.number(&XL));
    target.level =
        question.optional(&LEVEL).unwrap_or(if species.is_some() { target.level } else { OWN.level });
    target.species.mr = question.optional(&MR).unwrap_or(target.species.mr);
    (target.hp, target.ac) = (question.optional(&HP), question.optional(&AC));
    target.geared = !question.has(&GEAR);
    for &gift in &question.items(&MONSTER_HAS) {
        match gift.strip_suffix("-resistance") {
            Some(element) => target.species.resistances |= 1 << Resistance::from_slug(element) as u32,
            None if gift == "reflection" => target.reflects = true,
            None => {
                target.species.traits |= 1 << Trait::from_slug(gift) as u32 | 1 << Trait::Nonliving as u32
            }
        }
    }
    target
}

/// The question's hero and walls, with a monster to the east.
pub fn facing(question: &Question, zap: Zap, target: &Target) -> Result<Fight, Fault> {
    let distance = question.number(&DISTANCE);
    corridor::check_wall(question, &WALL, distance, "monster")?;
    let distance = distance.min(HORIZON);
    let (ahead, behind) = (in_sight(question, &WALL), in_sight(question, &WALL_BEHIND));
    let (west, east) = (behind.unwrap_or(MARGIN), ahead.unwrap_or(distance + MARGIN));
    let mut tiles = Vec::new();
    for x in -west..east + 1 {
        tiles.push(if behind == Some(-x) || ahead == Some(x) { Tile::Wall } else { Tile::Floor });
    }
    Ok(Fight {
        map: Map { width: west + east + 1, tiles, walled: false },
        hero: super::hero(question, Spot::new(west, 0), &zap),
        foes: vec![Foe::new(target, Spot::new(west + distance, 0), &zap)],
        direction: Spot::new(if zap.by_monster { -1 } else { 1 }, 0),
        zaps: question.number(&ZAPS) as u32,
        duel: true,
        count_hits: false,
        spares_sleeper: false,
        zap,
    })
}

/// The squares to a monster or wall, if it is there and within the horizon.
fn in_sight(question: &Question, param: &Param) -> Option<i32> {
    question.optional(param).filter(|&squares| squares <= HORIZON)
}

impl Fight {
    /// The map with its creatures on it.
    pub fn scene(&self) -> Scene {
        let width = self.map.width;
        let mut scene = Scene::new(width, self.map.tiles.len() as i32 / width, self.map.cell(self.hero.at));
        for (cell, tile) in self.map.tiles.iter().enumerate() {
            if cell as u16 != scene.hero {
                scene.place(cell as u16, tile.glyph(), if tile.is_solid() { "wall" } else { "" }, "");
            }
        }
        for foe in &self.foes {
            let (cell, species) = (self.map.cell(foe.at), &foe.species);
            scene.place(cell, species.glyph, species.name, foe.measure(&self.zap)).friendly = foe.friendly;
        }
        scene
    }
}

/// A duel's scene, with handles on the monster and on the walls that the tool takes.
pub fn scene(question: &Question, fight: &Fight) -> Scene {
    let mut scene = fight.scene();
    let distance = question.number(&DISTANCE);
    let farthest =
        if fight.zap.by_monster { 7 } else { question.optional(&WALL).map_or(HORIZON, |wall| wall - 1) };
    let mut add_handle = |param: &Param, direction, min, max| {
        if question.link.tool.param(param.name).is_some() && offers(question, param.name, "") {
            scene.handle(param, in_sight(question, param), direction, min, max);
        }
    };
    add_handle(&DISTANCE, 1, 1, farthest);
    add_handle(&WALL, 1, distance + 1, HORIZON);
    add_handle(&WALL_BEHIND, -1, 1, HORIZON);
    scene
}
