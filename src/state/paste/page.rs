//! What a paste does to the open page, and the other pages that it offers.

use super::{Context, Taken};
use crate::state::run::StoredRun;
use crate::state::visit::{Move, Visit};
use zapwise_mechanics::character::{self, Saved};
use zapwise_mechanics::link::{Editor, Tool};
use zapwise_mechanics::nethack::identify::Notebook;
use zapwise_mechanics::{Game, Link};

/// A link before and after a paste. Its own values were never the run's, so the run cannot bring them back.
#[derive(Clone, Debug, PartialEq)]
pub struct PageChange {
    before: Link,
    after: Link,
}

impl PageChange {
    /// The link from before, if the page is still as the paste left it.
    pub fn undone(&self, visit: &Visit) -> Option<Link> {
        (Link::clone(visit.route.link()?).canonical() == self.after).then(|| self.before.clone())
    }
}

/// The step that brings the open page up to date with a `run` that has changed in one game.
pub fn follow(context: &Context<'_>, run: &StoredRun, game: Game) -> Option<Move> {
    let link = context.visit.route.link().filter(|link| link.game == game)?;
    let (before, after) = (context.run.saved(game), run.saved(game));
    Some(step(link, &before, updated(link, &before, &after)?))
}

/// The same for a text that has been read. `earlier` is what its last reading did, with other replies.
pub fn take(
    context: &Context<'_>,
    run: &StoredRun,
    taken: &Taken,
    earlier: Option<&PageChange>,
) -> (Option<Move>, Option<PageChange>) {
    let game = taken.before.game;
    let saved = run.saved(game);
    let Some(shown) = context.visit.route.link() else {
        return ((game != context.game).then(|| Move::Switch(game, run.clone().into())), None);
    };
    let (link, before) = match earlier.and_then(|earlier| earlier.undone(context.visit)) {
        Some(link) => (link, taken.before.clone()),
        None => (Link::clone(shown), context.run.saved(game)),
    };
    let fight = taken.pasted.fight.as_ref().and_then(|fight| saved.advice_link(fight));
    let fight = fight.filter(|fight| fight.tool == link.tool).map(|fight| armed_from(&link, fight));
    if link.game != game {
        let bare = Link::new(game, link.carry(game).0.tool);
        let there =
            if bare.tool.subject.is_some() { saved.impose(&link.carry(game).0) } else { saved.fill(&bare) };
        return (Some(Move::Open(fight.unwrap_or(there).to_string())), None);
    }
    let after = fight.or_else(|| updated(&link, &before, &saved)).unwrap_or_else(|| link.clone());
    if after == **shown {
        return (None, earlier.cloned());
    }
    (Some(step(&link, &before, after.clone())), Some(PageChange { before: link, after: after.canonical() }))
}

/// A fight with the open link's wands, if the player has none saved.
fn armed_from(link: &Link, fight: Link) -> Link {
    if character::wand_count(&fight) > 0 || link.is_example() {
        fight
    } else {
        character::with_wands_of(&fight, link)
    }
}

/// `None` if the change is nothing to the link.
fn updated(link: &Link, before: &Saved, after: &Saved) -> Option<Link> {
    let updated = match link.tool.editor {
        Editor::Notebook if before.owns(link) || wands_of(before) != wands_of(after) => {
            after.notebook_link()?
        }
        Editor::Notebook => return None,
        Editor::None | Editor::Board(_) if before == after => return None,
        Editor::None | Editor::Board(_) => after.update(link, before),
    };
    (updated != *link).then_some(updated)
}

/// A run's notebook, without what it only repeats of the character.
fn wands_of(saved: &Saved) -> Option<Notebook> {
    Some(Notebook { charisma: None, dupe: false, ..Notebook::from_link(&saved.notes()?).ok()? })
}

/// Someone else's notebook is left in the history, rather than written over.
fn step(link: &Link, before: &Saved, updated: Link) -> Move {
    if link.tool.editor == Editor::Notebook && !before.owns(link) {
        Move::Open(updated.to_string())
    } else {
        Move::Edit(updated)
    }
}

/// A page that shows what a paste brought.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: &'static str,
    pub link: Link,
}

impl Taken {
    /// The pages to go on to with the run as it is now, the likeliest first, but for the open one.
    pub fn offers(&self, saved: &Saved, open: Option<&Tool>) -> Vec<Offer> {
        let after = &self.pasted.saved;
        let has_room = after.room != self.before.room && !saved.room.is_empty();
        let advice = match &self.pasted.fight {
            Some(fight) => ("Open this fight", saved.advice_link(fight)),
            None => (
                "What do I do here?",
                saved.advice_link(&saved.room).filter(|link| has_room && link.question().is_ok()),
            ),
        };
        let room = ("Open the room", saved.room_link().filter(|_| has_room));
        let wands =
            ("See my wands", saved.notebook_link().filter(|_| wands_of(after) != wands_of(&self.before)));
        let offers =
            [advice, room, wands].into_iter().filter_map(|(label, link)| Some(Offer { label, link: link? }));
        offers.filter(|offer| Some(offer.link.tool) != open).collect()
    }
}
