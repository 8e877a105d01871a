//! Cuts a screen into lines of text. The curses interface draws windows side by side, and each of
//! those is read from top to bottom.

use crate::nethack::item_name::lettered;
use itertools::Itertools;
use std::borrow::Cow;

/// A blank stretch so wide is a window's, not a room's.
const NARROWEST_WINDOW: usize = 16;
pub const MORE: &str = "--More--";

#[derive(Debug)]
pub struct Line<'a> {
    pub text: Cow<'a, str>,
    /// The column of its window's right edge, if it has one.
    pub edge: Option<usize>,
}

/// The last line of a menu's page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footer {
    /// `(end)`, or `(2 of 3)`.
    Page {
        number: u32,
        of: u32,
    },
    More,
}

impl Line<'_> {
    /// Whether its window may have cut it short.
    pub fn is_cut(&self) -> bool {
        self.edge.is_some() && !self.text.ends_with([' ', ')', '.'])
    }
}

/// The footer that a line ends with, and where it starts.
pub fn footer(line: &str) -> Option<(Footer, usize)> {
    let line = line.trim_end();
    if let Some(before) = line.strip_suffix(MORE) {
        return Some((Footer::More, before.len()));
    }
    let (before, inside) = line.strip_suffix(')')?.rsplit_once('(')?;
    let (number, of) =
        if inside == "end" { ("1", "1") } else { inside.trim_start_matches("Page ").split_once(" of ")? };
    Some((Footer::Page { number: number.parse().ok()?, of: of.parse().ok()? }, before.len()))
}

/// Whether a text has a word, as a row of the map seldom has.
pub fn has_word(text: &str) -> bool {
    let mut runs = text.split(|letter: char| !letter.is_ascii_alphabetic());
    let is_dec_wall = |run: &str| run.chars().all(|letter| "ajklmnqtuvwx".contains(letter));
    runs.any(|run| run.len() > 2 && run.contains(['a', 'e', 'i', 'o', 'u', 'y']) && !is_dec_wall(run))
}

pub fn of(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (is_framed, rows) in &text.lines().map(|row| (row, frame(row))).chunk_by(|(_, frame)| frame.is_some())
    {
        let push = |line| push_joined(&mut lines, line);
        if is_framed {
            let cells = rows.filter_map(|(row, frame)| Some(cells(row, frame?))).flatten();
            cells.sorted_by_key(|cell| cell.edge).for_each(push);
        } else {
            rows.filter_map(|(row, _)| outside_windows(row)).for_each(push);
        }
    }
    lines
}

/// Text that no frame ends, unless it is blank.
fn outside_windows(text: &str) -> Option<Line<'_>> {
    (!text.trim().is_empty()).then(|| Line { text: text.into(), edge: None })
}

/// The character that frames a row's windows, if it has any.
fn frame(row: &str) -> Option<char> {
    let row = row.trim();
    let is_ascii_frame = row.starts_with(['|', '+']) && row.ends_with(['|', '+']);
    ['│', '║'].into_iter().find(|&frame| row.contains(frame)).or(is_ascii_frame.then_some('|'))
}

/// What stands between the frames of a row, without the pieces of the map.
fn cells(row: &str, frame: char) -> Vec<Line<'_>> {
    let mut pieces = row.split(frame).collect_vec();
    let last = pieces.pop().and_then(outside_windows);
    let mut column = 0;
    let closed = pieces.into_iter().filter_map(|text| {
        column += text.chars().count() + 1;
        let is_blank = text.len() >= NARROWEST_WINDOW && text.trim().is_empty();
        (is_blank || has_word(text) || text.contains(':'))
            .then_some(Line { text: text.into(), edge: Some(column) })
    });
    closed.chain(last).collect()
}

/// Adds a line, or the rest of one that wrapped inside its brackets.
fn push_joined<'a>(lines: &mut Vec<Line<'a>>, line: Line<'a>) {
    let rest = line.text.trim_start();
    let closes =
        rest.find(['(', ')']).is_some_and(|at| rest[at..].starts_with(')')) && lettered(rest).is_none();
    let is_open = |last: &&mut Line<'_>| {
        let opened = last
            .text
            .rsplit_once(['(', ')'])
            .filter(|(before, _)| last.text[before.len()..].starts_with('('));
        last.edge == line.edge && opened.is_some_and(|(before, _)| before.ends_with(' ') && has_word(before))
    };
    match lines.last_mut().filter(|_| closes).filter(is_open) {
        Some(last) => {
            let start = last.text.trim_end().trim_end_matches(MORE);
            // A terminal may wrap within a number.
            let is_digit = |letter: char| letter.is_ascii_digit();
            let space = if start.ends_with(is_digit) && rest.starts_with(is_digit) { "" } else { " " };
            let length = start.len();
            last.text.to_mut().truncate(length);
            last.text.to_mut().extend([space, rest]);
        }
        None => lines.push(line),
    }
}
