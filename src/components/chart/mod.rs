//! SVG charts. Each can be read by touch, keyboard and screen reader, and as a table.

mod bins;
mod distribution;
mod frame;
mod plot;
mod waterfall;

pub use distribution::{Distribution, Overlay, Sparkline};
pub use plot::PlotView;
pub use waterfall::Waterfall;
