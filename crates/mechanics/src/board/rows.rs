use super::squares::Size;
use super::tiles::{Board, Occupant, Tile, letter};
use crate::Game;
use crate::param::{Fault, Kind, Syntax};
use itertools::Itertools;
use zapwise_rules::Terrain;

/// A board as rows of letters, with exactly one hero.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    /// The largest board.
    pub size: Size,
    /// Each terrain that it may hold, with the game's name for it. Floor and wall come first.
    pub terrain: &'static [(Terrain, &'static str)],
    /// What the game calls a creature: "mob", "monster".
    pub noun: &'static str,
}

impl Rows {
    pub fn allows(&self, terrain: Terrain) -> bool {
        self.terrain.iter().any(|&(allowed, _)| allowed == terrain)
    }

    /// What a letter stands for.
    pub fn tile(&self, typed: char) -> Option<Tile> {
        let typed = typed.to_ascii_lowercase();
        let terrain = self.terrain.iter().find(|&&(terrain, _)| letter(terrain) == typed);
        terrain.map(|&(terrain, _)| terrain.into()).or(Occupant::from_letter(typed).map(Tile::from))
    }

    /// Reads what it can of any text, for an editor to mend: a strange letter is floor.
    pub(super) fn salvage(&self, text: &str) -> Board {
        let tiles = |row: String| {
            let letters = row.chars().take(self.size.columns as usize);
            letters.map(|typed| self.tile(typed).unwrap_or_default()).collect()
        };
        Board::from_rows(rows(text).take(self.size.rows as usize).map(tiles).collect())
    }

    fn no_such_square(&self, typed: char) -> Fault {
        let legend = self.terrain.iter().map(|&(terrain, name)| format!("{} for {name}", letter(terrain)));
        Fault::invalid(format!(
            "\"{typed}\" is no square; use {}, h for the hero, 1 to 9 for a {} and - between rows",
            legend.format(", "),
            self.noun
        ))
    }
}

fn rows(text: &str) -> impl Iterator<Item = String> {
    // Phones turn three dots into an ellipsis.
    text.split('-').map(|row| row.replace('…', "..."))
}

impl Syntax for Rows {
    type Value = Board;

    fn parse(&self, text: &str, _: Game) -> Result<Board, Fault> {
        let tiles = |row: String| -> Result<Vec<Tile>, Fault> {
            row.chars().map(|typed| self.tile(typed).ok_or_else(|| self.no_such_square(typed))).collect()
        };
        let rows: Vec<Vec<Tile>> = rows(text).map(tiles).try_collect()?;
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        for (count, what, most) in
            [(rows.len(), "rows", self.size.rows), (width, "columns", self.size.columns)]
        {
            if count > most as usize {
                return Err(Fault::invalid(format!("{count} {what} are too many; the most is {most}")));
            }
        }
        match rows.iter().flatten().filter(|tile| tile.occupant == Some(Occupant::Hero)).count() {
            0 => Err(Fault::invalid("there is no hero; mark your square with h")),
            1 => Ok(Board::from_rows(rows)),
            heroes => Err(Fault::invalid(format!("there are {heroes} heroes; mark only one square with h"))),
        }
    }

    fn print(&self, board: &Board) -> String {
        board.to_string()
    }

    fn kind(&self, _: Game) -> Kind {
        Kind::Board
    }
}
