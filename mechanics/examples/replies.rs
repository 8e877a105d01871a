//! Writes seeded random links for every tool as JSON lines, each with the bytes of its answer and
//! of its rolls. The browser tests compare them with what the wasm build gives.

#[path = "../tests/random_links.rs"]
mod random_links;

use rand::RngExt;
use random_links::{RandomLinks, all_tools};
use serde_json::json;
use zapwise_mechanics::ask;
use zapwise_mechanics::wire::Wire;

/// For each tool and version.
const LINKS: usize = 5;

fn main() {
    let mut links = RandomLinks::new(8, false);
    for (game, tool) in all_tools() {
        let mut answered = 0;
        for _ in 0..40 * LINKS {
            let link = links.link(game, tool).to_string();
            let Ok(answer) = ask(&link) else { continue };
            let seeds: [u32; 3] = [(); 3].map(|()| links.rng.random());
            let rolls = seeds.map(|seed| (seed, answer.roll(seed.into()).to_bytes()));
            println!("{}", json!({ "link": link, "answer": answer.to_bytes(), "rolls": rolls }));
            answered += 1;
            // A page with no inputs has one answer.
            if answered == LINKS || tool.all_params().is_empty() {
                break;
            }
        }
        assert!(answered > 0, "no random link for {}/{}", game.slug(), tool.slug);
    }
}
