//! GnollHack 4.3.
