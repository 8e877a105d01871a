//! Remixed Dungeon 32.4.

use crate::link::Tool;

pub static TOOLS: &[&Tool] = &[];
