//! The game's messages, for search.

use super::{pages, tools};
use crate::link::Tool;
use itertools::{Itertools, chain};
use strum::VariantArray;
use zapwise_rules::gnollhack::casting::{FAILS, Refusal};
use zapwise_rules::gnollhack::{Attack, Engraving, fight, learning, mana, mixing, recharge};

/// Stands for a name or a number.
const GAP: &str = "…";

/// Each message, with the tool that explains it. A `…` in one stands for any name or number.
pub fn messages() -> Vec<(String, &'static Tool)> {
    use fight::Message::{self, Bounces, CatchesYou, Meteor, Resurrects, Sustains, Whizzes, YouAreImmune};
    let of_attack = |attack: &Attack| {
        [
            Message::immune(attack),
            Message::saved(attack),
            Message::struck(attack, None),
            Some(YouAreImmune(attack.element)),
        ]
    };
    let in_fights = chain!(
        [
            Bounces,
            Whizzes,
            CatchesYou,
            Meteor,
            Resurrects,
            Sustains(None),
            Message::StartsStoning,
            Message::HolyWord,
            Message::YouMeetGaze
        ],
        Attack::all().iter().flat_map(of_attack).flatten(),
    );
    let all = chain!(
        [(FAILS.into(), &tools::cast::TOOL), (mana::FULL.into(), &tools::regen::TOOL)],
        Refusal::VARIANTS.iter().map(|refusal| (refusal.message().into(), &pages::casting::TOOL)),
        learning::Message::VARIANTS.iter().map(|message| (message.text(GAP), &tools::learn::TOOL)),
        mixing::Message::VARIANTS.iter().map(|message| (message.to_string(), &tools::mix::TOOL)),
        recharge::Message::VARIANTS
            .iter()
            .map(|message| (message.to_string().replace("wand", GAP), &tools::recharge::TOOL)),
        Engraving::VARIANTS
            .iter()
            .filter_map(|engraving| Some((engraving.message()?.into(), &tools::identify::TOOL))),
        in_fights.map(|message| (message.text(GAP, GAP), &tools::attack::TOOL)),
    );
    all.unique_by(|(text, _): &(String, _)| text.clone()).collect()
}
