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

pub const LIGHT_HURTS: &str =
    "A wand of light does d5 damage to each gremlin that it lights, whatever the direction.";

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
    if lights_gremlin(zap, foe) {
        Some(LIGHT_HURTS.into())
    } else if zap.form != Form::Idle && distance > reach {
        Some(fill!("Cannot reach {}: the range is {} squares at most.", foe, reach))
    } else {
        obstacle(zap, foe).map(|reason| fill!("Does nothing to {}: {}.", foe, reason))
    }
}

/// The one harm done by a wand that takes no direction.
pub fn lights_gremlin(zap: &Zap, foe: &Foe) -> bool {
    zap.wand == Wand::Light && zap.version > Version::V343 && foe.species.slug == "gremlin"
}

/// Why a zap aimed at a monster within its range does nothing, if that is so.
pub fn obstacle(zap: &Zap, foe: &Foe) -> Option<&'static str> {
    let species = &foe.species;
    Some(match zap.wand {
        Wand::Digging => "digging only digs, unless you are swallowed",
        _ if zap.form == Form::Idle => "this wand takes no direction and is not aimed at monsters",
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
    })
}

/// The sentence about a duel's monster.
pub fn sentence(fight: &Fight, odds: &Odds, spread: &Spread, distance: i32) -> String {
    let (zap, foe) = (&fight.zap, &fight.foes[0]);
    if let Some(futility) = futility(zap, foe, distance) {
        return futility;
    }
    let (measure, damage) = (foe.goal(zap), odds.get("damage"));
    let (best, within) = (spread.range(measure).1, within(fight));
    let wounds = measure == "killed" && damage.max() > 0;
    let main = if best.trials > 0 || (best.possible() && !(wounds && best.yes < format::SMALL)) {
        fill!("{}{} {}", fill!(deed(zap), foe), within, spread.in_words(measure, good))
    } else if wounds {
        let cannot = if best.possible() { "Almost never kills" } else { "Cannot kill" };
        let template = "{} {}{}: [{}](*) damage on average, {} at most";
        fill!(template, cannot, foe, within, format::mean(damage), damage.max())
    } else {
        let template = match zap.wand {
            Wand::Lightning => "Does no damage to {}, which resists shock",
            Wand::Polymorph if foe.species.is(Trait::FixedForm) => "Never changes the form of {}",
            _ => "Does nothing to {}: it always resists",
        };
        fill!(template, foe)
    };
    let drains = zap.spell == Some(Spell::DrainLife) && !best.certain();
    let drained = if drains { "; each unresisted hit also takes a level" } else { "" };
    fill!("{}{}{}.", main, besides(zap, foe, odds), drained)
}

/// " within 3 zaps"; empty for one.
pub fn within(fight: &Fight) -> String {
    let template = match fight.zap.spell {
        _ if fight.zaps == 1 => "",
        Some(_) => " within {} casts",
        None => " within {} zaps",
    };
    fill!(template, fight.zaps)
}

/// A clause on a zap's second effect; empty if it has none.
fn besides(zap: &Zap, foe: &Foe, odds: &Odds) -> String {
    let (measure, template) = match zap.wand {
        Wand::Sleep => ("sleep-turns", "; it sleeps for about {} turns"),
        Wand::Lightning => ("blind-turns", "; it survives, blinded, {}"),
        Wand::UndeadTurning => ("fled", "; it flees {}"),
        Wand::Polymorph => ("killed", "; system shock kills it {}"),
        Wand::Cancellation if foe.species.is(Trait::WereAnimal) => ("polymorphed", "; it turns human {}"),
        Wand::Cancellation => ("killed", "; that destroys it"),
        _ => ("", ""),
    };
    let chance = odds.chance(measure);
    let figure = if zap.wand == Wand::Sleep && chance.possible() {
        format::decimal(odds.get(measure).mean() / chance.yes, 0)
    } else {
        format::often(chance, strong)
    };
    fill!(if chance.possible() { template } else { "" }, figure)
}
