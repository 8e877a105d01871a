//! Telling the second half of a double tap from a tap of its own.

/// A second touch this soon and this near is the same gesture.
const MOST_MS: f64 = 350.0;
const MOST_PIXELS: i32 = 24;

#[derive(Clone, Copy, Debug)]
pub struct Tap {
    /// The browser's count of clicks in a row. It is 0 for a key, and Safari's stays 1 for a finger.
    pub clicks: i32,
    pub by_mouse: bool,
    pub ms: f64,
    pub x: i32,
    pub y: i32,
}

impl Tap {
    pub fn repeats(self, last: Option<Self>) -> bool {
        let is_near = |last: Self| {
            self.ms - last.ms < MOST_MS && (self.x - last.x).abs().max((self.y - last.y).abs()) < MOST_PIXELS
        };
        self.clicks > 1 || self.clicks == 1 && !self.by_mouse && last.is_some_and(is_near)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quick_tap_in_the_same_place_repeats() {
        let first = Tap { clicks: 1, by_mouse: false, ms: 0.0, x: 100, y: 100 };
        let second = Tap { ms: 150.0, x: 105, ..first };
        assert!(!first.repeats(None) && second.repeats(Some(first)));
        assert!(Tap { clicks: 2, by_mouse: true, ..second }.repeats(Some(first)));
        for other in [Tap { ms: 600.0, ..second }, Tap { y: 160, ..second }, Tap { clicks: 0, ..second }] {
            assert!(!other.repeats(Some(first)), "{other:?}");
        }
    }
}
