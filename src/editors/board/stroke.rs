//! One gesture on the board, from a pointer going down until it is lifted.

use zapwise_mechanics::board::{AimParam, Brush, Occupant, Sketch};
use zapwise_mechanics::rules::Square;

/// It changes nothing until it ends, so one that turns into scrolling leaves no trace.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    /// With none, it drags a creature.
    brush: Option<Brush>,
    start: Square,
    /// The squares entered since, in order.
    trail: Vec<Square>,
}

impl Stroke {
    pub fn new(brush: Option<Brush>, start: Square) -> Self {
        Self { brush, start, trail: Vec::new() }
    }

    pub fn end(&self) -> Square {
        self.trail.last().copied().unwrap_or(self.start)
    }

    pub fn is_tap(&self) -> bool {
        self.trail.is_empty()
    }

    /// A quick finger skips squares, which are entered all the same.
    pub fn extend(&mut self, to: Square) {
        while self.end() != to {
            let at = self.end();
            self.trail.push(at.offset((to.x - at.x).signum(), (to.y - at.y).signum()));
        }
    }

    /// What it would do so far, without changing the board's size under the pointer.
    pub fn preview(&self, sketch: &Sketch) -> Sketch {
        self.apply(sketch, false)
    }

    pub fn finish(&self, sketch: &Sketch) -> Sketch {
        self.apply(sketch, true)
    }

    fn apply(&self, before: &Sketch, may_grow: bool) -> Sketch {
        let mut sketch = before.clone();
        let is_inside = |square| before.board.get(square).is_some();
        // Growing to the north or west moves everything that was there.
        let mut shift = (0, 0);
        let mut reach = |sketch: &mut Sketch, square: Square, grows: bool| {
            let shifted = square.offset(shift.0, shift.1);
            let placed =
                if is_inside(square) { shifted } else { grows.then(|| sketch.extend_to(shifted))?? };
            shift = (placed.x - square.x, placed.y - square.y);
            Some(placed)
        };
        match self.brush {
            None => {
                let moved = reach(&mut sketch, self.end(), may_grow).is_some_and(|to| {
                    sketch.move_creature(self.start.offset(to.x - self.end().x, to.y - self.end().y), to)
                });
                if !moved {
                    return before.clone();
                }
            }
            Some(Brush::Aim) if self.is_tap() && before.has(self.start, Brush::Aim) => sketch.aim = None,
            Some(Brush::Aim) => {
                let by_direction = matches!(before.spec.aim, AimParam::Direction(_));
                if by_direction || before.spec.board.syntax.size.contains(self.end()) {
                    sketch.paint(self.end(), Brush::Aim);
                }
            }
            Some(brush @ Brush::Occupant(Occupant::Hero)) => {
                if let Some(square) = reach(&mut sketch, self.end(), may_grow) {
                    sketch.paint(square, brush);
                }
            }
            Some(brush) => {
                let erases = before.has(self.start, brush);
                // A stroke that only strays over the edge is not meant to widen the room.
                let grows = may_grow && !is_inside(self.start);
                for &square in [&self.start].into_iter().chain(&self.trail) {
                    match reach(&mut sketch, square, grows) {
                        Some(square) if erases => sketch.erase(square, brush),
                        Some(square) => sketch.paint(square, brush),
                        None => {}
                    }
                }
            }
        }
        sketch
    }
}
