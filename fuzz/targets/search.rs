#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| zapwise_fuzz::search(&String::from_utf8_lossy(bytes)));
