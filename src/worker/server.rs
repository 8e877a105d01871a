//! The worker's side.

use super::job::{Envelope, Job};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// The memory past which a worker is replaced, in pages of 64 KB: 16 MB.
const MAX_PAGES: usize = 256;

/// Makes this thread a worker.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let replies = scope.clone();
    let on_job = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        let job: Job =
            postcard::from_bytes(&Uint8Array::new(&message.data()).to_vec()).expect("the page sends jobs");
        let reply = job.perform();
        let bytes = postcard::to_stdvec(&Envelope { reply, retire: pages() > MAX_PAGES })
            .expect("a reply is plain data");
        replies.post_message(&Uint8Array::from(&bytes[..])).expect("bytes can be posted");
    });
    scope.set_onmessage(Some(on_job.into_js_value().unchecked_ref()));
}

fn pages() -> usize {
    #[cfg(target_arch = "wasm32")]
    return core::arch::wasm32::memory_size(0);
    #[cfg(not(target_arch = "wasm32"))]
    0
}
