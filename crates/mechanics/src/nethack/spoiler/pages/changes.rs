//! Where the versions differ from each other.

use crate::Game;
use crate::answer::{Answer, Cell, Error, Table, Work, markup};
use crate::link::{COMPARE, Logic, Tool};
use crate::nethack::params::GAMES;
use crate::nethack::spoiler::amount::Amount;
use crate::nethack::spoiler::probability::Probability;
use crate::nethack::spoiler::situation::Situation;
use crate::nethack::spoiler::text::{Piece, Statistic, Style, Template, Word};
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
    let mut sources = Vec::new();
    for topic in CHANGES.topics {
        let rules = topic.rules.iter().filter(|rule| rule.shown(version).next().is_some()).collect_vec();
        if !rules.is_empty() {
            let mut table = Table::new(["Rule", "Before", "After"]);
            rules.iter().for_each(|rule| table.row(rule.row(version)));
            answer.section(topic.title).table(table);
        }
        sources.extend(rules.iter().map(|rule| format!("{}: {}", rule.name, rule.source)));
    }
    let count = sources.len();
    answer.sources_fold().list(sources);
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
    /// The change that this version made or, for the first version, those that later ones did.
    fn shown(&self, version: Version) -> impl Iterator<Item = &Change> {
        self.changes.iter().filter(move |change| previous(version).is_none() || change.since == version)
    }

    /// `3.6.7: halves it.` The reader's own version stands out.
    fn sentence(&self, version: Version, own: Version) -> String {
        let change = self.changes.iter().rfind(|change| change.since <= version);
        let text =
            change.map_or(&self.first, |change| &change.text).fill(&Situation::general(version), Style::Full);
        let name = if version == own { markup::strong(version) } else { version.to_string() };
        format!("{name}: {text}.")
    }

    fn row(&self, version: Version) -> [Cell; 3] {
        let before = self.sentence(previous(version).unwrap_or(version), version);
        let after = |change: &Change| {
            format!("{} {}.", self.sentence(change.since, version), self.evidence(change.since))
        };
        [self.name.into(), before.into(), self.shown(version).map(after).join(" ").into()]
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
