//! Going from one page to another.

use crate::Game;
use crate::link::{Link, SEED, pairs};
use crate::param::{Change, Fault, Fix, Target};

impl Link {
    /// The address that a target in this link's answer leads to, relative to the site's root.
    pub fn follow(&self, target: &Target) -> String {
        let (target, anchor) =
            target.as_str().split_at(target.as_str().find('#').unwrap_or(target.as_str().len()));
        if let Some(address) = target.strip_prefix('/') {
            return format!("{address}{anchor}");
        }
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let mut link = self.clone();
        // A roll belongs to the question that it was made for.
        link.remove(SEED.name);
        let mut changes = Vec::new();
        if !path.is_empty() {
            let address = format!("{}/{path}", self.game.slug());
            // Not every page is a tool.
            let Ok(page) = Self::parse(&address) else {
                return format!("{}/{target}{anchor}", self.game.slug());
            };
            link = self.pass_to(page.tool);
            changes = page.inputs;
        }
        changes.extend(pairs(query));
        // The first pass clears what described the old subject; the second restores what it cleared
        // of the target's own.
        changes.iter().for_each(|(name, value)| link.replace(name, value));
        changes.iter().for_each(|(name, value)| link.set(name, value));
        format!("{}{anchor}", link.canonical())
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
