//! The parts that pages are made of.

pub mod answer;
pub mod chart;
pub mod form;
pub mod icon;
pub mod rich;
pub mod stage;
pub mod strip;
