//! The game keeps hit points and mana in fixed point, truncated to four decimals.

/// The parts in one point.
pub const PARTS: i32 = 10_000;

/// Points, truncated to parts.
pub fn to_parts(points: f64) -> i32 {
    let whole = points as i32;
    whole * PARTS + ((points - f64::from(whole)) * f64::from(PARTS)) as i32
}

/// Parts, rounded up to whole points.
pub fn round_up(parts: i32) -> i32 {
    (parts + PARTS - 1) / PARTS
}
