//! Answers, rolls and simulations, computed off the main thread.
//!
//! A worker runs the page's own compiled module. Jobs and replies cross as postcard bytes.

mod client;
mod job;
mod server;

pub use client::WorkerClient;
pub use job::{Job, Reply, Task};
pub use server::serve;
