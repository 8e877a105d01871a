//! Writes every page of the site, a sitemap and a 404 page. `scripts/assemble.js` runs it:
//!
//! ```text
//! zapwise-prerender DIST BASE ORIGIN WASM [PAGE...] < shell.html
//! ```
//!
//! Given pages, it writes only those and the home pages, which is quick enough for a test.

mod page;

use page::Site;
use std::error::Error;
use std::path::Path;
use std::sync::Mutex;
use std::{env, fs, io, thread};
use zapwise::state::route::in_game;
use zapwise_mechanics::link::Tool;
use zapwise_mechanics::param::{Choice, Kind};
use zapwise_mechanics::{Game, Link};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [dist, base, origin, wasm, only @ ..] = &arguments[..] else {
        return Err("usage: zapwise-prerender DIST BASE ORIGIN WASM [PAGE...] < shell.html".into());
    };
    let dist = Path::new(dist);
    let site = Site { shell: io::read_to_string(io::stdin())?, base, origin, wasm };
    let tools = if only.is_empty() { tool_pages() } else { only.to_vec() };
    let addresses = [frame_pages(), tools].concat();

    let queue = Mutex::new(addresses.iter());
    let work = || -> Outcome {
        while let Some(address) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            let folder = dist.join(address);
            let page = site.page(address).map_err(|fault| format!("{address}: {fault}"))?;
            fs::create_dir_all(&folder)?;
            fs::write(folder.join("index.html"), page)?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a page panicked")?)
    })?;

    fs::write(dist.join("404.html"), site.not_found())?;
    fs::write(dist.join("sitemap.xml"), site.sitemap(&addresses))?;
    fs::write(dist.join("robots.txt"), site.robots())?;
    println!("Prerendered {} pages", addresses.len());
    Ok(())
}

/// Home and My run: for the game last chosen, and for each game.
fn frame_pages() -> Vec<String> {
    let of_games = Game::ALL.into_iter().flat_map(|game| [in_game(game, ""), in_game(game, "run/")]);
    [String::new(), "run/".into()].into_iter().chain(of_games).collect()
}

fn tool_pages() -> Vec<String> {
    let of_game = |game: Game| game.tools().iter().flat_map(move |tool| pages_of(game, tool));
    Game::ALL.into_iter().flat_map(of_game).collect()
}

/// A tool's one page, or its page for each subject.
fn pages_of(game: Game, tool: &'static Tool) -> Vec<String> {
    let mut link = Link::new(game, tool);
    let Some(subject) = tool.subject else { return vec![link.path()] };
    let Kind::One(choices) = subject.syntax.control(game) else { panic!("{subject:?} is no picker") };
    let path = |choice: Choice| {
        link.set(subject.name, choice.slug);
        link.path()
    };
    choices.into_iter().map(path).collect()
}
