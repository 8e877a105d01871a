use crate::odds::{Chance, Event, Glyph};

/// The fight as the game would draw it: one row for a corridor, several for a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub width: u16,
    /// Row by row from the top left. Events refer to positions in this list.
    pub cells: Vec<Cell>,
    /// The hero's cell.
    pub hero: u16,
    /// What can be moved along a corridor.
    pub handles: Vec<Handle>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub glyph: Glyph,
    /// What stands there, in words; empty for bare floor.
    pub name: String,
    /// The chance that the zap passes over it.
    pub crossed: Option<Chance>,
    /// For a creature, its chance to be struck and to die.
    pub hit: Option<Chance>,
    pub dies: Option<Chance>,
    /// The measure whose chart a tap on it shows.
    pub measure: String,
    /// A pet or a peaceful creature.
    pub friendly: bool,
}

/// A parameter that counts squares from the hero, set by moving its thing on the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    pub param: String,
    /// Where the thing stands; `None` if it is absent or beyond the scene.
    pub cell: Option<u16>,
    /// 1 if the value grows to the right of the hero, -1 if to the left.
    pub direction: i8,
    /// The values that the other things leave possible.
    pub min: i32,
    pub max: i32,
}

impl Cell {
    pub const FLOOR: Glyph = Glyph::new('·', "dim");
    pub const HERO: Glyph = Glyph::new('@', "white");

    pub fn new(glyph: Glyph, name: &str) -> Self {
        Self { glyph, name: name.into(), ..Self::default() }
    }
}

impl Scene {
    /// The hero on bare floor.
    pub fn new(width: i32, height: i32, hero: u16) -> Self {
        let mut scene = Self { width: width as u16, hero, ..Self::default() };
        for _ in 0..width * height {
            scene.cells.push(Cell::new(Cell::FLOOR, ""));
        }
        scene.place(hero, Cell::HERO, "you", "hero-damage");
        scene
    }

    /// Puts something on a cell. A tap on it shows the chart of `measure`, unless that is empty.
    pub fn place(&mut self, cell: u16, glyph: Glyph, name: &str, measure: &str) -> &mut Cell {
        let cell = &mut self.cells[usize::from(cell)];
        (cell.glyph, cell.name, cell.measure) = (glyph, name.into(), measure.into());
        cell
    }

    /// Writes the chances of events, from [`Answer::watch`](super::Answer::watch), on their cells.
    pub fn mark(&mut self, events: &[(Event, Chance)]) {
        for &(event, chance) in events {
            let (Event::Cross(at, _) | Event::Hit(at) | Event::Dies(at)) = event else { continue };
            let Some(cell) = self.cells.get_mut(usize::from(at)) else { continue };
            *match event {
                Event::Cross(..) => &mut cell.crossed,
                Event::Hit(_) => &mut cell.hit,
                _ => &mut cell.dies,
            } = Some(chance);
        }
    }
}
