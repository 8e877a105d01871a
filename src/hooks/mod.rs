//! The app's ties to the browser and to its own context.

mod use_answer;
mod use_character;
mod use_copy;
mod use_job;
mod use_paste;
mod use_run;
mod use_select;
mod use_site;
mod use_steady;
mod use_visit;

pub use use_answer::{Answering, SharedAnswer, Status, use_answer};
pub use use_character::{CharacterBoxes, use_character};
pub use use_copy::use_copy;
pub use use_job::use_job;
pub use use_paste::{Paster, use_paste, use_paster};
pub use use_run::{Run, use_run, use_stored_run};
pub use use_select::use_select;
pub use use_site::{Site, use_site};
pub use use_steady::use_steady;
pub use use_visit::use_visit;
