use super::entry::{AnyEntries, Entry};
use super::rows::Rows;
use super::squares::{Area, Compass, OneSquare, Squares};
use super::tiles::{Board, Tile};
use crate::param::{AnyParam, Fault, Param};
use std::fmt;
use zapwise_rules::{Square, Terrain};

/// A tool's board: its parameters, and what its editor offers.
pub struct BoardSpec {
    pub board: &'static Param<Rows>,
    pub creatures: &'static Param<dyn AnyEntries>,
    /// The slug of the kind to put on a board that is made for a creature of no known kind.
    pub newcomer: &'static str,
    /// The squares of the one terrain that can lie under a creature, such as water or corridor.
    /// If the rows allow that terrain too, only occupied squares are listed.
    pub overlay: &'static Param<Squares>,
    /// That terrain, and the game's name for it.
    pub overlay_terrain: (Terrain, &'static str),
    /// A tool that does not read this parameter chooses the aim itself.
    pub aim: AimParam,
    pub fights: &'static [Fight],
}

#[derive(Clone, Copy, Debug)]
pub enum AimParam {
    /// Left out, it means the first creature in reading order.
    Square(&'static Param<OneSquare>),
    Direction(&'static Param<Compass>),
}

/// A ready-made fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub name: &'static str,
    pub query: &'static str,
}

/// A board with its overlay laid and its creatures described.
#[derive(Clone, Debug, PartialEq)]
pub struct Populated<K> {
    pub board: Board,
    pub hero: Square,
    /// In reading order.
    pub creatures: Vec<(Square, Entry<K>)>,
}

impl AimParam {
    pub fn param(self) -> &'static AnyParam {
        match self {
            Self::Square(param) => param,
            Self::Direction(param) => param,
        }
    }
}

impl BoardSpec {
    /// Puts together the values of the board's parameters. It fails if a digit has no entry.
    pub fn populate<K: Copy>(
        &self,
        board: &Board,
        entries: &[Entry<K>],
        overlay: &Area,
    ) -> Result<Populated<K>, Fault> {
        let describe = |(square, entry): (Square, usize)| {
            entries.get(entry).map(|&entry| (square, entry)).ok_or_else(|| {
                let digit = entry + 1;
                let noun = self.board.syntax.noun;
                let advice = format!("list a {noun} for each digit up to {digit}");
                Fault::invalid(format!("the {digit} on {square} is not described; {advice}"))
                    .about(self.creatures.name)
            })
        };
        Ok(Populated {
            hero: board.hero().ok_or_else(|| Fault::invalid("there is no hero").about(self.board.name))?,
            creatures: board.creatures().map(describe).collect::<Result<_, _>>()?,
            board: self.overlaid(board, overlay),
        })
    }

    /// The names of the inputs that the editor sets.
    pub fn names(&self) -> [&'static str; 4] {
        [self.board.name, self.creatures.name, self.overlay.name, self.aim.param().name]
    }

    /// Whether a creature can stand on a terrain.
    pub(super) fn bears(&self, terrain: Terrain) -> bool {
        terrain == Terrain::Floor || terrain == self.overlay_terrain.0
    }

    /// Whether a tile has the overlay's terrain by being listed, rather than by its letter.
    pub(super) fn is_listable(&self, tile: Tile) -> bool {
        let (terrain, _) = self.overlay_terrain;
        self.bears(tile.terrain) && (tile.occupant.is_some() || !self.board.syntax.allows(terrain))
    }

    pub(super) fn overlaid(&self, board: &Board, overlay: &Area) -> Board {
        let (terrain, _) = self.overlay_terrain;
        board.map(|square, tile| match self.is_listable(tile) && overlay.contains(square) {
            true => Tile { terrain, ..tile },
            false => tile,
        })
    }
}

impl PartialEq for BoardSpec {
    fn eq(&self, other: &Self) -> bool {
        self.names() == other.names()
    }
}

impl fmt::Debug for BoardSpec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_list().entries(self.names()).finish()
    }
}
