//! Remixed Dungeon's appearances, prices and messages.

use crate::param::Choice;
use crate::remixed::{
    self,
    params::{DEEPEST, LEVEL},
};
use crate::search::hits::{Hit, Search};
use crate::search::message;
use crate::search::names::{self, Topic};
use crate::search::query::Query;
use crate::search::score::{self, EXACT, MENTIONED, Score};
use crate::text::format;
use zapwise_rules::remixed::{Chapter, Wand};

/// The highest level that a price is taken to mean.
const HIGHEST_LEVEL: i32 = 10;

/// What a chapter loses to a mob whose name begins alike.
const CHAPTER: Score = 30;

/// For a question that is recognised by its words. It outranks any topic among other words.
const ANSWERED: Score = 200;

/// Words for the parts of the game that have no pages.
const UNCOVERED: [&str; 7] = ["spell", "spells", "necromancy", "necromancer", "summon", "melee", "mana"];

/// Of two that a text mentions, the earlier leads.
const TOPICS: &[Topic] = &[
    Topic { phrases: &["yog", "yog-dzewa"], page: "mobs/yogs-eye/" },
    Topic { phrases: &["dwarf-king"], page: "mobs/king/" },
    Topic {
        phrases: &["upgrade", "upgrades", "upgrading", "sou", "wand-level", "best-wand", "compare-wands"],
        page: "upgrade/",
    },
    Topic { phrases: &["recharge", "recharging", "battlemage"], page: "charges/" },
    Topic {
        phrases: &["identify", "unidentified", "what-is-this-wand", "which-wand-is-this"],
        page: "generate/",
    },
    Topic { phrases: &["sell", "buy", "worth"], page: "price/" },
    Topic { phrases: &["armour", "armor"], page: "zap/" },
];

pub fn find_words(search: &mut Search<'_>) {
    names::find_topics(search, TOPICS);
    for chapter in Chapter::all().iter().filter(|_| search.query.is_short()) {
        let mentioned = || search.query.mentions(chapter.slug).then_some(MENTIONED);
        if let Some(score) = score::of_slug(&search.query.slug, chapter.slug).or_else(mentioned) {
            let link = search.address(format!("upgrade/?chapter={}", chapter.slug));
            let label = format!("The {}", format::words(chapter.slug));
            search.add(score + CHAPTER, Hit::new(label, "The zaps that its mobs and boss take", link));
        }
    }
}

/// A wand's `+3`.
pub fn details(query: &Query) -> Vec<(&'static str, String)> {
    Vec::from_iter(query.plus.map(|level| (LEVEL.name, level.to_string())))
}

fn find_questions(search: &mut Search<'_>) {
    let query = search.query;
    if UNCOVERED.iter().any(|word| query.mentions(word)) {
        let hit = Hit::new(
            "Only its wands are covered",
            "There are no odds for spells or melee",
            search.address("wands/"),
        );
        search.add(ANSWERED, hit);
    }
    for wand in Wand::ALL.iter().filter(|wand| query.mentions("upgrade") && query.mentions(wand.slug())) {
        let label = format!("Wand of {}", format::words(wand.slug()));
        search.add(
            ANSWERED,
            Hit::new(label, "What each level gives", search.address(format!("wands/{}/", wand.slug()))),
        );
    }
}

pub fn find(search: &mut Search<'_>) {
    if search.query.is_short() {
        find_questions(search);
    }
    for (text, title, target) in remixed::messages() {
        message::find(search, &text, title, search.address(target));
    }
    let generate = search.page("generate/");
    let detail = "Looks are shuffled in each game: see how common each wand is";
    names::find_looks(search, &Wand::WOODS.map(Choice::new), detail, |_| generate.clone());
    if let Some(price) = search.query.price() {
        (0..=HIGHEST_LEVEL).for_each(|level| find_price(search, price, level));
    }
}

fn find_price(search: &mut Search<'_>, price: i32, level: i32) {
    let value = Wand::value(level);
    let depth = (1..=DEEPEST).find(|&depth| value * Wand::markup(depth) == price);
    let asked =
        depth.map(|depth| (format!("A shop asks {price} from depth {depth}"), format!("depth={depth}")));
    let paid = (value == price).then(|| (format!("A shop pays {price}"), "deal=sell".into()));
    for (label, terms) in asked.into_iter().chain(paid) {
        let detail = if level == 0 {
            "Any wand at +0, or of unknown level".into()
        } else {
            format!("Any wand at +{level}")
        };
        let link = search.address(format!("price/?wand=lightning&level={level}&{terms}"));
        search.add(EXACT, Hit::new(label, detail, link));
    }
}
