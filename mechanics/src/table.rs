//! Tables of facts, embedded as text: it compresses far better than typed statics. Each table is
//! parsed once, on first use, and the tests read every row.

/// The rows of a table in `data/`, such as `"nethack/monsters.tsv"`, without its heading.
macro_rules! rows {
    ($path:literal) => {
        $crate::table::from_columns(include_str!(concat!(env!("OUT_DIR"), "/", $path)))
    };
}
pub(crate) use rows;

/// Reads a table as `build.rs` leaves it: a column a line.
pub(crate) fn from_columns(table: &'static str) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (column, cells) in table.split('\n').enumerate() {
        for (at, cell) in cells.split('\t').enumerate() {
            if column == 0 {
                rows.push(Row(Vec::new()));
            }
            if !cell.is_empty() {
                rows[at].0.resize(column, "");
                rows[at].0.push(cell);
            }
        }
    }
    rows
}

/// Its cells, up to the last that is not empty.
#[derive(Clone, Debug)]
pub struct Row(pub Vec<&'static str>);

impl Row {
    /// A cell; empty if the row stops short of it.
    pub fn text(&self, column: usize) -> &'static str {
        self.0.get(column).copied().unwrap_or_default()
    }

    /// Whether a cell has anything in it.
    pub fn has(&self, column: usize) -> bool {
        !self.text(column).is_empty()
    }

    /// A cell as a slug, which is kept for good.
    pub fn slug(&self, column: usize) -> &'static str {
        crate::link::spelling::slug(self.text(column)).leak()
    }

    /// A whole number; 0 for an empty cell.
    pub fn number(&self, column: usize) -> i32 {
        let text = self.text(column);
        debug_assert!(text.is_empty() || text.parse::<i32>().is_ok(), "{text} is no number in {self:?}");
        text.parse().unwrap_or(0)
    }

    /// A comma-separated cell as bits, numbered by their position in `words`.
    pub fn bits(&self, column: usize, words: &str) -> u32 {
        crate::pieces::bits(self.text(column), words)
    }
}

/// Makes a value of each row.
pub fn typed<T>(rows: &[Row], read: fn(&Row) -> T) -> Vec<T> {
    let mut values = Vec::new();
    for row in rows {
        values.push(read(row));
    }
    values
}
