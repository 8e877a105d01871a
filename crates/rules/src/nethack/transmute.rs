//! What polymorph does to one stack on the floor (`zap.c:bhito`, `obj_shudders`, `poly_obj`).

use super::Version;
use super::generation::Beatitude;
use super::object::{Class, Kind};
use zapwise_odds::Chance;

/// That an ordinary stack is left as it is.
pub const RESISTS: Chance = Chance::of(5, 100);
/// From this many items, a stack shudders more often.
pub const BIG_STACK: i32 = 5;
/// From 3.6.7, a book with this many readings and polymorphs teaches no new spell, and one more
/// polymorph blanks it.
pub const FAINT_READS: i32 = 3;

/// What a change gives in place of a magic lamp.
pub(super) const OIL_LAMP: &str = "oil-lamp";
/// No redrawn book is one.
pub(super) const NOVEL: &str = "novel";

/// Mail comes out of every polymorph as mail, and no golem takes it.
pub(super) fn is_mail(kind: &Kind) -> bool {
    kind.slug == "scroll-of-mail"
}

fn is_of_polymorph(kind: &Kind) -> bool {
    matches!(kind.slug, "wand-of-polymorph" | "potion-of-polymorph" | "spellbook-of-polymorph")
}

/// The chance that a stack is left as it is.
pub fn resists(kind: &Kind, version: Version) -> Chance {
    let is_unchanging = kind.slug == "amulet-of-unchanging" && version >= Version::V500;
    let is_fixed = is_of_polymorph(kind) || is_unchanging || is_mail(kind) || kind.is_indestructible();
    if is_fixed { Chance::ALWAYS } else { RESISTS }
}

/// The chance that a stack which does not resist shudders, and loses items rather than change.
pub fn shudders(class: Class, status: Beatitude, quantity: i32) -> Chance {
    let one_in = match status {
        _ if class == Class::Wand => 3,
        Beatitude::Cursed => 3,
        Beatitude::Uncursed => 8,
        Beatitude::Blessed => 12,
    };
    Chance::of(1, if quantity >= BIG_STACK { one_in / 2 } else { one_in })
}

/// The chance that each item of a stack that shudders marks its pile for a golem (`do_osshock`).
pub fn marks_pile(luck: i32) -> Chance {
    Chance::of(1, 45 + luck)
}

/// Whether a change that draws it gives something else.
pub(super) fn is_replaced(kind: &Kind) -> bool {
    is_of_polymorph(kind) || matches!(kind.slug, "wand-of-wishing" | "magic-lamp")
}

/// Each kind of a class, with the chance that a magic or a mundane item which changes becomes it.
pub fn changes(class: Class, magic: bool, version: Version, depth: i32) -> Vec<(&'static Kind, f64)> {
    let random = class.kinds(version, depth);
    let share = |kinds: &[(&Kind, f64)], test: &dyn Fn(&Kind) -> bool| -> f64 {
        kinds.iter().filter(|(kind, _)| test(kind)).map(|(_, chance)| chance).sum()
    };
    // There are up to three draws, until one is as magic as the item was.
    let miss = share(&random, &|kind| kind.magic != magic);
    let tries = |kind: &Kind| miss * miss + if kind.magic == magic { 1.0 + miss } else { 0.0 };
    let drawn: Vec<_> = random.iter().map(|&(kind, chance)| (kind, chance * tries(kind))).collect();

    // A magic lamp becomes an oil lamp. The others that are replaced are drawn afresh.
    let replaces = |kind: &Kind| match class {
        Class::Tool => kind.slug == OIL_LAMP,
        _ => !is_replaced(kind) && kind.slug != NOVEL,
    };
    let boost = share(&drawn, &is_replaced) / share(&random, &replaces);
    let outcome = |(&(kind, chance), &(_, usual)): (&(&'static Kind, f64), &(&Kind, f64))| match kind {
        _ if is_replaced(kind) => (kind, 0.0),
        _ if replaces(kind) => (kind, chance + boost * usual),
        _ => (kind, chance),
    };
    drawn.iter().zip(&random).map(outcome).collect()
}
