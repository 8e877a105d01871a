//! The game's messages, for search.

use super::tools::identify::ENGRAVING;
use super::{pages, tools};
use crate::text::format::GAP;
use crate::{Game, Link};
use itertools::{Itertools, chain};
use strum::VariantArray;
use zapwise_rules::gnollhack::casting::{FAILS, Refusal};
use zapwise_rules::gnollhack::{Attack, Engraving, fight, learning, mana, mixing, recharge};

/// Each message, with the page that explains it. A [`GAP`] in one stands for any name or number.
pub fn messages() -> Vec<(String, Link)> {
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
        in_fights.map(|message| (message.text(GAP, GAP), &tools::attack::TOOL)),
    );
    let page = |tool| Link::new(Game::GnollHack, tool);
    let clue = |engraving: &Engraving| {
        Some((engraving.message()?.into(), page(&tools::identify::TOOL).with_value(&ENGRAVING, engraving)))
    };
    let all = all.map(|(text, tool)| (text, page(tool))).chain(Engraving::VARIANTS.iter().filter_map(clue));
    all.unique_by(|(text, _): &(String, _)| text.clone()).collect()
}
