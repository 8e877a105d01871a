//! The Zapwise site: a Yew app that draws what `zapwise-mechanics` answers.
//!
//! It draws without a browser too, because the build prerenders it: touch `window` only in effects
//! and callbacks.

mod app;
pub mod browser;
pub mod components;
pub mod editors;
pub mod hooks;
pub mod pages;
pub mod state;
pub mod worker;

pub use app::{App, AppProps, mount};
