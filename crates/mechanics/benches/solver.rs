//! Times the questions that `icepool_zaps.py` and `icepool_fights.py` also answer. Each run builds its
//! dice and solves from nothing. An argument, `zaps` or `fights`, picks the questions.
//!
//! Each line holds what was timed, the zaps, the median microseconds, and three figures to agree on.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use zapwise_mechanics::{Detail, ask_with};
use zapwise_rules::nethack::combat::{Encounter, Ending, Fighter, Finish, Plan, Tactic};
use zapwise_rules::nethack::fight::Duel;
use zapwise_rules::nethack::{Hero, Species, Version, Wand};

const RUNS: usize = 1_001;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    if std::env::args().any(|argument| argument == "fights") { fights() } else { zaps() }
}

/// The figures are the chance of a kill, the mean damage and the mean hit points left.
fn zaps() -> Outcome<()> {
    let pit_fiend = Species::find(Version::V343, "pit-fiend").ok_or("no pit fiend")?.at_level(19);
    for zaps in [1, 3, 8] {
        let duel = Duel::new(Version::V343, Hero::new(1, 1_000), Wand::Cold, pit_fiend).zaps(zaps);
        time("solver", zaps, || {
            let monster = black_box(&duel).odds()?.monster;
            let left = monster.hp_left.ok_or("a duel reports the hit points left")?;
            Ok([monster.killed.yes, monster.damage.mean(), left.mean()])
        })?;
        let link = format!("nethack-3.4.3/zap/?wand=cold&monster=pit-fiend&level=19&zaps={zaps}");
        for (name, detail) in [("measures", Detail::Measures), ("answer", Detail::Full)] {
            time(name, zaps, || {
                let odds = ask_with(black_box(&link), detail)?.odds;
                Ok([odds.chance("killed").yes, odds.get("damage").mean(), odds.get("hp-left").mean()])
            })?;
        }
    }
    Ok(())
}

/// The figures are the chances of dying and of winning, and the mean damage to the hero.
fn fights() -> Outcome<()> {
    let owlbear = Species::find(Version::V367, "owlbear").ok_or("no owlbear")?.at_level(6);
    let encounter = Encounter::new(Version::V367, Fighter::new(Hero { ac: 3, ..Hero::new(8, 48) }), owlbear);
    for zaps in [3, 5, 8] {
        time("solver", zaps, || {
            let plan = Plan { tactics: vec![Tactic::zap(Wand::Striking, zaps)], finish: Finish::Stop };
            let odds = black_box(&encounter).combat(plan)?.odds();
            Ok([odds.death.yes, odds.ending(Ending::Won).yes, odds.hero_damage.mean()])
        })?;
    }
    Ok(())
}

fn time(name: &str, zaps: u32, solve: impl Fn() -> Outcome<[f64; 3]>) -> Outcome<()> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        black_box(solve()?);
        times.push(start.elapsed());
    }
    times.sort();
    let [first, second, third] = solve()?;
    println!("{name} {zaps} {} {first} {second} {third}", times[RUNS / 2].as_secs_f64() * 1e6);
    Ok(())
}
