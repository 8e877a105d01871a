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
        bits(self.text(column), words)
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

/// A comma-separated list as bits, numbered by their position in `words`; `-` is none.
pub fn bits(list: &str, words: &str) -> u32 {
    list.split_terminator(',').fold(0, |bits, item| {
        let at = position(words, item);
        debug_assert!(at.is_some() || item == "-", "{item} is not one of {words}");
        bits | at.map_or(0, |at| 1 << at)
    })
}

/// Where a word stands among space-separated words.
pub fn position(words: &str, word: &str) -> Option<usize> {
    words.split(' ').position(|known| known == word)
}

/// One of some space-separated words.
pub fn word(words: &'static str, position: usize) -> &'static str {
    words.split(' ').nth(position).unwrap_or_default()
}

/// The words whose bits are set, joined by a separator.
pub fn listed(mut bits: u32, words: &'static str, separator: &str) -> String {
    let mut list = String::new();
    while bits != 0 {
        crate::answer::append(&mut list, separator, word(words, bits.trailing_zeros() as usize));
        bits &= bits - 1;
    }
    list
}

/// The pieces of a text between separators.
#[inline(never)]
pub fn split(text: &str, separator: char) -> Vec<&str> {
    text.split(separator).collect()
}

/// What stands before and after the first separator. Without one, all stands before.
#[inline(never)]
pub fn cut(text: &str, separator: char) -> (&str, &str) {
    text.split_once(separator).unwrap_or((text, ""))
}
