//! The frame around every page, and the choice of page for an address.

use crate::hooks::Site;
use crate::pages::tool::ToolPage;
use crate::state::route::{Route, path_of};
use gloo::utils::{document, history, window};
use std::rc::Rc;
use wasm_bindgen::JsValue;
use yew::prelude::*;
use zapwise_mechanics::Link;

#[derive(PartialEq, Properties)]
pub struct AppProps {
    /// The address to open, relative to the site's root.
    pub address: String,
}

/// Replaces the prerendered page with the running app.
pub fn mount() {
    let root = document().get_element_by_id("app").expect("index.html has it");
    let base = document().base_uri().ok().flatten().unwrap_or_default();
    let url = window().location().href().unwrap_or_default();
    let address = url.strip_prefix(&base).unwrap_or_default().into();
    yew::Renderer::<App>::with_root_and_props(root, AppProps { address }).render();
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let route = use_state(|| match Route::parse(&props.address) {
        Route::Tool(link) if link.inputs.is_empty() => Route::Tool(link.with(link.tool.example).into()),
        route => route,
    });
    let navigate = use_callback(route.setter(), |address: String, route| {
        history().push_state_with_url(&JsValue::NULL, "", Some(&format!("./{address}"))).ok();
        route.set(Route::parse(&address));
    });
    let on_edit = use_callback(route.setter(), |link: Link, route| {
        history().replace_state_with_url(&JsValue::NULL, "", Some(&link.to_string())).ok();
        route.set(Route::Tool(Rc::new(link)));
    });
    let on_title = use_callback((), |title: String, ()| document().set_title(&title));
    let site = Site { path: path_of(&props.address).to_owned().into(), navigate };
    html! {
        <ContextProvider<Site> context={site}>
            <main id="main" class="wrap">
                if let Route::Tool(link) = &*route {
                    <ToolPage link={link.clone()} {on_edit} {on_title} prepared={None} />
                }
            </main>
        </ContextProvider<Site>>
    }
}
