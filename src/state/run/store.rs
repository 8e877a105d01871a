//! Keeping the run in storage that may be blocked, full, unreadable, or changed by another tab.
//!
//! Every edit is made to a fresh reading, so tabs never undo each other's work. An edit that cannot
//! be saved is kept in memory, and tried again with the next one.

use super::stored::{Edit, StoredRun};
use std::rc::Rc;
use yew::Reducible;

const KEY: &str = "zapwise.run";

/// Storage would not do what was asked.
#[derive(Debug)]
pub struct Refused;

/// Texts by key, as in `localStorage`.
pub trait Storage: Clone {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;

    fn set(&self, key: &str, text: &str) -> Result<(), Refused>;
}

/// Why the run is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(
        "This browser blocks storage, so your run is not saved. It lasts until you close or reload this tab."
    )]
    Blocked,
    #[error(
        "This browser's storage is full, so your latest changes are not saved. They last until you close or \
         reload this tab."
    )]
    Full,
    #[error(
        "Your saved run cannot be read, and has been left as it is. Changes are not saved until you set it aside."
    )]
    Unreadable,
}

#[derive(Clone, PartialEq)]
pub struct RunStore<S> {
    storage: S,
    /// What is stored, with the unsaved edits made.
    pub run: Rc<StoredRun>,
    pub problem: Option<Problem>,
    /// Whether this tab has saved anything.
    pub has_saved: bool,
    unsaved: Vec<Edit>,
}

pub enum StoreAction {
    Change(Edit),
    /// Takes up what another tab has stored.
    Reread,
    /// Copies an unreadable run to a key that ends in this time, so that saving can start again.
    SetAside {
        time: u64,
    },
}

impl<S: Storage> Reducible for RunStore<S> {
    type Action = StoreAction;

    fn reduce(self: Rc<Self>, action: StoreAction) -> Rc<Self> {
        let mut store = Rc::unwrap_or_clone(self);
        match action {
            StoreAction::Change(edit) => {
                store.unsaved.push(edit);
                store.save();
            }
            StoreAction::Reread => store.read(),
            StoreAction::SetAside { time } => {
                // With no room for the copy, the original stays.
                if store.set_aside(time).is_ok() {
                    store.save();
                }
            }
        }
        Rc::new(store)
    }
}

impl<S: Storage> RunStore<S> {
    pub fn open(storage: S) -> Self {
        let mut store =
            Self { storage, run: Rc::default(), problem: None, has_saved: false, unsaved: Vec::new() };
        store.read();
        store
    }

    /// The run as JSON, or whatever is stored in its place if that cannot be read.
    pub fn export(&self) -> String {
        let unreadable = self.storage.get(KEY).ok().flatten().filter(|text| StoredRun::parse(text).is_err());
        unreadable.unwrap_or_else(|| {
            serde_json::to_string_pretty(&self.run.for_export()).expect("its keys are texts")
        })
    }

    fn read(&mut self) {
        let stored = match self.storage.get(KEY) {
            Ok(Some(text)) => StoredRun::parse(&text).map_err(|_| Problem::Unreadable),
            Ok(None) => Ok(StoredRun::default()),
            Err(Refused) => Err(Problem::Blocked),
        };
        self.problem = stored.as_ref().err().copied().or((!self.unsaved.is_empty()).then_some(Problem::Full));
        let mut run = stored.unwrap_or_default();
        self.unsaved.iter().for_each(|edit| run.apply(edit));
        self.run = run.into();
    }

    fn save(&mut self) {
        self.read();
        // Storage that can be read counts as full for as long as an edit waits.
        if self.problem == Some(Problem::Full) && self.write(&self.run).is_ok() {
            self.unsaved.clear();
            self.problem = None;
            self.has_saved = true;
        }
    }

    fn write(&self, run: &StoredRun) -> Result<(), Refused> {
        self.storage.set(KEY, &serde_json::to_string(run).expect("its keys are texts"))
    }

    fn set_aside(&self, time: u64) -> Result<(), Refused> {
        let Some(text) = self.storage.get(KEY)?.filter(|text| StoredRun::parse(text).is_err()) else {
            return Ok(());
        };
        self.storage.set(&format!("{KEY}.unreadable.{time}"), &text)?;
        self.write(&StoredRun::default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeMap;
    use zapwise_mechanics::Game;

    const GAME: Game = Game::NetHack500;

    #[derive(Default)]
    struct Memory {
        texts: RefCell<BTreeMap<String, String>>,
        blocked: bool,
        full: Cell<bool>,
    }

    impl Storage for &Memory {
        fn get(&self, key: &str) -> Result<Option<String>, Refused> {
            if self.blocked { Err(Refused) } else { Ok(self.texts.borrow().get(key).cloned()) }
        }

        fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
            if self.blocked || self.full.get() {
                return Err(Refused);
            }
            self.texts.borrow_mut().insert(key.into(), text.into());
            Ok(())
        }
    }

    type Tab<'a> = Rc<RunStore<&'a Memory>>;

    fn tab(memory: &Memory) -> Tab<'_> {
        Rc::new(RunStore::open(memory))
    }

    fn set<'a>(tab: Tab<'a>, name: &str, value: &str) -> Tab<'a> {
        tab.reduce(StoreAction::Change(Edit::SetInput { game: GAME, name: name.into(), value: value.into() }))
    }

    fn character(tab: &Tab<'_>) -> String {
        tab.run.saved(GAME).character
    }

    #[test]
    fn two_tabs_keep_each_others_changes() {
        let memory = Memory::default();
        let (first, second) = (tab(&memory), tab(&memory));
        let first = set(first, "xl", "9");
        assert_eq!(character(&set(second, "depth", "12")), "xl=9&depth=12");
        assert_eq!(character(&first.reduce(StoreAction::Reread)), "xl=9&depth=12");
    }

    #[test]
    fn with_storage_blocked_the_run_lasts_for_the_tab() {
        let memory = Memory { blocked: true, ..Memory::default() };
        let store = set(set(tab(&memory), "xl", "9"), "depth", "12");
        assert_eq!((character(&store).as_str(), store.problem), ("xl=9&depth=12", Some(Problem::Blocked)));
        assert!(store.export().contains("xl=9&depth=12"));
    }

    #[test]
    fn with_storage_full_saving_resumes_when_there_is_room() {
        let memory = Memory::default();
        let store = set(tab(&memory), "xl", "9");
        memory.full.set(true);
        let store = set(store, "depth", "12");
        assert_eq!((character(&tab(&memory)).as_str(), store.problem), ("xl=9", Some(Problem::Full)));
        memory.full.set(false);
        assert_eq!(set(store, "hero-hp", "48").problem, None);
        assert_eq!(character(&tab(&memory)), "xl=9&depth=12&hero-hp=48");
    }

    #[test]
    fn an_unreadable_run_is_written_over_only_once_it_is_copied() {
        const NEWER: &str = r#"{"version":3,"runs":[]}"#;
        let memory = Memory::default();
        (&memory).set(KEY, NEWER).unwrap();
        memory.full.set(true);
        let store = set(tab(&memory), "xl", "9").reduce(StoreAction::SetAside { time: 7 });
        assert_eq!((store.export().as_str(), store.problem), (NEWER, Some(Problem::Unreadable)));
        memory.full.set(false);
        assert_eq!(store.reduce(StoreAction::SetAside { time: 7 }).problem, None);
        assert_eq!(memory.texts.borrow()["zapwise.run.unreadable.7"], NEWER);
        assert_eq!(character(&tab(&memory)), "xl=9");
    }
}
