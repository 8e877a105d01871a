//! Pasted text as a grid of symbols: messages set aside, and every set of line
//! characters turned into one.

use crate::paste::lines::MORE;
use itertools::Itertools;
use zapwise_rules::Direction::{self, E, N, S, W};
use zapwise_rules::Square;
use zapwise_rules::nethack::Version;

/// Anything wider holds a frame or a side panel.
const MAP_COLUMNS: usize = 80;
/// No terminal is wider.
const MOST_COLUMNS: usize = 250;
/// So many DEC letters in a line are a wall, not monsters.
const LONG_WALL: u32 = 3;
pub const SIDES: [Direction; 4] = [W, E, N, S];
/// What line characters become. Unlike `|`, `-` and `#`, each means one thing.
pub const UPRIGHT: char = '│';
pub const LEVEL: char = '─';
pub const PASSAGE: char = '░';
/// Stands where a message or a menu hides the map.
pub const HIDDEN: char = '\0';

pub struct Grid {
    rows: Vec<Vec<char>>,
    /// DEC characters were copied as letters, so some letters may be no monsters.
    pub lettered: bool,
}

impl Grid {
    pub fn read(rows: &[&str], version: Version) -> Self {
        let row = |line: &&str| symbols(&line[..line.floor_char_boundary(3 * MOST_COLUMNS)], version);
        let mut grid = Self { rows: rows.iter().map(row).collect(), lettered: false };
        grid.lettered = grid.count("~qx") > grid.count(".|-│─");
        if grid.lettered {
            grid.read_letters();
        }
        grid
    }

    /// Blank beyond the text, so trimmed lines read as whole ones.
    pub fn at(&self, square: Square) -> char {
        let symbol = || self.rows.get(usize::try_from(square.y).ok()?)?.get(usize::try_from(square.x).ok()?);
        symbol().copied().unwrap_or(' ')
    }

    /// Whether a square holds one of some symbols.
    pub fn is(&self, square: Square, symbols: &str) -> bool {
        symbols.contains(self.at(square))
    }

    /// Where any of some symbols stand, in reading order.
    pub fn find(&self, symbols: &str) -> impl Iterator<Item = Square> {
        let squares =
            (0..).zip(&self.rows).flat_map(|(y, row)| (0..row.len() as i32).map(move |x| Square::new(x, y)));
        squares.filter(move |&square| self.is(square, symbols))
    }

    pub fn count(&self, symbols: &str) -> usize {
        self.find(symbols).count()
    }

    /// How many sides of a square hold one of some symbols.
    pub fn beside(&self, square: Square, symbols: &str) -> usize {
        SIDES.iter().filter(|&&side| self.is(square.step(side), symbols)).count()
    }

    pub fn touches(&self, square: Square, symbols: &str) -> bool {
        self.beside(square, symbols) > 0
    }

    /// Whether it has more floor and wall than a text has.
    pub fn is_map(&self) -> bool {
        self.count(".#|-}│─░") > self.count("aeiou").max(2)
    }

    /// Its rows as text, with marks in place of some symbols.
    pub fn picture(&self, marks: &[(Square, char)]) -> Vec<String> {
        let mut rows = self.rows.clone();
        for &(square, mark) in marks {
            rows[square.y as usize][square.x as usize] = mark;
        }
        let text = |row: Vec<char>| row.into_iter().filter(|&symbol| symbol != HIDDEN).collect();
        rows.into_iter().skip_while(Vec::is_empty).map(text).collect()
    }

    /// Whether rows have slid out of line: several rooms never all start at the margin.
    pub fn lacks_margin(&self) -> bool {
        let rows = || self.rows.iter().filter(|row| !row.is_empty());
        let indented = rows().any(|row| row[0] == ' ' || row.len() > MAP_COLUMNS);
        let ragged = !rows().map(Vec::len).all_equal();
        let with_gaps = rows().filter(|row| row.contains(&' ')).count();
        !indented && ragged && with_gaps > 2
    }

    /// Turns the letters that can only be DEC characters into those.
    fn read_letters(&mut self) {
        // The curses interface draws corridors with `a`.
        let paved = self.count("#") == 0 && self.count("a") > 7;
        let symbol = |square: Square| match self.at(square) {
            '~' => '.',
            'a' if paved => PASSAGE,
            letter if letter == 'a' || !self.is_in_wall(square, square, 0) => letter,
            'x' => UPRIGHT,
            _ => LEVEL,
        };
        let symbols = self.find("~aqjmvklwxutn").map(|square| (square, symbol(square))).collect_vec();
        for (square, symbol) in symbols {
            self.rows[square.y as usize][square.x as usize] = symbol;
        }
    }

    /// Whether a letter is part of a line that is long, or that parts two kinds of ground. Monsters
    /// seldom stand so.
    fn is_in_wall(&self, square: Square, from: Square, length: u32) -> bool {
        let parts_grounds = [" ", "~", "#"].iter().filter(|ground| self.touches(square, ground)).count() > 1;
        let goes_on = |&side: &Direction| {
            let beside = square.step(side);
            // A wall goes on beyond a doorway.
            let next = if parts_grounds && self.at(beside) == '~' { beside.step(side) } else { beside };
            dec_arms(self.at(next)).contains(&side.opposite())
                && (parts_grounds || (next != from && self.is_in_wall(next, square, length + 1)))
        };
        length == LONG_WALL || dec_arms(self.at(square)).iter().any(goes_on)
    }
}

/// The sides that a letter joins, when a terminal shows it as a DEC line or a door.
fn dec_arms(letter: char) -> &'static [Direction] {
    match letter {
        'q' => &[W, E],
        'x' => &[N, S],
        'j' => &[W, N],
        'm' => &[E, N],
        'k' => &[W, S],
        'l' => &[E, S],
        'v' => &[W, E, N],
        'w' => &[W, E, S],
        'u' => &[W, N, S],
        't' => &[E, N, S],
        'n' | '+' | 'a' => &SIDES,
        _ => &[],
    }
}

/// The one symbol that stands for this one in the IBM, DEC and Unicode sets.
fn usual_symbol(symbol: char, version: Version) -> char {
    match symbol {
        // Iron bars, before π became the altar.
        'π' if version == Version::V343 => PASSAGE,
        '│' | '║' => UPRIGHT,
        '·' | '∙' | '•' | '❄' | 'ξ' => '.',
        '░' | '▒' | '■' | '≡' | '≠' | '⦀' => PASSAGE,
        '≈' | '≋' | '◆' | '♦' => '}',
        '⌠' | '≤' | '≥' | 'ε' | 'π' | 'Ω' | '†' => '_',
        '☁' => '#',
        '¤' => '^',
        '⊙' => '"',
        // A tree stops a zap as a wall does.
        '─'..='╰' | '±' | 'Ψ' | '♠' | '🌲' => LEVEL,
        _ => symbol,
    }
}

/// One line's symbols; none if it is a message.
fn symbols(line: &str, version: Version) -> Vec<char> {
    let prose = prose_from(line);
    let drawn = line[..prose.unwrap_or(line.len())].trim_end();
    let mut row = drawn.chars().map(|symbol| usual_symbol(symbol, version)).collect_vec();
    if prose.is_some() {
        // Before a message there is at most a frame, or a word too short to tell.
        if row.iter().filter(|&&symbol| symbol != ' ').count() < 8 && !row.contains(&'@') {
            row.clear();
        } else if row.len() < MAP_COLUMNS {
            row.extend([' ', HIDDEN]);
        }
    }
    row
}

/// Where a line's words begin, if it has any.
fn prose_from(line: &str) -> Option<usize> {
    let mut at = 0;
    let mut start = None;
    for text in line.split(' ') {
        if text.contains(MORE) {
            return Some(0);
        }
        let lettered_room = text.starts_with('x') && text.ends_with('x');
        if is_word(text) && !lettered_room {
            let is_phrase = start.is_some_and(|start| at + text.len() - start > 6);
            let is_shout = text == line.trim_end() && text.len() > 3 && text.ends_with(['.', '!', '?']);
            if is_phrase || is_shout {
                return start.or(Some(0));
            }
            start = start.or(Some(at));
        } else if text != "a" {
            start = None;
        }
        at += text.len() + 1;
    }
    None
}

fn is_word(text: &str) -> bool {
    let unframed = text.strip_prefix('│').unwrap_or(text);
    let word = unframed.trim_start_matches('"').trim_end_matches(['.', ',', '!', '?', '"', ':']);
    let Some(first) = word.chars().next().filter(char::is_ascii_alphabetic) else { return false };
    // Neither a row of one kind of monster nor a DEC wall is a word.
    let tail = word.trim_start_matches(first);
    let lower = tail.chars().all(|letter| letter.is_ascii_lowercase() || letter == '\'');
    let spoken = word.contains(['a', 'e', 'i', 'o', 'u', 'y', 'A', 'I']) && !text.contains("qq");
    !tail.is_empty() && lower && spoken
}
