//! Reads a tab-separated table by column name, and writes its rows as Rust.
//!
//! Numbers and flags are checked here. Enum variants are checked by the compiler, whose message
//! quotes the generated line, and so the comment on it that names the table's line.

use heck::ToUpperCamelCase;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("data/{table}: {source}")]
    Read { table: &'static str, source: csv::Error },
    #[error("data/{table}:{line}: {column}: {problem}")]
    Cell { table: &'static str, line: usize, column: String, problem: String },
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

/// A struct's fields: each name, with its value as a Rust expression.
pub type Fields = Vec<(&'static str, String)>;

#[derive(Clone)]
pub struct Row {
    table: &'static str,
    line: usize,
    /// By column name. A row may stop short, which leaves its last cells empty.
    pub cells: BTreeMap<String, String>,
}

/// The rows of a table in `data/`, without its heading and `#` comments.
pub fn read(table: &'static str) -> Result<Vec<Row>> {
    let text = fs::read_to_string(Path::new("data").join(table))?;
    // The reader's own line numbers do not count comments, so they are taken out first.
    let (lines, content): (Vec<usize>, Vec<&str>) =
        (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).unzip();
    let content = content.join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .quoting(false)
        .flexible(true)
        .from_reader(content.as_bytes());
    let failed = |source: csv::Error| Error::Read { table, source };
    let columns = reader.headers().map_err(failed)?.clone();
    let row = |(record, &line): (csv::Result<csv::StringRecord>, &usize)| {
        let record = record.map_err(failed)?;
        let cell = |(at, column): (usize, &str)| (column.into(), record.get(at).unwrap_or_default().into());
        let row = Row { table, line, cells: columns.iter().enumerate().map(cell).collect() };
        match record.get(columns.len()) {
            Some(extra) => Err(row.error(extra, "this cell is in no column")),
            None => Ok(row),
        }
    };
    reader.records().zip(&lines[1..]).map(row).collect()
}

/// [`write`] for all the rows of a table.
pub fn convert(
    table: &'static str,
    file: &str,
    type_name: &str,
    fields: impl Fn(&Row) -> Result<Fields>,
) -> Result<()> {
    write(file, type_name, &read(table)?, fields)
}

/// Writes an array of `type_name` structs, for `include!(concat!(env!("OUT_DIR"), "/", file))`.
pub fn write(
    file: &str,
    type_name: &str,
    rows: &[Row],
    fields: impl Fn(&Row) -> Result<Fields>,
) -> Result<()> {
    let mut code = String::from("[\n");
    for row in rows {
        code += &format!("    {type_name} {{\n");
        for (name, value) in fields(row)? {
            code += &format!("        {name}: {value}, // data/{}:{}\n", row.table, row.line);
        }
        code += "    },\n";
    }
    code += "]\n";
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    Ok(fs::write(out.join(file), code)?)
}

/// `Element::Fire`, from `Element` and `fire`.
fn variant(type_name: &str, word: &str) -> String {
    format!("{type_name}::{}", word.to_upper_camel_case())
}

/// A name in lower case, with hyphens between its words.
pub fn slug(name: &str) -> String {
    name.to_lowercase().replace(['\'', '.'], "").replace(' ', "-")
}

/// A slice of some expressions.
pub fn slice(items: impl IntoIterator<Item = Result<String>>) -> Result<String> {
    Ok(format!("&[{}]", items.into_iter().collect::<Result<Vec<_>>>()?.join(", ")))
}

/// One column of some rows, each cell made into a name.
pub fn names(rows: &[Row], column: &str, name: impl Fn(&str) -> String) -> Result<Vec<String>> {
    rows.iter().map(|row| row.cell(column).map(&name)).collect()
}

/// Each reader from `text` on gives a Rust expression.
impl Row {
    pub fn error(&self, column: &str, problem: impl Into<String>) -> Error {
        Error::Cell { table: self.table, line: self.line, column: column.into(), problem: problem.into() }
    }

    pub fn cell(&self, column: &str) -> Result<&str> {
        self.cells.get(column).map(String::as_str).ok_or_else(|| self.error(column, "no such column"))
    }

    pub fn integer(&self, column: &str) -> Result<i32> {
        let cell = self.cell(column)?;
        cell.parse().map_err(|_| self.error(column, format!("{cell:?} is not a whole number")))
    }

    /// The words of a cell that has commas between them.
    pub fn words(&self, column: &str) -> Result<Vec<&str>> {
        Ok(self.cell(column)?.split_terminator(',').collect())
    }

    /// A column whose cell is filled, or else another.
    pub fn column_or<'a>(&self, column: &'a str, other: &'a str) -> Result<&'a str> {
        Ok(if self.cell(column)?.is_empty() { other } else { column })
    }

    fn filled(&self, column: &str) -> Result<&str> {
        match self.cell(column)? {
            "" => Err(self.error(column, "this is needed")),
            cell => Ok(cell),
        }
    }

    /// Checks that a cell names a row of another table.
    pub fn check_among(&self, column: &str, names: &[String]) -> Result<()> {
        self.check_word(column, self.cell(column)?, names)
    }

    /// The same for one word of a cell.
    pub fn check_word(&self, column: &str, word: &str, names: &[String]) -> Result<()> {
        if names.iter().any(|name| name == word) {
            Ok(())
        } else {
            Err(self.error(column, format!("nothing is called {word:?}")))
        }
    }

    pub fn text(&self, column: &str) -> Result<String> {
        Ok(format!("{:?}", self.filled(column)?))
    }

    /// The [`slug`] of a name.
    pub fn slug(&self, column: &str) -> Result<String> {
        Ok(format!("{:?}", slug(self.filled(column)?)))
    }

    /// A `Glyph`, from its character and the `colour` column.
    pub fn glyph(&self, column: &str) -> Result<String> {
        let symbol: char =
            self.cell(column)?.parse().map_err(|_| self.error(column, "this is not one character"))?;
        Ok(format!("Glyph::new({symbol:?}, {})", self.variant("colour", "Colour")?))
    }

    pub fn number(&self, column: &str) -> Result<String> {
        Ok(self.integer(column)?.to_string())
    }

    /// For a column in which an empty cell means zero.
    pub fn number_or_zero(&self, column: &str) -> Result<String> {
        if self.cell(column)?.is_empty() { Ok("0".into()) } else { self.number(column) }
    }

    /// `yes`, or empty for no.
    pub fn flag(&self, column: &str) -> Result<String> {
        match self.cell(column)? {
            "yes" => Ok("true".into()),
            "" => Ok("false".into()),
            other => Err(self.error(column, format!("{other:?} is neither yes nor empty"))),
        }
    }

    pub fn variant(&self, column: &str, type_name: &str) -> Result<String> {
        Ok(variant(type_name, self.filled(column)?))
    }

    pub fn optional_variant(&self, column: &str, type_name: &str) -> Result<String> {
        self.optional(column, |row, column| row.variant(column, type_name))
    }

    /// An `EnumSet`, from words with commas between them; `-` or an empty cell is none.
    pub fn set(&self, column: &str, type_name: &str) -> Result<String> {
        let words = self.words(column)?.into_iter().filter(|word| *word != "-");
        let variants: Vec<String> = words.map(|word| variant(type_name, word)).collect();
        Ok(format!("enumset::enum_set!({})", variants.join(" | ")))
    }

    /// `None` for an empty cell, or else `Some` of what `read` gives.
    pub fn optional(&self, column: &str, read: impl FnOnce(&Self, &str) -> Result<String>) -> Result<String> {
        if self.cell(column)?.is_empty() {
            Ok("None".into())
        } else {
            Ok(format!("Some({})", read(self, column)?))
        }
    }
}
