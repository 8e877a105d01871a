//! Breaking a wand in two (`apply.c:do_break_wand`). `charges` are those that it has left.

use super::dice::DieRoll;
use super::{Role, Wand};
use std::ops::RangeInclusive;
use zapwise_odds::{Chance, Dist};

/// From 3.6.7 an empty wand may be wrested as it breaks, and acts as if it had so many charges.
pub const WRESTED_CHARGES: RangeInclusive<i32> = 1..=3;

/// Whether it explodes, if it has charges.
pub fn explodes(wand: Wand) -> bool {
    use Wand::*;
    !matches!(
        wand,
        Wishing | Nothing | Locking | Probing | Enlightenment | Opening | SecretDoorDetection | Stasis
    )
}

/// The damage of its blast to those next to the hero; `None` if it has none.
pub fn blast(wand: Wand, charges: i32) -> Option<Dist> {
    let base = 4 * charges;
    explodes(wand).then(|| match wand {
        Wand::Death | Wand::Lightning => Dist::constant(4 * base),
        Wand::Fire | Wand::Cold => Dist::constant(2 * base),
        Wand::MagicMissile => Dist::constant(base),
        Wand::Striking => force(charges).dist().flat_map(|most| Dist::uniform(1, most)),
        _ => Dist::uniform(1, base),
    })
}

/// What the blast is divided by for the hero, rounding down (`explode.c:explode`).
pub fn divisor(role: Role) -> i32 {
    match role {
        Role::Healer | Role::Knight => 2,
        Role::Monk | Role::Priest | Role::Wizard => 5,
        _ => 1,
    }
}

/// What striking does to the hero after its blast.
pub fn force(charges: i32) -> DieRoll {
    DieRoll::new(charges + 1, 6)
}

/// The turns for which sleep may hold those next to the hero.
pub fn sleep(charges: i32) -> DieRoll {
    DieRoll::new(charges + 1, 12)
}

/// The turns for which light blinds the hero.
pub fn blindness(charges: i32) -> DieRoll {
    DieRoll::new(charges + 1, 25)
}

/// The turns for which make invisible hides the hero before 5.0.0, unless it does so for good.
pub fn invisibility(charges: i32) -> DieRoll {
    DieRoll::new(charges, 250)
}

/// That digging makes a hole rather than a pit, on each square.
pub fn hole(charges: i32) -> Chance {
    Chance::of(charges - 3, charges)
}
