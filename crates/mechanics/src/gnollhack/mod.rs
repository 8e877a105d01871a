//! GnollHack's tools.

mod corrections;

use crate::Game;
use crate::link::Tool;

const GAMES: &[Game] = &[Game::GnollHack];

pub static TOOLS: &[&Tool] = &[&corrections::TOOL];
