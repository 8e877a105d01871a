//! GnollHack's messages, prices and reagents, and what it inherits from NetHack.

use super::nethack::{self, Cause};
use crate::gnollhack;
use crate::gnollhack::components::{self, COMPONENT};
use crate::nethack::spoiler::WandTarget;
use crate::param::{Choose, One};
use crate::search::hits::{Hit, Search};
use crate::search::message;
use crate::search::names::{self, Topic};
use crate::search::score::{self, EXACT, Score};
use crate::text::format;
use zapwise_rules::nethack::{Look, Version};

/// The nearest to the NetHack that it was forked from.
const PARENT: Version = Version::V367;
/// What a message loses by being known only from there.
const INHERITED: Score = 100;

/// What a reagent loses to a spell or monster of the same name.
const REAGENT: Score = 30;
/// For one whole word of a reagent's name, which beats any misspelling.
const ONE_WORD: Score = 20;
/// For such a word among others, which any misspelling beats.
const WORD_AMONG_OTHERS: Score = 750;
/// Words of a reagent's name that say how much of it there is, or which kind.
const MEASURES: [&str; 10] =
    ["clove", "clump", "heap", "nugget", "piece", "pinch", "sprig", "thread", "corpse", "giant"];

const TOPICS: &[Topic] = &[
    Topic { phrases: &["armour", "armor", "fail", "fails", "failure", "failed"], page: "cast/" },
    Topic { phrases: &["read-spellbook", "spellbook", "teacher"], page: "learn/" },
    Topic { phrases: &["mana-cost", "mana-costs", "spell-cost", "spell-costs"], page: "spells/" },
    Topic { phrases: &["heal"], page: "spells/healing/" },
    Topic { phrases: &["upgrade", "charging"], page: "recharge/" },
    Topic { phrases: &["polypile", "polypiling"], page: "wands/polymorph/" },
    Topic { phrases: &["what-i-can-cast", "what-can-i-cast", "castable"], page: "spells/?only=castable" },
    Topic { phrases: &["attack-spells", "damage-spells", "offensive-spells"], page: "spells/?only=attacks" },
    Topic { phrases: &["my-spells", "known-spells"], page: "spells/?only=known" },
    Topic { phrases: &["cantrips", "cantrip"], page: "spells/?max-level=0" },
    Topic { phrases: &["reagent", "reagents", "ingredients", "material-components"], page: "spells/" },
];

pub fn find_words(search: &mut Search<'_>) {
    names::find_topics(search, TOPICS);
    if search.query.is_short() {
        find_reagents(search);
    }
}

/// A reagent by its name, or by a telling word of it: `guano`, `what is ginseng for`.
fn find_reagents(search: &mut Search<'_>) {
    let query = search.query;
    for reagent in components::reagents() {
        let mut telling = reagent.slug.split('-').filter(|word| word.len() > 3 && !MEASURES.contains(word));
        let by_word = telling.find(|word| query.mentions(word)).map(|word| match query.slug == word {
            true => ONE_WORD + reagent.slug.len(),
            false => WORD_AMONG_OTHERS,
        });
        let Some(score) = score::of_choice(&query.slug, &reagent).into_iter().chain(by_word).min() else {
            continue;
        };
        if search.has_room(score + REAGENT) {
            let spells = format::plural(components::mixed_from(reagent.slug).count() as i32, "spell");
            let link = search.address(format!("spells/?{}={}", COMPONENT.name, reagent.slug));
            let hit = Hit::new(format::capital(reagent.label()), format!("Mixes {spells}"), link);
            search.add(score + REAGENT, hit);
        }
    }
}

pub fn find(search: &mut Search<'_>) {
    for (text, link) in gnollhack::messages() {
        message::find(search, &text, link.tool.title, &link);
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
    let own = search.best();
    for (wand, Cause { score, target, message }) in nethack::causes(search.query, PARENT) {
        if own.is_some_and(|own| own <= score) {
            continue;
        }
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
