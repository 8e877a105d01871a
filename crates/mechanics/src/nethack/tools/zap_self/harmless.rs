//! The self-zaps that deal no damage.

use super::Input;
use crate::answer::markup::{bad, good};
use crate::answer::{Answer, Figure, Tone};
use crate::text::format;
use zapwise_rules::nethack::effect::HeroTarget;
use zapwise_rules::nethack::fight::HeroStat;
use zapwise_rules::nethack::{Aim, Version, Wand};

pub fn describe(input: &Input, target: &HeroTarget, answer: &mut Answer) {
    let turns = target.timer().map(|(status, turns)| (status, format::extent(turns.dist())));
    let lasting = turns.as_ref().map_or("for good".into(), |(_, turns)| format!("for {turns} turns"));
    let (decision, effect) = advice(input.wand, input.version, &lasting);
    let wand = input.wand_name();
    answer.say(match input.wand.aim() {
        Aim::None => format!("A wand of {wand} takes no direction: it {effect}."),
        Aim::Beam | Aim::Ray => format!("Zapping yourself with {wand} {effect}."),
    });
    answer.decide(
        decision,
        turns.iter().map(|(_, turns)| Figure::text("It lasts", turns, Tone::Win).note("turns")),
    );
    if let Some((status, turns)) = turns {
        answer.step("Turns", "evenly", turns);
        answer.chart(HeroStat::from(status), "Turns it lasts");
    }
    if input.wand == Wand::Teleportation {
        let demons =
            if input.version >= Version::V500 { " or, in Gehennom, has a demon lord or prince" } else { "" };
        answer.hazard(format!(
            "It fails on a level that forbids teleporting{demons}, and 1 time in 3 if you carry the Amulet."
        ));
        answer.hazard("Leaving a shop with unpaid goods is theft. With magical breathing you can land in water and soak your pack.");
    }
}

/// What to do, and what the wand does.
fn advice(wand: Wand, version: Version, lasting: &str) -> (&'static str, String) {
    match wand {
        Wand::Stasis => ("Just zap it", format!("stops all teleporting on this level {lasting}")),
        _ if wand.aim() == Aim::None => {
            ("Just zap it", "has its usual effect, and does you no damage".into())
        }
        Wand::MakeInvisible => ("Zap yourself", format!("makes you {} {lasting}", good("invisible"))),
        Wand::SpeedMonster => {
            let speed = if version >= Version::V500 { "very fast" } else { "fast" };
            ("Zap yourself", format!("makes you {} {lasting}", good(speed)))
        }
        Wand::SlowMonster => {
            ("Don't zap yourself", format!("{} that does not come from boots", bad("takes away any speed")))
        }
        Wand::Cancellation => (
            "Drop your pack first",
            format!("{}, and returns you to your own form", bad("cancels everything in your pack")),
        ),
        Wand::Teleportation => ("Zap to get away", "teleports you".into()),
        Wand::UndeadTurning => {
            ("Drop any corpses first", format!("{} that you carry", bad("revives any corpses")))
        }
        Wand::Probing => ("Save the charge", "shows your level, hit points and AC".into()),
        Wand::Opening if version >= Version::V367 => (
            "Zap to get free",
            "unlocks the boxes that you carry, and frees you from a trap or a ball and chain".into(),
        ),
        Wand::Locking if version >= Version::V367 => {
            ("Save the charge", "locks the boxes that you carry, and closes a bear trap or web on you".into())
        }
        _ => ("Save the charge", "does nothing to you".into()),
    }
}
