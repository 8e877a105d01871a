//! One worker that does one job at a time, and cares only for the newest.

use crate::browser;
use js_sys::Uint8Array;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

/// How long an unwanted job may go on before its worker is replaced. Most end
/// well within this, and a warm worker is quicker than a new one.
const PATIENCE_MS: i32 = 60;

/// Takes a job's result, or `None` if its worker failed.
pub type Deliver = Callback<Option<Vec<u8>>>;

/// The workers. Each has its own jobs, so that a slow one never holds up an edit.
#[derive(Clone, Copy)]
pub enum Lane {
    /// First answers to the question being edited.
    Quick,
    /// Full answers and rolls.
    Slow,
    /// The answer pinned for comparison.
    Pinned,
}

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    busy: bool,
    /// Who wants the running job, if anyone still does.
    deliver: Option<Deliver>,
    next: Option<(Vec<u8>, Deliver)>,
    /// Counts jobs, so that a timer can tell whether its job is still running.
    started: u32,
}

thread_local! {
    static LANES: RefCell<[State; 3]> = RefCell::default();
}

impl Lane {
    /// Runs `job` in place of any other in this lane.
    pub fn run(self, job: Vec<u8>, deliver: Deliver) {
        self.cancel();
        self.with(&mut |state| state.next = Some((job.clone(), deliver.clone())));
        self.start_next();
    }

    /// Drops this lane's jobs: none of their results will be delivered.
    pub fn cancel(self) {
        self.with(&mut |state| {
            state.next = None;
            if state.deliver.take().is_some() {
                let job = state.started;
                browser::after(PATIENCE_MS, Box::new(move || self.abandon(job)));
            }
        });
    }

    fn with(self, change: &mut dyn FnMut(&mut State)) {
        LANES.with_borrow_mut(|lanes| change(&mut lanes[self as usize]));
    }

    fn start_next(self) {
        let mut failed = false;
        self.with(&mut |state| {
            if state.busy {
                return;
            }
            let Some((job, deliver)) = state.next.take() else {
                return;
            };
            state.busy = true;
            state.started += 1;
            state.deliver = Some(deliver);
            if state.worker.is_none() {
                state.worker = self.spawn();
            }
            let post = |worker: &Worker| worker.post_message(&Uint8Array::from(&job[..])).ok();
            failed = state.worker.as_ref().and_then(post).is_none();
        });
        if failed {
            self.finish(None);
        }
    }

    fn spawn(self) -> Option<Worker> {
        let worker = browser::spawn_worker().ok()?;
        // An error event has no data, and so reads as a failure.
        let listener = browser::listener(Box::new(move |event| {
            let data = event.unchecked_into::<MessageEvent>().data();
            self.finish(data.dyn_ref().map(Uint8Array::to_vec));
        }));
        worker.set_onmessage(Some(&listener));
        worker.set_onerror(Some(&listener));
        Some(worker)
    }

    fn abandon(self, job: u32) {
        let mut running = false;
        self.with(&mut |state| running = state.busy && state.started == job);
        if running {
            self.finish(None);
        }
    }

    /// Ends the running job. A worker that gave no result is not used again.
    fn finish(self, result: Option<Vec<u8>>) {
        let mut deliver = None;
        self.with(&mut |state| {
            state.busy = false;
            deliver = state.deliver.take();
            if let Some(worker) = state.worker.take_if(|_| result.is_none()) {
                worker.set_onmessage(None);
                worker.terminate();
            }
        });
        self.start_next();
        if let Some(deliver) = deliver {
            deliver.emit(result);
        }
    }
}
