//! GnollHack's tools.

use crate::Game;
use crate::link::Tool;

const GAMES: &[Game] = &[Game::GnollHack];

pub static TOOLS: &[&Tool] = &[];
