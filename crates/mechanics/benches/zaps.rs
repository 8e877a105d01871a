//! Times the solver on the questions that `icepool_zaps.py` also answers. Each run builds its dice
//! and solves from nothing. Prints zaps, median microseconds, the chance of a kill, mean damage
//! and mean hit points left.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use zapwise_rules::nethack::fight::Duel;
use zapwise_rules::nethack::{Hero, Species, Version, Wand};

const RUNS: usize = 5_001;

fn main() -> Result<(), Box<dyn Error>> {
    let pit_fiend = Species::find(Version::V343, "pit-fiend").ok_or("no pit fiend")?.at_level(19);
    for zaps in [1, 3, 8] {
        let duel = Duel::new(Version::V343, Hero::new(1, 1_000), Wand::Cold, pit_fiend).zaps(zaps);
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let start = Instant::now();
            black_box(black_box(&duel).odds()?);
            times.push(start.elapsed());
        }
        times.sort();
        let median = times[RUNS / 2].as_secs_f64() * 1e6;
        let monster = duel.odds()?.monster;
        let left = monster.hp_left.ok_or("a duel reports the hit points left")?;
        println!("{zaps} {median} {} {} {}", monster.killed.yes, monster.damage.mean(), left.mean());
    }
    Ok(())
}
