//! Which of the character's inputs the strip shows.

use zapwise_mechanics::link::{Editor, Tool};
use zapwise_mechanics::param::AnyParam;
use zapwise_mechanics::{Family, Game, character};

/// Inputs and their short names, the commonest first.
type Names = &'static [(&'static str, &'static str)];

const NETHACK: Names = &[
    ("role", "Role"),
    ("xl", "Level"),
    ("depth", "Depth"),
    ("hero-hp", "HP"),
    ("hero-ac", "AC"),
    ("charisma", "Cha"),
    ("int", "Int"),
    ("wis", "Wis"),
    ("con", "Con"),
];
const GNOLLHACK: Names = &[
    ("role", "Role"),
    ("xl", "Level"),
    ("depth", "Depth"),
    ("hero-hp", "HP"),
    ("int", "Int"),
    ("wis", "Wis"),
    ("cha", "Cha"),
    ("max-mana", "Mana"),
];
const REMIXED: Names = &[
    ("class", "Class"),
    ("depth", "Depth"),
    ("hero-hp", "HP"),
    ("hero-armour", "Armour"),
    ("ring-of-power", "Ring"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stat {
    pub param: &'static AnyParam,
    pub label: &'static str,
    /// Whether the tool reads it. If not, the strip shows the saved value.
    pub is_read: bool,
}

/// As many inputs as fit on a phone: those that the tool reads, and then the commonest.
pub fn stats(game: Game, tool: &'static Tool) -> Vec<Stat> {
    let (names, room) = match game.family() {
        // The count of wands takes a sixth place.
        Family::NetHack(_) => (NETHACK, 5),
        Family::GnollHack => (GNOLLHACK, 6),
        Family::Remixed => (REMIXED, 5),
    };
    let read = tool.all_params();
    let stat = |&(name, label): &(&str, &'static str)| {
        let named = |params: &[&'static AnyParam]| params.iter().copied().find(|param| param.name == name);
        let param = named(&read).or(named(character::params(game)))?;
        Some(Stat { param, label, is_read: named(&read).is_some() })
    };
    // The notebook's Charisma belongs to its prices, so its editor has that control.
    let allowed = |stat: &Stat| !(stat.is_read && tool.editor == Editor::Notebook);
    let mut stats: Vec<(usize, Stat)> = names.iter().filter_map(stat).filter(allowed).enumerate().collect();
    stats.sort_by_key(|(_, stat)| !stat.is_read);
    stats.truncate(room);
    stats.sort_by_key(|&(place, _)| place);
    stats.into_iter().map(|(_, stat)| stat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(game: Game, slug: &str) -> Vec<&'static str> {
        stats(game, game.tool(slug, false).unwrap()).iter().map(|stat| stat.label).collect()
    }

    #[test]
    fn what_a_tool_reads_takes_the_place_of_what_it_does_not() {
        assert_eq!(labels(Game::NetHack367, "zap"), ["Role", "Level", "Depth", "HP", "AC"]);
        assert_eq!(labels(Game::NetHack367, "cast"), ["Role", "Level", "Depth", "Int", "Wis"]);
        assert_eq!(labels(Game::NetHack367, "price"), ["Role", "Level", "Depth", "HP", "Cha"]);
        assert_eq!(labels(Game::NetHack367, "identify"), ["Role", "Level", "Depth", "HP", "AC"]);
    }
}
