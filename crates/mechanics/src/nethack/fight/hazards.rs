//! Dangers that the numbers leave out, each named only where it applies.

use super::forecast::Solved;
use super::words::{Obstacle, the};
use crate::text::format::{capital, percent};
use itertools::Itertools;
use zapwise_rules::nethack::dice::RIDER_RETURNS;
use zapwise_rules::nethack::fight::{Combatant, Fight, MonsterStat};
use zapwise_rules::nethack::{AttackKind, DamageType, Form, Species, Trait, Version, Wand};

/// The classes of monster with hands to put on an amulet, besides any that wield a weapon.
const HANDED: &str = "@&AHOTUhln";
const PRIESTS: [&str; 4] = ["aligned-priest", "high-priest", "aligned-cleric", "high-cleric"];
const TROLLS: char = 'T';
const VAMPIRES: char = 'V';

/// The hazards of zapping some of a fight's monsters.
pub fn of<'a>(
    Solved { fight, odds }: &Solved,
    monsters: impl IntoIterator<Item = &'a Combatant>,
) -> Vec<String> {
    let zap = fight.zap();
    if zap.form() == Form::Idle {
        return Vec::new();
    }
    let may_die = |monster: &Combatant| odds.chance(monster.key(MonsterStat::Killed)).possible();
    let monsters = monsters.into_iter().collect_vec();
    let own = monsters.iter().filter_map(|monster| about(fight, monster, may_die(monster))).unique();
    let amulet = monsters.iter().any(|monster| may_die(monster) && can_be_life_saved(monster.species()));
    let amulet = (amulet && !zap.is_by_monster()).then(|| match zap.form() {
        Form::Ray => "An amulet that it has picked up could save its life or reflect the ray.".into(),
        _ => "An amulet that it has picked up could save its life.".into(),
    });
    own.chain(amulet).collect()
}

fn can_be_life_saved(species: &Species) -> bool {
    let armed = species.attacks.iter().any(|attack| attack.kind == AttackKind::Weapon);
    (armed || HANDED.contains(species.glyph.symbol)) && !species.is(Trait::Nonliving)
}

pub fn has_stoning_gaze(species: &Species) -> bool {
    species
        .attacks
        .iter()
        .any(|attack| attack.kind == AttackKind::Gaze && attack.damage == DamageType::Stoning)
}

fn about(fight: &Fight, monster: &Combatant, may_die: bool) -> Option<String> {
    let zap = fight.zap();
    let species = monster.species();
    let name = the(species);
    let works = || Obstacle::at(&monster.target, fight.distance_to(monster)).is_none();
    let disturbs = || zap.form() == Form::Beam && (zap.is_magic() || works());
    let teleports = zap.is(Wand::Teleportation);
    let hazard = match species.slug {
        _ if has_stoning_gaze(species) && disturbs() => format!(
            "If {name} survives the beam she gazes at once: without reflection or blindness you turn to stone."
        ),
        _ if has_stoning_gaze(species) => {
            format!("{name}'s gaze turns you to stone unless you reflect it or are blind.")
        }
        "shrieker" if disturbs() => {
            format!(
                "If {name} survives the beam it shrieks, which wakes the level and may summon a purple worm."
            )
        }
        _ if teleports && species.is(Trait::SteersTeleport) => {
            format!("{name} lands beside you {} of the time.", percent(RIDER_RETURNS))
        }
        slug if teleports && PRIESTS.contains(&slug) => {
            format!("In a temple, {name} cannot be teleported at all.")
        }
        _ if zap.is(Wand::Polymorph) && !species.is(Trait::FixedForm) && works() => {
            format!("{name} may become something far worse; these odds stop at its first change.")
        }
        "long-worm" if works() => {
            format!(
                "A zap along the tail of {name} can hit it once for each square; only the head is counted."
            )
        }
        _ if may_die => return after_death(species, zap.version),
        _ => return None,
    };
    Some(capital(hazard))
}

/// How it may come back once it is killed.
pub fn after_death(species: &Species, version: Version) -> Option<String> {
    let name = the(species);
    let hazard = if species.slug == "wizard-of-yendor" {
        format!("{name} comes back, and stronger.")
    } else if species.is(Trait::Rider) || species.glyph.symbol == TROLLS {
        format!("{name} can rise again from its corpse.")
    } else if species.glyph.symbol == VAMPIRES && version >= Version::V367 {
        format!(
            "These odds are for {name} in its own form; killed as a bat, wolf or fog cloud, it rises again."
        )
    } else {
        return None;
    };
    Some(capital(hazard))
}
