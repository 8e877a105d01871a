//! The `identify/` page.

use super::notebook::Notebook;
use super::report;
use crate::link::{Editor, Link, Logic, Tool};
use crate::nethack::params::GAMES;
use crate::param::Fault;

pub static TOOL: Tool = Tool {
    slug: "identify",
    name: "My wands",
    title: "My wands: what is this wand?",
    summary: "Exact odds for your unidentified wands, from prices, engravings and zaps.",
    editor: Editor::Notebook,
    ..Tool::calculator(GAMES, &Logic { read: Notebook::read, answer: report::answer })
};

impl Notebook {
    /// The notebook of an `identify/` link.
    pub fn from_link(link: &Link) -> Result<Self, Fault> {
        link.read(Self::read)
    }

    /// Its canonical link.
    pub fn link(&self) -> Link {
        Link { inputs: self.inputs(), ..Link::new(self.version.into(), &TOOL) }
    }
}

/// An `identify/` link after [`Notebook::pin_prices`]. A faulty link is left as it is.
pub fn pin_prices(link: &Link) -> Link {
    let Ok(mut notebook) = Notebook::from_link(link) else { return link.clone() };
    notebook.pin_prices();
    notebook.link()
}
