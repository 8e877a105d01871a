use super::{Answer, Text};
use crate::pieces;
use crate::table::Row;

/// A titled part of a page, below the answer proper.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    /// Plain text. Its slug is the section's anchor.
    pub title: String,
    pub blocks: Vec<Block>,
    /// Closed until it is tapped.
    pub folded: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(String),
    List(Vec<String>),
    Table(Table),
    Plot(Plot),
    /// Labelled, signed terms that add up to a total.
    Waterfall(Vec<(String, i32)>),
}

/// A long table can be filtered by its text and sorted by any column; see
/// [`sort_key`](super::format::sort_key).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// Lines over whole numbers, such as levels or turns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub x_label: String,
    pub y_label: String,
    pub lines: Vec<Line>,
    /// Where this player stands on the x axis.
    pub here: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub name: String,
    pub points: Vec<(i32, f64)>,
}

impl Section {
    pub fn add(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    pub fn text(&mut self, paragraph: impl Text) -> &mut Self {
        self.add(Block::Text(paragraph.into_string()))
    }

    /// A list with an item for each line of `lines`.
    pub fn list(&mut self, lines: &str) -> &mut Self {
        self.add(Block::List(lines.lines().map(String::from).collect()))
    }

    /// Plots `height` over the whole numbers from `first` to `last`, with a line for each of
    /// `names` after the first two, which label the axes. `|` separates them.
    pub fn plot(
        &mut self,
        names: &str,
        first: i32,
        last: i32,
        here: i32,
        height: &dyn Fn(usize, i32) -> f64,
    ) {
        let mut plot = Plot { here: Some(here), ..Plot::default() };
        for (at, name) in Table::new(names).head.into_iter().enumerate() {
            match at {
                0 => plot.x_label = name,
                1 => plot.y_label = name,
                _ => {
                    let mut points = Vec::new();
                    for x in first..last + 1 {
                        points.push((x, height(at - 2, x)));
                    }
                    plot.lines.push(Line { name, points });
                }
            }
        }
        self.add(Block::Plot(plot));
    }

    pub fn table(&mut self, table: Table) -> &mut Self {
        self.add(Block::Table(table))
    }
}

impl Answer {
    /// Adds the sections of a Markdown text that holds only `## ` headings and `- ` lists.
    pub fn lists(&mut self, markdown: &str) {
        for line in pieces::split(markdown, '\n') {
            match (pieces::cut(line, ' '), self.sections.last_mut().and_then(|last| last.blocks.last_mut())) {
                (("##", title), _) => _ = self.section(title).list(""),
                (("-", item), Some(Block::List(items))) => items.push(item.into()),
                _ => {}
            }
        }
    }
}

impl Table {
    /// The rows of a table of facts, under some headings.
    pub fn of(head: &str, rows: &[Row]) -> Self {
        let mut table = Self::new(head);
        for row in rows {
            let mut cells = Vec::new();
            for column in 0..table.head.len() {
                cells.push(row.text(column).into());
            }
            table.row(cells);
        }
        table
    }

    /// Takes the column headings, separated by `|`.
    pub fn new(head: &str) -> Self {
        Self { head: head.split('|').map(String::from).collect(), rows: Vec::new() }
    }

    /// Takes cells made by [`texts!`](crate::texts).
    pub fn row(&mut self, cells: Vec<String>) {
        self.rows.push(cells);
    }
}
