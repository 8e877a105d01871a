//! Which part of a scene is drawn.

use itertools::Itertools;
use zapwise_mechanics::answer::Scene;
use zapwise_mechanics::rules::Square;

/// The side of a square, in the map's units.
pub const CELL: f64 = 48.0;
/// The fewest columns in view, so that a small fight is not blown up.
const MIN_COLUMNS: f64 = 8.0;
/// The least height, as a share of the width.
const MIN_ASPECT: f64 = 0.45;
/// Up to this many columns, labels are readable on a phone at their usual size.
const READABLE_COLUMNS: f64 = 9.0;
const SPARE_COLUMNS: f64 = 3.0;
/// A board up to this size is shown whole.
const SMALL_BOARD: (i32, i32) = (14, 9);
/// A less likely part of the path may be out of view.
const WORTH_SEEING: f64 = 0.05;

/// The middle of a square, in the map's units.
pub fn centre(square: Square) -> (f64, f64) {
    (f64::from(square.x) * CELL, f64::from(square.y) * CELL)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Framing {
    /// Cropped to the action.
    #[default]
    Action,
    /// The same, low and without labels, for an infobox.
    Strip,
    /// The whole board, and so many squares beyond it.
    Whole(i32),
}

/// A rectangle, in squares. Whole numbers are their centres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Camera {
    pub fn on(scene: &Scene, framing: Framing) -> Self {
        let corners = |margin: i32| {
            vec![
                Square::new(-margin, -margin),
                Square::new(scene.width - 1 + margin, scene.height() - 1 + margin),
            ]
        };
        let small = scene.width <= SMALL_BOARD.0 && scene.height() <= SMALL_BOARD.1;
        match framing {
            Framing::Whole(margin) => Self::around(&corners(margin), 0.5, 0.5),
            Framing::Strip => Self::around(&action(scene), 0.6, 1.2).at_least(7.0, 0.0),
            Framing::Action if scene.walled && small => {
                Self::around(&corners(1), 0.5, 0.8).at_least(MIN_COLUMNS, MIN_ASPECT)
            }
            Framing::Action => Self::around(&action(scene), 1.4, 2.0).at_least(MIN_COLUMNS, MIN_ASPECT),
        }
    }

    fn around(squares: &[Square], pad_x: f64, pad_y: f64) -> Self {
        let span = |coordinate: fn(&Square) -> i32, pad: f64| {
            let (low, high) = squares.iter().map(coordinate).minmax().into_option().unwrap_or_default();
            (f64::from(low) - pad, f64::from(high - low) + 2.0 * pad)
        };
        let (left, width) = span(|square| square.x, pad_x);
        let (top, height) = span(|square| square.y, pad_y);
        Self { left, top, width, height }
    }

    /// Grown about its middle to some columns, and to a height that is a share of its width.
    fn at_least(self, columns: f64, aspect: f64) -> Self {
        let width = self.width.max(columns).max(self.height * 1.1);
        let height = self.height.max(width * aspect);
        Self {
            left: self.left - (width - self.width) / 2.0,
            top: self.top - (height - self.height) / 2.0,
            width,
            height,
        }
    }

    /// With room on both sides, which a wide screen shows.
    pub fn widened(self) -> Self {
        Self { left: self.left - SPARE_COLUMNS, width: self.width + 2.0 * SPARE_COLUMNS, ..self }
    }

    pub fn view_box(self) -> String {
        [self.left, self.top, self.width, self.height]
            .map(|squares| format!("{:.0}", squares * CELL))
            .join(" ")
    }

    /// Every square that is in view, wholly or partly.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let span = |start: f64, length: f64| start.floor() as i32..=(start + length).ceil() as i32;
        span(self.top, self.height)
            .cartesian_product(span(self.left, self.width))
            .map(|(y, x)| Square::new(x, y))
    }

    /// How much to enlarge labels, so that a wide view leaves them readable.
    pub fn label_scale(self) -> f64 {
        (self.width / READABLE_COLUMNS).clamp(1.0, 2.0)
    }
}

/// The creatures, the walls of a corridor, and on a board the likely path.
fn action(scene: &Scene) -> Vec<Square> {
    let creatures = scene.creatures.iter().map(|creature| creature.square);
    let likely = |squares: &[(Square, zapwise_mechanics::odds::Chance)]| {
        squares
            .iter()
            .filter(|(_, chance)| chance.yes >= WORTH_SEEING)
            .map(|(square, _)| *square)
            .collect_vec()
    };
    let scenery = if scene.height() > 1 || scene.walled {
        likely(&scene.crossed)
    } else {
        let row = (0..scene.width).map(|x| Square::new(x, 0));
        row.filter(|&square| scene.terrain_at(square).is_solid()).collect()
    };
    creatures.chain(scenery).chain(likely(&scene.blasts)).collect()
}
