//! What can be found in any game from its tools alone: pages, wands, monsters and spells by name.

use super::{EXACT, GOOD, MENTIONED, Search};
use crate::answer::format;
use crate::fill;
use crate::link::{Choice, Kind, Layout, Link, Options, Param, Tool, spelling};
use crate::{Game, table};

const WEAPONS: [&str; 2] = ["wand", "spell"];
const TARGETS: [&str; 2] = ["monster", "mob"];
const VERSUS: [&str; 6] = ["vs", "v", "versus", "against", "at", "on"];
/// Words that say nothing about which calculator is meant.
const VAGUE: &str = "wand wands spell monster what which this that your will with";
/// No name is longer, so a longer text can only mention one.
const LONGEST_NAME: usize = 60;

pub(super) fn find(search: &mut Search) {
    let tools = search.game.tools();
    for tool in tools.iter().filter(|tool| tool.subject.is_none()) {
        let names = [tool.slug.into(), spelling::slug(tool.name), spelling::slug(tool.title)];
        if let Some(score) = names.iter().filter_map(|name| nearness(&search.slug, name)).min() {
            search.add(score + 20, tool.title, tool.summary, &[tool.slug, "/"].concat());
        } else if tool.layout == Layout::Calculator && search.slug.len() <= LONGEST_NAME {
            find_topic(search, tool);
        }
    }
    for tool in tools {
        if let Some(subject) = tool.subject {
            find_choices(search, tool, subject);
        }
    }
    for name in WEAPONS.iter().chain(&TARGETS) {
        // A thing with no page of its own leads to the first tool that takes it.
        let has_pages = tools.iter().any(|tool| tool.subject.is_some_and(|subject| subject.name == *name));
        let taker = tools.iter().find_map(|tool| Some((*tool, tool.param(name)?)));
        if let Some((tool, param)) = taker.filter(|_| !has_pages) {
            find_choices(search, tool, param);
        }
    }
    if search.slug.len() <= 2 * LONGEST_NAME {
        find_fights(search);
    }
}

/// `recharge wishing`, `read a spellbook`: words from a calculator's name or summary, and perhaps
/// its wand or spell.
fn find_topic(search: &mut Search, tool: &'static Tool) {
    let shared = |text: &str| {
        let telling = |word: &&str| word.len() > 3 && table::position(VAGUE, word).is_none();
        let words = spelling::slug(text);
        let known = |typed: &&str| words.split('-').filter(telling).any(|word| typed.contains(word));
        search.slug.split('-').filter(known).count()
    };
    let (named, described) = (shared(&[tool.slug, tool.title].join(" ")), shared(tool.summary));
    if named == 0 && described < 2 {
        return;
    }
    let (mut score, mut link) = (MENTIONED + if named > 0 { 35 - 3 * named.min(9) } else { 70 }, None);
    for param in WEAPONS.iter().filter_map(|name| tool.param(name)) {
        let choices = options(param).list(search.game);
        if let Some(choice) = choices.iter().find(|choice| named > 0 && search.mentions(choice.slug)) {
            (score, link) = (GOOD - 1, Some(opened(search.game, tool, param, choice)));
        }
    }
    let hit = search.add(score - described, tool.title, tool.summary, &[tool.slug, "/"].concat());
    if let Some(link) = link {
        hit.link = link;
    }
}

fn find_choices(search: &mut Search, tool: &'static Tool, param: &Param) {
    let is_wand = param.name == "wand";
    let says = |word| search.mentions(word);
    let asked_for = says(param.name) || (is_wand && search.text.starts_with('/'));
    let other_kind = !asked_for && (says("wand") || says("spell"));
    for choice in options(param).list(search.game) {
        let shorthand = if is_wand { wand_shorthand(search.text, choice.slug) } else { None };
        let mention = || search.mentions(choice.slug).then(|| MENTIONED + 60 - choice.slug.len().min(60));
        let Some(score) = shorthand.or_else(|| score(&search.slug, &choice)).or_else(mention) else {
            continue;
        };
        let label =
            if is_wand { ["Wand of ", &choice.label()].concat() } else { format::capital(choice.label()) };
        let link = opened(search.game, tool, param, &choice);
        let hit = search.add(score + if other_kind { 200 } else { 0 }, &label, param.label, "");
        (hit.link, hit.glyph) = (link, choice.glyph);
    }
}

impl Search<'_> {
    /// Adds the appearances that the text names. A `{}` in the target stands for the appearance.
    pub(super) fn find_looks(&mut self, looks: Options, detail: &str, target: &str) {
        for look in looks.list(self.game) {
            let mention = || self.mentions(&[look.slug, "-wand"].concat()).then_some(MENTIONED);
            if let Some(score) = score(&self.slug, &look).or_else(mention) {
                self.add(
                    score + 5,
                    &(format::capital(look.slug) + " wand"),
                    detail,
                    &fill!(target, look.slug),
                );
            }
        }
    }
}

/// `fire vs troll`, either way round, and `fire troll`.
fn find_fights(search: &mut Search) {
    let slug = search.slug.clone();
    let words: Vec<&str> = slug.strip_prefix("zap-").unwrap_or(&slug).split('-').collect();
    let versus = words.iter().position(|word| VERSUS.contains(word));
    for at in 1..words.len() {
        if versus.is_none_or(|versus| versus == at) {
            let (left, right) =
                (words[..at].join("-"), words[at + usize::from(versus.is_some())..].join("-"));
            let doubt = if versus.is_some() { EXACT } else { 250 };
            if !right.is_empty() {
                add_fights(search, &left, &right, doubt);
                add_fights(search, &right, &left, doubt + 50);
            }
        }
    }
}

fn add_fights(search: &mut Search, weapon: &str, target: &str, doubt: usize) {
    let game = search.game;
    for name in WEAPONS {
        let fight = |tool: &&'static Tool| {
            let target = TARGETS.iter().find_map(|name| tool.param(name))?;
            Some((*tool, tool.param(name)?, target)).filter(|_| tool.subject.is_none())
        };
        let Some((tool, weapon_param, target_param)) = game.tools().iter().find_map(fight) else { continue };
        let shorthand =
            search.text.split(' ').next().filter(|first| name == "wand" && spelling::slug(first) == weapon);
        let weapons = nearest(options(weapon_param), game, &|choice| {
            shorthand.and_then(|text| wand_shorthand(text, choice.slug)).or_else(|| score(weapon, choice))
        });
        if weapons.is_empty() {
            continue;
        }
        for (target_score, target) in nearest(options(target_param), game, &|choice| score(target, choice)) {
            for (weapon_score, weapon) in &weapons {
                let label = fill!("{} ({}) vs {}", format::capital(weapon.label()), name, target.label());
                let unasked = if search.mentions(name) { 0 } else { 30 };
                let hit = search.add(doubt + unasked + weapon_score + target_score, &label, tool.title, "");
                let mut link = Link::new(game, tool);
                link.set(weapon_param.name, weapon.slug);
                link.set(target_param.name, target.slug);
                (hit.link, hit.glyph) = (link.to_string(), target.glyph);
            }
        }
    }
}

/// The three choices with the lowest scores.
fn nearest(options: Options, game: Game, score: &dyn Fn(&Choice) -> Option<usize>) -> Vec<(usize, Choice)> {
    let choices = options.list(game);
    let order = spelling::ranked(choices.len(), &|at| Some(score(&choices[at])? as f64));
    order.iter().take(3).map(|&at| (score(&choices[at]).unwrap_or(0), choices[at])).collect()
}

fn options(param: &Param) -> Options {
    match param.kind {
        Kind::One(options) => options,
        _ => Options::Of(|_| Vec::new()),
    }
}

/// A link to a tool with one choice made, and its example's values for what else it needs.
fn opened(game: Game, tool: &'static Tool, param: &Param, choice: &Choice) -> String {
    let mut link = Link::new(game, tool).with(tool.example);
    let needed =
        |param: &Param| param.required || WEAPONS.contains(&param.name) || TARGETS.contains(&param.name);
    link.inputs.retain(|input| tool.param(&input.0).is_some_and(needed));
    link.set(param.name, choice.slug);
    link.check().0.to_string()
}

fn score(typed: &str, choice: &Choice) -> Option<usize> {
    let typed = spelling::bare(typed);
    let typed = typed.strip_suffix("-spell").unwrap_or(typed);
    let by_alias = choice.also.split_terminator(' ').filter_map(|alias| nearness(typed, alias)).min();
    let by_name = || nearness(typed, &spelling::slug(choice.name)).filter(|_| !choice.name.is_empty());
    by_alias.or_else(by_name).map(|score| score + 10).into_iter().chain(nearness(typed, choice.slug)).min()
}

/// The score of a name for a typed slug. Of names as near, the shorter wins.
fn nearness(typed: &str, name: &str) -> Option<usize> {
    let distance = (typed.len() <= LONGEST_NAME).then(|| spelling::distance(typed, name))??;
    Some(distance * 100 + if distance == 0 { 0 } else { name.len() })
}

/// Players write a wand of wishing `/oW` or `WoW`. The `/` may be lost, as it opens the search.
fn wand_shorthand(text: &str, wand: &str) -> Option<usize> {
    let lower = text.to_ascii_lowercase();
    let rest = ["/ of ", "/of ", "/o", "wo", "o"].iter().find_map(|prefix| lower.strip_prefix(prefix))?;
    let initials: Vec<u8> = wand.split('-').filter_map(|word| word.bytes().next()).collect();
    let deliberate = text.starts_with('/')
        || text[text.len() - rest.len()..].starts_with(|c: char| c.is_ascii_uppercase());
    match rest {
        "" => None,
        _ if rest.as_bytes() == initials => Some(wand.len() + if deliberate { 10 } else { 200 }),
        _ => (deliberate && wand.starts_with(&spelling::slug(rest))).then_some(wand.len() + 100),
    }
}
