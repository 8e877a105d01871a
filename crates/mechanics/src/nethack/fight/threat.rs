//! The monster's own turn, which a fight's odds leave out.

use super::params::is_custom;
use super::words::the;
use crate::text::format::{self, capital};
use itertools::Itertools;
use zapwise_rules::nethack::{AttackKind, Peril, Species, Version};

/// What follows "it can".
pub fn peril(peril: Peril) -> &'static str {
    match peril {
        Peril::Paralysis => "paralyse you",
        Peril::Sleep => "put you to sleep",
        Peril::Stoning => "turn you to stone",
        Peril::Sliming => "turn you to slime",
        Peril::Drowning => "drown you",
        Peril::Digestion => "digest you",
        Peril::TouchOfDeath => "kill by touch",
        Peril::Disintegration => "disintegrate you",
        Peril::Disease => "sicken you",
        Peril::BrainEating => "eat your brain",
        Peril::Poison => "poison you",
    }
}

/// What it can do besides damage in melee: "attack from a distance", "poison you".
pub fn special_dangers(species: &Species) -> Vec<&'static str> {
    let ranged = species.shoots().then_some("attack from a distance");
    ranged.into_iter().chain(species.perils().iter().map(peril)).collect()
}

/// The dice of its attacks: "2d4 + 3d4, up to twice a turn". `None` if they do no damage.
pub fn damage(species: &Species) -> Option<String> {
    let blows = species.active_attacks().filter(|attack| attack.deals_its_dice() && attack.dice.max() > 0);
    let dice = blows.map(|attack| attack.dice.to_string()).reduce(|sum, dice| format!("{sum} + {dice}"))?;
    let has = |kind| species.active_attacks().any(|attack| attack.kind == kind);
    let weapon = has(AttackKind::Weapon).then(|| "plus its weapon".into());
    let spells = has(AttackKind::Cast).then(|| "plus spells".into());
    let moves = match species.most_moves() {
        1 => None,
        2 => Some("up to twice a turn".into()),
        moves => Some(format!("up to {moves} times a turn")),
    };
    Some([Some(dice), weapon, spells, moves].into_iter().flatten().join(", "))
}

/// Names what the odds of several zaps leave out, unless the monster never attacks.
pub fn between_zaps(species: &Species, distance: i32, version: Version) -> Option<String> {
    let name = capital(the(species));
    if is_custom(species) {
        return Some(format!("{name} moves and attacks between zaps; these odds leave that out."));
    }
    species.active_attacks().next()?;
    let arrival = match species.arrival(distance, version) {
        None => "cannot move, but can act between zaps".into(),
        Some(zaps) => format!(
            "acts between zaps. At normal speed you get {} {} before it can strike",
            format::range(zaps.quickest.min(zaps.usual), zaps.usual),
            if zaps.usual == 1 { "zap" } else { "zaps" }
        ),
    };
    let damage = damage(species).map(|damage| format!(", for {damage}")).unwrap_or_default();
    Some(format!("{name} {arrival}{damage}.{}", also(species)))
}

/// Names what the odds of one zap leave out, unless the monster does no damage.
pub fn afterwards(species: &Species) -> Option<String> {
    let damage = damage(species)?;
    Some(format!("These odds leave out its own attack: {damage}.{}", also(species)))
}

/// " It can also poison you.", to end a text.
fn also(species: &Species) -> String {
    let dangers = special_dangers(species);
    if dangers.is_empty() { String::new() } else { format!(" It can also {}.", format::list(dangers, "and")) }
}
