//! What can be found in any game from its tools alone: pages, wands, monsters and spells by name.

use super::{EXACT, GOOD, LONGEST_NAME, MENTIONED, Search};
use crate::answer::format;
use crate::fill;
use crate::link::{Choice, Kind, Layout, Link, Options, Param, Tool, spelling};
use crate::nethack::generation::Status;
use crate::nethack::inventory;
use crate::{Game, pieces};

static THINGS: [&str; 4] = Param::SUBJECTS;
const WEAPONS: usize = 2;
const VERSUS: &str = "vs v versus against at on";
/// Words that say nothing about which calculator is meant.
const VAGUE: &str = "wand wands spell monster what which this that your will with";
/// The score of what is nothing like the text.
const FAR: usize = 10_000;
/// On one side of a `vs`, or in a fight without one: "wand of magic missile soldier ant".
pub(super) const MOST_WORDS: usize = 6;

pub(super) fn find(search: &mut Search) {
    let tools = search.game.tools();
    for tool in tools {
        if tool.subject.is_none() {
            find_tool(search, tool);
        }
    }
    for tool in tools {
        if let Some(subject) = tool.subject {
            find_choices(search, tool, subject);
        }
    }
    for name in &THINGS {
        // A thing with no page of its own leads to the first tool that takes it.
        if !tools.iter().any(|tool| tool.subject.is_some_and(|subject| subject.name == *name))
            && let Some((tool, param)) = tools.iter().find_map(|tool| Some((*tool, input(tool, &[name])?)))
        {
            find_choices(search, tool, param);
        }
    }
    find_fights(search);
}

/// A tool's first input with one of these names.
fn input(tool: &Tool, names: &[&str]) -> Option<&'static Param> {
    tool.params.iter().find(|param| names.contains(&param.name)).copied()
}

fn choices(param: &Param, game: Game) -> Vec<Choice> {
    match &param.kind {
        Kind::One(options) => options.list(game),
        _ => Vec::new(),
    }
}

/// A page by its name. Or `recharge wishing`, `read a spellbook`: words from a calculator's name or
/// summary, and perhaps its wand or spell.
fn find_tool(search: &mut Search, tool: &'static Tool) {
    let mut target = fill!("{}/", tool.slug);
    let mut score = 20 + nearest_name(search.slug, &[tool.slug, tool.name, tool.title]);
    if score > FAR && tool.layout == Layout::Calculator && search.slug.len() <= LONGEST_NAME {
        let named = shared_words(search, &fill!("{} {}", tool.slug, tool.title));
        let described = shared_words(search, tool.summary);
        if named > 0 {
            score = MENTIONED + 35 - 3 * named.min(9) - described;
            if let Some(param) = input(tool, &THINGS[..WEAPONS])
                && let Some(choice) =
                    choices(param, search.game).iter().find(|choice| search.mentions(choice.slug))
            {
                (score, target) = (GOOD - 1 - described, opened(search.game, tool, param, choice));
            }
            target = with_details(search, tool, target);
        } else if described > 1 {
            score = MENTIONED + 70 - described;
        }
    }
    if score < FAR {
        search.add(score, tool.title.into(), tool.summary, &target);
    }
}

/// A target with what the text says of the wand's charges, and of what is blessed or cursed.
fn with_details(search: &Search, tool: &'static Tool, target: String) -> String {
    let mut link = Link::new(search.game, tool).with(pieces::cut(&target, '?').1);
    let mut give = |name, value| {
        if tool.param(name).is_some() {
            link.set(name, value);
        }
    };
    if let Some(counts) = inventory::find_counts(search.text) {
        give("charges", counts);
    }
    for pair in search.words.windows(2).filter(|pair| pieces::position(Status::WORDS, pair[0]).is_some()) {
        match pair[1] {
            "scroll" | "charging" => give("scroll", pair[0]),
            "card" => {
                give("source", "card");
                give("scroll", pair[0]);
            }
            _ => give("wand-status", pair[0]),
        }
    }
    let address = link.question().map_or(link.to_string(), |question| question.to_string());
    pieces::cut(&address, '/').1.into()
}

/// How many of the typed words hold a telling word of a text.
fn shared_words(search: &Search, text: &str) -> usize {
    let (slug, mut shared) = (spelling::slug(text), 0_u64);
    for &word in &pieces::split(&slug, '-') {
        for (at, typed) in search.words.iter().enumerate() {
            shared |=
                u64::from(word.len() > 3 && typed.contains(word) && pieces::position(VAGUE, word).is_none())
                    << at;
        }
    }
    shared.count_ones() as usize
}

fn find_choices(search: &mut Search, tool: &'static Tool, param: &Param) {
    let is_wand = param.name == "wand";
    let asked_for = search.mentions(param.name) || (is_wand && search.text.starts_with('/'));
    let other_kind = !asked_for && (search.mentions("wand") || search.mentions("spell"));
    for choice in &choices(param, search.game) {
        let mut score = score(search.slug, if is_wand { search.text } else { "" }, choice);
        if score >= FAR && search.mentions(choice.slug) {
            score = MENTIONED + 60 - choice.slug.len().min(60);
        }
        score += if other_kind { 200 } else { 0 };
        if score < FAR && search.has_room(score) {
            let label = format::capital(fill!(if is_wand { "Wand of {}" } else { "{}" }, choice.label()));
            if let Some(hit) =
                search.add(score, label, param.label, &opened(search.game, tool, param, choice))
            {
                hit.glyph = choice.glyph;
            }
        }
    }
}

/// Adds the appearances that the text names. A `{}` in the target stands for the appearance.
pub(super) fn find_looks(search: &mut Search, looks: Options, detail: &str, target: &str) {
    for look in &looks.list(search.game) {
        let mut score = score(search.slug, "", look);
        if score >= FAR && search.mentions(&fill!("{}-wand", look.slug)) {
            score = MENTIONED;
        }
        if score < FAR {
            search.add(
                score + 5,
                format::capital(fill!("{} wand", look.slug)),
                detail,
                &fill!(target, look.slug),
            );
        }
    }
}

/// `fire vs troll`, either way round, and `fire troll`.
fn find_fights(search: &mut Search) {
    let words = &search.words[usize::from(search.words[0] == "zap")..];
    let versus = words.iter().position(|word| pieces::position(VERSUS, word).is_some());
    let (skip, doubt) = if versus.is_some() { (1, EXACT) } else { (0, 250) };
    if words.len() > MOST_WORDS + skip * (MOST_WORDS + 1) {
        return;
    }
    for at in 1..words.len() {
        if versus.is_none_or(|versus| versus == at) && at + skip < words.len() {
            let (left, right) = (words[..at].join("-"), words[at + skip..].join("-"));
            for kind in &THINGS[..WEAPONS] {
                add_fights(search, kind, &left, &right, doubt);
                add_fights(search, kind, &right, &left, doubt + 50);
            }
        }
    }
}

/// `kind` is `wand` or `spell`.
fn add_fights(search: &mut Search, kind: &str, weapon: &str, target: &str, doubt: usize) {
    let fight = |tool: &&'static Tool| Some((*tool, input(tool, &[kind])?, input(tool, &THINGS[WEAPONS..])?));
    let Some((tool, weapon_param, target_param)) = search.game.tools().iter().find_map(fight) else { return };
    let first_word = pieces::cut(search.text, ' ').0;
    let shorthand = if kind == "wand" && spelling::slug(first_word) == weapon { first_word } else { "" };
    let doubt = doubt + if search.mentions(kind) { 0 } else { 30 };
    let weapons = nearest(weapon_param, search.game, weapon, shorthand);
    if !weapons.first().is_some_and(|best| search.has_room(doubt + best.0)) {
        return;
    }
    for (target_score, target) in &nearest(target_param, search.game, target, "") {
        for (weapon_score, weapon) in &weapons {
            let label = fill!("{} ({}) vs {}", format::capital(weapon.label()), kind, target.label());
            let page = fill!("{}/?{}={}&{}={}", tool.slug, kind, weapon.slug, target_param.name, target.slug);
            if let Some(hit) = search.add(doubt + weapon_score + target_score, label, tool.title, &page) {
                hit.glyph = target.glyph;
            }
        }
    }
}

/// The three choices with the lowest scores.
fn nearest(param: &Param, game: Game, typed: &str, shorthand: &str) -> Vec<(usize, Choice)> {
    let mut nearest: Vec<(usize, Choice)> = Vec::new();
    for choice in &choices(param, game) {
        let score = score(typed, shorthand, choice);
        if score < FAR {
            nearest.insert(nearest.iter().take_while(|known| known.0 <= score).count(), (score, *choice));
            nearest.truncate(3);
        }
    }
    nearest
}

/// The target of a tool with one choice made, and its example's values for what else it needs.
fn opened(game: Game, tool: &'static Tool, param: &Param, choice: &Choice) -> String {
    let mut link = Link::new(game, tool).with(tool.example);
    for param in tool.params {
        if !param.required && !THINGS.contains(&param.name) {
            link.set(param.name, "");
        }
    }
    link.set(param.name, choice.slug);
    pieces::cut(&link.check().0.to_string(), '/').1.into()
}

/// The score of a choice for a typed slug or, if it is a wand, for the `shorthand` that gave it.
fn score(typed: &str, shorthand: &str, choice: &Choice) -> usize {
    wand_shorthand(shorthand, choice.slug).unwrap_or_else(|| {
        let typed = spelling::bare(typed);
        let typed = typed.strip_suffix("-spell").unwrap_or(typed);
        let mut by_alias = FAR;
        if !choice.also.is_empty() {
            by_alias = nearest_name(typed, &pieces::split(choice.also, ' '));
        }
        if by_alias == FAR && !choice.name.is_empty() && !spells_slug(choice) {
            by_alias = nearest_name(typed, &[choice.name]);
        }
        nearness(typed, choice.slug).min(by_alias + 10)
    })
}

/// Whether a choice's name is only its slug with capitals and spaces, as most are.
fn spells_slug(choice: &Choice) -> bool {
    let alike = |(at, letter): (usize, u8)| {
        choice.slug.as_bytes().get(at).is_some_and(|&own| own == b'-' || own == letter.to_ascii_lowercase())
    };
    choice.name.len() == choice.slug.len() && choice.name.bytes().enumerate().all(alike)
}

fn nearest_name(typed: &str, names: &[&str]) -> usize {
    names.iter().fold(FAR, |best, name| best.min(nearness(typed, &spelling::slug(name))))
}

/// The score of a slug for a typed one. Of slugs as near, the shorter wins.
fn nearness(typed: &str, slug: &str) -> usize {
    match (typed.len() <= LONGEST_NAME && !slug.is_empty()).then(|| spelling::distance(typed, slug)) {
        Some(Some(0)) => EXACT,
        Some(Some(distance)) => distance * 100 + slug.len(),
        _ => FAR,
    }
}

/// Players write a wand of wishing `/oW` or `WoW`. The `/` may be lost, as it opens the search.
fn wand_shorthand(text: &str, wand: &str) -> Option<usize> {
    let starts =
        |prefix: &&&str| text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    let rest = &text[["/ of ", "/of ", "/o", "wo", "o"].iter().find(starts)?.len()..];
    let deliberate = text.starts_with('/') | rest.bytes().next()?.is_ascii_uppercase();
    let mut initials = String::new();
    for word in &pieces::split(wand, '-') {
        initials += &word[..1];
    }
    if rest.eq_ignore_ascii_case(&initials) {
        Some(wand.len() + if deliberate { 10 } else { 200 })
    } else {
        (deliberate && wand.starts_with(&spelling::slug(rest))).then_some(wand.len() + 100)
    }
}
