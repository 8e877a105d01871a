//! Turns the tables in `data/` into typed statics. A bad cell fails the build, with its line.

mod gnollhack;
mod nethack;
mod remixed;
mod table;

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
