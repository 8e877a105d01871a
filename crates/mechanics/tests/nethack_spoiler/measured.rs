//! The spoiler against what NetHack 3.4.3 printed.

use super::{fits, situation};
use crate::support::{plausible, tsv};
use itertools::Itertools;
use serde::Deserialize;
use zapwise_mechanics::nethack::spoiler::{Possibility, Situation, WandTarget};

const TRIALS: f64 = 20_000.0;

/// What the game's other rules print around a zap: anger, death, drowning, reading and writing.
const AFTERMATH: &[&str] = &[
    "-",
    "<Monster> gets angry!",
    "You die...",
    "As you read the scroll, it disappears.",
    "As you pronounce the formula on it, the scroll disappears.",
    "This is a charging scroll.",
    "You are caught in the gas spore's explosion!",
    "You sink like a rock.",
    "You try to crawl out of the water.",
    "Pheew!  That was close.",
    "You fall into the water.",
    "But you aren't drowning.",
    "You touch bottom.",
    "Use the command #monster to emit a mental blast.",
    "You wipe out the message that was written in the dust here.",
    "You write in the dust with <a wand>.",
];

/// One sequence of messages, and the share of trials that printed it.
#[derive(Deserialize)]
struct Counted {
    link: String,
    situation: String,
    share: f64,
    messages: String,
}

fn counted() -> Vec<Counted> {
    tsv(include_str!("../messages/nethack-3.4.3-spoiler.tsv"))
}

/// Each case's outcomes, with no switch supposed.
fn outcomes(situation: Situation) -> Vec<Vec<Possibility>> {
    let exact = situation.exact();
    exact.cases().iter().map(|case| case.possibilities(&exact)).collect()
}

fn messages(possible: &Possibility) -> impl Iterator<Item = String> + use<> {
    possible.messages().into_iter().map(|(text, _)| text)
}

/// Where else a zap at a target goes on to.
fn onward(target: WandTarget) -> &'static [WandTarget] {
    use WandTarget::*;
    match target {
        Wall | Monster => &[Up, Object],
        Zapped | Engulfer | Break => &[Monster],
        Misfire => &[Zap],
        _ => &[],
    }
}

#[test]
fn every_message_that_the_game_printed_is_shown_for_that_situation() {
    let rows = counted();
    assert_eq!(rows.len(), 548);
    let mut missing = Vec::new();
    for row in rows {
        let here = situation(&format!("nethack-3.4.3/wands/{}", row.link));
        let targets = [here.target].into_iter().chain(onward(here.target).iter().copied());
        let possible = targets.flat_map(|target| outcomes(Situation { target, ..here })).flatten();
        let shown = possible
            .flat_map(|each| messages(&each))
            .chain(AFTERMATH.iter().map(|&text| text.into()))
            .collect_vec();
        for message in row.messages.split(" | ") {
            if !shown.iter().any(|pattern| fits(pattern, message)) {
                missing.push(format!("{} ({}): {message}", row.link, row.situation));
            }
        }
    }
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}

#[test]
fn the_chances_are_those_counted_in_the_game() {
    for (wand, staged, message) in [
        ("fire", "up", "The bolt of fire whizzes by you!"),
        ("death", "zapped at you by a gnome lord", "The death ray hits you!"),
        ("lightning", "down", "You are blinded by the flash!"),
        ("striking", "zapped at you by a gnome lord", "The wand misses you."),
        ("striking", "up", "A rock is dislodged from the ceiling and falls on your head."),
        ("striking", "down, on a lowered drawbridge", "You are hit by a huge chunk of metal!"),
        ("digging", "down, on a lowered drawbridge", "You are hit by a huge chunk of metal!"),
        ("striking", "up, under an open portcullis", "You are blown apart by flying debris."),
        ("locking", "down, on a lowered drawbridge", "The drawbridge closes in..."),
        ("locking", "up, under an open portcullis", "You are crushed by the falling portcullis!"),
        (
            "opening",
            "at a raised drawbridge, levitating over its moat square",
            "You are crushed underneath the drawbridge.",
        ),
        ("striking", "at an egg three squares away", "Splat!"),
        ("fire", "over a fountain", "The fountain dries up!"),
        ("fire", "over a boulder on ice", "It sinks without a trace!"),
        ("digging", "down, on a grave", "You unearth a corpse."),
        ("digging", "down, on a grave", "You've disturbed a tomb!"),
        ("digging", "down, on a grave", "The grave's owner is very upset!"),
        ("digging", "down, sharing a spiked pit with a boulder", "The boulder settles into the pit."),
        ("teleportation", "at yourself, carrying the Amulet of Yendor", "You feel disoriented for a moment."),
        ("cancellation", "at a werejackal in animal form", "<Monster> changes into a human."),
        ("polymorph", "at an ogre with 100 hit points", "<Monster> shudders!"),
        ("polymorph", "at yourself", "You shudder for a moment."),
        ("polymorph", "at five potions of healing on the floor", "You feel shuddering vibrations."),
        ("wishing", "zapped with Luck -3, wishing for nothing", "You may wish for an object."),
        ("light", "zapped with no charges", "Nothing happens."),
        ("light", "zapped when cursed", "The <wand> suddenly explodes!"),
    ] {
        let mut rows = counted();
        rows.retain(|row| row.link.starts_with(&format!("{wand}/")) && row.situation == staged);
        let printed = rows.iter().filter(|row| row.messages.split(" | ").any(|said| fits(message, said)));
        let share: f64 = printed.map(|row| row.share).sum();
        // The hero in those trials had Constitution 18.
        let stack = if staged.contains("five") { "&item=stack" } else { "" };
        let cases = outcomes(situation(&format!("nethack-3.4.3/wands/{}&con=18{stack}", rows[0].link)));
        let chance_in = |case: &Vec<Possibility>| -> f64 {
            case.iter().filter(|each| messages(each).contains(message)).map(|each| each.chance.yes).sum()
        };
        let chance = cases.iter().map(chance_in).find(|&chance| chance > 0.0).unwrap();
        assert!(
            plausible(share.min(1.0), TRIALS, chance),
            "{wand} {staged}: counted {share}, shown {chance}"
        );
    }
}
