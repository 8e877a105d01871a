//! A file is refused with a cause, or all that it holds fills in every tool validly.
#![no_main]

libfuzzer_sys::fuzz_target!(
    |bytes: &[u8]| match zapwise::state::run::import(&String::from_utf8_lossy(bytes)) {
        Ok(imported) => imported.games.iter().for_each(zapwise_fuzz::fills_every_tool),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
);
