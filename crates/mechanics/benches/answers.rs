//! Times every tool from link to whole answer, on seeded random links: ordinary ones, and ones at
//! the limits. Prints a tool, the kind, milliseconds and the link on each line, quickest first, for
//! `benches/tools.js` to tabulate. An argument picks the tools whose name contains it.

#[path = "../tests/support/random_links.rs"]
mod random_links;

use itertools::Itertools;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use random_links::{RandomLinks, Reach, all_tools};
use std::time::Instant;
use zapwise_mechanics::{Link, ask};

/// A kind of link, with its name and how many are timed for each tool and version.
type Kind = (Reach, &'static str, usize);
const ORDINARY: Kind = (Reach::Ordinary, "ordinary", 40);
const LIMIT: Kind = (Reach::Extreme, "limit", 8);

/// Turns a random link into one of a harder family.
type Hardener = fn(&mut Link, &mut Xoshiro256PlusPlus);

/// Families of ordinary questions that are timed apart from their tool's: its slug, a name and a maker.
const FAMILIES: [(&str, &str, Hardener); 2] =
    [("zap", " with a rebound", with_rebound), ("advise", " on ten actions", with_ten_actions)];

/// Several rays that come back, at a monster whose hit points are unknown.
fn with_rebound(link: &mut Link, rng: &mut Xoshiro256PlusPlus) {
    let wand = ["fire", "cold", "lightning", "magic-missile"][rng.random_range(0..4)];
    let distance = rng.random_range(1..=3);
    let wall = distance + rng.random_range(1..=3);
    let (level, zaps) = (rng.random_range(10..=49), rng.random_range(2..=4));
    *link = link.with(&format!("wand={wand}&distance={distance}&wall={wall}&level={level}&zaps={zaps}&hp="));
}

/// Five wands that make ten actions, with Elbereth in dust and melee.
fn with_ten_actions(link: &mut Link, rng: &mut Xoshiro256PlusPlus) {
    let other = ["cold", "sleep", "striking", "magic-missile", "slow-monster"].sample(rng, 2);
    let wands = ["fire", "digging", "teleportation"].iter().chain(other);
    link.set("wands", &wands.map(|wand| format!("{wand}:{}", rng.random_range(1..=6))).join(","));
}

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with("--")).unwrap_or_default();
    let seed: u64 = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let mut lines = Vec::new();
    for (game, tool) in all_tools() {
        let folder = game.slug().trim_end_matches(game.version()).trim_end_matches('-');
        let page = format!("{folder}/{}/{}", tool.slug, if tool.subject.is_some() { "*/" } else { "" });
        let mut time = |name: String, (reach, kind, count): Kind, harden: Hardener| {
            let mut links = RandomLinks::new(seed * 10 + game as u64, reach);
            let timed = (0..200 * count).filter(|_| name.contains(&wanted)).filter_map(|_| {
                let mut link = links.link(game, tool);
                harden(&mut link, &mut links.rng);
                let link = link.to_string();
                let start = Instant::now();
                let answer = ask(&link).ok()?;
                Some((name.clone(), kind, start.elapsed(), answer.link))
            });
            lines.extend(timed.take(count));
        };
        time(page.clone(), ORDINARY, |_, _| {});
        time(page.clone(), LIMIT, |_, _| {});
        for (slug, name, harden) in FAMILIES {
            if slug == tool.slug && game.nethack().is_some() {
                time(format!("{page}{name}"), ORDINARY, harden);
            }
        }
    }
    lines.sort();
    for (name, kind, time, link) in lines {
        println!("{name}\t{kind}\t{:.3}\t{link}", time.as_secs_f64() * 1e3);
    }
}
