//! Where the versions differ from each other.

use super::amount::Amount;
use super::probability::Probability;
use super::situation::Situation;
use super::text::{Piece, Statistic, Template, Word};
use crate::Game;
use crate::answer::{Answer, Error, Table, Work, markup};
use crate::link::{COMPARE, Logic, Tool};
use crate::nethack::params::GAMES;
use crate::param::Target;
use crate::prose::data;
use itertools::Itertools;
use strum::VariantArray;
use zapwise_rules::nethack::{Version, Wand};

static CHANGES: Changes = data!("nethack/spoiler/changes");

pub static TOOL: Tool = Tool {
    slug: "changes",
    name: "Changes",
    title: "What changed",
    summary: "How wands and spells differ between 3.4.3, 3.6.7 and 5.0.0.",
    ..Tool::reference(GAMES, &Logic { read: |link| link.game().nethack(), answer })
};

struct Changes {
    topics: &'static [ChangedTopic],
}

struct ChangedTopic {
    title: &'static str,
    rules: &'static [ChangedRule],
}

struct ChangedRule {
    name: &'static str,
    /// The rule in 3.4.3.
    first: Template,
    changes: &'static [Change],
    source: &'static str,
    /// A page that shows it, within a game.
    link: &'static str,
    /// That page has a meaning in the version before, and odds that differ there.
    compare: bool,
}

struct Change {
    since: Version,
    text: Template,
}

fn answer(&version: &Version, _: &mut Work) -> Result<Answer, Error> {
    let mut answer = Answer::default();
    let mut count = 0;
    for topic in CHANGES.topics {
        let mut table = Table::new(["Rule", "Before", "After"]);
        for rule in topic.rules {
            rule.add_to(&mut table, version);
        }
        count += table.rows.len();
        if !table.rows.is_empty() {
            answer.section(topic.title).table(table);
        }
    }
    let [first, second, third] = [Version::V343, Version::V367, Version::V500]
        .map(|version| markup::link(version, &page(version, "changes/")));
    answer.say(match version {
        Version::V343 => {
            format!("{count} rules for wands and spells changed after 3.4.3, in {second} or {third}.")
        }
        Version::V367 => format!(
            "3.6.7 changed {count} rules for wands and spells since {first}. More changed in {third}."
        ),
        Version::V500 => format!(
            "5.0.0, known as 3.7 in development, changed {count} rules for wands and spells since {second}."
        ),
    });
    Ok(answer)
}

fn page(version: Version, link: &str) -> Target {
    Target::absolute(format!("{}/{link}", Game::from(version).slug()))
}

fn previous(version: Version) -> Option<Version> {
    Version::VARIANTS.iter().copied().rfind(|&other| other < version)
}

impl ChangedRule {
    /// `3.6.7: halves it.`
    fn in_version(&self, version: Version) -> String {
        let text = self
            .changes
            .iter()
            .rfind(|change| change.since <= version)
            .map_or(&self.first, |change| &change.text);
        format!("{version}: {}.", text.fill(&Situation::general(version)))
    }

    /// Adds it if this version changed it or, for the first version, if a later one did.
    fn add_to(&self, table: &mut Table, version: Version) {
        let before = previous(version);
        let shown = self.changes.iter().filter(|change| before.is_none() || change.since == version);
        let after = shown
            .map(|change| format!("{} {}", self.in_version(change.since), self.evidence(change.since)))
            .collect_vec();
        if !after.is_empty() {
            let after = format!("{} ({})", after.join(". "), self.source);
            table.row([self.name.into(), self.in_version(before.unwrap_or(version)).into(), after.into()]);
        }
    }

    /// Where a change shows: beside the version before, or on this version's page alone.
    fn evidence(&self, version: Version) -> String {
        let here = page(version, self.link);
        match previous(version).filter(|_| self.compare) {
            Some(before) => markup::link(
                "Compare",
                &here.set_text(COMPARE.name, &format!("{}/{}", Game::from(before).slug(), self.link)),
            ),
            None => markup::link("See it", &here),
        }
    }
}
