//! The character, drawn as the game's status line.

use zapwise_mechanics::Link;

/// Whether the strip has the control for this input of a link, so that a form need not.
pub fn holds(_link: &Link, _name: &str) -> bool {
    false
}
