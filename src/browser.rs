//! The few calls on the browser that several components share.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, Window, Worker, WorkerOptions, WorkerType};

#[wasm_bindgen]
extern "C" {
    /// The address of `assets/boot.js`.
    #[wasm_bindgen(thread_local_v2, js_namespace = globalThis, js_name = zapwiseScript)]
    static SCRIPT: String;
}

/// The page's window. Not for use while rendering, or in a worker.
pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

/// The page's document. Not for use while rendering, or in a worker.
pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The element with this `id`.
pub fn element(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

/// The address, relative to the site's root and without its fragment.
pub fn current_link() -> String {
    let base = document().base_uri().ok().flatten().unwrap_or_default();
    let address = window().location().href().unwrap_or_default();
    let link = address.strip_prefix(&base).unwrap_or_default();
    link.split('#').next().unwrap_or_default().to_owned()
}

/// Scrolls as little as will show an element.
pub fn bring_into_view(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// A function for the browser to call, freed once the browser lets go of it.
pub fn listener(call: Box<dyn Fn(Event)>) -> Function {
    Closure::wrap(call).into_js_value().unchecked_into()
}

/// Calls a function once, after a wait.
pub fn after(milliseconds: i32, call: Box<dyn Fn()>) {
    let call = listener(Box::new(move |_| call()));
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&call, milliseconds);
}

/// Starts a worker on this page's compiled module. It runs `main`, without a
/// window, before it is handed any message posted to it.
pub fn spawn_worker() -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = SCRIPT.with(|script| Worker::new_with_options(script, &options))?;
    worker.post_message(&wasm_bindgen::module())?;
    Ok(worker)
}
