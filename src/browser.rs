//! The site's calls on the browser. None is for use while drawing.
//!
//! Those that cannot fail as they are used here are declared directly, which takes less code than
//! the same calls through `web_sys`.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MediaQueryList, Worker, WorkerOptions, WorkerType};

/// Running in a browser, rather than being prerendered.
pub const LIVE: bool = cfg!(target_arch = "wasm32");

#[wasm_bindgen]
extern "C" {
    /// The address of `assets/boot.js`.
    #[wasm_bindgen(thread_local_v2, js_namespace = globalThis, js_name = zapwiseScript)]
    static SCRIPT: String;

    /// The element with this `id`.
    #[wasm_bindgen(js_namespace = document, js_name = getElementById)]
    pub fn element(id: &str) -> Option<Element>;

    /// The first element that matches a selector.
    #[wasm_bindgen(js_namespace = document, js_name = querySelector)]
    pub fn find(selector: &str) -> Option<Element>;

    #[wasm_bindgen(js_namespace = location, js_name = toString)]
    fn address() -> String;

    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQueryList;

    /// Listens on the window, or in a worker on its scope.
    #[wasm_bindgen(js_name = addEventListener)]
    pub fn listen(event: &str, call: &Function);

    #[wasm_bindgen(js_name = setTimeout)]
    pub fn set_timeout(call: &Function, milliseconds: i32) -> i32;

    #[wasm_bindgen(js_name = clearTimeout)]
    pub fn clear_timeout(id: i32);

    #[wasm_bindgen(js_name = scrollTo)]
    pub fn scroll_to(x: i32, y: i32);
}

pub fn document() -> web_sys::Document {
    web_sys::window().and_then(|window| window.document()).unwrap_throw()
}

/// The address of the site's root.
pub fn root() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// The address, relative to the site's root and without its fragment.
pub fn current_link() -> String {
    address().strip_prefix(&root()).and_then(|link| link.split('#').next()).unwrap_or_default().into()
}

/// Whether a media query holds.
pub fn matches(query: &str) -> bool {
    match_media(query).matches()
}

pub fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// Scrolls as little as will show an element.
pub fn bring_into_view(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// A function for the browser to call, freed once the browser lets go of it.
pub fn function(call: Box<dyn Fn(Event)>) -> Function {
    Closure::wrap(call).into_js_value().unchecked_into()
}

/// Starts a worker on this page's compiled module. It runs `main`, without a
/// window, before it is handed any message posted to it.
pub fn spawn_worker() -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = SCRIPT.with(|script| Worker::new_with_options(script, &options)).ok()?;
    worker.post_message(&wasm_bindgen::module()).ok()?;
    Some(worker)
}
