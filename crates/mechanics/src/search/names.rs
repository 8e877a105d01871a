//! What can be found in any game from its tools alone: pages, wands, monsters and spells by name.

use super::fights;
use super::hits::{Hit, Search};
use super::inputs::Input;
use super::query::{LONGEST_NAME, Query};
use super::score::{self, EXACT, GOOD, MENTIONED, Score};
use crate::Link;
use crate::link::{Layout, Tool};
use crate::param::{Choice, WEAPONS};
use crate::text::{format, spelling};
use std::collections::HashSet;

/// Words that say nothing about which calculator is meant.
const VAGUE: [&str; 11] =
    ["wand", "wands", "spell", "monster", "what", "which", "this", "that", "your", "will", "with"];
/// What a tool loses to a wand or monster of the same name.
const TOOL: Score = 20;
/// What a thing loses by having no page of its own. It is more than [`TOOL`].
const NO_PAGE: Score = 25;
/// What a thing loses when the text asks for another kind of thing.
const OTHER_KIND: Score = 200;

/// A name beside words that ask what its page answers. It outranks a [`Topic`] among other words.
const ASKED_ABOUT: Score = 200;
/// Such words, for a spell and for a creature.
const OF_A_SPELL: [&str; 4] = ["mana", "cost", "costs", "cooldown"];
const OF_A_CREATURE: [&str; 5] = ["best", "kill", "kills", "beat", "defeat"];

pub fn find(search: &mut Search<'_>) {
    let game = search.game;
    let inputs = Input::all(game);
    for &tool in game.tools() {
        if tool.subject.is_none() || game.tool(tool.slug, false).is_none() {
            find_tool(search, tool, &inputs);
        }
    }
    // A thing with no page of its own leads to the first tool that takes it.
    let (pages, others): (Vec<&Input>, Vec<&Input>) = inputs.iter().partition(|input| input.is_subject());
    let mut seen = HashSet::new();
    for input in pages.into_iter().chain(others) {
        let unseen = input.choices.iter().filter(|choice| seen.insert((input.param.name, choice.slug)));
        find_choices(search, input, unseen);
    }
    fights::find(search, &inputs);
}

/// A page by its name. Or `recharge wishing`, `read a spellbook`: words from a calculator's name or
/// summary, and perhaps its wand or spell.
fn find_tool(search: &mut Search<'_>, tool: &'static Tool, inputs: &[Input]) {
    let (query, game) = (search.query, search.game);
    let bare = Link::new(game, tool);
    let hit = |link: Link| Hit::new(tool.title, tool.summary, link);
    let names = [tool.slug, tool.name, tool.title].map(spelling::slug);
    if let Some(score) = names.iter().filter_map(|name| score::of_slug(&query.slug, name)).min() {
        return search.add(TOOL + score, hit(if tool.subject.is_some() { bare.or_example() } else { bare }));
    }
    if tool.layout != Layout::Calculator || !query.is_short() {
        return;
    }
    let named =
        shared_words(query, &format!("{} {}", tool.slug, tool.title)).max(query.mentions(tool.slug).into());
    let described = shared_words(query, tool.summary);
    if named > 0 {
        let (score, link) = match with_weapon(query, tool, inputs) {
            Some(link) => (GOOD - 1 - described, link),
            None => (MENTIONED + 35 - 3 * named.min(9) - described, bare),
        };
        search.add(score, hit(search.detailed(link)));
    } else if described > 1 {
        search.add(MENTIONED + 70 - described, hit(bare));
    }
}

/// A tool opened on the wand or spell that the text mentions, the longest name first.
fn with_weapon(query: &Query, tool: &Tool, inputs: &[Input]) -> Option<Link> {
    let weapons = inputs.iter().filter(|input| input.tool == tool && input.param.is_weapon());
    let mentioned = weapons.filter_map(|input| Some((input, input.mentioned(query)?.0)));
    let (input, choice) = mentioned.min_by_key(|(_, choice)| std::cmp::Reverse(choice.slug.len()))?;
    Some(input.open(choice))
}

/// How many of the typed words hold a telling word of a text.
fn shared_words(query: &Query, text: &str) -> usize {
    let slug = spelling::slug(text);
    let telling: Vec<&str> = slug.split('-').filter(|word| word.len() > 3 && !VAGUE.contains(word)).collect();
    query.words.iter().filter(|typed| telling.iter().any(|word| typed.contains(word))).count()
}

/// Whether the text asks what the pages of an input answer: `best wand for Goo`, `fireball mana cost`.
fn is_asked_about(search: &Search<'_>, input: &Input) -> bool {
    let words: &[&str] = match input.param.name {
        "spell" => &OF_A_SPELL,
        _ if input.param.is_creature() => &OF_A_CREATURE,
        _ => &[],
    };
    let query = search.query;
    input.is_subject()
        && search.is_near_home()
        && query.is_short()
        && words.iter().any(|word| query.mentions(word))
}

fn find_choices<'a>(search: &mut Search<'_>, input: &Input, choices: impl Iterator<Item = &'a Choice>) {
    let query = search.query;
    let asked_about = is_asked_about(search, input);
    let asked_for = query.mentions(input.param.name)
        || (input.is_wand() && query.text.starts_with('/'))
        || (asked_about && input.param.is_creature());
    let other_kind = !asked_for && WEAPONS.iter().any(|kind| query.mentions(kind));
    let handicap = if other_kind { OTHER_KIND } else { 0 } + if input.is_subject() { 0 } else { NO_PAGE };
    for choice in choices {
        let mention = || {
            let longer_first = LONGEST_NAME.saturating_sub(query.mention_of(choice)?.len());
            Some(longer_first + if asked_about { ASKED_ABOUT } else { MENTIONED })
        };
        if let Some(nearness) = input.score(choice, &query.slug, &query.text).or_else(mention)
            && search.has_room(nearness + handicap)
        {
            search.add(nearness + handicap, input.hit(choice, search));
        }
    }
}

/// Adds the appearances that the text names, each with the page that `link` gives for it.
pub fn find_looks(
    search: &mut Search<'_>,
    looks: &[Choice],
    detail: &str,
    link: impl Fn(&Choice) -> Option<Link>,
) {
    /// What a look loses to a monster or wand of the same name.
    const LOOK: Score = 5;
    let query = search.query;
    for look in looks {
        let mentioned = || query.mentions(&format!("{}-wand", look.slug)).then_some(MENTIONED);
        if let Some(score) = score::of_choice(&query.slug, look).or_else(mentioned)
            && let Some(link) = link(look)
        {
            let label = format::capital(format!("{} wand", look.slug));
            search.add(score + LOOK, Hit { glyph: look.glyph, ..Hit::new(label, detail, link) });
        }
    }
}

/// A page, and the words that players use for it but its title and summary do not.
pub struct Topic {
    /// As slugs.
    pub phrases: &'static [&'static str],
    /// Within the game: `cast/`.
    pub page: &'static str,
}

pub fn find_topics(search: &mut Search<'_>, topics: &[Topic]) {
    /// A phrase among other words outranks any guess.
    const AMONG_WORDS: Score = GOOD - 20;
    let query = search.query;
    for topic in topics.iter().filter(|_| query.is_short()) {
        let score = match topic.phrases {
            phrases if phrases.contains(&query.slug.as_str()) => EXACT,
            phrases if search.is_near_home() && phrases.iter().any(|phrase| query.mentions(phrase)) => {
                AMONG_WORDS
            }
            _ => continue,
        };
        let Some(page) = search.page(topic.page) else { continue };
        let tool = page.tool;
        let narrowed = page.inputs.is_empty().then(|| with_weapon(query, tool, &Input::all(page.game)));
        let label = if page.inputs.is_empty() {
            tool.title.into()
        } else {
            format::capital(format::words(topic.phrases[0]))
        };
        search.add(score, Hit::new(label, tool.summary, narrowed.flatten().unwrap_or(page)));
    }
}
