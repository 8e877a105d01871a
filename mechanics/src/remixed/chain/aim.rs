//! Where a bolt goes (`Ballistica.cast`).

use crate::board::{Board, Square};

/// The squares that a bolt passes, up to the first creature or the last square before a wall. It
/// flies on past its target.
pub fn flight(board: &Board, target: Square) -> Vec<Square> {
    let from = board.hero();
    let (dx, dy) = (target.x - from.x, target.y - from.y);
    let long = dx.abs().max(dy.abs());
    let mut squares = Vec::new();
    for step in (1..).take_while(|_| long > 0) {
        let along = |delta: i32| delta.signum() * ((long / 2 + step * delta.abs()) / long);
        let square = from.step(along(dx), along(dy));
        let letter = board.at(square);
        if letter != Board::WALL {
            squares.push(square);
        }
        if letter != Board::FLOOR {
            break;
        }
    }
    squares
}

/// Each mob that some aim within `size` by `size` strikes first, with the plainest such aim: its
/// own square if that works, or else the nearest to it.
pub fn aims(board: &Board, size: i32) -> Vec<(Square, Square)> {
    let mut aims: Vec<(Square, Square)> = Vec::new();
    for at in 0..size * size {
        let target = Square { x: at % size, y: at / size };
        let Some(&mob) = flight(board, target).last().filter(|end| board.at(**end) != Board::FLOOR) else {
            continue;
        };
        let awkward = |aim: Square| (aim.x - mob.x).abs() + (aim.y - mob.y).abs();
        match aims.iter_mut().find(|aim| aim.0 == mob) {
            Some(aim) if awkward(target) < awkward(aim.1) => aim.1 = target,
            Some(_) => {}
            None => aims.push((mob, target)),
        }
    }
    aims
}
