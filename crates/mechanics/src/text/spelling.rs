//! Names as people type them.

/// Words that people put before a name.
const PREFIXES: [&str; 7] = ["a-", "an-", "the-", "wand-of-", "spellbook-of-", "spell-of-", "pair-of-"];

/// Lower-case words joined by hyphens: `Soldier Ant` and `soldier_ant` give `soldier-ant`.
pub fn slug(text: &str) -> String {
    let mut slug = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_ascii_alphanumeric() || matches!(letter, '\u{c0}'..='\u{1fff}') {
            slug.push(letter.to_ascii_lowercase());
        } else if !matches!(letter, '\'' | '’') && !slug.is_empty() && !slug.ends_with('-') {
            slug.push('-');
        }
    }
    if slug.ends_with('-') {
        slug.pop();
    }
    slug
}

/// The variant of an enum that has exactly this slug.
pub(crate) fn variant<T: strum::VariantArray + Copy + Into<&'static str>>(slug: &str) -> Option<T> {
    T::VARIANTS.iter().copied().find(|&value| value.into() == slug)
}

/// A slug without "a", "wand of" and the like.
pub fn bare(mut slug: &str) -> &str {
    for prefix in PREFIXES {
        slug = slug.strip_prefix(prefix).unwrap_or(slug);
    }
    slug.strip_suffix("-wand").unwrap_or(slug)
}

/// Whether two slugs are the same but for their hyphens.
pub fn same(a: &str, b: &str) -> bool {
    let letter = |byte: &u8| *byte != b'-';
    a == b || a.bytes().filter(letter).eq(b.bytes().filter(letter))
}

/// How far a typed slug is from a known one, if near at all: 0 the same, 1 its start, 2 a later
/// word's start, 3 its initials, 4 a part of it, and from 5 a misspelling.
pub fn distance(typed: &str, known: &str) -> Option<usize> {
    let allowed = if typed.len() > 2 { typed.len().div_ceil(3).min(3) } else { 0 };
    // A letter that a name lacks is a slip, and those are quick to count.
    let lacking = |name: &str| {
        typed.bytes().filter(|letter| *letter != b'-' && name.bytes().all(|own| own != *letter)).count()
    };
    if typed.len() > known.len() + 3 || lacking(known) > allowed {
        return None;
    }
    let initials = known.split('-').filter_map(|word| word.bytes().next());
    match known.find(typed) {
        _ if same(typed, known) => Some(0),
        Some(0) => Some(1),
        Some(at) if known[..at].ends_with('-') => Some(2),
        _ if typed.len() > 1 && initials.eq(typed.bytes()) => Some(3),
        Some(_) if typed.len() > 2 => Some(4),
        _ => {
            let slips = |name: &str| {
                let surplus = name.len().saturating_sub(typed.len());
                let near = typed.len() > 2
                    && typed.len().abs_diff(name.len()) <= allowed
                    && surplus + lacking(name) <= allowed;
                near.then(|| strsim::osa_distance(typed, name)).filter(|&slips| slips <= allowed)
            };
            let in_a_word = || known.split('-').filter_map(slips).min().map(|slips| slips + 1);
            slips(known).or_else(in_a_word).map(|slips| 3 + 2 * slips)
        }
    }
}
