use crate::{Square, Terrain};

/// The ground of a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// Its columns.
    pub width: i32,
    /// Row by row from the top left.
    pub terrain: Vec<Terrain>,
    /// Wall all round, rather than open floor.
    pub walled: bool,
}

impl Map {
    /// A room of bare floor, with wall all round.
    pub fn room(width: i32, height: i32) -> Self {
        Self { width, terrain: vec![Terrain::Floor; (width * height).max(0) as usize], walled: true }
    }

    /// The same map with other terrain on one square; no change if that is off the map.
    #[must_use]
    pub fn with(mut self, square: Square, terrain: Terrain) -> Self {
        if let Some(index) = self.index(square) {
            self.terrain[index] = terrain;
        }
        self
    }

    pub(super) fn index(&self, square: Square) -> Option<usize> {
        let index = usize::try_from(square.y * self.width + square.x).ok()?;
        ((0..self.width).contains(&square.x) && index < self.terrain.len()).then_some(index)
    }

    /// Whether a square is on it.
    pub fn contains(&self, square: Square) -> bool {
        self.index(square).is_some()
    }

    /// Any square's terrain, on the map or beyond it.
    pub fn terrain_at(&self, square: Square) -> Terrain {
        match self.index(square) {
            Some(index) => self.terrain[index],
            None if self.walled => Terrain::Wall,
            None => Terrain::Floor,
        }
    }

    /// Its squares, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.terrain.len() as i32).map(move |index| Square::new(index % width, index / width))
    }

    /// Whether any square may be either floor or wall.
    pub fn has_unseen(&self) -> bool {
        self.terrain.contains(&Terrain::Unseen)
    }
}
