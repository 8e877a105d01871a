//! A link's inputs as controls. Each control's `name` is its parameter.

mod assumptions;
mod chips;
mod control;
mod entries;
mod number;
mod number_box;
mod picker;

pub use assumptions::{Assumptions, Subjects, is_subject};
pub use control::Control;
use number::NumberInput;
pub use number_box::NumberBox;
pub use picker::Picker;
