//! A board while it is being edited. It takes whatever a link holds, right or wrong.

use super::entry::Entry;
use super::spec::{AimParam, BoardSpec};
use super::squares::{Area, Compass};
use super::tiles::{Board, MOST_ENTRIES, Occupant, Tile};
use crate::Game;
use crate::param::{Choice, Syntax};
use zapwise_rules::{Direction, Square, Terrain};

/// What touching a square does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Terrain(Terrain),
    Occupant(Occupant),
    Aim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    At(Square),
    Towards(Direction),
}

/// A board's outer row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Left,
    Top,
    Right,
    Bottom,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub spec: &'static BoardSpec,
    /// With its overlay laid.
    pub board: Board,
    pub entries: Vec<Entry<Choice>>,
    pub aim: Option<Aim>,
}

impl Sketch {
    pub fn new(spec: &'static BoardSpec) -> Self {
        Self { spec, board: Board::default(), entries: Vec::new(), aim: None }
    }

    /// Reads what it can of the inputs that `text` gives by name.
    pub fn read(spec: &'static BoardSpec, game: Game, text: impl Fn(&str) -> Option<String>) -> Self {
        let board = text(spec.board.name).map(|text| spec.board.syntax.salvage(&text)).unwrap_or_default();
        let overlay = text(spec.overlay.name).and_then(|text| spec.overlay.syntax.parse(&text, game).ok());
        let entries =
            text(spec.creatures.name).and_then(|text| spec.creatures.syntax.parse_untyped(&text, game).ok());
        let aim = text(spec.aim.param().name).and_then(|text| match spec.aim {
            AimParam::Square(param) => param.syntax.parse(&text, game).ok().map(Aim::At),
            AimParam::Direction(param) => param.syntax.parse(&text, game).ok().map(Aim::Towards),
        });
        let board = spec.overlaid(&board, &overlay.unwrap_or_default());
        Self { spec, board, entries: entries.unwrap_or_default(), aim }
    }

    /// The name and text of each of its inputs, as [`Link::set`](crate::Link::set) takes them.
    pub fn inputs(&self) -> [(&'static str, String); 4] {
        let spec = self.spec;
        let rows = self.board.map(|_, tile| match spec.is_listable(tile) {
            true => Tile { terrain: Terrain::Floor, ..tile },
            false => tile,
        });
        let aim = self.aim.map(|aim| match aim {
            Aim::At(square) => square.to_string(),
            Aim::Towards(direction) => Compass.print(&direction),
        });
        [
            (spec.board.name, rows.to_string()),
            (spec.creatures.name, spec.creatures.syntax.print_untyped(&self.entries)),
            (spec.overlay.name, spec.overlay.syntax.print(&self.overlay())),
            (spec.aim.param().name, aim.unwrap_or_default()),
        ]
    }

    fn overlay(&self) -> Area {
        let listed = self.board.tiles().filter(|&(_, tile)| self.spec.is_listable(tile));
        let (dry, covered): (Vec<_>, Vec<_>) = listed.partition(|(_, tile)| tile.terrain == Terrain::Floor);
        match dry.is_empty() && covered.len() > 1 {
            true => Area::All,
            false => Area::Squares(covered.into_iter().map(|(square, _)| square).collect()),
        }
    }

    /// The square aimed at, given or not, or the one beside the hero in the direction of aim.
    pub fn target(&self) -> Option<Square> {
        match (self.aim, self.spec.aim) {
            (Some(Aim::At(square)), _) => Some(square),
            (Some(Aim::Towards(direction)), _) => Some(self.board.hero()?.step(direction)),
            (None, AimParam::Square(_)) => self.board.creatures().next().map(|(square, _)| square),
            (None, AimParam::Direction(_)) => None,
        }
    }

    /// Whether a square already has what a brush paints, so that a stroke from it should erase.
    pub fn has(&self, square: Square, brush: Brush) -> bool {
        match brush {
            Brush::Terrain(Terrain::Floor) | Brush::Occupant(Occupant::Hero) => false,
            Brush::Terrain(terrain) => self.board.get(square).is_some_and(|tile| tile.terrain == terrain),
            Brush::Occupant(occupant) => self.board.occupant(square) == Some(occupant),
            Brush::Aim => self.aim == Some(Aim::At(square)),
        }
    }

    /// Paints a square, growing the board if it lies outside. The hero is never painted over, and
    /// changes places with a creature.
    pub fn paint(&mut self, square: Square, brush: Brush) {
        let old = self.board.get(square).unwrap_or_default();
        let has_hero = old.occupant == Some(Occupant::Hero);
        match brush {
            Brush::Aim => self.aim_at(square),
            Brush::Occupant(Occupant::Hero) => self.move_hero(square),
            Brush::Occupant(_) if has_hero => {}
            Brush::Occupant(creature) => self.place(square, Some(creature)),
            Brush::Terrain(terrain) if terrain == self.spec.overlay_terrain.0 => {
                self.board.set(square, Tile { terrain, ..old });
            }
            Brush::Terrain(Terrain::Floor) if has_hero => self.board.set(square, Occupant::Hero),
            Brush::Terrain(_) if has_hero => {}
            // Floor takes a creature off its water before it takes the water.
            Brush::Terrain(Terrain::Floor) if old.occupant.is_some() => self.place(square, None),
            Brush::Terrain(terrain) => self.board.set(square, terrain),
        }
    }

    /// Takes away what a brush paints, if the square has it.
    pub fn erase(&mut self, square: Square, brush: Brush) {
        let occupant = self.board.occupant(square);
        match brush {
            _ if !self.has(square, brush) => {}
            Brush::Terrain(_) => self.board.set(square, Tile { terrain: Terrain::Floor, occupant }),
            Brush::Occupant(_) => self.place(square, None),
            Brush::Aim => self.aim = None,
        }
    }

    /// Moves a creature to a free square, or one outside the board. Returns whether it did.
    pub fn move_creature(&mut self, from: Square, to: Square) -> bool {
        let Some(occupant) = self.board.occupant(from) else { return false };
        let moves =
            self.board.get(to).is_none_or(|tile| tile.occupant.is_none() && self.spec.bears(tile.terrain));
        if moves {
            let was_target = self.target() == Some(from);
            self.place(from, None);
            self.place(to, Some(occupant));
            if was_target && self.target() != Some(to) && matches!(self.spec.aim, AimParam::Square(_)) {
                self.aim_at(to);
            }
        }
        moves
    }

    /// Widens the board with floor to hold a square on any side of it, and gives that square's new
    /// place. `None` if the board would be too large.
    pub fn extend_to(&mut self, square: Square) -> Option<Square> {
        let (dx, dy) = ((-square.x).max(0), (-square.y).max(0));
        let corner = Square::new(square.x.max(self.board.width() - 1), square.y.max(self.board.height() - 1));
        let corner =
            Some(corner.offset(dx, dy)).filter(|&corner| self.spec.board.syntax.size.contains(corner))?;
        let mut board = Board::default();
        board.set(corner, Terrain::Floor);
        for (old, tile) in self.board.tiles() {
            board.set(old.offset(dx, dy), tile);
        }
        self.board = board;
        if let Some(Aim::At(target)) = &mut self.aim {
            *target = Some(target.offset(dx, dy))
                .filter(|&moved| self.spec.board.syntax.size.contains(moved))
                .unwrap_or(*target);
        }
        Some(square.offset(dx, dy))
    }

    /// Whether an edge can be taken away: nobody stands on it, and it is not all that is left.
    pub fn can_trim(&self, edge: Edge) -> bool {
        let mut tiles = self.board.tiles();
        tiles.all(|(square, tile)| tile.occupant.is_none() || !self.is_on(edge, square))
            && self.board.tiles().any(|(square, _)| !self.is_on(edge, square))
    }

    /// The sketch without an edge, if it [can be](Self::can_trim). An aim at the edge goes with it.
    pub fn trimmed(&self, edge: Edge) -> Option<Self> {
        let moved = |square: Square| {
            (!self.is_on(edge, square))
                .then(|| square.offset(-i32::from(edge == Edge::Left), -i32::from(edge == Edge::Top)))
        };
        let mut board = Board::default();
        for (square, tile) in self.board.tiles().filter_map(|(square, tile)| Some((moved(square)?, tile))) {
            board.set(square, tile);
        }
        let aim = match self.aim {
            Some(Aim::At(square)) => moved(square).map(Aim::At),
            towards => towards,
        };
        self.can_trim(edge).then(|| Self { board, aim, ..self.clone() })
    }

    fn is_on(&self, edge: Edge, square: Square) -> bool {
        match edge {
            Edge::Left => square.x == 0,
            Edge::Top => square.y == 0,
            Edge::Right => square.x == self.board.width() - 1,
            Edge::Bottom => square.y == self.board.height() - 1,
        }
    }

    /// Adds an entry, and gives its index; `None` if there is no digit left for it.
    pub fn add_entry(&mut self, entry: Entry<Choice>) -> Option<usize> {
        let index = self.entries.len();
        (index < MOST_ENTRIES).then(|| {
            self.entries.push(entry);
            index
        })
    }

    /// Removes an entry and its creatures, and renumbers those after it.
    pub fn remove_entry(&mut self, index: usize) {
        if index < self.entries.len() {
            self.entries.remove(index);
        }
        self.board = self.board.map(|_, tile| match tile.occupant {
            Some(Occupant::Creature(other)) if other == index => tile.terrain.into(),
            Some(Occupant::Creature(other)) if other > index => {
                Tile { occupant: Some(Occupant::Creature(other - 1)), ..tile }
            }
            _ => tile,
        });
    }

    /// The index of an entry that describes only the creature on a square, so that a change to it
    /// leaves the others of its kind alone. `None` if there is no digit left for one.
    pub fn single_out(&mut self, square: Square) -> Option<usize> {
        let Occupant::Creature(index) = self.board.occupant(square)? else { return None };
        let entry = *self.entries.get(index)?;
        if self.board.creatures().all(|(other, its)| its != index || other == square) {
            return Some(index);
        }
        let own = self.add_entry(entry)?;
        self.place(square, Some(Occupant::Creature(own)));
        Some(own)
    }

    fn place(&mut self, square: Square, occupant: Option<Occupant>) {
        let terrain =
            self.board.get(square).map(|tile| tile.terrain).filter(|&terrain| self.spec.bears(terrain));
        self.board.set(square, Tile { terrain: terrain.unwrap_or_default(), occupant });
    }

    fn move_hero(&mut self, to: Square) {
        let mut displaced = self.board.occupant(to).filter(|&occupant| occupant != Occupant::Hero);
        while let Some(from) = self.board.hero() {
            self.place(from, displaced.take());
            if self.aim == Some(Aim::At(to)) {
                self.aim = self.board.occupant(from).map(|_| Aim::At(from));
            }
        }
        self.place(to, Some(Occupant::Hero));
    }

    fn aim_at(&mut self, square: Square) {
        let Some(hero) = self.board.hero() else { return };
        let (dx, dy) = (square.x - hero.x, square.y - hero.y);
        // A component counts when it is more than two fifths of the other, which is near tan 22.5°.
        let step = |this: i32, other: i32| if 5 * this.abs() > 2 * other.abs() { this.signum() } else { 0 };
        let Some(direction) = Direction::of_delta(step(dx, dy), step(dy, dx)) else { return };
        self.aim = Some(match self.spec.aim {
            AimParam::Square(_) => Aim::At(square),
            AimParam::Direction(_) => Aim::Towards(direction),
        });
    }
}
