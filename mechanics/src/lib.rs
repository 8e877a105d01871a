//! The rules of each game, and the exact odds that follow from them.
