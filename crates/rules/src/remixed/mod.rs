//! Remixed Dungeon 32.4.
