//! Reads one link a line and writes one JSON answer a line.

use std::io::{self, BufRead, Write};
use zapwise_mechanics::{answer::Summary, ask};

fn main() -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().split(b'\n') {
        let answer = ask(&String::from_utf8_lossy(&line?));
        serde_json::to_writer(&mut out, &Summary(answer.as_ref()))?;
        writeln!(out)?;
        out.flush()?;
    }
    Ok(())
}
