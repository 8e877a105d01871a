//! Whole numbers and decimals in words.

use itertools::Itertools;

/// `1,234`.
pub fn count(number: impl Into<i64>) -> String {
    let number: i64 = number.into();
    let digits = number.unsigned_abs().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",");
    if number < 0 { format!("-{groups}") } else { groups }
}

/// `+3`, `-2`, `0`.
pub fn signed(number: i32) -> String {
    if number > 0 { format!("+{number}") } else { number.to_string() }
}

/// Rounded half up to at most `places` decimals, with thousands separated and no trailing zeros.
pub fn decimal(number: f64, mut places: u32) -> String {
    let mut scaled = (number.abs() * 10_i64.pow(places) as f64).round() as i64;
    while places > 0 && scaled % 10 == 0 {
        scaled /= 10;
        places -= 1;
    }
    let unit = 10_i64.pow(places);
    let sign = if number < 0.0 && scaled > 0 { "-" } else { "" };
    let whole = format!("{sign}{}", count(scaled / unit));
    if places == 0 { whole } else { format!("{whole}.{:0width$}", scaled % unit, width = places as usize) }
}

/// A mean to so many places: `1.2`, `<0.1`, `≈1.2`. It reads 0 only if it is known to be.
pub fn average(mean: f64, places: u32, is_estimate: bool) -> String {
    let Signs { about, under, .. } = Signs::of(is_estimate);
    let least = 0.1_f64.powi(places as i32);
    match mean < least / 2.0 && (mean > 0.0 || is_estimate) {
        true => format!("{under}{}", decimal(least, places)),
        false => format!("{about}{}", decimal(mean, places)),
    }
}

/// What stands before a figure. An estimate's bounds are in words, as `≈<` is hard to read.
pub(super) struct Signs {
    pub about: &'static str,
    pub under: &'static str,
    pub over: &'static str,
}

impl Signs {
    pub fn of(is_estimate: bool) -> Self {
        match is_estimate {
            true => Self { about: "≈", under: "under ≈", over: "over ≈" },
            false => Self { about: "", under: "<", over: ">" },
        }
    }
}
