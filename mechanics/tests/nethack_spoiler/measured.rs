//! The spoiler against what NetHack 3.4.3 printed.

use super::question;
use crate::support::plausible;
use zapwise_mechanics::nethack::spoiler::{Situation, Target, situations};
use zapwise_mechanics::table::Row;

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

fn rows() -> Vec<Row> {
    crate::support::tsv(include_str!("messages-3.4.3.tsv"))
}

/// Whether a message fits a pattern with `<names>`. A hit ends in `.` or `!` by its damage.
fn fits(pattern: &str, message: &str) -> bool {
    if pattern.ends_with("<monster>!") && message.ends_with('.') {
        return fits(pattern, &(message.trim_end_matches('.').to_owned() + "!"));
    }
    let Some((head, rest)) = pattern.split_once('<') else { return pattern == message };
    let (tail, rest) = (message.strip_prefix(head), rest.split_once('>').unwrap().1);
    tail.is_some_and(|tail| (1..=tail.len()).any(|at| fits(rest, &tail[at..])))
}

/// Each outcome that can happen, with its chance and messages, by case.
fn outcomes(situation: &Situation) -> Vec<Vec<(f64, Vec<String>)>> {
    let exact = Situation { open: 0, ..*situation };
    let mut cases = Vec::new();
    for case in exact.cases() {
        let possible = case.possibilities(&exact).into_iter();
        let said = |parts| exact.pieces(parts).into_iter().map(|piece| piece.0).collect();
        cases.push(possible.map(|each| (each.chance.yes, said(&each.outcome.messages))).collect());
    }
    cases
}

/// Where else a zap at a target goes on to.
fn onward(target: Target) -> &'static [Target] {
    match target {
        Target::Wall | Target::Monster => &[Target::Up, Target::Object],
        Target::Zapped | Target::Engulfer | Target::Break => &[Target::Monster],
        Target::Misfire => &[Target::Zap],
        _ => &[],
    }
}

#[test]
fn every_message_that_the_game_printed_is_shown_for_that_situation() {
    let mut missing = Vec::new();
    for row in rows() {
        let question = question(&format!("nethack-3.4.3/wands/{}", row.text(0)));
        let here = situations(&question)[0];
        let mut shown: Vec<String> = AFTERMATH.iter().map(|message| (*message).into()).collect();
        for &target in [here.target].iter().chain(onward(here.target)) {
            let cases = outcomes(&Situation::all(&question, here.wand.slug(), target.slug())[0]);
            shown.extend(cases.into_iter().flatten().flat_map(|outcome| outcome.1));
        }
        for message in row.text(3).split(" | ") {
            if !shown.iter().any(|pattern| fits(pattern, message)) {
                missing.push(format!("{} ({}): {message}", row.text(0), row.text(1)));
            }
        }
    }
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}

#[test]
fn the_chances_are_those_counted_in_the_game() {
    for (wand, situation, message) in [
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
        let mut rows = rows();
        rows.retain(|row| row.text(0).starts_with(&format!("{wand}/")) && row.text(1) == situation);
        let printed = rows.iter().filter(|row| row.text(3).split(" | ").any(|said| fits(message, said)));
        let counted: f64 = printed.map(|row| row.text(2).parse::<f64>().unwrap()).sum();
        // The hero in those trials had Constitution 18.
        let stack = if situation.contains("five") { "&item=stack" } else { "" };
        let question = question(&format!("nethack-3.4.3/wands/{}&con=18{stack}", rows[0].text(0)));
        let chance_in = |case: &Vec<(f64, Vec<String>)>| {
            case.iter()
                .filter(|outcome| outcome.1.iter().any(|said| said == message))
                .map(|outcome| outcome.0)
                .sum::<f64>()
        };
        let chance =
            outcomes(&situations(&question)[0]).iter().map(chance_in).find(|chance| *chance > 0.0).unwrap();
        assert!(
            plausible(counted.min(1.0), TRIALS, chance),
            "{wand} {situation}: counted {counted}, shown {chance}"
        );
    }
}
