//! Reads a TOML file, and writes its value as a Rust expression.

use crate::literal::{Literal, Source};
use serde::de::DeserializeOwned;
use std::path::PathBuf;
use std::{env, fs};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{path}: {source}")]
    Read { path: String, source: std::io::Error },
    #[error("{place}: {problem}")]
    Value { place: String, problem: String },
    #[error(transparent)]
    Write(#[from] std::io::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

/// Makes `data/NAME.toml`, which has the shape `T`, available as `data!("NAME")`.
pub fn convert<T: DeserializeOwned + Literal>(name: &str) -> Result<()> {
    let path = format!("data/{name}.toml");
    let text = fs::read_to_string(&path).map_err(|source| Error::Read { path: path.clone(), source })?;
    let source = Source { path, text };
    let value: T = toml::from_str(&source.text).map_err(|error| Error::Value {
        place: source.place(error.span().unwrap_or_default()),
        problem: error.message().into(),
    })?;
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(format!("{name}.rs"));
    fs::create_dir_all(out.parent().expect("it is inside OUT_DIR"))?;
    Ok(fs::write(out, value.literal(&source))?)
}
