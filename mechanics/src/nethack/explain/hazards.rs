//! Dangers that the numbers leave out, each named only where it applies.

use super::{outcome, threat};
use crate::answer::format;
use crate::nethack::dice::RIDER_RETURNS;
use crate::nethack::fight::{Fight, Foe, Form};
use crate::nethack::monster::Trait;
use crate::nethack::{Version, Wand};
use crate::odds::Odds;
use crate::{fill, pieces};

/// Classes of monster with hands to put on an amulet, besides any that wield a weapon.
const HANDED: &str = "@&AHOTUhln";
const PRIESTS: &str = "aligned-priest high-priest aligned-cleric high-cleric";

/// Adds to `hazards` those of the monsters that the zap `concerns`.
pub fn name(fight: &Fight, odds: &Odds, concerns: &dyn Fn(&Foe) -> bool, hazards: &mut Vec<String>) {
    if fight.zap.form == Form::Idle {
        return;
    }
    let mut amulet = false;
    for foe in fight.foes.iter().filter(|foe| concerns(foe)) {
        let dies = odds.chance(foe.killed()).possible();
        let species = &foe.species;
        let handed = species.attacks.contains("weapon") || HANDED.contains(species.glyph.symbol);
        amulet |= dies && handed && !species.is(Trait::Nonliving) && !fight.zap.by_monster;
        let hazard = format::capital(fill!(about(fight, foe, dies), foe, RIDER_RETURNS));
        if !hazard.is_empty() && !hazards.contains(&hazard) {
            hazards.push(hazard);
        }
    }
    if amulet {
        hazards.push(
            if fight.zap.form == Form::Ray {
                "An amulet that it has picked up could save its life or reflect the ray."
            } else {
                "An amulet that it has picked up could save its life."
            }
            .into(),
        );
    }
}

/// A sentence with `{}` for the monster; empty if there is nothing to say.
fn about(fight: &Fight, foe: &Foe, dies: bool) -> &'static str {
    let (zap, species) = (&fight.zap, &foe.species);
    let works = outcome::futility(zap, foe, threat::distance(fight, foe)).is_none();
    let disturbs = zap.form == Form::Beam && (works || zap.is_magic());
    let teleports = zap.wand == Wand::Teleportation;
    match species.slug {
        "medusa" if disturbs => {
            "If {} survives the beam she gazes at once: without reflection or blindness you turn to stone."
        }
        "medusa" => "{}'s gaze turns you to stone unless you reflect it or are blind.",
        "shrieker" if disturbs => {
            "If {} survives the beam it shrieks, which wakes the level and may summon a purple worm."
        }
        _ if teleports && species.steers_teleport(zap.version) => "{} lands beside you {} of the time.",
        _ if teleports && pieces::position(PRIESTS, species.slug).is_some() => {
            "In a temple, {} cannot be teleported at all."
        }
        _ if zap.wand == Wand::Polymorph && works && !species.is(Trait::FixedForm) => {
            "{} may become something far worse; these odds stop at its first change."
        }
        "long-worm" if works => {
            "A zap along the tail of {} can hit it once for each square; only the head is counted."
        }
        _ if !dies => "",
        "wizard-of-yendor" => "{} comes back, and stronger.",
        _ if species.is(Trait::Rider) || species.glyph.symbol == 'T' => "{} can rise again from its corpse.",
        _ if species.glyph.symbol == 'V' && zap.version > Version::V343 => {
            "These odds are for {} in its own form; killed as a bat, wolf or fog cloud, it rises again."
        }
        _ => "",
    }
}
