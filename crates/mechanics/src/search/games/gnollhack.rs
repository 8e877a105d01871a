//! GnollHack's messages and prices, and what it inherits from NetHack.

use super::nethack::{self, Cause};
use crate::nethack::spoiler::WandTarget;
use crate::param::{Choose, One};
use crate::search::hits::{Hit, Search};
use crate::search::message;
use crate::search::names::{self, Topic};
use crate::search::score::{EXACT, Score};
use crate::{Link, gnollhack};
use zapwise_rules::nethack::{Look, Version};

/// The nearest to the NetHack that it was forked from.
const PARENT: Version = Version::V367;
/// What a message loses by being known only from there.
const INHERITED: Score = 100;

const TOPICS: &[Topic] = &[
    Topic { phrases: &["armour", "armor", "fail", "fails", "failure", "failed"], page: "cast/" },
    Topic { phrases: &["read-spellbook", "spellbook", "teacher"], page: "learn/" },
    Topic { phrases: &["upgrade", "charging"], page: "recharge/" },
    Topic { phrases: &["polypile", "polypiling"], page: "wands/polymorph/" },
];

pub fn find(search: &mut Search<'_>) {
    names::find_topics(search, TOPICS);
    for (text, tool) in gnollhack::messages() {
        message::find(search, &text, tool.title, Link::new(search.game, tool));
    }
    let identify = search.page("identify/");
    let looks = One(<Look as Choose>::all).choices(PARENT.into());
    names::find_looks(search, &looks, "Looks are shuffled in each game: go by its price", |_| {
        identify.clone()
    });
    if let Some(price) = search.query.price()
        && let Some(link) = search.page(format!("identify/?price={price}"))
    {
        search.add(EXACT, Hit::new(format!("A shopkeeper asks {price}"), "Work out which wand", link));
    }
    for (wand, Cause { score, target, message }) in nethack::causes(search.query, PARENT) {
        let (label, page) = match identify.as_ref().filter(|_| target == WandTarget::Engrave) {
            Some(identify) => (identify.tool.title.into(), Some(identify.clone())),
            None => (format!("Wand of {wand}"), search.page(format!("wands/{}/", wand.slug()))),
        };
        if let Some(page) = page {
            let detail = format!("NetHack words it: {}", message::shown(&message.text));
            search.add(score + INHERITED, Hit::new(label, detail, page));
        }
    }
}
