//! Finds the map among the rows of a text.

use super::grid::Grid;
use crate::Fault;
use crate::paste::hero::is_status_line;
use crate::paste::lines::{self, Footer};
use itertools::Itertools;
use zapwise_rules::nethack::Version;

const MAP_ROWS: usize = 21;
/// No terminal is taller.
const MOST_ROWS: usize = 70;
/// The top of a curses window is longer than any wall.
const WINDOW_TOP: usize = 79;
/// Of several screens, so many of the last are tried.
const MOST_SCREENS: usize = 4;

/// The last map that has an `@` and no menu over it. A map that cannot be read is refused with the cause.
pub fn find(text: &str, version: Version, has_status_at_side: bool) -> Result<Option<Grid>, Fault> {
    let rows = text.lines().collect_vec();
    if let Some(window) = framed(&rows) {
        return Ok(Some(Grid::read(&window, version)).filter(|grid| grid.is_map() && grid.count("@") > 0));
    }
    let has_ground =
        |rows: &&[&str]| rows.iter().any(|row| row.contains(['@', '.', '·', '~', '#', '░', '▒']));
    let screens =
        rows.split(|row| is_status_line(row)).filter_map(uncovered).filter(has_ground).collect_vec();
    let (with_hero, without): (Vec<_>, Vec<_>) =
        screens.into_iter().rev().partition(|rows| rows.iter().any(|row| row.contains('@')));
    let mut grids = with_hero
        .into_iter()
        .take(MOST_SCREENS)
        .chain(without.into_iter().take(2))
        .map(|rows| Grid::read(rows, version));
    let Some(grid) = grids.find(Grid::is_map) else { return Ok(None) };
    let cause = if rows.iter().any(|row| is_another_games_status(row)) {
        "That status line is not NetHack's."
    } else if has_status_at_side {
        "The map's window is covered, or has no frame. Close any menu, and turn windowborders on."
    } else if grid.count("@") == 0 {
        "There is no @ on this map. If you are invisible or polymorphed, type one on your square."
    } else if grid.lacks_margin() {
        "The map's rows have lost their leading spaces. Copy the screen again."
    } else {
        return Ok(Some(grid));
    };
    Err(Fault::invalid(cause))
}

/// Hack and Rogue draw the same maps, over `Hp 14(14)`.
fn is_another_games_status(row: &str) -> bool {
    row.contains('(') && row.split([' ', ':']).any(|word| word == "Hp")
}

/// A screen's rows after any menu before it. `None` if a menu is drawn over its map.
fn uncovered<'a, 'b>(rows: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let rows = &rows[rows.len().saturating_sub(MOST_ROWS)..];
    let menu_end = |(nth, row): (usize, &&str)| match lines::footer(row)? {
        // A message may end so too.
        (Footer::More, at) if nth < 2 || lines::has_word(&row[..at]) => None,
        (_, at) => Some((nth, at)),
    };
    match rows.iter().enumerate().rev().find_map(menu_end) {
        // A menu that fills the screen starts at its margin.
        Some((nth, column)) if column > 1 && rows.len() - nth <= MAP_ROWS => None,
        Some((nth, _)) => Some(&rows[nth + 1..]),
        None => Some(rows),
    }
}

/// The inside of the last curses window that has an `@` and room for a map, if its frame is whole.
fn framed<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let edge = "─".repeat(WINDOW_TOP);
    let top = format!("┌{edge}");
    let tops = rows.iter().enumerate().rev().filter(|(_, row)| row.contains('┌')).filter_map(|(nth, row)| {
        let (before, after) = row.split_once(&top)?;
        Some((
            nth,
            before.chars().count(),
            WINDOW_TOP + after.chars().take_while(|&line| line == '─').count(),
        ))
    });
    tops.take(3 * MOST_SCREENS).find_map(|(nth, left, width)| {
        let inside = |row: &&'a str| {
            let mut places = row.char_indices().skip(left);
            let (start, end) = (places.next()?, places.nth(width)?);
            (start.1 == '│' && end.1 == '│').then(|| &row[start.0 + '│'.len_utf8()..end.0])
        };
        let window = rows[nth + 1..].iter().take(MOST_ROWS).map_while(inside).collect_vec();
        let is_closed = rows.get(nth + 1 + window.len()).is_some_and(|row| row.contains(&edge));
        let has_hero = window.iter().any(|row| row.contains('@')) && window.len() > MAP_ROWS / 2;
        (is_closed && has_hero).then_some(window)
    })
}
