//! Answers, rolls and simulations, computed off the main thread.
//!
//! A worker runs the page's own compiled module. Jobs and replies cross as [`Wire`] bytes.

mod lane;

pub use lane::Lane;

use crate::browser;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};
use yew::Callback;
use zapwise_mechanics::answer::Played;
use zapwise_mechanics::odds::Odds;
use zapwise_mechanics::wire::Wire;
use zapwise_mechanics::{Answer, Effort, Fault, ask_with, wire};

const MILLION: u32 = 1_000_000;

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

wire!(enum Task { 0: Answer(effort), 1: Roll(seed), 2: Simulate(seed) });
wire!(enum Reply { 0: Answer(answer), 1: Refusal(fault), 2: Rolled(played), 3: Simulated(odds) });

/// Does a task in a lane's worker, in place of whatever that lane was doing.
pub fn request(lane: Lane, task: Task, link: &str, deliver: Callback<Reply>) {
    let decode = move |bytes: Option<Vec<u8>>| {
        let reply = bytes.map(|bytes| Reply::take(&mut &bytes[..]));
        deliver.emit(reply.unwrap_or_else(|| {
            let message = "this could not be worked out; change an input, or reload the page";
            Reply::Refusal(Fault::about("link", message.into()))
        }));
    };
    lane.run((task, link.to_owned()).to_bytes(), decode.into());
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
        let (task, link): (Task, String) = Wire::take(&mut &job[..]);
        let _ = scope().post_message(&Uint8Array::from(&perform(task, &link).to_bytes()[..]));
    }))));
}
