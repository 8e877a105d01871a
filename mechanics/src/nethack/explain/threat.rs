//! The monster's own turn: how soon it arrives and how hard it can hit (`mon.c:mcalcmove`).

use crate::answer::{Answer, format};
use crate::fill;
use crate::nethack::Version;
use crate::nethack::fight::{Fight, Foe};
use crate::nethack::monster::Species;
use crate::pieces;

/// Movement points that one move costs, and that an unhasted hero gains each turn.
const NORMAL_SPEED: i32 = 12;
/// The words of an attack: `bite 1d4 physical`.
const KIND: usize = 0;
const DICE: usize = 1;
const EFFECT: usize = 2;
/// Attacks that it cannot choose to make.
const PASSIVE: &str = "passive death-blast";
/// Damage types whose dice are turns or energy, not hit points.
const NO_DAMAGE: &str = "blind confuse hallucinate stun paralyse sleep";
/// Attacks that are dangerous whatever their dice say.
static WORSE: [(usize, &str, &str); 12] = [
    (KIND, "breath spit gaze cast", "attack from a distance"),
    (EFFECT, "paralyse", "paralyse you"),
    (EFFECT, "sleep", "put you to sleep"),
    (EFFECT, "stoning", "turn you to stone"),
    (EFFECT, "slime", "turn you to slime"),
    (EFFECT, "wrap", "drown you"),
    (EFFECT, "digest", "digest you"),
    (EFFECT, "death", "kill by touch"),
    (EFFECT, "disintegration", "disintegrate you"),
    (EFFECT, "disease", "sicken you"),
    (EFFECT, "drain-int", "eat your brain"),
    (EFFECT, "poison poison-con poison-dex", "poison you"),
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

/// The squares between the hero and a monster.
#[inline(never)]
pub fn distance(fight: &Fight, foe: &Foe) -> i32 {
    foe.at.distance(fight.hero.at)
}

/// The hostile monster that usually reaches the hero first.
pub fn first_to_strike(fight: &Fight) -> Option<&Foe> {
    let (mut first, mut soonest) = (None, i32::MAX);
    for foe in &fight.foes {
        let zaps = zaps_before_melee(&foe.species, distance(fight, foe), fight.version());
        let zaps = zaps.map_or(i32::MAX, |zaps| zaps.1);
        if !foe.friendly && (first.is_none() || zaps < soonest) {
            (first, soonest) = (Some(foe), zaps);
        }
    }
    first
}

fn most_moves(species: &Species) -> i32 {
    ((species.speed + NORMAL_SPEED - 1) / NORMAL_SPEED).max(1)
}

/// Whether a word of an attack is one of some words.
fn is(attack: &'static str, part: usize, words: &str) -> bool {
    pieces::position(words, pieces::word(attack, part)).is_some()
}

/// The attacks that it can choose to make.
fn attacks(species: &Species) -> Vec<&'static str> {
    let mut attacks = Vec::new();
    for attack in &pieces::split(species.attacks, ';') {
        let attack = attack.trim();
        if !pieces::word(attack, DICE).is_empty() && !is(attack, KIND, PASSIVE) {
            attacks.push(attack);
        }
    }
    attacks
}

/// The most that its attacks' dice can do in one turn.
pub fn most_damage(species: &Species, level: i32) -> i32 {
    let mut most = 0;
    for &attack in &attacks(species) {
        let harmless = is(attack, KIND, "gaze explode breath spit") && is(attack, EFFECT, NO_DAMAGE);
        if !harmless && !is(attack, EFFECT, "disintegration") {
            let (count, sides) = pieces::cut(pieces::word(attack, DICE), 'd');
            let count = count.parse().unwrap_or(0);
            most += if count == 0 { level + 1 } else { count } * sides.parse().unwrap_or(0);
        }
    }
    most * most_moves(species)
}

/// Names what the odds of several zaps leave out, unless the monster never attacks.
pub fn warn(foe: &Foe, distance: i32, version: Version, answer: &mut Answer) {
    let (species, attacks) = (&foe.species, attacks(&foe.species));
    if species.attacks.is_empty() {
        answer.hazard(format::capital(fill!(
            "{} moves and attacks between zaps; these odds leave that out.",
            foe
        )));
    }
    if attacks.is_empty() {
        return;
    }
    let has = |part, words| attacks.iter().any(|attack| is(attack, part, words));
    let arrival = match zaps_before_melee(species, distance, version) {
        None => "cannot move, but can act between zaps".into(),
        Some((quickest, usual)) => fill!(
            "acts between zaps. At normal speed you get {} {} before it can strike",
            format::range(quickest.min(usual), usual),
            if usual == 1 { "zap" } else { "zaps" }
        ),
    };
    let most = most_damage(species, foe.level);
    let damage = match most {
        0 => "",
        _ if has(KIND, "cast") => ", for up to {} a turn, plus spells",
        _ if has(KIND, "weapon") => ", for up to {} a turn, plus its weapon",
        _ => ", for up to {} a turn",
    };
    let mut worse = Vec::new();
    for &(part, words, danger) in &WORSE {
        if has(part, words) {
            worse.push(danger.into());
        }
    }
    let template = if worse.is_empty() { "{} {}{}." } else { "{} {}{}. It can also {}." };
    answer.hazard(format::capital(fill!(
        template,
        foe,
        arrival,
        fill!(damage, most),
        format::list(&worse, "and")
    )));
}
