//! The page's side. It is written over `web_sys::Worker` because gloo-worker cannot terminate a
//! busy worker, which is the only way to cancel a long job.

use super::job::{Envelope, Job, Reply};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

/// How long an unwanted job may go on before its worker is replaced. Most end well within this,
/// and a warm worker is quicker than a new one.
const PATIENCE_MS: u32 = 60;
/// A browser can kill a worker without a word. No job takes this long.
const DEADLINE_MS: u32 = 60_000;

#[wasm_bindgen]
extern "C" {
    /// The address of the loader, `assets/boot.js`.
    #[wasm_bindgen(thread_local_v2, js_namespace = globalThis, js_name = zapwiseScript)]
    static LOADER: String;
}

/// One worker, started on first use, which does one job at a time and cares only for the newest.
#[derive(Default)]
pub struct WorkerClient(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    thread: Option<Thread>,
    running: Option<Running>,
    next: Option<(Job, Callback<Reply>)>,
}

struct Running {
    /// `None` once the job is cancelled.
    on_reply: Option<Callback<Reply>>,
    _deadline: Timeout,
}

struct Thread {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl WorkerClient {
    /// Does a job in place of any other.
    pub fn run(&self, job: Job, on_reply: Callback<Reply>) {
        self.cancel();
        self.0.borrow_mut().next = Some((job, on_reply));
        start_next(&self.0);
    }

    /// Drops all jobs: none of their replies will be delivered.
    pub fn cancel(&self) {
        let mut state = self.0.borrow_mut();
        state.next = None;
        if state.running.as_ref().is_some_and(|running| running.on_reply.is_some()) {
            state.running = Some(Running { on_reply: None, _deadline: give_up_after(PATIENCE_MS, &self.0) });
        }
    }
}

fn give_up_after(milliseconds: u32, shared: &Rc<RefCell<State>>) -> Timeout {
    let shared = Rc::downgrade(shared);
    Timeout::new(milliseconds, move || finish(&shared, None))
}

fn start_next(shared: &Rc<RefCell<State>>) {
    let state = &mut *shared.borrow_mut();
    let Some((job, on_reply)) = state.next.take_if(|_| state.running.is_none()) else { return };
    if state.thread.is_none() {
        state.thread = spawn(shared).ok();
    }
    let bytes = postcard::to_stdvec(&job).expect("a job is plain data");
    let post = |thread: &Thread| thread.worker.post_message(&Uint8Array::from(&bytes[..])).is_ok();
    let deadline = if state.thread.as_ref().is_some_and(post) { DEADLINE_MS } else { 0 };
    state.running = Some(Running { on_reply: Some(on_reply), _deadline: give_up_after(deadline, shared) });
}

/// Starts a worker on this page's compiled module, which is its first message.
fn spawn(shared: &Rc<RefCell<State>>) -> Result<Thread, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = LOADER.with(|loader| Worker::new_with_options(loader, &options))?;
    worker.post_message(&wasm_bindgen::module())?;
    let listen = |name: &'static str| {
        let shared = Rc::downgrade(shared);
        EventListener::new(&worker, name, move |event| finish(&shared, envelope(event)))
    };
    Ok(Thread { _listeners: [listen("message"), listen("error")], worker })
}

fn envelope(event: &Event) -> Option<Envelope> {
    postcard::from_bytes(&Uint8Array::new(&event.dyn_ref::<MessageEvent>()?.data()).to_vec()).ok()
}

/// Ends the running job with its worker's reply or, without one, as a failure.
fn finish(shared: &Weak<RefCell<State>>, envelope: Option<Envelope>) {
    let Some(shared) = shared.upgrade() else { return };
    let running = shared.borrow_mut().running.take();
    if envelope.as_ref().is_none_or(|envelope| envelope.retire) {
        shared.borrow_mut().thread = None;
    }
    start_next(&shared);
    if let Some(on_reply) = running.and_then(|running| running.on_reply) {
        on_reply.emit(envelope.map_or_else(Reply::failure, |envelope| envelope.reply));
    }
}
