//! Going from one page to another.

use crate::Game;
use crate::link::{Form, Link, SEED, Tool, pairs};
use crate::param::{Change, Fault, Fix, Target};
use std::convert::identity;

impl Form {
    /// [`Link::follow`] for a page that draws many links: the same question, but not always in its
    /// canonical form, which would take a reading of each.
    pub fn follow(&self, target: &Target) -> String {
        address(&self.valid, target, |tool| self.pass_to(tool), identity)
    }
}

/// Where a target leads from a link. `pass_to` carries its inputs to another tool.
fn address(
    from: &Link,
    target: &Target,
    pass_to: impl FnOnce(&'static Tool) -> Link,
    finish: impl FnOnce(Link) -> Link,
) -> String {
    let target = target.as_str();
    let (target, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
    if let Some(address) = target.strip_prefix('/') {
        return format!("{address}{anchor}");
    }
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let (mut link, mut changes) = match path {
        "" => (from.clone(), Vec::new()),
        path => match Link::parse(&format!("{}/{path}", from.game.slug())) {
            Ok(page) => (pass_to(page.tool), page.inputs),
            // Not every page is a tool.
            Err(_) => return format!("{}/{target}{anchor}", from.game.slug()),
        },
    };
    // A roll belongs to the question that it was made for.
    link.remove(SEED.name);
    changes.extend(pairs(query));
    // The first pass clears what described the old subject; the second restores what it cleared
    // of the target's own.
    changes.iter().for_each(|(name, value)| link.replace(name, value));
    changes.iter().for_each(|(name, value)| link.set(name, value));
    format!("{}{anchor}", finish(link))
}

impl Link {
    /// The address that a target in this link's answer leads to, relative to the site's root.
    pub fn follow(&self, target: &Target) -> String {
        address(self, target, |tool| self.pass_to(tool), Self::canonical)
    }

    /// The address that a fix for one of this link's faults leads to.
    pub fn fixed(&self, fault: &Fault, fix: &Fix) -> String {
        let with = |value: &str| {
            let mut link = self.clone();
            link.set(&fault.param, value);
            link.to_string()
        };
        match &fix.change {
            Change::Value(value) => with(value),
            Change::Remove => with(""),
            Change::Game(game) => Self { game: *game, ..self.clone() }.to_string(),
            Change::Go(target) => self.follow(target),
        }
    }

    /// The nearest page of another game or version, and what could not carry over.
    ///
    /// Another version gets the same question. Another game gets its tool of the same name, or its
    /// first, with no inputs.
    pub fn carry(&self, game: Game) -> (Self, Vec<String>) {
        let bare = || Self::new(game, game.tool(self.tool.slug, false).unwrap_or(game.tools()[0]));
        if !game.is_related(self.game) {
            return (bare(), Vec::new());
        }
        let (link, lost) = self.for_version(game);
        let subject_lost = link.tool.subject.is_some_and(|subject| link.get(subject.name).is_none());
        (if subject_lost { bare() } else { link }, lost)
    }
}
