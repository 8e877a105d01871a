//! The app's ties to the browser and to its own context.

mod use_site;

pub use use_site::{Site, use_site};
