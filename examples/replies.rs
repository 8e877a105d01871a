//! Writes seeded random jobs for every tool as JSON lines, each with the bytes of the job and of its
//! reply. The browser tests compare them with what a worker of the wasm build gives.

#[path = "../crates/mechanics/tests/support/random_links.rs"]
mod random_links;

use random_links::{RandomLinks, Reach, all_tools};
use serde_json::json;
use zapwise::worker::{Job, Task};
use zapwise_mechanics::{Detail, ask_with};

/// For each tool and version.
const LINKS: usize = 5;
const TASKS: [Task; 4] =
    [Task::Answer(Detail::Full), Task::Roll(1), Task::Roll(20), Task::Roll(2_000_000_000)];

fn main() -> postcard::Result<()> {
    let mut random = RandomLinks::new(8, Reach::Ordinary);
    for (game, tool) in all_tools() {
        let links = std::iter::repeat_with(|| random.link(game, tool).to_string()).take(40 * LINKS);
        let answered: Vec<String> =
            links.filter(|link| ask_with(link, Detail::Measures).is_ok()).take(LINKS).collect();
        assert!(!answered.is_empty(), "no random link for {}/{}", game.slug(), tool.slug);
        for (link, task) in itertools::iproduct!(answered, TASKS) {
            let job = Job { link, task };
            let reply = postcard::to_stdvec(&job.perform())?;
            println!(
                "{}",
                json!({ "name": format!("{job:?}"), "job": postcard::to_stdvec(&job)?, "reply": reply })
            );
        }
    }
    Ok(())
}
