//! The game's messages about an attack. `{it}` is the monster, `{ray}` the attack, `{n}` a figure
//! or an item, and `{!}` a full stop after a light hit.

use super::attack::{Attack, Element, Form};

pub const HITS: &str = "The {ray} hits {it}.";
pub const MISSES: &str = "The {ray} misses {it}.";
pub const BOUNCES: &str = "The {ray} bounces!";
pub const WHIZZES: &str = "The {ray} whizzes by you!";
pub const HITS_YOU: &str = "The {ray} hits you!";
pub const REFLECTS: &str = "But it reflects from {n}!";
pub const YOU_REFLECT: &str = "But it reflects from your {n}!";
pub const CATCHES_YOU: &str = "You are caught in the {ray}!";
pub const METEOR: &str = "You shoot a meteor!";
pub const RESURRECTS: &str = "{It} resurrects!";
pub const SUSTAINS: &str = "{It} sustains {n} damage!";
pub const RESISTS: &str = "{It} resists!";
/// Those of the above that tell search which game this is.
pub static COMMON: [&str; 6] = [BOUNCES, WHIZZES, CATCHES_YOU, METEOR, RESURRECTS, SUSTAINS];

/// The messages for a monster that is immune, that makes its saving throw, and that is struck.
pub fn on_monster(attack: &Attack) -> &'static [&'static str; 3] {
    const CAUGHT: &str = "{It} is caught in the {ray}!";
    use Element::*;
    match (attack.form, attack.element) {
        (Form::Ray, Sleep | Disintegration) => &[HITS; 3],
        (Form::Ray, Death) => &[HITS, "", "The {ray} hits {it}!"],
        (Form::Ray, _) => &[HITS, "", "The {ray} hits {it} for {n} damage{!}"],
        (Form::Bolt, Death) => &[
            "{It} is unaffected by the power word!",
            "{It} resists the spell due to a successful saving throw!",
            "",
        ],
        (Form::Bolt, Holy) => &["{It} is unaffected by the {ray}!", "", "The {ray} sears {it}!"],
        (Form::Bolt, _) => &["Boing!", "", "The {ray} hits {it}{!}"],
        (Form::Touch, Fire) => {
            &["{It} is unaffected by your fiery touch!", "", "Your fiery touch burns {it}!"]
        }
        (Form::Touch, Cold) => {
            &["{It} is unaffected by your freezing touch!", "", "Your freezing touch sears {it}!"]
        }
        (Form::Touch, Shock) => {
            &["{It} is unaffected by your electric touch!", "", "Your touch jolts {it} with electricity!"]
        }
        (Form::Touch, Holy) => &["{It} is unaffected by your {ray}!", "", "Your {ray} sears {it}!"],
        (Form::Touch, _) => &["{It} is unaffected by your touch!", "Luckily for {it}, it didn't work!", ""],
        (Form::Circle, Holy) => &[""; 3],
        (Form::Circle, _) => &["{It} is unaffected!", RESISTS, ""],
        (_, Holy) => &["{It} is unaffected.", "", CAUGHT],
        _ => &[CAUGHT; 3],
    }
}

/// What a hero who is immune to a ray is told.
pub fn shrug(element: Element) -> &'static str {
    match element {
        Element::Magic => "The missiles bounce off!",
        Element::Fire => "You don't feel hot!",
        Element::Cold => "You don't feel cold.",
        Element::Sleep => "You don't feel sleepy.",
        Element::Death => "You seem unaffected.",
        Element::Disintegration => "You are not disintegrated.",
        _ => "You aren't affected.",
    }
}
