//! Reads a TOML file, and writes its value as a Rust expression.

use crate::literal::{Literal, Source};
use heck::ToUpperCamelCase;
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
    write(name, &read::<T>(format!("data/{name}.toml"))?)
}

/// Makes the files of `data/NAME/` available as `data!("NAME")`: a slice of pairs, each with the
/// variant of the enum `key` that the file is named after, and the file's value.
pub fn convert_folder<T: DeserializeOwned + Literal>(name: &str, key: &str) -> Result<()> {
    let entries = fs::read_dir(format!("data/{name}"))?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<Result<Vec<PathBuf>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let pair = |path: &PathBuf| {
        let variant = path.file_stem().unwrap_or_default().to_string_lossy().to_upper_camel_case();
        let path = path.display().to_string();
        Ok(format!("({key}::{variant} /* {path} */,\n{}),\n", read::<T>(path.clone())?))
    };
    write(name, &format!("&[{}]", paths.iter().map(pair).collect::<Result<String>>()?))
}

fn read<T: DeserializeOwned + Literal>(path: String) -> Result<String> {
    let text = fs::read_to_string(&path).map_err(|source| Error::Read { path: path.clone(), source })?;
    let source = Source { path, text };
    let value: T = toml::from_str(&source.text).map_err(|error| Error::Value {
        place: source.place(error.span().unwrap_or_default()),
        problem: error.message().into(),
    })?;
    Ok(value.literal(&source))
}

fn write(name: &str, code: &str) -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(format!("{name}.rs"));
    fs::create_dir_all(out.parent().expect("it is inside OUT_DIR"))?;
    Ok(fs::write(out, code)?)
}
