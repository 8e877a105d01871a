//! How near a name is to what was typed.

use super::query::LONGEST_NAME;
use crate::param::Choice;
use crate::text::spelling;

/// Lower is better: a hundred for each step of [`spelling::distance`], and a little for the rest.
pub type Score = usize;

pub const EXACT: Score = 0;
/// From this on, a hit is a guess, and other games may have a better one.
pub const GOOD: Score = 300;
/// A name among other words.
pub const MENTIONED: Score = 400;

const STEP: Score = 100;
/// What an alias loses to a proper name.
const ALIAS: Score = 10;

/// The score of a slug for a typed one. Of slugs as near, the shorter wins.
pub fn of_slug(typed: &str, slug: &str) -> Option<Score> {
    if typed.len() > LONGEST_NAME || slug.is_empty() {
        return None;
    }
    let distance = spelling::distance(typed, slug)?;
    Some(if distance == 0 { EXACT } else { distance * STEP + slug.len() })
}

/// The score of the nearest of a choice's names.
pub fn of_choice(typed: &str, choice: &Choice) -> Option<Score> {
    let typed = spelling::bare(typed).trim_end_matches("-spell");
    let by_alias = choice.other_slugs().filter_map(|other| of_slug(typed, &other)).map(|score| score + ALIAS);
    by_alias.chain(of_slug(typed, choice.slug)).min()
}

/// Players write a wand of wishing `/oW` or `WoW`. The `/` may be lost, as it opens the search.
pub fn of_shorthand(text: &str, wand: &str) -> Option<Score> {
    let rest = ["/ of ", "/of ", "/o", "wo", "o"].into_iter().find_map(|prefix| {
        let (start, rest) = text.split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then_some(rest)
    })?;
    let deliberate = rest.chars().next()?.is_ascii_uppercase() || text.starts_with('/');
    let initials: String = wand.split('-').filter_map(|word| word.chars().next()).collect();
    let typed = spelling::slug(rest);
    if rest.eq_ignore_ascii_case(&initials) {
        Some(wand.len() + if deliberate { ALIAS } else { 2 * STEP })
    } else {
        (deliberate && !typed.is_empty() && wand.starts_with(&typed)).then_some(wand.len() + STEP)
    }
}
