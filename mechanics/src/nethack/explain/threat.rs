//! The monster's own turn: how soon it arrives and how hard it can hit (`mon.c:mcalcmove`).

use crate::answer::format;
use crate::fill;
use crate::nethack::Version;
use crate::nethack::fight::{Fight, Foe};
use crate::nethack::monster::Species;
use crate::table;

/// Movement points that one move costs, and that an unhasted hero gains each turn.
const NORMAL_SPEED: i32 = 12;
const RANGED: &str = "breath spit gaze cast";
/// Attacks that it cannot choose to make.
const PASSIVE: &str = "passive death-blast";
/// Damage types whose dice are turns or energy, not hit points.
const NO_DAMAGE: &str = "blind confuse hallucinate stun paralyse sleep";
/// Damage types that can end the game whatever the dice say.
const DEADLY: [(&str, &str); 11] = [
    ("paralyse", "paralyse you"),
    ("sleep", "put you to sleep"),
    ("stoning", "turn you to stone"),
    ("slime", "turn you to slime"),
    ("wrap", "drown you"),
    ("digest", "digest you"),
    ("death", "kill by touch"),
    ("disintegration", "disintegrate you"),
    ("disease", "sicken you"),
    ("drain-int", "eat your brain"),
    ("poison", "poison you"),
];

/// The zaps that a hero of normal speed gets before it can attack in melee: at its quickest, and
/// usually. `None` if it cannot come.
pub fn zaps_before_melee(species: &Species, distance: i32, version: Version) -> Option<(i32, i32)> {
    let (speed, needed) = (species.speed, NORMAL_SPEED * distance);
    if speed == 0 {
        return None;
    }
    let turns = |points: i32, gain: i32| ((points + gain - 1) / gain).max(1);
    // 3.4.3 carries spare points over; later versions round them up or down at random.
    let quickest = match version {
        Version::V343 => turns(needed - NORMAL_SPEED + 1, speed),
        _ => turns(distance, most_moves(species)),
    };
    Some((quickest, turns(needed, speed)))
}

/// The hostile monster that usually reaches the hero first.
pub fn first_to_strike(fight: &Fight) -> Option<&Foe> {
    let soonest = |foe: &&Foe| {
        zaps_before_melee(&foe.species, foe.at.distance(fight.hero.at), fight.version())
            .map_or(i32::MAX, |zaps| zaps.1)
    };
    fight.foes.iter().filter(|foe| !foe.friendly).min_by_key(soonest)
}

fn most_moves(species: &Species) -> i32 {
    ((species.speed + NORMAL_SPEED - 1) / NORMAL_SPEED).max(1)
}

/// Each attack's type, dice and damage type.
fn attacks(species: &Species) -> Vec<(&'static str, &'static str, &'static str)> {
    let parts = |attack| (table::word(attack, 0), table::word(attack, 1), table::word(attack, 2));
    species.attacks.split("; ").map(parts).filter(|attack| !attack.1.is_empty()).collect()
}

/// The most that its attacks' dice can do in one turn.
pub fn most_damage(species: &Species, level: i32) -> i32 {
    let mut most = 0;
    for (kind, dice, effect) in attacks(species) {
        let (count, sides) = dice.split_once('d').unwrap_or_default();
        let [count, sides] = [count, sides].map(|number| number.parse().unwrap_or(0));
        let harmless = matches!(kind, "gaze" | "explode" | "breath" | "spit")
            && table::position(NO_DAMAGE, effect).is_some();
        if table::position(PASSIVE, kind).is_none() && !harmless && effect != "disintegration" {
            most += if count == 0 { level + 1 } else { count } * sides;
        }
    }
    most * most_moves(species)
}

/// What the odds of several zaps leave out.
pub fn sentence(foe: &Foe, distance: i32, version: Version) -> String {
    let species = &foe.species;
    let mut attacks = attacks(species);
    attacks.retain(|attack| table::position(PASSIVE, attack.0).is_none());
    let name = format::capital(foe.title());
    let mut text = match zaps_before_melee(species, distance, version) {
        _ if species.attacks.is_empty() => {
            return fill!("{} moves and attacks between zaps; these odds leave that out.", name);
        }
        _ if attacks.is_empty() => return String::new(),
        None => fill!("{} cannot move, but can act between zaps", name),
        Some((quickest, usual)) => {
            let zaps = format::range(quickest.min(usual), usual) + if usual == 1 { " zap" } else { " zaps" };
            fill!("{} acts between zaps. At normal speed you get {} before it can strike", name, zaps)
        }
    };
    let has = |kind| attacks.iter().any(|attack| attack.0 == kind);
    let extra = if has("cast") {
        ", plus spells"
    } else if has("weapon") {
        ", plus its weapon"
    } else {
        ""
    };
    if let most @ 1.. = most_damage(species, foe.level) {
        text += &fill!(", for up to {} a turn{}", most, extra);
    }
    let mut worse: Vec<String> = Vec::new();
    if RANGED.split(' ').any(has) {
        worse.push("attack from a distance".into());
    }
    worse.extend(
        DEADLY.iter().filter(|deadly| attacks.iter().any(|a| a.2.starts_with(deadly.0))).map(|d| d.1.into()),
    );
    if !worse.is_empty() {
        text += &fill!(". It can also {}", format::list(&worse, "and"));
    }
    text + "."
}
