//! Times the solver on the questions that `icepool_zaps.py` also answers. Each run builds its dice
//! and solves from nothing. Prints zaps, median microseconds, the chance of a kill, mean damage
//! and mean hit points left.

use std::hint::black_box;
use std::time::Instant;
use zapwise_mechanics::nethack::setup::duel;
use zapwise_mechanics::{Fault, Link};

const RUNS: usize = 5_001;

fn main() -> Result<(), Fault> {
    for zaps in [1, 3, 8] {
        let link = format!("nethack-3.4.3/zap/?wand=cold&monster=pit-fiend&level=19&zaps={zaps}");
        let question = Link::parse(&link)?.question()?;
        let solve = || duel::fight(black_box(&question)).map(|fight| fight.measure(1));
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let start = Instant::now();
            black_box(solve()?);
            times.push(start.elapsed());
        }
        times.sort();
        let (median, odds) = (times[RUNS / 2].as_secs_f64() * 1e6, solve()?);
        let [killed, damage, left] = ["killed", "damage", "hp-left"].map(|name| odds.get(name).mean());
        println!("{zaps} {median} {killed} {damage} {left}");
    }
    Ok(())
}
