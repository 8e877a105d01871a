//! Carrying a change of the saved run over to a later run, or to an open page.

use super::{Saved, notebook, room};
use crate::link::{Form, Link, Presence};
use crate::nethack::caster::{SKILL, SKILLS};
use crate::nethack::params::TURN;
use crate::param::{AnyParam, items};
use itertools::Itertools;

impl Saved {
    /// This run with the change from `before` to `after` made to it. An input that is no longer as
    /// `before` had it has been edited since, and stays.
    #[must_use]
    pub fn changed(&self, before: &Self, after: &Self) -> Self {
        let merge = |part: fn(&Self) -> &str, link: fn(&Self) -> Option<Link>| {
            if part(self) == part(before) {
                return part(after).to_owned();
            }
            let links = [self, before, after].map(link);
            let [Some(now), Some(before), Some(after)] = links else { return part(self).into() };
            merged(now, &before, &after).canonical().query()
        };
        Self {
            game: self.game,
            character: merge(|saved| &saved.character, |saved| Some(saved.sheet())),
            notebook: merge(|saved| &saved.notebook, Self::notes),
            // A board and its monsters make sense only together.
            room: merge(|saved| &saved.room, |_| None),
        }
    }

    /// An open page's link, with whatever has changed in the run since it was `before`.
    pub fn update(&self, link: &Link, before: &Self) -> Link {
        let mut updated = self.in_place_of_example(link);
        if self.character != before.character {
            for (name, _) in before.taken_by(link.tool).inputs {
                updated.remove(&name);
            }
            if self.sheet().get(SKILLS.name) != before.sheet().get(SKILLS.name) {
                updated.remove(SKILL.name);
            }
            updated = self.impose(&updated);
        }
        if self.notebook != before.notebook && notebook::is_taken_by(link.tool) {
            updated = self.fill(&notebook::removed_from(&updated));
        }
        if self.room != before.room && !self.room.is_empty() && room::is_shown(link) {
            updated = room::replaced(&updated, &self.room);
        }
        updated.canonical()
    }

    /// The notebook after an action that leads from one link for advice to another. `None` unless it spends
    /// a charge, and the first link's wands are the notebook's.
    pub fn notebook_after(&self, from: &Link, to: &Link) -> Option<String> {
        let own = notebook::pin_prices(&self.notebook_link()?);
        let (before, after) = (notebook::listed_wands(from)?, notebook::listed_wands(to)?);
        let [owned, held, left] = [&own, &before, &after].map(notebook::wand_inputs);
        (held == owned && held != left).then(|| merged(own, &before, &after).canonical().query())
    }
}

fn merged(mut now: Link, before: &Link, after: &Link) -> Link {
    for name in before.inputs.iter().chain(&after.inputs).map(|(name, _)| name).unique() {
        if now.get(name) == before.get(name) {
            now.set(name, &after.get(name).unwrap_or_default());
        }
    }
    now
}

/// The inputs in which a link's character is not `mine`, which is what its tool [takes](Saved::taken_by)
/// of a run. A number that the run lacks is unknown, but a list that it lacks is empty.
pub fn differences(mine: &Link, form: &Form) -> Vec<&'static AnyParam> {
    let same = |one: &str, other: &str| items(one).sorted().eq(items(other).sorted());
    let differing = form.fields.iter().filter(|field| {
        let name = field.param.name;
        // The turn goes on in the course of a fight, and the character is the same.
        if !field.relevant || name == TURN.name || super::param(mine.game, name).is_none() {
            return false;
        }
        match (mine.get(name), form.valid.get(name), &field.presence) {
            // The answer names a faulty value.
            _ if form.faults.iter().any(|fault| fault.param == name) => false,
            (Some(own), Some(given), _) => !same(&own, &given),
            (Some(own), None, Presence::Default(default)) => !same(&own, default),
            (Some(_), None, _) => true,
            (None, given, _) => given.is_some() && field.param.syntax.has_items(),
        }
    });
    differing.map(|field| field.param).collect()
}
