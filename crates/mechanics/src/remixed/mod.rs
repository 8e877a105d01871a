//! Remixed Dungeon's tools.

mod corrections;

use crate::Game;
use crate::link::Tool;

const GAMES: &[Game] = &[Game::Remixed];

pub static TOOLS: &[&Tool] = &[&corrections::TOOL];
