//! Remixed Dungeon. Outcomes counted in the game are in `cases/remixed.jsonl`.

mod brute_force;
mod lightning;
mod wands;
