//! The names in the game's messages.

use super::{Spell, Zap};
use crate::answer::format;
use crate::nethack::Wand;
use crate::nethack::monster::{Species, Trait};
use crate::pieces;

/// Unique monsters that have a title rather than a name.
const TITLED: &str = "wizard-of-yendor oracle high-priest high-cleric grand-master arch-priest master-of-thieves \
                      norn minion-of-huhetotl chromatic-dragon cyclops master-assassin dark-one";

/// What the game calls a species. 5.0.0's neutral names print as the male one.
fn called(species: &Species) -> String {
    let mut names = species.other_names.split(' ');
    match (names.next(), names.next()) {
        (Some(neutral), Some(male)) if neutral == species.slug => match male {
            "elvenking" => "Elvenking".into(),
            "elf-lord" => male.into(),
            _ => male.replace('-', " "),
        },
        _ if species.slug.starts_with("human-were") => species.name["human ".len()..].into(),
        _ => species.name.into(),
    }
}

/// "the troll", "Medusa".
pub(super) fn the(name: &str, species: &Species) -> String {
    let proper = species.is(Trait::Unique) && pieces::position(TITLED, species.slug).is_none();
    [if proper { "" } else { "the " }, name].concat()
}

/// Fills in a message about a monster, or about "it".
pub(super) fn fill(message: &str, species: Option<&Species>, zap: &Zap) -> String {
    let monster = species.map_or("it".into(), |species| the(&called(species), species));
    let ray = match (zap.spell, zap.wand) {
        (Some(Spell::ForceBolt), _) => "spell".into(),
        (_, Wand::Striking) => "wand".into(),
        (None, _) | (_, Wand::Sleep) => zap.wand.ray_name().into(),
        _ => zap.name(),
    };
    // The game exclaims only over what the hero can see.
    let message = if species.is_none() { &message.replace("hits {mon}!", "hits it.") } else { message };
    let names = [
        ("{Mon}", format::capital(&monster)),
        ("{mon's}", [monster.as_str(), if monster.ends_with('s') { "'" } else { "'s" }].concat()),
        ("{mon}", monster),
        ("{ray}", ray),
        ("{wand}", ["a wand of ", &zap.name()].concat()),
        ("{blast}", if zap.wand == Wand::Fire { "fireball" } else { "ball of cold" }.into()),
    ];
    names.iter().fold(message.into(), |text: String, (mark, name)| text.replace(mark, name))
}
