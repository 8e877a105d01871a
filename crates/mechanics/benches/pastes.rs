//! Times the paste reader on 10 KB, 100 KB and 1 MB of several kinds of text, and fails if 100 KB
//! takes more than its share of 100 ms in a browser, or if 1 MB is not refused at once.

use std::fs;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::{Game, paste};

/// WebAssembly built for size is allowed to be three times as slow.
const LIMIT: Duration = Duration::from_millis(33);
const AT_ONCE: Duration = Duration::from_millis(1);

fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/pastes/{name}.txt", env!("CARGO_MANIFEST_DIR")))
        .expect("it is a sample")
        + "\n"
}

/// The quickest of five readings of a text, repeated to a length.
fn time(text: &str, bytes: usize) -> Duration {
    let long = text.repeat(bytes / text.len());
    let saved = Saved::new(Game::NetHack367, "", "");
    let once = |_| {
        let start = Instant::now();
        let _ = std::hint::black_box(paste::read(&long, &saved, &[]));
        start.elapsed()
    };
    (0..5).map(once).min().expect("there are five")
}

fn main() -> ExitCode {
    let texts = [
        ("dumplog", sample("3.6.7-dumplog")),
        ("curses", sample("3.6.6-curses-perm-invent")),
        ("inventory", sample("3.4.3-inventory-two-pages")),
        ("shop", sample("3.6.6-message-history-shop")),
        ("zaps", sample("3.6.7-history-zaps")),
        ("coloured", sample("3.6.6-room-tty").replace('.', "\u{1b}[37m.\u{1b}[0m")),
        ("one line", "f - an oak wand named x (unpaid, 200 for this ".into()),
        ("brackets", "St:(a) [1 - ".into()),
    ];
    println!("text\t10 KB\t100 KB\t1 MB (ms)");
    let mut passed = true;
    for (name, text) in texts {
        let times = [10_000, 100_000, 1_000_000].map(|bytes| time(&text, bytes));
        let [small, large, huge] = times.map(|time| time.as_secs_f64() * 1e3);
        println!("{name}\t{small:.1}\t{large:.1}\t{huge:.3}");
        passed &= times[1] <= LIMIT && times[2] <= AT_ONCE;
    }
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
