//! Times every tool from link to whole answer, on seeded random links: ordinary ones, and ones at
//! the limits. Prints a tool, the kind, milliseconds and the link on each line, quickest first, for
//! `benches/tools.js` to tabulate. An argument picks the tools whose name contains it.

#[path = "../tests/support/random_links.rs"]
mod random_links;

use random_links::{RandomLinks, Reach, all_tools};
use std::time::Instant;
use zapwise_mechanics::ask;

/// Each kind of link, with its name and how many are timed for each tool and version.
const KINDS: [(Reach, &str, usize); 2] = [(Reach::Ordinary, "ordinary", 40), (Reach::Extreme, "limit", 8)];

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    let seed: u64 = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let mut lines = Vec::new();
    for (game, tool) in all_tools() {
        let family = game.slug().trim_end_matches(game.version()).trim_end_matches('-');
        let name = format!("{family}/{}/{}", tool.slug, if tool.subject.is_some() { "*/" } else { "" });
        for (reach, kind, count) in KINDS.into_iter().filter(|_| name.contains(&wanted)) {
            let mut links = RandomLinks::new(seed * 10 + game as u64, reach);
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
