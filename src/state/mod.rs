//! What the app knows, in plain Rust that runs without a browser.

pub mod route;
