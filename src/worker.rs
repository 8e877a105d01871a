//! Answers, rolls and simulations, computed off the main thread.
//!
//! A worker runs the page's own compiled module. Jobs and replies cross as [`Wire`] bytes; a
//! reply ends with one more byte, which is 1 if the worker should be retired.

use crate::browser;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};
use zapwise_mechanics::answer::Played;
use zapwise_mechanics::odds::Odds;
use zapwise_mechanics::wire::Wire;
use zapwise_mechanics::{Answer, Effort, Fault, ask_with, wire};

const MILLION: u32 = 1_000_000;

/// Wasm never gives memory back, so a worker that has grown past this many 64 KB pages is retired.
const MOST_PAGES: usize = 256;

/// What to do with a link.
#[derive(Clone, Copy)]
pub enum Task {
    Answer(Effort),
    /// Plays the outcome of a seed.
    Roll(u32),
    /// Plays a million outcomes from a seed.
    Simulate(u32),
}

pub enum Reply {
    Answer(Box<Answer>),
    Refusal(Fault),
    Rolled(Option<Played>),
    Simulated(Option<Odds>),
}

impl From<Result<Answer, Fault>> for Reply {
    fn from(result: Result<Answer, Fault>) -> Self {
        result.map_or_else(Self::Refusal, |answer| Self::Answer(Box::new(answer)))
    }
}

wire!(enum Task { 0: Answer(effort), 1: Roll(seed), 2: Simulate(seed) });
wire!(enum Reply { 0: Answer(answer), 1: Refusal(fault), 2: Rolled(played), 3: Simulated(odds) });

/// Does a task on this thread.
pub fn perform(task: Task, link: &str) -> Reply {
    let effort = match task {
        Task::Answer(effort) => effort,
        _ => Effort::Quick,
    };
    match (ask_with(link, effort), task) {
        (Ok(answer), Task::Roll(seed)) => Reply::Rolled(answer.roll(seed.into())),
        (Ok(answer), Task::Simulate(seed)) => Reply::Simulated(answer.simulate(seed.into(), MILLION)),
        (result, _) => result.into(),
    }
}

/// Makes this thread a worker.
pub fn serve() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    scope().set_onmessage(Some(&browser::function(Box::new(move |event| {
        let job = bytes_of(&event).unwrap_or_default();
        let (task, link): (Task, String) = Wire::take(&mut &job[..]);
        let mut reply = perform(task, &link).to_bytes();
        reply.push((pages() > MOST_PAGES).into());
        let _ = scope().post_message(&Uint8Array::from(&reply[..]));
    }))));
}

/// What a message holds. An error or a timer holds nothing.
pub(crate) fn bytes_of(message: &Event) -> Option<Vec<u8>> {
    message.dyn_ref::<MessageEvent>().map(|message| message.data().unchecked_ref::<Uint8Array>().to_vec())
}

fn pages() -> usize {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size(0);
    #[cfg(not(target_arch = "wasm32"))]
    0
}
