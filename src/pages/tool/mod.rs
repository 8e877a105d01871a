//! The page of a calculator or a part of the reference.

mod article;
mod calculator;
mod layout;
mod notebook;
mod page;

pub use page::ToolPage;
