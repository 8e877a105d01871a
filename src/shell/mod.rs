//! The frame around every page, and the choice of page for an address.

use crate::browser;
use wasm_bindgen::JsValue;
use yew::prelude::*;

/// The whole site.
#[component]
pub fn App() -> Html {
    let link = use_state(browser::current_link);
    // A form edits the link in place, without a new history entry.
    let _replace_link = {
        let link = link.clone();
        Callback::from(move |next: String| {
            if let Ok(history) = browser::window().history() {
                let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&next));
            }
            link.set(next);
        })
    };
    html! {
        <main id="main"><h1>{ "Zapwise" }</h1><p>{ link.as_str() }</p></main>
    }
}
