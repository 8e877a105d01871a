//! Rewrites each table in `data/` a column a line, without its heading and `#` comments, for
//! `table!` to embed. Like values then stand together, which compresses a tenth better.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    rewrite(Path::new("data"), Path::new(&env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")))
}

fn rewrite(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            rewrite(&from, &to)?;
        } else if from.extension().is_some_and(|extension| extension == "tsv") {
            fs::write(to, columns(&fs::read_to_string(from)?))?;
        }
    }
    Ok(())
}

fn columns(table: &str) -> String {
    let lines = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    let rows: Vec<Vec<&str>> = lines.map(|line| line.split('\t').collect()).collect();
    let column = |at| rows.iter().map(|row| row.get(at).copied().unwrap_or_default()).collect::<Vec<&str>>();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    (0..width).map(|at| column(at).join("\t")).collect::<Vec<_>>().join("\n")
}
