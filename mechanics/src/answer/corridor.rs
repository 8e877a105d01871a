//! What the fights along one row share: a wall beyond the monster, and things to drag.

use super::{Handle, Scene};
use crate::fill;
use crate::link::{Fault, Param, Question};

/// Refuses a wall that is no farther than the monster, which the game calls a `noun`.
pub fn check_wall(question: &Question, wall: &Param, distance: i32, noun: &str) -> Result<(), Fault> {
    let Some(at) = question.optional(wall).filter(|&at| at <= distance) else { return Ok(()) };
    let fault = Fault::new(wall, fill!("{} is not beyond the {}, which is at {}", at, noun, distance));
    let beyond = distance + 1;
    Err(fault.offer("leave it out", "?wall=").offer(fill!("wall at {}", beyond), fill!("?wall={}", beyond)))
}

impl Scene {
    /// Lets a parameter be set by moving its thing, which stands so many `squares` from the hero.
    /// A `direction` of -1 counts them to the left.
    pub fn handle(&mut self, param: &Param, squares: Option<i32>, direction: i8, min: i32, max: i32) {
        let cell = squares.map(|squares| (i32::from(self.hero) + i32::from(direction) * squares) as u16);
        let cell = cell.filter(|&cell| cell < self.width);
        self.handles.push(Handle { param: param.name.into(), cell, direction, min, max: max.max(min) });
    }
}
