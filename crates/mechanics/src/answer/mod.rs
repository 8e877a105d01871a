//! An answer is data: the page draws it and holds no rule.
//!
//! Its [`Rich`] texts never hold what a user typed, only values that have been checked.

mod advice;
mod chart;
mod headline;
pub mod markup;
mod played;
mod report;
mod scene;
mod section;
mod spread;
mod summary;
mod table;
mod wand_row;
mod work;

pub use advice::{Keystroke, RankedAction};
pub use chart::{Chart, Line, Plot};
pub use headline::{Action, ChanceRange, Figure, FigureValue, Headline, Icon, Subject, Tone};
pub use markup::Rich;
pub use played::Played;
pub use report::{Answer, Comparison, Operator, Step, Term};
pub use scene::{Creature, Handle, Projectile, Scene, Segment, Side};
pub use section::{Block, Infobox, Item, Placement, Section};
pub use spread::{Open, Spread, Unknown};
pub use summary::Summary;
pub use table::{Cell, Table};
pub use wand_row::{Guess, NextStep, WandRow};
pub use work::{Detail, Error, Work};
