//! The page's workers. Each does one job at a time, and cares only for the newest.

use super::Page;
use crate::browser;
use crate::ui::{Act, Action, Timer};
use crate::worker::{self, Reply, Task};
use js_sys::Uint8Array;
use web_sys::Worker;
use zapwise_mechanics::Fault;
use zapwise_mechanics::wire::Wire;

/// How long an unwanted job may go on before its worker is replaced. Most end
/// well within this, and a warm worker is quicker than a new one.
const PATIENCE_MS: i32 = 60;

/// Each lane has its own worker, so that a slow job never holds up an edit.
#[derive(Clone, Copy)]
pub enum Lane {
    /// First answers that could not be had at once, and rolls.
    Quick,
    /// Full answers, and a million rolls.
    Slow,
    /// The answer pinned for comparison.
    Pinned,
}

type Deliver = fn(&mut Page, Reply);

#[derive(Default)]
struct State {
    worker: Option<Worker>,
    busy: bool,
    /// Who wants the running job, if anyone still does.
    deliver: Option<Deliver>,
    next: Option<(Vec<u8>, Deliver)>,
    /// Gives up on the running job.
    patience: Option<Timer>,
}

/// The workers outlive a page, to be warm for the next.
#[derive(Default)]
pub struct Lanes(Box<[State; 3]>);

impl Lanes {
    /// Does a task for a link, in place of any other in its lane.
    pub fn run(&mut self, lane: Lane, task: Task, link: &str, deliver: Deliver) {
        self.cancel(lane);
        let state = &mut self.0[lane as usize];
        state.next = Some(((task, link.to_owned()).to_bytes(), deliver));
        state.start_next(lane as i32);
    }

    /// Drops a lane's jobs: none of their results will be delivered.
    pub fn cancel(&mut self, lane: Lane) {
        let state = &mut self.0[lane as usize];
        state.next = None;
        if state.deliver.take().is_some() {
            state.patience = Some(Timer::start(PATIENCE_MS, FINISH, lane as i32));
        }
    }

    pub fn cancel_all(&mut self) {
        for lane in [Lane::Quick, Lane::Slow, Lane::Pinned] {
            self.cancel(lane);
        }
    }
}

const FINISH: Action = Action::Page(finish);

/// Ends the running job of the lane `act.number`, on its worker's reply or failure, or on a timer.
fn finish(page: &mut Page, act: &Act) {
    let (state, bytes) = (&mut page.lanes.0[act.number as usize], worker::bytes_of(&act.event));
    let deliver = state.deliver.take();
    (state.busy, state.patience) = (false, None);
    if bytes.as_ref().is_none_or(|bytes| bytes.last() != Some(&0)) {
        state.retire();
    }
    state.start_next(act.number);
    let Some(deliver) = deliver else { return page.nothing_changed() };
    let failure = || {
        let message = "this could not be worked out; change an input, or reload the page";
        Reply::Refusal(Fault::about("link", message.into()))
    };
    deliver(page, bytes.map_or_else(failure, |bytes| Reply::take(&mut &bytes[..])));
}

impl State {
    fn start_next(&mut self, lane: i32) {
        let Some((job, deliver)) = self.next.take_if(|_| !self.busy) else { return };
        (self.busy, self.deliver) = (true, Some(deliver));
        if self.worker.is_none() {
            self.worker = browser::spawn_worker().inspect(|worker| {
                let finish = FINISH.function(lane);
                worker.set_onmessage(Some(&finish));
                worker.set_onerror(Some(&finish));
            });
        }
        if self.worker.as_ref().is_none_or(|worker| worker.post_message(&Uint8Array::from(&job[..])).is_err())
        {
            self.patience = Some(Timer::start(0, FINISH, lane));
        }
    }

    fn retire(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.retire();
    }
}
