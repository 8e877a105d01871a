//! Ties a [`Session`] to the page's link and to the saved run.

use super::session::{Edit, Notice, Session, Shown};
use crate::hooks::{Run, use_run, use_steady};
use crate::state::run;
use crate::state::visit::Revision;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::link::COMPARE;
use zapwise_mechanics::nethack::identify::Notebook;
use zapwise_mechanics::nethack::params::{CHARISMA, DUPE};

pub struct Editing {
    /// `None` while the link has a fault.
    pub shown: Option<Rc<Shown>>,
    pub notice: Option<Notice>,
    pub folded: bool,
    pub can_undo: bool,
    pub has_edits: bool,
    pub edit: Callback<Edit>,
}

#[hook]
pub fn use_notebook(link: &Rc<Link>, on_revise: &Callback<Revision>) -> Editing {
    // The session has every edit so far, so its link replaces the page's.
    let on_edit = &on_revise.reform(|link: Link| -> Revision { Box::new(|_| Some(link)) });
    let run = use_run();
    let saved = run.saved(link.game);
    let read = use_memo((link.clone(), saved.clone()), |(link, saved)| {
        let notebook = Notebook::from_link(link).ok()?;
        let is_own = saved.owns(&notebook.link());
        Some(Rc::new(Shown { notebook, is_own }))
    });
    let shown = (*read).clone();
    let session = use_mut_ref(Session::default);
    if let Some(shown) = &shown {
        session.borrow_mut().follow(&shown.notebook);
    }
    use_other_tabs(link, &saved, on_edit);

    // Leaving a box and tapping a chip make two edits, with no drawing between them.
    let latest = use_mut_ref(|| None::<Rc<Shown>>);
    latest.replace(shown.clone());
    let redraw = use_force_update();
    let edit = {
        let session = session.clone();
        let compared = link.get(COMPARE.name);
        let on_edit = on_edit.clone();
        Callback::from(move |edit: Edit| {
            let Some(before) = latest.borrow().clone() else { return };
            // Leaving a control changes nothing that is drawn.
            let is_silent = edit == Edit::EndTyping;
            let after = Rc::new(session.borrow_mut().apply(&before, edit));
            latest.replace(Some(after.clone()));
            if after != before {
                let mut link = after.notebook.link();
                if after.is_own {
                    save(&run, &before, &link);
                }
                link.inputs.extend(compared.clone().map(|other| (COMPARE.name.into(), other)));
                on_edit.emit(link);
            }
            if !is_silent {
                redraw.force_update();
            }
        })
    };
    let edit = use_steady(edit);
    let session = session.borrow();
    let (notice, folded) = (session.notice.clone(), session.folded);
    Editing { shown, notice, folded, can_undo: session.can_undo(), has_edits: session.has_edits(), edit }
}

fn save(run: &Run, before: &Shown, link: &Link) {
    let game = link.game;
    let set = if before.is_own { run::Edit::SetNotebook } else { run::Edit::ReplaceNotebook };
    run.change(set(game, link.query()));
    for edit in character_edits(&run.saved(game), &before.notebook.link(), link) {
        run.change(edit);
    }
}

/// The character's own values would override the notebook's when it is next opened, so they follow it.
/// One that the notebook never showed stays.
fn character_edits(saved: &Saved, before: &Link, after: &Link) -> Vec<run::Edit> {
    let character = saved.sheet();
    let is_outdated = |name: &&str| {
        let shown = before.get(name).or(after.get(name)).is_some();
        shown && character.get(name).is_some_and(|own| Some(own) != after.get(name))
    };
    let set = |name: &str| run::Edit::SetInput {
        game: saved.game,
        name: name.into(),
        value: after.get(name).unwrap_or_default(),
    };
    [CHARISMA.name, DUPE.name].into_iter().filter(is_outdated).map(set).collect()
}

/// Keeps the player's own notebook on show when it is changed from elsewhere.
#[hook]
fn use_other_tabs(link: &Rc<Link>, saved: &Saved, on_edit: &Callback<Link>) {
    let earlier = use_mut_ref(|| saved.clone());
    let link = Link::clone(link).without_view();
    let on_edit = on_edit.clone();
    use_effect_with(saved.clone(), move |saved| {
        let earlier = earlier.replace(saved.clone());
        if !saved.owns(&link)
            && earlier.owns(&link)
            && let Some(own) = saved.notebook_link()
        {
            on_edit.emit(own);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use zapwise_mechanics::Game;

    const GAME: Game = Game::NetHack367;

    fn edits(before: &str, after: &str) -> Vec<run::Edit> {
        let link = |query: &str| Link::parse(&format!("nethack-3.6.7/identify/?{query}")).unwrap();
        character_edits(&Saved::new(GAME, "charisma=7", ""), &link(before), &link(after))
    }

    #[test]
    fn a_clue_in_a_notebook_without_charisma_leaves_the_characters() {
        assert_eq!(edits("", "oak=seen"), []);
    }

    #[test]
    fn the_character_follows_the_charisma_box() {
        let set =
            |value: &str| [run::Edit::SetInput { game: GAME, name: "charisma".into(), value: value.into() }];
        assert_eq!(edits("charisma=7", "charisma=12"), set("12"));
        assert_eq!(edits("charisma=7", ""), set(""));
    }
}
