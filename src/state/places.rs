//! The five places of each game. Every tool belongs to one.

use zapwise_mechanics::link::Tool;
use zapwise_mechanics::param::Element;
use zapwise_mechanics::{Family, Game};

#[derive(Debug, PartialEq)]
pub struct Place {
    /// Its name in the bar.
    pub name: &'static str,
    pub symbol: char,
    pub element: Element,
    /// What a player comes here to ask, and what they find.
    pub question: &'static str,
    pub offer: &'static str,
    /// The slugs of its tools. It opens on the first.
    tools: &'static [&'static str],
}

static NETHACK: [Place; 5] = [
    Place {
        name: "Fight",
        symbol: '@',
        element: Element::Fire,
        question: "What do I do?",
        offer: "Zap, cast, fight or run: your options, best first.",
        tools: &["advise", "zap", "fight", "room", "zapped", "zap-self", "escape"],
    },
    Place {
        name: "My wands",
        symbol: '/',
        element: Element::Cold,
        question: "What is this wand?",
        offer: "From a price, an engraving or a zap.",
        tools: &["identify", "price", "engraving", "generate", "polypile", "polymorph", "polymorph-self"],
    },
    Place {
        name: "Recharge",
        symbol: '?',
        element: Element::Lightning,
        question: "Dare I recharge it?",
        offer: "Or wrest the last zap, or count what is left.",
        tools: &["recharge", "charges", "wrest", "backfire"],
    },
    Place {
        name: "Spells",
        symbol: '+',
        element: Element::Force,
        question: "Why does my spell fail?",
        offer: "What to take off, what to train, and which book to read.",
        tools: &["cast", "spells", "learn"],
    },
    Place {
        name: "Look up",
        symbol: ';',
        element: Element::Earth,
        question: "What does it do?",
        offer: "Any wand, monster or message.",
        tools: &["wands", "monsters", "targets", "changes", "corrections"],
    },
];

static GNOLLHACK: [Place; 5] = [
    Place {
        name: "Fight",
        symbol: '@',
        element: Element::Fire,
        question: "Will this kill it?",
        offer: "One spell or wand, or all your mana.",
        tools: &["attack", "volley"],
    },
    Place {
        name: "Cast",
        symbol: '+',
        element: Element::Force,
        question: "Why does my spell fail?",
        offer: "What to take off, what to train, and your mana.",
        tools: &["cast", "mana", "regen"],
    },
    Place {
        name: "Learn",
        symbol: '?',
        element: Element::Lightning,
        question: "Dare I read this book?",
        offer: "And what mixing its reagents gives.",
        tools: &["learn", "mix"],
    },
    Place {
        name: "Wands",
        symbol: '/',
        element: Element::Cold,
        question: "What is this wand?",
        offer: "From its price and engraving; and recharging it.",
        tools: &["identify", "recharge", "charges", "price", "generate"],
    },
    Place {
        name: "Look up",
        symbol: ';',
        element: Element::Earth,
        question: "What does it do?",
        offer: "Any spell, wand or monster.",
        tools: &["spells", "wands", "schools", "monsters", "casting", "corrections"],
    },
];

static REMIXED: [Place; 5] = [
    Place {
        name: "Zap",
        symbol: '@',
        element: Element::Fire,
        question: "Will this kill it?",
        offer: "Any wand against any mob.",
        tools: &["zap"],
    },
    Place {
        name: "Lightning",
        symbol: '~',
        element: Element::Lightning,
        question: "Where will it arc?",
        offer: "Who it hits, and whether that includes you.",
        tools: &["lightning"],
    },
    Place {
        name: "Upgrade",
        symbol: '/',
        element: Element::Cold,
        question: "Which wand gets my upgrade?",
        offer: "Your wands by level, and how soon their charges return.",
        tools: &["upgrade", "charges"],
    },
    Place {
        name: "Shop",
        symbol: '$',
        element: Element::Wish,
        question: "What is it worth?",
        offer: "Shop prices, and how often each wand turns up.",
        tools: &["price", "generate"],
    },
    Place {
        name: "Look up",
        symbol: ';',
        element: Element::Earth,
        question: "What does it do?",
        offer: "Any wand or mob.",
        tools: &["wands", "mobs", "corrections"],
    },
];

impl Place {
    pub fn all(game: Game) -> &'static [Self; 5] {
        match game.family() {
            Family::NetHack(_) => &NETHACK,
            Family::GnollHack => &GNOLLHACK,
            Family::Remixed => &REMIXED,
        }
    }

    /// The place that lists a tool.
    pub fn of(game: Game, tool: &Tool) -> Option<&'static Self> {
        Self::all(game).iter().find(|place| place.tools.contains(&tool.slug))
    }

    /// Its tools, less the pages of single wands and monsters.
    pub fn tools(&self, game: Game) -> Vec<&'static Tool> {
        self.tools.iter().filter_map(|slug| game.tool(slug, false)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tool_is_listed_in_one_place_or_by_its_index() {
        for game in Game::ALL {
            let listed: Vec<&Tool> = Place::all(game).iter().flat_map(|place| place.tools(game)).collect();
            for tool in game.tools() {
                let entries = listed.iter().filter(|entry| entry.slug == tool.slug);
                assert_eq!(entries.count(), 1, "name {}/{} in one place", game.slug(), tool.slug);
            }
        }
    }

    #[test]
    fn every_slug_of_a_place_names_a_tool() {
        for game in Game::ALL {
            for slug in Place::all(game).iter().flat_map(|place| place.tools) {
                assert!(game.tool(slug, false).is_some(), "{}/{slug}", game.slug());
            }
        }
    }
}
