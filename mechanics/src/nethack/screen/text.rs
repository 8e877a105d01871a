//! Pasted text as a grid of symbols: messages and status lines set aside, and every set of line
//! characters turned into one.

use crate::answer::append;
use crate::board::Square;
use crate::nethack::Version;
use crate::pieces;

/// Anything wider holds a frame or a side panel.
const MAP_COLUMNS: usize = 80;
/// The sides of a square, opposite ones in pairs.
pub const SIDES: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
/// What line characters become. Unlike `|`, `-` and `#`, each means one thing.
pub const UPRIGHT: char = '│';
pub const LEVEL: char = '─';
pub const PASSAGE: char = '░';
/// Stands where a message or a menu hides the map.
pub const HIDDEN: char = '\0';
/// Other sets' symbols, each group led by the one that it becomes.
static SYNONYMS: [&str; 6] = [" \u{a0}", "│║", ".·∙•", "░▒■≡≠", "}≈◆♦", "_⌠≤≥επ"];
/// The letters that a terminal shows as DEC lines, each at the position whose bits are the
/// [`SIDES`] that it joins.
const DEC_WALLS: &str = "   q jmv klwxutn";

pub struct Screen {
    rows: Vec<Vec<char>>,
    /// The status lines, joined.
    pub status: String,
    /// DEC characters were copied as letters, so some letters may be no monsters.
    pub lettered: bool,
}

impl Screen {
    pub fn read(text: &str, version: Version) -> Self {
        let mut screen = Self { rows: Vec::new(), status: String::new(), lettered: false };
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n").replace("\r", "\n");
        for &line in &pieces::split(&text, '\n') {
            let is_status = ["HP:", "St:", "Dlvl:", " T:"].iter().any(|&label| line.contains(label));
            append(&mut screen.status, " ", if is_status { line } else { "" });
            screen.rows.push(symbols(if is_status { "" } else { line }, version));
        }
        screen.lettered = screen.count("~qx") > screen.count(".|-│─");
        if screen.lettered {
            screen.read_letters();
        }
        screen
    }

    /// Blank beyond the text, so trimmed lines read as whole ones.
    pub fn at(&self, square: Square) -> char {
        self.rows.get(square.y as usize).and_then(|row| row.get(square.x as usize)).copied().unwrap_or(' ')
    }

    /// Whether a square holds one of some symbols.
    pub fn is(&self, square: Square, symbols: &str) -> bool {
        symbols.contains(self.at(square))
    }

    /// Where any of some symbols stand, in reading order.
    pub fn find(&self, symbols: &str) -> Vec<Square> {
        let mut squares = Vec::new();
        for (y, row) in (0..).zip(&self.rows) {
            for (x, &symbol) in (0..).zip(row) {
                if symbols.contains(symbol) {
                    squares.push(Square { x, y });
                }
            }
        }
        squares
    }

    pub fn count(&self, symbols: &str) -> usize {
        self.find(symbols).len()
    }

    /// How many sides of a square hold one of some symbols.
    pub fn beside(&self, square: Square, symbols: &str) -> usize {
        SIDES.iter().filter(|side| self.is(square.step(side.0, side.1), symbols)).count()
    }

    pub fn touches(&self, square: Square, symbols: &str) -> bool {
        self.beside(square, symbols) > 0
    }

    /// The number after a label of the status lines.
    pub fn figure(&self, label: &str) -> &str {
        let rest = self.status.split_once(label).unwrap_or_default().1.trim_ascii_start();
        &rest[..rest.bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b'-').count()]
    }

    /// Whether rows have slid out of line: several rooms never all start at the margin.
    pub fn lacks_margin(&self) -> bool {
        let (mut indented, mut gaps, mut ragged, mut width) = (false, 0, false, 0);
        for row in self.rows.iter().filter(|row| !row.is_empty()) {
            indented |= row[0] == ' ' || row.len() > MAP_COLUMNS;
            gaps += usize::from(row.windows(2).any(|pair| pair == [' ', ' ']));
            ragged |= width != 0 && width != row.len();
            width = row.len();
        }
        !indented && ragged && gaps > 2
    }

    /// Turns the letters that can only be DEC characters into those.
    fn read_letters(&mut self) {
        // The curses interface draws corridors with `a`.
        let paved = self.count("#") == 0 && self.count("a") > 7;
        let (squares, mut symbols) = (self.find("~aqjmvklwxutn"), Vec::new());
        for &square in &squares {
            let (letter, walled) = (self.at(square), self.joins(square, square, 0));
            symbols.push(match letter {
                '~' => '.',
                'a' if paved => PASSAGE,
                'x' if walled => UPRIGHT,
                _ if walled && letter != 'a' => LEVEL,
                _ => letter,
            });
        }
        for (square, &symbol) in squares.iter().zip(&symbols) {
            self.rows[square.y as usize][square.x as usize] = symbol;
        }
    }

    /// Whether a letter is part of a line that is long, or that parts two kinds of ground. Monsters
    /// seldom stand so.
    fn joins(&self, square: Square, from: Square, length: u32) -> bool {
        let arms = |square| match self.at(square) {
            '+' | 'a' => 15,
            letter => DEC_WALLS.find(letter).unwrap_or(0),
        };
        let grounds = [" ", "~", "#"].iter().filter(|ground| self.touches(square, ground)).count();
        length == 3
            || SIDES.iter().enumerate().any(|(side, &(dx, dy))| {
                let mut next = square.step(dx, dy);
                // A wall goes on beyond a doorway.
                if grounds > 1 && self.at(next) == '~' {
                    next = next.step(dx, dy);
                }
                arms(square) >> side & arms(next) >> (side ^ 1) & 1 == 1
                    && (grounds > 1 || (next != from && self.joins(next, square, length + 1)))
            })
    }
}

/// One line's symbols; none if it is a message.
fn symbols(line: &str, version: Version) -> Vec<char> {
    let prose = prose_from(line);
    let mut row = Vec::new();
    for symbol in line[..prose.unwrap_or(line.len())].trim_end().chars() {
        let synonym = SYNONYMS.iter().find(|group| group.contains(symbol));
        match (symbol, synonym.and_then(|group| group.chars().next())) {
            ('\t', _) => (row.len() % 8..8).for_each(|_| row.push(' ')),
            // Iron bars, before π became the altar.
            ('π', _) if version == Version::V343 => row.push(PASSAGE),
            (_, Some(usual)) => row.push(usual),
            // A tree stops a zap as a wall does.
            ('─'..='╰' | '±', _) => row.push(LEVEL),
            _ => row.push(symbol),
        }
    }
    match prose {
        // Before a message there is at most a frame, or a word too short to tell.
        Some(_) if row.iter().filter(|&&symbol| symbol != ' ').count() < 8 && !row.contains(&'@') => {
            row.clear()
        }
        Some(_) if row.len() < MAP_COLUMNS => {
            row.push(' ');
            row.push(HIDDEN);
        }
        _ => {}
    }
    row
}

/// Where a line's words begin, if it has any.
fn prose_from(line: &str) -> Option<usize> {
    let (mut at, mut start) = (0, None);
    for &text in &pieces::split(line, ' ') {
        let (first, last) = (text.bytes().next(), text.bytes().next_back());
        let lettered_room = first == Some(b'x') && last == first;
        let shout =
            at == 0 && matches!(last, Some(b'.' | b'!' | b'?')) && text.len() == line.trim_end().len();
        if text.contains("--More--") {
            return Some(0);
        } else if is_word(text) && !lettered_room {
            if start.is_some_and(|start| at + text.len() - start > 6) || (shout && text.len() > 3) {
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
    let mut word = text.strip_prefix('│').unwrap_or(text).as_bytes();
    while let [b'"', rest @ ..] | [rest @ .., b'.' | b',' | b'!' | b'?' | b'"' | b':'] = word {
        word = rest;
    }
    let Some(first) = word.first() else { return false };
    // Neither a row of one kind of monster nor a DEC wall is a word.
    let tail = &word[word.iter().take_while(|letter| *letter == first).count()..];
    let lower = tail.iter().all(|letter| letter.is_ascii_lowercase() || *letter == b'\'');
    let spoken = word.iter().any(|letter| b"aeiouyAI".contains(letter)) && !text.contains("qq");
    first.is_ascii_alphabetic() && !tail.is_empty() && lower && spoken
}
