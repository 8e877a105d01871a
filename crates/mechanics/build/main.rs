//! Turns the TOML files in `data/` into typed statics. A bad value fails the build, with its line.
//!
//! To add a file, name it in its game's module with a shape from [`prose`] or one of your own
//! (see [`record!`](literal::record)), and read it in `src/` with `data!`.

mod convert;
mod gnollhack;
mod literal;
mod nethack;
mod prose;
mod remixed;

use std::process::ExitCode;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=data");
    let written = nethack::write().and_then(|()| gnollhack::write()).and_then(|()| remixed::write());
    match written {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            println!("cargo::error={error}");
            ExitCode::FAILURE
        }
    }
}
