//! NetHack's appearances, prices and messages.

use crate::Link;
use crate::character::Saved;
use crate::nethack::counts::{CHARGES, Counts, WAND_STATUS};
use crate::nethack::identify::{self, Notebook, words};
use crate::nethack::spoiler::{self, Message, WandTarget};
use crate::nethack::tools::recharge::{SCROLL, SOURCE, Source};
use crate::nethack::tools::{self, backfire, cast, recharge, zapped};
use crate::param::{Choose, One, Syntax};
use crate::paste;

use crate::search::fights::VERSUS;
use crate::search::hits::{Hit, Search};
use crate::search::inputs::Input;
use crate::search::message;
use crate::search::names::{self, Topic};
use crate::search::query::Query;
use crate::search::score::{EXACT, Score};
use crate::text::format;
use itertools::{Itertools, chain, iproduct};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use strum::VariantArray;
use zapwise_rules::nethack::attempt::CastMessage;
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::identify as clues;
use zapwise_rules::nethack::learning::BookMessage;
use zapwise_rules::nethack::price::{Band, Customer, Deal, Trade};
use zapwise_rules::nethack::{Look, Version, Wand, explosion, wrest};

/// A message with more causes than this leads to one page that has them all.
const MOST_CAUSES: usize = 5;
/// What that page loses to the page of one wand.
const MANY_CAUSES: Score = 20;
/// A calculator's message ranks first when nothing else was pasted with it.
const ONLY_MESSAGE: Score = 50;
/// Clues for the notebook rank above the pages that only explain a message.
const CLUES: Score = 90;
/// A question about a monster's zap ranks above the messages that share its words.
const ZAPPED: Score = 80;
const ZAPPED_PHRASES: [&str; 6] =
    ["zaps-me", "zapped-me", "zapping-me", "zaps-at-me", "zapped-by", "get-zapped"];
/// A wand with its target ranks below an exact name or fight, and above a fight with a monster whose
/// name only starts so: `cold at water`.
const EFFECT: Score = 110;

/// The most words in which a wand and its target need no `at`: "wand of cold moat".
const BARE_WORDS: usize = 4;

pub const TOPICS: &[Topic] = &[
    Topic { phrases: &["armour", "armor", "robe", "fail", "fails", "failure", "failed"], page: "cast/" },
    Topic {
        phrases: &["spell-hunger", "hunger", "hungerless", "spell-cost", "energy", "pw", "forgotten"],
        page: "cast/",
    },
    Topic {
        phrases: &[
            "read-spellbook",
            "spellbook",
            "spellbooks",
            "learn-spell",
            "read-book",
            "book",
            "books",
            "study",
        ],
        page: "learn/",
    },
    // Wands are identified far more often than the spell is looked up.
    Topic { phrases: &["identify"], page: "identify/" },
    Topic { phrases: &["my-spells", "spell-list", "all-spells"], page: "spells/" },
    Topic {
        phrases: &["polyself", "polymorph-self", "polymorph-myself", "system-shock"],
        page: "polymorph-self/",
    },
    Topic {
        phrases: &["polymorph-monster", "polymorph-pet", "polymorph-my-pet", "poly-pet"],
        page: "polymorph/",
    },
    Topic { phrases: &["upgrade", "charging", "enchant-wand"], page: "recharge/" },
    Topic {
        phrases: &[
            "polypile",
            "polypiling",
            "poly-pile",
            "polymorph-items",
            "polymorph-objects",
            "magic-marker",
            "junk",
        ],
        page: "polypile/",
    },
    Topic { phrases: &["empty-wand", "last-charge"], page: "wrest/" },
    Topic { phrases: &["elbereth", "e-word"], page: "escape/?action=elbereth&monster=soldier-ant" },
    Topic { phrases: &["dig-down", "digging-down"], page: "escape/?action=dig&monster=soldier-ant" },
    Topic { phrases: &["run-away", "flee"], page: "escape/" },
];

/// A word for those who know a version by another name, if `text` uses it.
pub fn version_note(text: &str) -> Option<&'static str> {
    text.contains("3.7").then_some("3.7 was the name of NetHack 5.0 while it was in development.")
}

pub fn find(search: &mut Search<'_>, version: Version) {
    let notebook = Link::new(search.game, &identify::TOOL);
    let looks = One(<Look as Choose>::all).choices(search.game);
    names::find_looks(search, &looks, "Work out which wand it is", |look| {
        Some(notebook.with(&format!("{}=seen", look.slug)))
    });
    if let Some(price) = search.query.price() {
        return find_price(search, version, price);
    }
    find_clues(search);
    find_zapped(search);
    find_effects(search, version);
    find_calculators(search, version);
    find_causes(search, version);
}

/// What the text says of a wand's charges, and of what is blessed or cursed.
pub fn details(query: &Query) -> Vec<(&'static str, String)> {
    let counts = Counts::find(&query.text).map(|counts| (CHARGES.name, CHARGES.syntax.print(&counts)));
    let mut inputs = Vec::from_iter(counts);
    for (word, thing) in query.words.iter().tuple_windows() {
        let Ok(status) = word.parse::<Beatitude>() else { continue };
        let is_charger = matches!(thing.as_str(), "scroll" | "charging" | "card");
        inputs.push((if is_charger { SCROLL.name } else { WAND_STATUS.name }, status.to_string()));
        inputs.extend((thing == "card").then(|| (SOURCE.name, SOURCE.syntax.print(&Source::Card))));
    }
    inputs
}

fn find_clues(search: &mut Search<'_>) -> Option<()> {
    let pasted = paste::read(&search.query.text, &Saved::blank(search.game), &[]).ok()?;
    let link = pasted.saved.notebook_link()?;
    let wands = Notebook::from_link(&link).ok().filter(|notebook| !notebook.wands.is_empty())?.wands;
    let line = |entry: &clues::Entry| {
        format!("{}: {}", words::wand(entry.id), entry.clues.iter().map(words::clue).join(", "))
    };
    search.add(CLUES, Hit::new(identify::TOOL.title, wands.iter().map(line).join("; "), link));
    Some(())
}

/// `what if a troll zaps me with cold`, with the monster and the wand if they are named.
fn find_zapped(search: &mut Search<'_>) {
    if !ZAPPED_PHRASES.iter().any(|phrase| search.query.mentions(phrase)) {
        return;
    }
    let mut link = Link::new(search.game, &zapped::TOOL).example();
    let mut rest = search.query.slug.clone();
    let inputs = Input::all(search.game).into_iter().filter(|input| *input.tool == zapped::TOOL);
    // The longer name takes its words first, as a fire giant is no wand of fire. "Death" is first the wand.
    let length = |input: &Input| input.mentioned(search.query).map(|(_, name)| name.len());
    for input in inputs.sorted_by_key(|input| Reverse((length(input), input.is_wand()))) {
        if let Some((choice, name)) = input.mentioned(&Query::read(&rest)) {
            link.set(input.param.name, choice.slug);
            rest = rest.replacen(&*name, "", 1);
        }
    }
    search.add(ZAPPED, Hit::new(zapped::TOOL.title, zapped::TOOL.summary, link.canonical()));
}

/// `digging vs door`, `zap cold at a moat`: a wand, then a target that is no creature.
fn find_effects(search: &mut Search<'_>, version: Version) {
    let query = search.query;
    let is_aimed = query.words.len() <= BARE_WORDS || VERSUS.iter().any(|word| query.mentions(word));
    if !is_aimed || !query.is_short() {
        return;
    }
    let singular = |slug: &str| format!("-{}", slug.trim_end_matches('s'));
    let typed = singular(&query.slug);
    let is_named = |target: &WandTarget| {
        let mut names = chain!([target.slug()], target.choice().aliases.iter().copied());
        names.any(|name| typed.ends_with(&singular(name)))
    };
    let targets = WandTarget::iter().filter(|&target| target >= WandTarget::Engulfer).filter(is_named);
    // Without a place, digging down is a way to escape.
    let digs = query.mentions("dig") && !query.slug.ends_with("down");
    let is_zapped = |&wand: &Wand| query.mentions(wand.slug()) || (wand == Wand::Digging && digs);
    let wands = Wand::all(version).filter(is_zapped);
    for (wand, target) in iproduct!(wands, targets) {
        let label = format!("Wand of {wand} ({})", target.choice().label());
        search.add(EFFECT, Hit::new(label, "What it does", search.address(spoiler::page(wand, target))));
    }
}

fn find_price(search: &mut Search<'_>, version: Version, price: i32) {
    let selling = search.query.mentions("sell") || search.query.slug.contains("offer");
    let trades = if selling { [Trade::Sell, Trade::Buy] } else { [Trade::Buy, Trade::Sell] };
    let hits = trades.into_iter().flat_map(|trade| price_hits(version, trade, price)).collect_vec();
    if hits.is_empty() {
        let table = Link::new(search.game, &tools::price::TOOL);
        search
            .add(EXACT, Hit::new(format!("No wand usually costs {price}"), "See the table of prices", table));
    }
    hits.into_iter().for_each(|hit| search.add(EXACT, hit));
}

/// A hit if a shopkeeper can name that price to the usual customer, or else one for each customer
/// to whom they can. Its clue says who that is, so that the player's character stays as it is.
fn price_hits(version: Version, trade: Trade, price: i32) -> Vec<Hit> {
    let usual = Notebook::new(version).customer();
    let bands = if trade == Trade::Buy { Band::ALL.to_vec() } else { vec![Band::of(usual.charisma)] };
    let verb = match trade {
        Trade::Buy => "asks",
        Trade::Sell => "offers",
    };
    let hit = |band: Band, dupe: bool| {
        let customer = Customer { charisma: band.low, dupe, ..usual };
        let fits = |&cost: &i32| {
            let deal = Deal { customer, trade, cost, identified: false };
            deal.usual() == price || deal.worse().is_some_and(|(worse, _)| worse == price)
        };
        let costs = Wand::all(version).map(Wand::cost).dedup().filter(fits).collect_vec();
        let mut label = format!("A shopkeeper {verb} {price}");
        let mut noted = clues::PriceSeen::at(price);
        if band != Band::of(usual.charisma) {
            label += &format!(", at Charisma {}", format::range(band.low, band.high));
            noted.charisma = Some(band.low);
        }
        if dupe {
            label += ", at Tourist or dunce prices";
            noted.dupe = Some(true);
        }
        let detail = format!("Base price {}: work out which wand", format::list(&costs, "or"));
        let mut notebook = Notebook::new(version);
        notebook.note(clues::WandId::UNNAMED, clues::Clue::priced(trade, noted));
        (!costs.is_empty()).then(|| Hit::new(label, detail, notebook.link()))
    };
    match hit(Band::of(usual.charisma), false) {
        Some(usual) => vec![usual],
        None => iproduct!([false, true], bands).filter_map(|(dupe, band)| hit(band, dupe)).collect(),
    }
}

/// The messages that a calculator is about.
fn find_calculators(search: &mut Search<'_>, version: Version) {
    use explosion::Message::{
        Backfires, BackfiresEngraving, Glows, GlowsBlue, GlowsFeebly, Overcharged, Vibrates,
    };
    let worded = |message: explosion::Message| message.text(format::GAP, version);
    let messages = chain!(
        CastMessage::VARIANTS.iter().map(|message| (message.text().into(), &cast::TOOL)),
        BookMessage::VARIANTS
            .iter()
            .filter(|message| message.tells_of_a_book())
            .map(|message| (message.text(version).into(), &tools::learn::TOOL)),
        [wrest::Message::Wrested, wrest::Message::Nothing]
            .map(|message| (message.to_string(), &tools::wrest::TOOL)),
        [Backfires, BackfiresEngraving].map(|message| (worded(message), &backfire::TOOL)),
        [Glows, GlowsBlue, GlowsFeebly, Vibrates, Overcharged]
            .map(|message| (worded(message), &recharge::TOOL)),
    );
    for (text, tool) in messages {
        let Some(score) = message::score(search.query, &text) else { continue };
        let is_all = score < message::WHOLE && search.query.is_one_sentence();
        let hit = Hit::new(tool.title, text, Link::new(search.game, tool));
        search.add(if is_all { ONLY_MESSAGE } else { score }, hit);
    }
}

/// A message that fits the text, and where a wand brings it.
pub(super) struct Cause {
    pub score: Score,
    pub target: WandTarget,
    pub message: &'static Message,
}

/// The best fit for each wand that can cause the text.
pub(super) fn causes(query: &Query, version: Version) -> BTreeMap<Wand, Cause> {
    let mut best: BTreeMap<Wand, Cause> = BTreeMap::new();
    if query.slug.len() < message::FEWEST_LETTERS {
        return best;
    }
    // Of messages that fit as well, the one with fewer causes says more.
    let rank = |cause: &Cause| (cause.score, cause.target, cause.message.causes.len());
    for message in spoiler::messages(version) {
        let Some(score) = message::score(query, &message.text) else { continue };
        for &(wand, target) in &message.causes {
            let cause = Cause { score, target, message };
            if best.get(&wand).is_none_or(|known| rank(&cause) < rank(known)) {
                best.insert(wand, cause);
            }
        }
    }
    best
}

fn find_causes(search: &mut Search<'_>, version: Version) {
    let causes = causes(search.query, version);
    for (&wand, &Cause { score, target, message }) in &causes {
        let alike = causes.values().filter(|other| other.message.text == message.text).count();
        let (score, wands, page) = match alike <= MOST_CAUSES || search.query.mentions(wand.slug()) {
            true => (score, format!("Wand of {wand}"), spoiler::page(wand, target)),
            false => (score + MANY_CAUSES, format!("{alike} wands"), target.page()),
        };
        let label = format!("{wands} ({})", target.choice().label());
        search.add(score, Hit::new(label, message::shown(&message.text), search.address(page)));
    }
}
