//! Ties a [`Session`] to the page's link and to the saved run.

use super::session::{Edit, Session, Shown};
use crate::hooks::{Run, use_run};
use crate::state::run;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::link::{COMPARE, SEED};
use zapwise_mechanics::nethack::identify::Notebook;
use zapwise_mechanics::nethack::params::{CHARISMA, DUPE};

pub struct Editing {
    /// `None` while the link has a fault.
    pub shown: Option<Rc<Shown>>,
    pub session: Session,
    pub saved: Saved,
    pub edit: Callback<Edit>,
}

#[hook]
pub fn use_notebook(link: &Rc<Link>, on_edit: &Callback<Link>) -> Editing {
    let run = use_run();
    let saved = run.saved(link.game);
    let read = use_memo((link.clone(), saved.clone()), |(link, saved)| {
        let notebook = Notebook::from_link(link).ok()?;
        Some(Rc::new(Shown { notebook, is_own: saved.owns(&notes(link)) }))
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
            let after = Rc::new(session.borrow_mut().apply(&before, edit));
            latest.replace(Some(after.clone()));
            if after != before {
                let mut link = after.notebook.link();
                if after.is_own {
                    save(&run, &link, before.is_own);
                }
                link.inputs.extend(compared.clone().map(|other| (COMPARE.name.into(), other)));
                on_edit.emit(link);
            }
            redraw.force_update();
        })
    };
    let session = session.borrow().clone();
    Editing { shown, session, saved, edit }
}

/// A link without what is no part of a notebook.
fn notes(link: &Link) -> Link {
    let mut notes = link.clone();
    notes.remove(SEED.name);
    notes.remove(COMPARE.name);
    notes
}

fn save(run: &Run, link: &Link, was_own: bool) {
    let game = link.game;
    let set = if was_own { run::Edit::SetNotebook } else { run::Edit::ReplaceNotebook };
    run.change(set(game, link.query()));
    // The character's own values would override these when the notebook is next opened.
    let character = run.saved(game).sheet();
    for name in [CHARISMA.name, DUPE.name] {
        if character.get(name).is_some_and(|old| Some(old) != link.get(name)) {
            run.change(run::Edit::SetInput {
                game,
                name: name.into(),
                value: link.get(name).unwrap_or_default(),
            });
        }
    }
}

/// Keeps the player's own notebook on show when it is changed from elsewhere.
#[hook]
fn use_other_tabs(link: &Rc<Link>, saved: &Saved, on_edit: &Callback<Link>) {
    let earlier = use_mut_ref(|| saved.clone());
    let link = notes(link);
    let on_edit = on_edit.clone();
    use_effect_with(saved.clone(), move |saved| {
        if earlier.replace(saved.clone()).owns(&link)
            && !saved.owns(&link)
            && let Some(own) = saved.notebook_link()
        {
            on_edit.emit(own);
        }
    });
}
