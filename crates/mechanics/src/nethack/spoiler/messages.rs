//! Every message that a wand can bring, for search.

use super::situation::{Player, Situation};
use super::switch::Switch;
use super::target::WandTarget;
use indexmap::IndexMap;
use itertools::{Itertools, iproduct};
use std::sync::{LazyLock, OnceLock};
use strum::VariantArray;
use zapwise_rules::nethack::{Version, Wand};

/// A message that the game can print, with `<names>` where it varies.
#[derive(Debug)]
pub struct Message {
    pub text: String,
    /// Each wand and target that can bring it.
    pub causes: Vec<(Wand, WandTarget)>,
}

/// Every message of a version.
pub fn messages(version: Version) -> &'static [Message] {
    static LISTS: LazyLock<IndexMap<Version, OnceLock<Vec<Message>>>> =
        LazyLock::new(|| Version::VARIANTS.iter().map(|&version| (version, OnceLock::new())).collect());
    LISTS[&version].get_or_init(|| list(version))
}

fn list(version: Version) -> Vec<Message> {
    let player = Player { open: Switch::in_version(version), ..Player::ORDINARY };
    let mut causes: IndexMap<String, Vec<(Wand, WandTarget)>> = IndexMap::new();
    for (wand, target) in iproduct!(Wand::all(version), WandTarget::iter()) {
        let situation = Situation { version, wand, target, player };
        let possible = situation.cases().into_iter().flat_map(|case| case.possibilities(&situation));
        let said = possible.flat_map(|possible| possible.messages());
        for text in said.map(|(text, _)| text).unique() {
            causes.entry(text).or_default().push((wand, target));
        }
    }
    causes.into_iter().map(|(text, causes)| Message { text, causes }).collect()
}
