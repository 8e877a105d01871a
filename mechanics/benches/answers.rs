//! Times every tool from link to whole answer, on seeded random links: ordinary ones, and ones at
//! the limits. Prints a tool, the kind, milliseconds and the link on each line, quickest first, for
//! `benches/tools.js` to tabulate. An argument picks the tools whose name contains it.

#[path = "../tests/random_links.rs"]
mod random_links;

use random_links::{RandomLinks, all_tools};
use std::time::Instant;
use zapwise_mechanics::{Game, ask};

/// For each tool and version.
const ORDINARY: usize = 40;
const EXTREME: usize = 8;

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    let seed: u64 = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let mut lines = Vec::new();
    for (game, tool) in all_tools() {
        let family = if Game::NETHACKS.contains(&game) { "nethack" } else { game.slug() };
        let name = format!("{family}/{}/{}", tool.slug, if tool.subject.is_some() { "*/" } else { "" });
        for (kind, count) in
            [("ordinary", ORDINARY), ("limit", EXTREME)].into_iter().filter(|_| name.contains(&wanted))
        {
            let mut links = RandomLinks::new(seed * 10 + game as u64, kind == "limit");
            let timed = (0..200 * count).filter_map(|_| {
                let link = links.link(game, tool).to_string();
                let start = Instant::now();
                let answer = ask(&link).ok()?;
                Some((name.clone(), kind, start.elapsed(), answer.link))
            });
            lines.extend(timed.take(count));
        }
    }
    lines.sort();
    for (name, kind, time, link) in lines {
        println!("{name}\t{kind}\t{:.3}\t{link}", time.as_secs_f64() * 1e3);
    }
}
