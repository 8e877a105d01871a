//! The parts that every answer is drawn from.

mod comparison;
mod copy;
mod decision;
mod extras;
mod infobox;
mod items;
mod proof;
mod refusal;
mod section;

pub use copy::CopyAnswer;
pub use decision::{Decision, Figures, Peek, Remarks, actions, caution};
pub use extras::Extras;
pub use infobox::InfoboxView;
pub use proof::Proof;
pub use refusal::Refusal;
pub use section::{SectionView, anchor};
