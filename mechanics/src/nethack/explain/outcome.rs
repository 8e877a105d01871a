//! What a zap does to one monster, in a sentence.

use crate::answer::Spread;
use crate::answer::format;
use crate::answer::markup::{good, strong};
use crate::fill;
use crate::nethack::dice::{BEAM_RANGE, BURST_RANGE, RAY_RANGE};
use crate::nethack::fight::{Fight, Foe, Form, Spell, Zap};
use crate::nethack::monster::Trait;
use crate::nethack::{Version, Wand};
use crate::odds::Odds;

/// What a zap is for, with `{}` for the monster.
pub fn deed(zap: &Zap) -> &'static str {
    match zap.wand {
        Wand::Sleep => "Puts {} to sleep",
        Wand::Cancellation => "Cancels {}",
        Wand::SlowMonster => "Slows {}",
        Wand::SpeedMonster => "Speeds {} up",
        Wand::MakeInvisible => "Leaves {} invisible",
        Wand::Polymorph => "Polymorphs {}",
        Wand::Teleportation => "Teleports {}",
        _ => "Kills {}",
    }
}

/// Why a zap can do nothing at all to a monster, if that is so.
pub fn futility(zap: &Zap, foe: &Foe, distance: i32) -> Option<String> {
    let reach = match zap.form {
        Form::Bursts => BURST_RANGE,
        Form::Ball => RAY_RANGE.high + 1,
        Form::Beam => BEAM_RANGE.high,
        _ => RAY_RANGE.high,
    };
    let species = &foe.species;
    let reason = match zap.wand {
        Wand::Digging => "digging only digs, unless you are swallowed",
        Wand::Light if zap.version > Version::V343 && species.slug == "gremlin" => {
            return Some(
                "The light does d5 damage to each gremlin that it falls on, whatever the direction.".into(),
            );
        }
        _ if zap.form == Form::Idle => "this wand takes no direction and is not aimed at monsters",
        _ if distance > reach => {
            return Some(fill!("Cannot reach {}: the range is {} squares at most.", foe.title(), reach));
        }
        Wand::Probing => "probing only shows its level, hit points, AC and pack",
        Wand::Opening => "opening only frees you from its stomach or drops its saddle",
        Wand::Locking => "locking works on doors, boxes and traps",
        Wand::Nothing if zap.spell.is_none() => "it is a wand of nothing",
        _ if zap.form == Form::Ray && foe.share(|outfit| !outfit.mirror.is_empty()).certain() => {
            "it reflects rays"
        }
        Wand::Death if foe.is_death() => "he absorbs it and gains half his hit points again",
        _ if zap.is_magic() && foe.share(|outfit| outfit.magic_resistant).certain() => {
            "it has magic resistance"
        }
        Wand::Striking if !foe.hit_chance(zap).possible() => "its AC is too good for striking ever to hit",
        _ if !foe.shrugs_off(zap) => return None,
        Wand::Fire => "it resists fire",
        Wand::Cold => "it resists cold",
        Wand::Sleep => "it resists sleep",
        Wand::Lightning if species.is(Trait::Unblindable) => "it resists shock and cannot be blinded",
        Wand::Lightning => return None,
        Wand::UndeadTurning => "it is not undead",
        Wand::Death if species.is(Trait::Demon) => "demons are immune to death rays",
        Wand::Death => "it is not alive",
        _ => "it resists level drain",
    };
    Some(fill!("Does nothing to {}: {}.", foe.title(), reason))
}

/// The sentence about a duel's monster.
pub fn sentence(fight: &Fight, odds: &Odds, spread: &Spread, distance: i32) -> String {
    let (zap, foe) = (&fight.zap, &fight.foes[0]);
    if let Some(futility) = futility(zap, foe, distance) {
        return futility;
    }
    let (measure, deed) = (foe.goal(zap), deed(zap));
    let best = spread.range(measure).1;
    let (name, damage) = (foe.title(), odds.get("damage"));
    let within = match (fight.zaps, zap.spell) {
        (1, _) => String::new(),
        (count, spell) => fill!(" within {} {}", count, if spell.is_some() { "casts" } else { "zaps" }),
    };
    let wounds = measure == "killed" && damage.max() > 0;
    let mut sentence = if best.trials > 0 || (best.possible() && !(wounds && best.yes < format::SMALL)) {
        fill!("{}{} {}", fill!(deed, name), within, spread.in_words(measure, good))
    } else if wounds {
        let mean = strong(format::mean(damage));
        let cannot = if best.possible() { "Almost never kills" } else { "Cannot kill" };
        fill!("{} {}{}: {} damage on average, {} at most", cannot, name, within, mean, damage.max())
    } else if zap.wand == Wand::Lightning {
        fill!("Does no damage to {}, which resists shock", name)
    } else if zap.wand == Wand::Polymorph && foe.species.is(Trait::FixedForm) {
        fill!("Never changes the form of {}", name)
    } else {
        fill!("Does nothing to {}: it always resists", name)
    };
    let besides = match zap.wand {
        Wand::Lightning => Some(("blind-turns", "; it survives, blinded, {}")),
        Wand::UndeadTurning => Some(("fled", "; it flees {}")),
        Wand::Polymorph => Some(("killed", "; system shock kills it {}")),
        Wand::Cancellation if foe.species.is(Trait::WereAnimal) => {
            Some(("polymorphed", "; it turns human {}"))
        }
        Wand::Cancellation => Some(("killed", "; that destroys it")),
        _ => None,
    };
    if let Some((measure, words)) = besides.filter(|(measure, _)| odds.chance(measure).possible()) {
        sentence += &fill!(words, format::often(odds.chance(measure), strong));
    }
    if zap.wand == Wand::Sleep && odds.chance(measure).possible() {
        sentence += &fill!(
            "; it sleeps for about {} turns",
            format::decimal(odds.get(measure).when_positive().mean(), 0)
        );
    }
    if zap.spell == Some(Spell::DrainLife) && !best.certain() {
        sentence += "; each unresisted hit also takes a level";
    }
    sentence + "."
}
