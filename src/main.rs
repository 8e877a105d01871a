//! The entry point of the wasm module, for the page and for its workers.

fn main() {
    if web_sys::window().is_some() {
        zapwise::mount();
    } else {
        zapwise::worker::serve();
    }
}
