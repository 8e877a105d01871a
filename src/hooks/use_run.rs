use crate::browser::{self, LocalStorage};
use crate::state::run::{Edit, Problem, RunStore, StoreAction, StoredRun};
use gloo::events::EventListener;
use gloo::utils::window;
use std::rc::Rc;
use web_sys::StorageManager;
use yew::prelude::*;
use zapwise_mechanics::Game;
use zapwise_mechanics::character::Saved;

/// The run that this browser remembers.
#[derive(Clone, PartialEq)]
pub struct Run(UseReducerHandle<RunStore<LocalStorage>>);

impl Run {
    pub fn saved(&self, game: Game) -> Saved {
        self.0.run.saved(game)
    }

    pub fn stored(&self) -> Rc<StoredRun> {
        self.0.run.clone()
    }

    /// Why it is not being saved.
    pub fn problem(&self) -> Option<Problem> {
        self.0.problem
    }

    pub fn change(&self, edit: Edit) {
        self.0.dispatch(StoreAction::Change(edit));
    }

    /// See [`StoreAction::SetAside`].
    pub fn set_aside(&self) {
        self.0.dispatch(StoreAction::SetAside { time: js_sys::Date::now() as u64 });
    }

    pub fn export(&self) -> String {
        self.0.export()
    }
}

/// The run. The component is drawn again whenever it changes, in this tab or another.
#[hook]
pub fn use_run() -> Run {
    use_context().expect("App provides the run")
}

/// Opens the run, for the app to provide.
#[hook]
pub fn use_stored_run() -> Run {
    let store = use_reducer_eq(|| RunStore::open(LocalStorage));
    let dispatcher = store.dispatcher();
    use_effect_with((), move |()| {
        let listener =
            EventListener::new(&window(), "storage", move |_| dispatcher.dispatch(StoreAction::Reread));
        move || drop(listener)
    });
    // Firefox puts this to the player, so it waits until there is something to lose.
    use_effect_with(store.has_saved && !store.run.is_blank(), |&worth_keeping| {
        if worth_keeping && let Some(storage) = browser::navigator_feature::<StorageManager>("storage") {
            storage.persist().ok();
        }
    });
    Run(store)
}
