//! The parts that pages are made of.

pub mod answer;
pub mod bar;
pub mod chart;
pub mod finder;
pub mod form;
pub mod games;
pub mod header;
pub mod icon;
pub mod paste;
pub mod places;
pub mod relay;
pub mod rich;

pub mod stage;
pub mod strip;
pub mod table;
