//! What each spell does, in words: `data/nethack/spells.toml`.

use crate::answer::{Icon, Item};
use crate::prose::data;
use itertools::Itertools;
use zapwise_rules::nethack::{Spell, Version};

static EFFECTS: Effects = data!("nethack/spells");

struct Effects {
    spells: &'static [Effect],
}

pub struct Effect {
    slug: &'static str,
    /// For a table: "Heals 6d4".
    pub brief: &'static str,
    does: &'static [Line],
    /// What training adds.
    pub skilled: &'static [Line],
    pub dangers: &'static [Line],
    pub source: &'static str,
}

pub struct Line {
    since: Option<Version>,
    until: Option<Version>,
    /// The start of its sentence, in a row.
    title: Option<&'static str>,
    text: &'static str,
}

impl Effect {
    pub fn of(spell: Spell) -> &'static Self {
        EFFECTS.spells.iter().find(|effect| effect.slug == spell.slug).expect("each spell has an entry")
    }

    pub fn does(&self, version: Version) -> String {
        holding(self.does, version).map(|line| line.text).join(" ")
    }
}

fn holding(lines: &[Line], version: Version) -> impl Iterator<Item = &Line> {
    lines.iter().filter(move |line| version.is_within(line.since, line.until))
}

/// A row for each line that holds in a version.
pub fn rows(lines: &[Line], version: Version, icon: Icon) -> Vec<Item> {
    let row = |line: &Line| Item {
        icon: Some(icon),
        title: line.title.map(Into::into).unwrap_or_default(),
        detail: line.text.into(),
        ..Item::default()
    };
    holding(lines, version).map(row).collect()
}
