//! The Zapwise site.
