//! Times every tool from link to whole answer, on seeded random links: ordinary ones, and ones at
//! the limits. `--links` prints the links instead, for the browser benchmark; any other argument
//! picks the tools whose name contains it.

#[path = "../tests/random_links.rs"]
mod random_links;

use random_links::{RandomLinks, all_tools};
use std::time::Instant;
use zapwise_mechanics::{Game, ask};

/// For each tool and version.
const ORDINARY: usize = 40;
const EXTREME: usize = 8;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let list = arguments.iter().any(|argument| argument == "--links");
    let wanted = arguments.iter().find(|argument| !argument.starts_with("--")).cloned().unwrap_or_default();
    let seed = std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let mut rows = Vec::<(String, [Vec<(f64, String)>; 2])>::new();
    for (game, tool) in all_tools() {
        let family = if Game::NETHACKS.contains(&game) { "nethack" } else { game.slug() };
        let name = format!("{family}/{}/{}", tool.slug, if tool.subject.is_some() { "*/" } else { "" });
        if !name.contains(&wanted) {
            continue;
        }
        let at = rows.iter().position(|row| row.0 == name).unwrap_or_else(|| {
            rows.push((name, Default::default()));
            rows.len() - 1
        });
        for (extreme, count) in [(false, ORDINARY), (true, EXTREME)] {
            let mut links = RandomLinks::new(seed * 10 + game as u64, extreme);
            let timed = (0..50 * count).filter_map(|_| {
                let link = links.link(game, tool).to_string();
                let start = Instant::now();
                let answer = ask(&link).ok()?;
                Some((start.elapsed().as_secs_f64() * 1e3, answer.link))
            });
            rows[at].1[usize::from(extreme)].extend(timed.take(count));
        }
    }
    if list {
        for (_, [ordinary, extreme]) in &rows {
            ordinary.iter().for_each(|(_, link)| println!("ordinary\t{link}"));
            extreme.iter().for_each(|(_, link)| println!("limit\t{link}"));
        }
        return;
    }
    println!("| Tool | Median, ms | 95th percentile | Worst | Worst at the limits |\n|---|---|---|---|---|");
    for (name, groups) in &mut rows {
        groups.iter_mut().for_each(|times| times.sort_by(|a, b| a.0.total_cmp(&b.0)));
        let at =
            |group: usize, share: f64| &groups[group][((groups[group].len() - 1) as f64 * share) as usize];
        println!(
            "| {name} | {:.2} | {:.2} | {:.1} | {:.0} |",
            at(0, 0.5).0,
            at(0, 0.95).0,
            at(0, 1.0).0,
            at(1, 1.0).0
        );
        if !wanted.is_empty() {
            eprintln!("slowest: {}\nslowest at the limits: {}", at(0, 1.0).1, at(1, 1.0).1);
        }
    }
}
