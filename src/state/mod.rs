//! What the app knows, in plain Rust that runs without a browser.

pub mod draft;
pub mod drafts;
pub mod history;
pub mod paste;
pub mod places;
pub mod route;
pub mod run;
pub mod search;
pub mod sheet;
pub mod strip;
pub mod taps;
pub mod visit;
