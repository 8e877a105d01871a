//! Answers, rolls and simulations, computed off the main thread.
//!
//! A worker runs the page's own compiled module. Jobs and replies cross as postcard bytes.

mod lane;

pub use lane::Lane;

use crate::browser;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};
use yew::Callback;
use zapwise_mechanics::answer::Played;
use zapwise_mechanics::odds::Odds;
use zapwise_mechanics::{Answer, Effort, Fault, ask_with};

const MILLION: u32 = 1_000_000;

/// What to do with a link.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Task {
    Answer(Effort),
    /// Plays the outcome of a seed.
    Roll(u32),
    /// Plays a million outcomes from a seed.
    Simulate(u32),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Answer(Box<Answer>),
    Refusal(Fault),
    Rolled(Option<Played>),
    Simulated(Option<Odds>),
}

/// Does a task in a lane's worker, in place of whatever that lane was doing.
pub fn request(lane: Lane, task: Task, link: &str, deliver: Callback<Reply>) {
    let decode = move |bytes: Option<Vec<u8>>| {
        let reply = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
        deliver.emit(reply.unwrap_or_else(|| {
            let message = "this could not be worked out; change an input, or reload the page";
            Reply::Refusal(Fault::about("link", message.into()))
        }));
    };
    lane.run(postcard::to_allocvec(&(task, link)).unwrap_or_default(), decode.into());
}

/// Does a task on this thread.
pub fn perform(task: Task, link: &str) -> Reply {
    let effort = match task {
        Task::Answer(effort) => effort,
        _ => Effort::Quick,
    };
    match (ask_with(link, effort), task) {
        (Err(fault), _) => Reply::Refusal(fault),
        (Ok(answer), Task::Answer(_)) => Reply::Answer(Box::new(answer)),
        (Ok(answer), Task::Roll(seed)) => Reply::Rolled(answer.roll(seed.into())),
        (Ok(answer), Task::Simulate(seed)) => Reply::Simulated(answer.simulate(seed.into(), MILLION)),
    }
}

/// Makes this thread a worker.
pub fn serve() {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    scope().set_onmessage(Some(&browser::listener(Box::new(move |event| {
        let job = Uint8Array::new(&event.unchecked_into::<MessageEvent>().data()).to_vec();
        let reply =
            postcard::from_bytes(&job).and_then(|(task, link)| postcard::to_allocvec(&perform(task, link)));
        let _ = scope().post_message(&Uint8Array::from(&reply.unwrap_or_default()[..]));
    }))));
}
