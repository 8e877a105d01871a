//! GnollHack 4.3.

use crate::link::Tool;

pub static TOOLS: &[&Tool] = &[];
