//! The spoiler: what each wand does to everything.

pub mod corrections;
