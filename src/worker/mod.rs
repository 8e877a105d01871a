//! Answers questions off the page's thread.

/// Makes this thread a worker.
pub fn serve() {}
