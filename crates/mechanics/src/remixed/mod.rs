//! Remixed Dungeon's tools.

use crate::Game;
use crate::link::Tool;

const GAMES: &[Game] = &[Game::Remixed];

pub static TOOLS: &[&Tool] = &[];
