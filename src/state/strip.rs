//! Which of the character's inputs the strip shows, and with what values.

use itertools::Itertools;
use zapwise_mechanics::character::{self, Saved};
use zapwise_mechanics::link::{Editor, Form, Presence, Tool};
use zapwise_mechanics::param::AnyParam;
use zapwise_mechanics::{Family, Fault, Game, Link};

/// Inputs and their short names, the commonest first.
type Names = &'static [(&'static str, &'static str)];

const NETHACK: Names = &[
    ("role", "Role"),
    ("xl", "Level"),
    ("depth", "Depth"),
    ("hero-hp", "HP"),
    ("energy", "Pw"),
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

/// An input, and the one that stands after it as its maximum.
const MAXIMUM: (&str, &str) = ("hero-hp", "hero-max-hp");
/// The list of what the character has.
pub const PROPERTIES: &str = "hero";
/// As many stats as fit on a phone.
const MOST_STATS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stat {
    pub label: &'static str,
    pub param: &'static AnyParam,
    pub maximum: Option<&'static AnyParam>,
}

impl Stat {
    /// Its input, and then any maximum.
    pub fn params(self) -> impl Iterator<Item = &'static AnyParam> {
        [self.param].into_iter().chain(self.maximum)
    }
}

/// The tool whose link the strip shows the values of. The notebook's Charisma belongs to its prices,
/// so its editor has that control, and the strip shows the saved character.
pub fn reader(tool: &'static Tool) -> Option<&'static Tool> {
    (tool.editor != Editor::Notebook).then_some(tool)
}

/// The inputs that the tool reads, and then the commonest. In a fight of NetHack's the commonest all
/// matter, so none gives way.
pub fn stats(game: Game, tool: Option<&'static Tool>) -> Vec<Stat> {
    let names = match game.family() {
        Family::NetHack(_) => NETHACK,
        Family::GnollHack => GNOLLHACK,
        Family::Remixed => REMIXED,
    };
    let read = tool.and_then(reader).map(Tool::all_params).unwrap_or_default();
    let named = |name: &str| read.iter().copied().find(|param| param.name == name);
    let stat = |&(name, label): &(&str, &'static str)| {
        let saved = |name| character::param(game, name);
        let maximum = saved(MAXIMUM.1).filter(|_| name == MAXIMUM.0);
        Some(Stat { label, param: named(name).or(saved(name))?, maximum })
    };
    let is_fight = game.nethack().is_some() && named("monster").or(named("monsters")).is_some();
    let stats = names.iter().filter_map(stat).enumerate();
    let kept =
        stats.sorted_by_key(|(_, stat)| !is_fight && named(stat.param.name).is_none()).take(MOST_STATS);
    kept.sorted_by_key(|&(place, _)| place).map(|(_, stat)| stat).collect()
}

/// The open link's inputs, over the saved character's.
pub struct Values<'a> {
    pub link: Option<&'a Form>,
    /// With anything half typed.
    pub sheet: &'a Form,
}

impl Values<'_> {
    /// `None` if it is not known.
    pub fn text(&self, name: &str) -> Option<String> {
        let own = self.sheet.field(name).and_then(|field| field.text.clone());
        let Some(field) = self.link.and_then(|link| link.field(name)) else { return own };
        // A canonical link leaves out a default, which is then no unknown if it is the player's too.
        let is_default =
            |own: &String| matches!(&field.presence, Presence::Default(default) if default == own);
        field.text.clone().or(own.filter(is_default))
    }

    /// Whether the open tool reads an input. Its answer then names any fault in it.
    pub fn is_read(&self, name: &str) -> bool {
        self.link.is_some_and(|link| link.field(name).is_some())
    }

    pub fn fault(&self, name: &str) -> Option<&Fault> {
        let form = self.link.filter(|_| self.is_read(name)).unwrap_or(self.sheet);
        form.faults.iter().find(|fault| fault.param == name)
    }

    /// What the character has, as a list's items. The saved run gives what follows from its role too.
    pub fn properties(&self, saved: &Saved) -> Option<String> {
        match self.link.filter(|_| self.is_read(PROPERTIES)) {
            Some(link) => link.valid.get(PROPERTIES),
            None => saved.taken_by(self.sheet.valid.tool).get(PROPERTIES),
        }
    }
}

/// "fire resistance, reflection".
pub fn property_names(game: Game, items: &str) -> String {
    character::param(game, PROPERTIES).map_or_else(|| items.into(), |param| param.worded(items, game))
}

/// How many wands to show, given the `saved` count. If the open link lists another number, they are
/// its wands, and come with the notebook that shows them.
pub fn wands(link: Option<&Link>, saved: Option<usize>) -> Option<(usize, Option<Link>)> {
    let listed = link.and_then(character::listed_wands);
    let count = listed.as_ref().map(character::wand_count).or(saved)?;
    Some((count, listed.filter(|_| Some(count) != saved)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use zapwise_mechanics::Link;

    const GAME: Game = Game::NetHack367;

    fn labels(slug: &str) -> Vec<&'static str> {
        stats(GAME, GAME.tool(slug, false)).iter().map(|stat| stat.label).collect()
    }

    #[test]
    fn a_link_that_lists_wands_has_its_own_count() {
        let advice = Link::parse("nethack-3.6.7/advise/?wands=fire,cold&oak=seen&monster=troll").unwrap();
        let (count, listed) = wands(Some(&advice), Some(0)).unwrap();
        assert_eq!(
            (count, listed.unwrap().to_string().as_str()),
            (3, "nethack-3.6.7/identify/?wands=fire,cold&oak=seen")
        );
        assert_eq!(wands(Some(&advice), Some(3)), Some((3, None)));
        assert_eq!(wands(None, Some(1)), Some((1, None)));
    }

    #[test]
    fn what_a_tool_reads_takes_the_place_of_what_it_does_not() {
        for slug in ["advise", "zap", "room", "wrest", "identify", "no tool"] {
            assert_eq!(labels(slug), ["Role", "Level", "Depth", "HP", "Pw", "AC"]);
        }
        assert_eq!(labels("price"), ["Role", "Level", "Depth", "HP", "Pw", "Cha"]);
        assert!(labels("cast").ends_with(&["Int", "Wis"]));
    }

    #[test]
    fn a_link_speaks_for_what_its_tool_reads_and_the_run_for_the_rest() {
        let saved = Saved::new(GAME, "role=valkyrie&xl=3&charisma=7", "");
        let sheet = saved.sheet().form();
        let link = Link::parse("nethack-3.6.7/price/?wand=fire").unwrap().form();
        let values = Values { link: Some(&link), sheet: &sheet };
        assert_eq!((values.text("xl").as_deref(), values.text("charisma")), (Some("3"), None));
        assert_eq!(property_names(GAME, &values.properties(&saved).unwrap()), "cold resistance");
    }
}
