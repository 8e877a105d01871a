//! The groups in which My run shows a character's inputs.

use zapwise_mechanics::Game;
use zapwise_mechanics::character;
use zapwise_mechanics::param::Choose;
use zapwise_mechanics::rules::gnollhack::School;

/// Headings and their inputs, in any game.
const GROUPS: &[(&str, &[&str])] = &[
    ("Who and where", &["role", "race", "class", "difficulty", "expert", "xl", "depth", "turn"]),
    ("Health and defence", &["hero-hp", "hero-max-hp", "energy", "max-mana", "hero-ac", "mc", "hero-armour"]),
    ("Attributes", &["strength", "int", "wis", "cha", "charisma", "dex", "con", "luck", "dupe"]),
    ("Resistances and conditions", &["hero"]),
    ("Weapon", &["weapon-skill", "melee", "melee-large", "damage-bonus", "to-hit", "wielding"]),
    ("Gear", &["equipment", "wearing", "ring-of-power", "wands", "pack"]),
    ("Spells", &["spells", "skills"]),
    (SKILLS, &["wand-skill"]),
];
/// It also takes GnollHack's schools.
const SKILLS: &str = "Skills";

/// Each heading that a game has inputs for, with their names.
pub fn groups(game: Game) -> Vec<(&'static str, Vec<&'static str>)> {
    let schools = School::all(game);
    let heading_of = |name: &str| match GROUPS.iter().find(|(_, names)| names.contains(&name)) {
        Some(&(heading, _)) => Some(heading),
        None => schools.iter().any(|school| school.choice().slug == name).then_some(SKILLS),
    };
    let names = character::params(game).iter().map(|param| param.name);
    let group = |&(heading, _): &(&'static str, _)| {
        (heading, names.clone().filter(|name| heading_of(name) == Some(heading)).collect::<Vec<_>>())
    };
    GROUPS.iter().map(group).filter(|(_, names)| !names.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_input_is_in_one_group() {
        for game in Game::ALL {
            let groups = groups(game);
            for param in character::params(game) {
                let holding = groups.iter().filter(|(_, names)| names.contains(&param.name));
                assert_eq!(holding.count(), 1, "name {}'s {} in GROUPS", game.slug(), param.name);
            }
        }
        let (heading, skills) = groups(Game::GnollHack).pop().unwrap();
        assert!(heading == SKILLS && skills.contains(&"necromancy") && skills.contains(&"wand-skill"));
    }
}
