//! Forms that only some versions print.

use std::ops::RangeInclusive;
use strum::VariantArray;
use zapwise_rules::nethack::Version::{self, V343, V367, V500};

const FORMS: &[(&str, RangeInclusive<Version>)] = &[
    ("NetHack Version 3.4.", V343..=V343),
    ("Base Attributes", V343..=V343),
    ("NetHack Version 3.6.", V367..=V367),
    ("Current Status:", V367..=V367),
    ("Current Characteristics:", V367..=V367),
    ("(weapon in hand)", V343..=V367),
    ("Current Attributes:", V343..=V367),
    ("(for sale, ", V367..=V500),
    ("zorkmids for this", V367..=V500),
    ("Retention", V367..=V500),
    ("'s attributes:", V367..=V500),
    ("Armor-class", V367..=V500),
    ("NetHack Version 5.0.", V500..=V500),
    ("NetHack Version 3.7.", V500..=V500),
    ("  5.0.0", V500..=V500),
    ("(weapon in right hand", V500..=V500),
    ("(weapon in left hand", V500..=V500),
    ("{buy ", V500..=V500),
    ("{sell ", V500..=V500),
    (" Zm, ", V500..=V500),
    ("Discoveries, ", V500..=V500),
    ("Your items are protected", V500..=V500),
    ("redwood wand", V500..=V500),
    ("(redwood)", V500..=V500),
    ("wand of stasis", V500..=V500),
    ("chain lightning", V500..=V500),
];

/// The version nearest to this one that can have printed a text, if this one cannot.
pub fn other(text: &str, own: Version) -> Option<Version> {
    let mut possible = Version::VARIANTS.to_vec();
    for (_, versions) in FORMS.iter().filter(|(form, _)| text.contains(form)) {
        possible.retain(|version| versions.contains(version));
    }
    possible
        .into_iter()
        .min_by_key(|&version| (version as i32 - own as i32).abs())
        .filter(|&nearest| nearest != own)
}
