//! Undoes what terminals, chat programs and web pages do to a copied screen.

use itertools::Itertools;

const ESCAPE: char = '\u{1b}';
const REPLACEMENTS: [(&str, &str); 9] = [
    ("\u{feff}", ""),
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("−", "-"),
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];
/// Fewer rows than this show no pattern of quoting, spacing or panes.
const ENOUGH_ROWS: usize = 6;

/// The screen as the game drew it, with `\n` between its rows.
pub fn clean(text: &str) -> String {
    let text = REPLACEMENTS.iter().fold(without_colours(text), |text, (from, to)| text.replace(from, to));
    let rows = text.lines().collect_vec();
    if rows.iter().filter(|row| !row.is_empty()).count() < ENOUGH_ROWS {
        return text;
    }
    heros_pane(single_spaced(unquoted(rows))).join("\n")
}

/// Without ANSI colour codes, even those that have lost their escape character.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split('[');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_digits = piece.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ';');
        let is_code = after_digits.len() < piece.len() || plain.ends_with(ESCAPE);
        match after_digits.strip_prefix('m').filter(|_| is_code) {
            Some(rest) => {
                plain.truncate(plain.trim_end_matches(ESCAPE).len());
                plain.push_str(rest);
            }
            None => plain.extend(["[", piece]),
        }
    }
    plain
}

/// Without the `>` of a quotation.
fn unquoted(rows: Vec<&str>) -> Vec<&str> {
    let quoted: Option<Vec<&str>> = rows.iter().map(|row| row.strip_prefix('>')).collect();
    quoted.unwrap_or(rows)
}

/// Without a blank line after every row.
fn single_spaced(rows: Vec<&str>) -> Vec<&str> {
    let is_blank = |row: &&str| row.trim().is_empty();
    if rows.iter().tuple_windows().any(|(above, below)| !is_blank(above) && !is_blank(below)) {
        return rows;
    }
    rows.into_iter().skip_while(is_blank).step_by(2).collect()
}

/// What is right of a terminal multiplexer's divider, if the status lines are there.
fn heros_pane(rows: Vec<&str>) -> Vec<&str> {
    let panes: Option<Vec<(&str, &str)>> = rows.iter().map(|row| row.split_once('│')).collect();
    let is_divided = |panes: &Vec<(&str, &str)>| {
        panes.iter().map(|(left, _)| left.chars().count()).all_equal()
            && panes.iter().any(|(_, right)| right.contains("HP:"))
    };
    match panes.filter(is_divided) {
        Some(panes) => panes.into_iter().map(|(_, right)| right).collect(),
        None => rows,
    }
}
