#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| zapwise_fuzz::paste(&String::from_utf8_lossy(bytes)));
