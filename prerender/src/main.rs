//! Writes every page of the site, a sitemap and a 404 page. `scripts/assemble.js` runs it:
//!
//! ```text
//! zapwise-prerender DIST BASE ORIGIN WASM... < shell.html
//! ```

mod page;

use page::Site;
use std::error::Error;
use std::path::Path;
use std::sync::Mutex;
use std::{env, fs, io, thread};
use zapwise::route::in_game;
use zapwise_mechanics::link::Kind;
use zapwise_mechanics::{Game, Link};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [dist, base, origin, wasm @ ..] = &arguments[..] else {
        return Err("usage: zapwise-prerender DIST BASE ORIGIN WASM... < shell.html".into());
    };
    let dist = Path::new(dist);
    let site = Site { shell: io::read_to_string(io::stdin())?, base, origin, wasm };
    let addresses = addresses();

    let queue = Mutex::new(addresses.iter());
    let work = || -> Outcome {
        while let Some(address) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            let folder = dist.join(address);
            fs::create_dir_all(&folder)?;
            fs::write(folder.join("index.html"), site.page(address)?)?;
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

/// Every page, relative to the site's root.
fn addresses() -> Vec<String> {
    let mut addresses = vec![String::new(), "run/".into()];
    for game in Game::ALL {
        addresses.extend([in_game(game, ""), in_game(game, "run/")]);
        for tool in game.tools() {
            let mut link = Link::new(game, tool);
            match tool.subject.map(|subject| (subject.name, subject.kind)) {
                Some((name, Kind::One(options))) => {
                    addresses.extend(options.list(game).iter().map(|choice| {
                        link.set(name, choice.slug);
                        link.path()
                    }))
                }
                _ => addresses.push(link.path()),
            }
        }
    }
    addresses
}
