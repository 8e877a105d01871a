//! What `fight/`, `advise/` and `zap/` share once the monster moves and strikes: the hero's further
//! inputs, the stage, the working, and the words for what is not played.

pub mod input;
pub mod scene;
pub mod words;
pub mod working;
