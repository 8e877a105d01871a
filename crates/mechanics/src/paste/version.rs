//! Forms that only some versions print.

use Printed::{Only, Since, Until};
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::nethack::Version::{self, V343, V367, V500};

/// The versions that print a form. A later version keeps what the last one gained.
#[derive(Clone, Copy)]
enum Printed {
    Until(Version),
    Only(Version),
    Since(Version),
}

impl Printed {
    fn by(self, version: Version) -> bool {
        match self {
            Until(last) => version <= last,
            Only(only) => version == only,
            Since(first) => version >= first,
        }
    }
}

const FORMS: &[(&str, Printed)] = &[
    ("NetHack Version 3.4.", Only(V343)),
    ("Base Attributes", Until(V343)),
    ("NetHack Version 3.6.", Only(V367)),
    ("Current Status:", Only(V367)),
    ("Current Characteristics:", Only(V367)),
    ("(weapon in hand)", Until(V367)),
    ("Current Attributes:", Until(V367)),
    ("(for sale, ", Since(V367)),
    ("zorkmids for this", Since(V367)),
    ("Retention", Since(V367)),
    ("'s attributes:", Since(V367)),
    ("Armor-class", Since(V367)),
    ("NetHack Version 5.0.", Only(V500)),
    ("NetHack Version 3.7.", Only(V500)),
    ("  5.0.0", Only(V500)),
    ("(weapon in right hand", Since(V500)),
    ("(weapon in left hand", Since(V500)),
    ("{buy ", Since(V500)),
    ("{sell ", Since(V500)),
    (" Zm, ", Since(V500)),
    ("Discoveries, ", Since(V500)),
    ("Your items are protected", Since(V500)),
    ("redwood wand", Since(V500)),
    ("(redwood)", Since(V500)),
    ("wand of stasis", Since(V500)),
    ("chain lightning", Since(V500)),
];

/// The version nearest to this one that can have printed a text, if this one cannot.
pub fn other(text: &str, own: Version) -> Option<Version> {
    let may_be = |version| FORMS.iter().all(|&(form, printed)| printed.by(version) || !text.contains(form));
    let mut nearest_first =
        Version::VARIANTS.iter().copied().sorted_by_key(|&version| (version as u8).abs_diff(own as u8));
    nearest_first.find(|&version| may_be(version)).filter(|&nearest| nearest != own)
}
