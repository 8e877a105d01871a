//! Times the solver on the fight that `icepool_fights.py` also answers. Each run builds its dice and
//! solves from nothing. Prints zaps, median microseconds, the chances of dying and of winning, and the
//! mean damage to the hero.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use zapwise_rules::nethack::combat::{Encounter, Ending, Fighter, Finish, Plan, Tactic};
use zapwise_rules::nethack::{Hero, Species, Version, Wand};

const RUNS: usize = 1_001;

fn main() -> Result<(), Box<dyn Error>> {
    let owlbear = Species::find(Version::V367, "owlbear").ok_or("no owlbear")?.at_level(6);
    let encounter = Encounter::new(Version::V367, Fighter::new(Hero { ac: 3, ..Hero::new(8, 48) }), owlbear);
    for zaps in [3, 5, 8] {
        let plan = Plan { tactics: vec![Tactic::zap(Wand::Striking, zaps)], finish: Finish::Stop };
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let start = Instant::now();
            black_box(black_box(&encounter).combat(plan.clone())?.odds());
            times.push(start.elapsed());
        }
        times.sort();
        let median = times[RUNS / 2].as_secs_f64() * 1e6;
        let odds = encounter.combat(plan)?.odds();
        println!(
            "{zaps} {median} {} {} {}",
            odds.death.yes,
            odds.ending(Ending::Won).yes,
            odds.hero_damage.mean()
        );
    }
    Ok(())
}
