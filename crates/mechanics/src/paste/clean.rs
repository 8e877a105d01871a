//! Undoes what terminals, chat programs and web pages do to copied text.

use itertools::Itertools;
use regex_lite::Regex;
use std::borrow::Cow;
use std::sync::LazyLock;

const TAB_STOP: usize = 8;
/// Fewer rows than this show no pattern of spacing or panes.
const ENOUGH_ROWS: usize = 6;
/// Quotations of quotations.
const MOST_QUOTE_MARKS: usize = 4;

/// A terminal's control sequences, and colour codes whose escape character was lost or spelt out.
static TERMINAL_CODES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\x1b(?:\[[0-9;:?]*[A-Za-z]|[()][0-9AB])|(?:\^\[|␛)?\[[0-9][0-9;]*m").expect("it is valid")
});

/// The text as the game drew it, with `\n` between its rows.
pub fn clean(text: &str) -> String {
    let text = html_escape::decode_html_entities(text).replace("\r\n", "\n");
    let rows = text.split(['\n', '\r']).map(plain).collect_vec();
    let rows = unquoted(rows.iter().map(Cow::as_ref).collect());
    let rows = rows.into_iter().filter_map(unfenced).filter(|row| !is_option(row)).collect_vec();
    if rows.iter().filter(|row| !row.is_empty()).count() < ENOUGH_ROWS {
        return rows.join("\n");
    }
    heros_pane(single_spaced(rows)).join("\n")
}

/// A row without colours, tabs or typographer's characters.
fn plain(row: &str) -> Cow<'_, str> {
    let is_code = |after: &str| after.starts_with(|first: char| first.is_ascii_digit());
    let has_codes = row.contains('\u{1b}') || row.split('[').skip(1).any(is_code);
    if !has_codes && row.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return row.into();
    }
    let row = if has_codes { TERMINAL_CODES.replace_all(row, "") } else { Cow::Borrowed(row) };
    let mut plain = String::with_capacity(row.len());
    let mut column: usize = 0;
    for letter in row.chars() {
        let (letter, times) = match letter {
            '\t' => (' ', (column + 1).next_multiple_of(TAB_STOP) - column),
            '\u{feff}' | '\u{200b}' => continue,
            '‐'..='—' | '−' => ('-', 1),
            '‘' | '’' => ('\'', 1),
            '“' | '”' => ('"', 1),
            _ if letter.is_whitespace() => (' ', 1),
            _ if letter.is_control() => continue,
            _ => (letter, 1),
        };
        plain.extend(std::iter::repeat_n(letter, times));
        column += times;
    }
    plain.into()
}

/// Without the `>` of a quotation, if most rows have it.
fn unquoted(mut rows: Vec<&str>) -> Vec<&str> {
    fn inside(row: &str) -> Option<&str> {
        row.trim_start().strip_prefix('>').map(|row| row.strip_prefix(' ').unwrap_or(row))
    }
    for _ in 0..MOST_QUOTE_MARKS {
        let quoted = rows.iter().filter(|row| inside(row).is_some()).count();
        if 2 * quoted <= rows.iter().filter(|row| !row.trim().is_empty()).count() {
            break;
        }
        rows = rows.into_iter().map(|row| inside(row).unwrap_or(row)).collect();
    }
    rows
}

/// Without the backticks of a code fence. `None` for a row that has at most a language after them.
fn unfenced(row: &str) -> Option<&str> {
    match row.trim().strip_prefix("```") {
        Some(language) if language.chars().all(char::is_alphanumeric) => None,
        opened => {
            let row = opened.unwrap_or(row);
            Some(row.trim_end().strip_suffix("```").unwrap_or(row))
        }
    }
}

/// Whether a row is of an options file, which may quote the game's messages.
fn is_option(row: &str) -> bool {
    let is_keyword = |word: &str| {
        word.len() > 3 && word.chars().all(|letter| letter.is_ascii_uppercase() || letter == '_')
    };
    row.trim_start_matches([' ', '#']).split_once('=').is_some_and(|(word, _)| is_keyword(word))
}

/// Without a blank line after every row.
fn single_spaced(rows: Vec<&str>) -> Vec<&str> {
    let is_blank = |row: &&str| row.trim().is_empty();
    let rows_from_first = || rows.iter().copied().skip_while(is_blank);
    if rows_from_first().skip(1).step_by(2).all(|row| is_blank(&row)) {
        rows_from_first().step_by(2).collect()
    } else {
        rows
    }
}

/// What is right of a terminal multiplexer's divider, if the status lines are there.
fn heros_pane(rows: Vec<&str>) -> Vec<&str> {
    let panes: Option<Vec<(&str, &str)>> =
        rows.iter().filter(|row| !row.is_empty()).map(|row| row.split_once('│')).collect();
    let is_divided = |panes: &Vec<(&str, &str)>| {
        panes.iter().map(|(left, _)| left.chars().count()).all_equal()
            && panes.iter().any(|(left, _)| !left.trim().is_empty())
            && panes.iter().any(|(_, right)| right.contains("HP:"))
    };
    match panes.filter(is_divided) {
        Some(panes) => panes.into_iter().map(|(_, right)| right).collect(),
        None => rows,
    }
}
