use super::{Figure, Icon, Plot, Rich, Table, Tone};
use crate::param::{AnyParam, Target};
use serde::{Deserialize, Serialize};

/// A titled part of a page, after the answer proper.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Section {
    /// Plain text; empty for no heading. Its slug is the section's anchor.
    pub title: String,
    /// A few words after the title; for a fold, what is inside.
    pub summary: Option<String>,
    pub placement: Placement,
    /// The name of the parameter whose control stands beside a panel's title.
    pub param: Option<String>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Placement {
    /// First on a reference page, before its switches: uses and dangers.
    Lead,
    #[default]
    Body,
    /// Closed until it is tapped. Never for a hazard.
    Folded,
    /// A panel beside the body, which holds the control of the section's `param`.
    Panel,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    Text(Rich),
    /// Small print: where the game does this.
    Source(String),
    /// A small heading within a section.
    Label(String),
    List(Vec<Rich>),
    /// One row each: uses, dangers, or options with their odds.
    Rows(Vec<Item>),
    /// A compact grid: monsters with the chance of killing each, or an index of pages.
    Tiles(Vec<Item>),
    /// What the colours of the bars mean.
    Legend(Vec<(Tone, String)>),
    Table(Table),
    Plot(Plot),
    /// Labelled, signed terms that add up to a total.
    Waterfall(Vec<(String, i32)>),
}

impl Block {
    /// A legend of those keys whose colours some rows' bars use.
    pub fn legend<'a>(rows: &[Item], keys: impl IntoIterator<Item = (Tone, &'a str)>) -> Self {
        let is_used = |tone: Tone| rows.iter().flat_map(|row| &row.bar).any(|&(used, _)| used == tone);
        Self::Legend(
            keys.into_iter()
                .filter(|&(tone, _)| is_used(tone))
                .map(|(tone, key)| (tone, key.into()))
                .collect(),
        )
    }
}

/// A row or a tile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub icon: Option<Icon>,
    pub title: Rich,
    /// With a `target`, neither text may hold a link.
    pub detail: Rich,
    pub figure: Option<Figure>,
    /// An outcome bar: shares that sum to at most 1.
    pub bar: Vec<(Tone, f64)>,
    pub target: Option<Target>,
    /// The one that is advised.
    pub best: bool,
}

impl Item {
    /// A use or a danger: a few words in bold, and the rest of the sentence.
    pub fn point(icon: Icon, title: impl Into<Rich>, detail: impl Into<Rich>) -> Self {
        Self { icon: Some(icon), title: title.into(), detail: detail.into(), ..Self::default() }
    }
}

/// A reference page's subject at a glance.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Infobox {
    /// Short values, three to a row: "Range", "7 to 13".
    pub facts: Vec<(String, Rich)>,
    /// Longer ones, a row each.
    pub lines: Vec<(String, Rich)>,
}

impl Infobox {
    pub fn new<'a>(
        facts: impl IntoIterator<Item = (&'a str, String)>,
        lines: impl IntoIterator<Item = (&'a str, String)>,
    ) -> Self {
        let entry = |(name, value): (&str, String)| (name.to_owned(), Rich::from(value));
        Self { facts: facts.into_iter().map(entry).collect(), lines: lines.into_iter().map(entry).collect() }
    }
}

impl Section {
    pub fn add(&mut self, block: Block) -> &mut Self {
        self.blocks.push(block);
        self
    }

    pub fn text(&mut self, paragraph: impl Into<Rich>) -> &mut Self {
        self.add(Block::Text(paragraph.into()))
    }

    pub fn list(&mut self, items: impl IntoIterator<Item = impl Into<Rich>>) -> &mut Self {
        self.add(Block::List(items.into_iter().map(Into::into).collect()))
    }

    pub fn table(&mut self, table: Table) -> &mut Self {
        self.add(Block::Table(table))
    }

    pub fn place(&mut self, placement: Placement) -> &mut Self {
        self.placement = placement;
        self
    }

    /// Makes it a reference page's panel, with the control of an input.
    pub fn panel(&mut self, param: &AnyParam) -> &mut Self {
        self.param = Some(param.name.into());
        self.place(Placement::Panel)
    }

    pub fn summarise(&mut self, summary: impl Into<String>) -> &mut Self {
        self.summary = Some(summary.into());
        self
    }
}
