//! Adding the clues of a link to a saved notebook.

use super::notebook::{self, KNOWN, MOST_COPIES, UNNAMED};
use crate::link::{Fault, Link};
use crate::nethack::inventory::WANDS;
use crate::nethack::price::{CHARISMA, DUPE};
use crate::{fill, pieces};

/// The `saved` notebook with everything in `link` added, opened at the link's first wand. Every
/// saved clue stays, and every price stays at the Charisma that it was quoted at.
pub fn merge(saved: &Link, link: &Link) -> Result<Link, Fault> {
    let (mut merged, mut link) = (saved.question()?.link, link.question()?.link);
    if merged.get(CHARISMA.name).is_empty() {
        merged.set(CHARISMA.name, &link.get(CHARISMA.name));
    }
    if merged.get(DUPE.name).is_empty() && notebook::wand_names(&merged).is_empty() {
        merged.set(DUPE.name, &link.get(DUPE.name));
    }
    if link.get(CHARISMA.name).is_empty() {
        link.set(CHARISMA.name, &merged.get(CHARISMA.name));
    }
    if [&CHARISMA, &DUPE].iter().any(|param| link.get(param.name) != merged.get(param.name)) {
        link = notebook::pin_prices(&link);
    }
    let mut placed = Vec::new();
    for name in notebook::wand_names(&link) {
        let clues = link.get(name);
        let place = place_for(&merged, name, &clues, &placed)?;
        for clue in lacking(&merged.get(&place), &clues) {
            notebook::put(&mut merged, &place, usize::MAX, clue);
        }
        if merged.get(&place).is_empty() {
            merged.set(&place, "seen");
        }
        placed.push(place);
    }
    for wand in link.get(KNOWN.name).split_terminator(',') {
        let marked = fill!("is:{}", wand);
        let lists = |(name, items): &(String, String)| {
            items.split(',').any(|item| item == marked || name == KNOWN.name && item == wand)
        };
        if !merged.inputs.iter().any(lists) {
            notebook::put(&mut merged, KNOWN.name, usize::MAX, wand);
        }
    }
    let carried = with_carried(&merged.get(WANDS.name), &link.get(WANDS.name));
    merged.set(WANDS.name, &carried);
    if let Some(first) = placed.first() {
        notebook::open(&mut merged, first);
    }
    Ok(merged.question()?.link)
}

/// The wand of the notebook that takes these clues: the one of that name, unless it has another price.
fn place_for(saved: &Link, name: &str, clues: &str, taken: &[String]) -> Result<String, Fault> {
    let look = notebook::look_of(name);
    // Wands of one look are one type, and nothing says that two with no look are.
    let unnamed = saved.get(UNNAMED);
    if name == UNNAMED && !lacking(clues, &unnamed).is_empty() {
        let message = "your notebook already has a wand with no look; choose this one's look to keep it";
        return Err(Fault::about(name, message.into()));
    }
    let fits = |place: &String| {
        let old = saved.get(place);
        let (old, new) = (quotes(&old), quotes(clues));
        let same_price = old.is_empty() || new.is_empty() || old.iter().any(|price| new.contains(price));
        same_price && !taken.contains(place)
    };
    let copies = (1..=MOST_COPIES).map(|copy| notebook::copy_name(look, copy));
    let place = std::iter::once(name.to_owned()).chain(copies).find(fits);
    place.ok_or_else(|| Fault::about(name, fill!("a notebook holds at most {} wands of a look", MOST_COPIES)))
}

fn quotes(clues: &str) -> Vec<&str> {
    clues.split(',').filter_map(|clue| Some(pieces::cut(clue.strip_prefix("quoted:")?, ':').0)).collect()
}

/// Those of the `new` clues that are not among the `old`, whoever a price was for.
fn lacking<'a>(old: &str, new: &'a str) -> Vec<&'a str> {
    let mut old: Vec<String> = old.split(',').map(notebook::unpinned).collect();
    let mut is_old = |clue: &str| {
        let at = old.iter().position(|old| *old == notebook::unpinned(clue));
        at.map(|at| old.swap_remove(at)).is_some()
    };
    new.split_terminator(',').filter(|clue| *clue != "seen" && !is_old(clue)).collect()
}

/// The `old` carried wands and the `new`, whose charges are the later news of their type.
fn with_carried(old: &str, new: &str) -> String {
    let same_type = |one: &str, other: &str| pieces::cut(one, ':').0 == pieces::cut(other, ':').0;
    let mut new: Vec<&str> = new.split_terminator(',').collect();
    new.retain(|wand| wand.contains(':') || !old.split(',').any(|old| same_type(old, wand)));
    let mut wands: Vec<&str> = old.split_terminator(',').collect();
    wands.retain(|wand| !new.iter().any(|new| same_type(new, wand)));
    wands.extend(new);
    wands.join(",")
}
