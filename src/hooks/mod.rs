//! The app's ties to the browser and to its own context.

mod use_answer;
mod use_job;
mod use_site;

pub use use_answer::{Answering, SharedAnswer, Status, asked, use_answer};
pub use use_job::use_job;
pub use use_site::{Site, use_site};
