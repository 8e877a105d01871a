use super::{Run, use_steady};
use crate::browser;
use crate::state::paste::{Action, Context, Effect, Paste, Status};
use crate::state::visit::Visit;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use zapwise_mechanics::character::Saved;

/// How any component pastes.
#[derive(Clone, Default, PartialEq)]
pub struct Paster {
    pub act: Callback<Action>,
    /// The run before the paste that is on show.
    pub before: Option<Rc<Saved>>,
}

impl Paster {
    /// For a Paste button: reads the clipboard, or else asks for the text.
    pub fn on_click(&self) -> Callback<MouseEvent> {
        let act = self.act.clone();
        Callback::from(move |_| {
            // Safari allows it only within the click itself.
            let reading = browser::read_clipboard();
            let act = act.clone();
            spawn_local(async move {
                let text = reading.await.filter(|text| !text.trim().is_empty());
                act.emit(text.map_or(Action::AskForText, |text| Action::Take(text.into())));
            });
        })
    }
}

#[hook]
pub fn use_paster() -> Paster {
    use_context().unwrap_or_default()
}

/// Takes Ctrl+V on any page, for the app to provide. `on_search` gets the text that is no game's.
#[hook]
pub fn use_paste(
    run: &Run,
    visit: &UseReducerHandle<Visit>,
    on_search: Callback<Rc<str>>,
) -> (Paste, Paster) {
    let paste = use_mut_ref(Paste::default);
    let redraw = use_force_update();
    let act = use_steady({
        let (paste, run, visit) = (paste.clone(), run.clone(), visit.clone());
        Callback::from(move |action| {
            let stored = run.stored();
            let game = visit.route.game().unwrap_or_else(|| stored.game());
            let effects = paste.borrow_mut().reduce(action, &Context { run: &stored, visit: &visit, game });
            for effect in effects {
                match effect {
                    Effect::Store(edit) => run.change(edit),
                    Effect::Go(step) => visit.dispatch(step),
                    Effect::Search(text) => on_search.emit(text),
                }
            }
            redraw.force_update();
        })
    });
    use_effect_with(act.clone(), |act| {
        let act = act.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "paste", options, move |event| {
            if let Some(text) = browser::unclaimed_paste(event) {
                act.emit(Action::Take(text.into()));
            }
        });
        move || drop(listener)
    });
    let paste = paste.borrow().clone();
    let before =
        if let Status::Taken(taken) = &paste.status { Some(Rc::new(taken.before.clone())) } else { None };
    (paste, Paster { act, before })
}
