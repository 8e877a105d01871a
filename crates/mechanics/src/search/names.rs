//! What can be found in any game from its tools alone: pages, wands, monsters and spells by name.

use super::fights;
use super::hits::{Hit, Search};
use super::inputs::{Input, WEAPONS};
use super::query::{LONGEST_NAME, Query};
use super::score::{self, EXACT, GOOD, MENTIONED, Score};
use crate::link::{Layout, Tool};
use crate::param::Choice;
use crate::text::{format, spelling};
use crate::{Game, Link};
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

/// The names and texts of the inputs that a query states in its game's own way.
pub type Details = fn(&Query, Game) -> Vec<(&'static str, String)>;

pub fn find(search: &mut Search<'_>, details: Details) {
    let game = search.game;
    let inputs = Input::all(game);
    for &tool in game.tools() {
        if tool.subject.is_none() || game.tool(tool.slug, false).is_none() {
            find_tool(search, tool, &inputs, details);
        }
    }
    // A thing with no page of its own leads to the first tool that takes it.
    let (pages, others): (Vec<&Input>, Vec<&Input>) = inputs.iter().partition(|input| input.is_subject());
    let mut seen = HashSet::new();
    for input in pages.into_iter().chain(others) {
        for choice in input.choices.iter().filter(|choice| seen.insert((input.param.name, choice.slug))) {
            find_choice(search, input, choice);
        }
    }
    fights::find(search, &inputs);
}

/// A page by its name. Or `recharge wishing`, `read a spellbook`: words from a calculator's name or
/// summary, and perhaps its wand or spell.
fn find_tool(search: &mut Search<'_>, tool: &'static Tool, inputs: &[Input], details: Details) {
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
    let named = shared_words(query, &format!("{} {}", tool.slug, tool.title));
    let described = shared_words(query, tool.summary);
    if named > 0 {
        let (score, mut link) = match with_weapon(query, tool, inputs) {
            Some(link) => (GOOD - 1 - described, link),
            None => (MENTIONED + 35 - 3 * named.min(9) - described, bare),
        };
        for (name, text) in details(query, game).into_iter().filter(|(name, _)| tool.param(name).is_some()) {
            link.set(name, &text);
        }
        search.add(score, hit(link.canonical()));
    } else if described > 1 {
        search.add(MENTIONED + 70 - described, hit(bare));
    }
}

/// A tool opened on the wand or spell that the text mentions, the longest name first.
fn with_weapon(query: &Query, tool: &Tool, inputs: &[Input]) -> Option<Link> {
    let weapons = inputs.iter().filter(|input| input.tool == tool && input.is_weapon());
    let choices = weapons.flat_map(|input| input.choices.iter().map(move |choice| (input, choice)));
    let mentioned = choices.filter(|(_, choice)| query.mentions(choice.slug));
    let (input, choice) = mentioned.min_by_key(|(_, choice)| std::cmp::Reverse(choice.slug.len()))?;
    Some(input.open(choice))
}

/// How many of the typed words hold a telling word of a text.
fn shared_words(query: &Query, text: &str) -> usize {
    let slug = spelling::slug(text);
    let telling: Vec<&str> = slug.split('-').filter(|word| word.len() > 3 && !VAGUE.contains(word)).collect();
    query.words.iter().filter(|typed| telling.iter().any(|word| typed.contains(word))).count()
}

fn find_choice(search: &mut Search<'_>, input: &Input, choice: &Choice) {
    let query = search.query;
    let mentioned = || {
        let longer_first = LONGEST_NAME.saturating_sub(choice.slug.len());
        query.mentions(choice.slug).then_some(MENTIONED + longer_first)
    };
    let Some(nearness) = input.score(choice, &query.slug, &query.text).or_else(mentioned) else { return };
    let asked_for = query.mentions(input.param.name) || (input.is_wand() && query.text.starts_with('/'));
    let other_kind = !asked_for && WEAPONS.iter().any(|kind| query.mentions(kind));
    let score =
        nearness + if other_kind { OTHER_KIND } else { 0 } + if input.is_subject() { 0 } else { NO_PAGE };
    if search.has_room(score) {
        let label = if input.is_wand() {
            format!("Wand of {}", choice.label())
        } else {
            format::capital(choice.label())
        };
        let detail = if input.is_subject() { input.param.label } else { input.tool.title };
        search.add(score, Hit { glyph: choice.glyph, ..Hit::new(label, detail, input.open(choice)) });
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
