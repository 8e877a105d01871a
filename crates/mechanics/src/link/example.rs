//! A tool's example, which a bare link shows. Its values are not the player's.

use super::{COMPARE, Editor, Link, SEED};
use crate::param::items;

impl Link {
    /// The tool's example if this link is bare, and otherwise this link.
    pub fn or_example(self) -> Self {
        if self.inputs.is_empty() { self.example() } else { self }
    }

    /// Without the roll and the comparison on show, which change no answer.
    #[must_use]
    pub fn without_view(mut self) -> Self {
        self.remove(SEED.name);
        self.remove(COMPARE.name);
        self
    }

    /// Whether it asks just what its tool's example does. A roll or a comparison changes nothing.
    pub fn is_example(&self) -> bool {
        let asked = |link: Self| link.without_view().canonical();
        !self.tool.example.is_empty() && asked(self.clone()) == asked(self.example())
    }

    /// Removes what is left of the tool's example, but for its subjects, its board and what the tool
    /// requires. Of a list, the items that the example did not give stay.
    pub fn drop_example(&mut self) {
        let mut kept: Vec<&str> = self
            .tool
            .fields(self.game)
            .iter()
            .filter(|field| field.is_essential())
            .map(|field| field.param.name)
            .collect();
        if let Editor::Board(spec) = self.tool.editor {
            kept.extend(spec.names());
        }
        for (name, lent) in self.example().inputs.iter().filter(|(name, _)| !kept.contains(&name.as_str())) {
            let value = self.get(name).unwrap_or_default();
            let mut own: Vec<&str> = items(&value).collect();
            for item in items(lent) {
                if let Some(at) = own.iter().position(|own| *own == item) {
                    own.remove(at);
                }
            }
            self.set(name, &own.join(","));
        }
    }

    /// `next`, which the player made by editing this link, without what this one had as an example.
    pub fn edited_to(&self, mut next: Self) -> Self {
        if next.tool == self.tool && self.is_example() && !next.is_example() {
            next.drop_example();
        }
        next
    }

    pub(crate) fn example(&self) -> Self {
        Self::new(self.game, self.tool).with(self.tool.example)
    }
}
