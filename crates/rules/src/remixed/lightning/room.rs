use crate::{Square, Terrain};

/// A rectangle of terrain, with wall all round. [`Terrain::Pool`] is water.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    width: i32,
    height: i32,
    /// Row by row from the top left.
    terrain: Vec<Terrain>,
}

impl Room {
    /// Bare floor.
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, terrain: vec![Terrain::Floor; (width.max(0) * height.max(0)) as usize] }
    }

    /// Changes a square, if it is inside.
    pub fn set(&mut self, square: Square, terrain: Terrain) {
        if let Some(index) = self.index(square) {
            self.terrain[index] = terrain;
        }
    }

    /// Any square's terrain, inside or out.
    pub fn terrain(&self, square: Square) -> Terrain {
        self.index(square).map_or(Terrain::Wall, |index| self.terrain[index])
    }

    fn index(&self, square: Square) -> Option<usize> {
        let inside = (0..self.width).contains(&square.x) && (0..self.height).contains(&square.y);
        inside.then(|| (square.y * self.width + square.x) as usize)
    }
}
