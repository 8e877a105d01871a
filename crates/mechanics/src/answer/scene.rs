use super::Figure;
use crate::param::AnyParam;
use serde::{Deserialize, Serialize};
use zapwise_odds::{Chance, CreatureId};
use zapwise_rules::{Direction, Glyph, HERO, Square, Terrain};

/// The fight as the stage draws it: one row for a corridor, several for a board.
///
/// Its squares and creatures are those of the experiment's events.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    pub width: i32,
    /// Row by row from the top left.
    pub terrain: Vec<Terrain>,
    /// Wall all round, rather than open floor.
    pub walled: bool,
    pub creatures: Vec<Creature>,
    pub projectile: Projectile,
    /// What can be moved along a corridor.
    pub handles: Vec<Handle>,
    /// Each step that the zap may take. [`Answer::watch`](super::Answer::watch) fills in this and
    /// the chances below, for the experiment's opening.
    pub path: Vec<Segment>,
    /// The chance that it passes over each square.
    pub crossed: Vec<(Square, Chance)>,
    pub bounces: Vec<(Square, Chance)>,
    /// The centres of explosions.
    pub blasts: Vec<(Square, Chance)>,
}

/// How a zap's path is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Projectile {
    #[default]
    Ray,
    /// Unseen in the game, so drawn faintly.
    Beam,
    /// Chain lightning.
    Arc,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    pub from: Square,
    pub to: Square,
    pub chance: Chance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub id: CreatureId,
    pub square: Square,
    pub name: String,
    /// Without one it is drawn by its name.
    pub glyph: Option<Glyph>,
    pub side: Side,
    /// The least and most hit points that it may have; `None` if that is unknown or beside the point.
    pub hp: Option<(i32, i32)>,
    /// What becomes of it over the whole question, not only its opening: "dies", 86%.
    pub fate: Option<Figure>,
    /// The measure whose chart a tap on it shows.
    pub measure: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Hero,
    Hostile,
    /// A pet or a peaceful creature.
    Friendly,
}

/// A parameter that counts squares from the hero, set by moving its thing on the scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handle {
    pub param: String,
    pub label: String,
    /// Its value; `None` if the thing is absent or beyond the scene.
    pub squares: Option<i32>,
    /// The way in which the value grows.
    pub direction: Direction,
    /// The values that the other things leave possible.
    pub min: i32,
    pub max: i32,
}

impl Handle {
    /// `min` is kept even if `max` is below it.
    pub fn new(param: &AnyParam, squares: Option<i32>, direction: Direction, min: i32, max: i32) -> Self {
        Self {
            param: param.name.into(),
            label: param.label.into(),
            squares,
            direction,
            min,
            max: max.max(min),
        }
    }
}

impl Creature {
    pub fn new(
        id: CreatureId,
        square: Square,
        name: impl Into<String>,
        glyph: Option<Glyph>,
        side: Side,
    ) -> Self {
        Self { id, square, name: name.into(), glyph, side, hp: None, fate: None, measure: None }
    }

    pub fn hero(square: Square) -> Self {
        Self::new(HERO, square, "you", Some(Glyph::HERO), Side::Hero)
    }
}

impl Scene {
    /// One row of open floor.
    pub fn row(width: i32, creatures: Vec<Creature>) -> Self {
        Self { width, terrain: vec![Terrain::Floor; width as usize], creatures, ..Self::default() }
    }

    pub fn height(&self) -> i32 {
        self.terrain.len() as i32 / self.width.max(1)
    }

    /// Any square's terrain, on the map or beyond it.
    pub fn terrain_at(&self, square: Square) -> Terrain {
        if (0..self.width).contains(&square.x) && (0..self.height()).contains(&square.y) {
            self.terrain[(square.y * self.width + square.x) as usize]
        } else if self.walled {
            Terrain::Wall
        } else {
            Terrain::Floor
        }
    }

    pub fn creature(&self, id: CreatureId) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.id == id)
    }
}
