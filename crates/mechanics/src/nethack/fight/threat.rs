//! The monster's own turn, which a fight's odds leave out.

use super::params::is_custom;
use super::words::the;
use crate::text::format::{self, capital};
use itertools::Itertools;
use zapwise_rules::nethack::{Attack, AttackKind, DamageType, Monster, Species, Version};

/// What an attack can do to the hero that its dice do not show.
pub fn special_danger(attack: Attack) -> Option<&'static str> {
    SPECIAL_DANGERS.iter().find(|(types, _)| types.contains(&attack.damage)).map(|&(_, danger)| danger)
}

const SPECIAL_DANGERS: [(&[DamageType], &str); 11] = [
    (&[DamageType::Paralyse], "paralyse you"),
    (&[DamageType::Sleep], "put you to sleep"),
    (&[DamageType::Stoning], "turn you to stone"),
    (&[DamageType::Slime], "turn you to slime"),
    (&[DamageType::Wrap], "drown you"),
    (&[DamageType::Digest], "digest you"),
    (&[DamageType::Death], "kill by touch"),
    (&[DamageType::Disintegration], "disintegrate you"),
    (&[DamageType::Disease], "sicken you"),
    (&[DamageType::DrainInt], "eat your brain"),
    (&[DamageType::Poison, DamageType::PoisonCon, DamageType::PoisonDex], "poison you"),
];

/// What it can do besides damage in melee: "attack from a distance", "poison you".
pub fn special_dangers(species: &Species) -> Vec<&'static str> {
    let ranged = species.active_attacks().any(Attack::is_ranged).then_some("attack from a distance");
    let has = |types: &[DamageType]| species.active_attacks().any(|attack| types.contains(&attack.damage));
    let others = SPECIAL_DANGERS.iter().filter(|(types, _)| has(types)).map(|&(_, danger)| danger);
    ranged.into_iter().chain(others).collect_vec()
}

/// "up to 40 a turn, plus its weapon"; `None` if its dice do no damage.
pub fn damage(species: &Species, level: i32) -> Option<String> {
    let has = |kind| species.active_attacks().any(|attack| attack.kind == kind);
    let besides = if has(AttackKind::Cast) {
        ", plus spells"
    } else if has(AttackKind::Weapon) {
        ", plus its weapon"
    } else {
        ""
    };
    let most = species.most_damage(level);
    (most > 0).then(|| format!("up to {most} a turn{besides}"))
}

/// Names what the odds of several zaps leave out, unless the monster never attacks.
pub fn between_zaps(monster: &Monster, distance: i32, version: Version) -> Option<String> {
    let species = &monster.species;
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
    let damage = damage(species, monster.level).map(|damage| format!(", for {damage}")).unwrap_or_default();
    Some(format!("{name} {arrival}{damage}.{}", also(species)))
}

/// Names what the odds of one zap leave out, unless the monster does no damage.
pub fn afterwards(monster: &Monster) -> Option<String> {
    let damage = damage(&monster.species, monster.level)?;
    Some(format!("These odds leave out its own attack: {damage}.{}", also(&monster.species)))
}

/// " It can also poison you.", to end a text.
fn also(species: &Species) -> String {
    let dangers = special_dangers(species);
    if dangers.is_empty() { String::new() } else { format!(" It can also {}.", format::list(dangers, "and")) }
}
