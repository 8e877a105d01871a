//! Small calls on the browser, for effects and callbacks.

use crate::state::history::Write;
use crate::state::run::{Refused, Storage};
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Clipboard, ClipboardEvent, Element, Event, HtmlElement, HtmlInputElement, HtmlSelectElement, MouseEvent,
    ScrollIntoViewOptions, ScrollLogicalPosition, Url,
};
use yew::{SubmitEvent, TargetCast};

/// False while a page is prerendered. Controls that need the app are disabled until it runs.
pub const LIVE: bool = cfg!(target_arch = "wasm32");

/// How long a download has to start.
const DOWNLOAD_MS: u32 = 60_000;

/// What the address bar holds, relative to the site's root.
pub fn address() -> String {
    let url = url();
    url.strip_prefix(&root()).unwrap_or_default().into()
}

pub fn url() -> String {
    window().location().href().unwrap_or_default()
}

/// The document's `<base>`.
pub fn root() -> String {
    document().base_uri().ok().flatten().unwrap_or_default()
}

/// Tells the styles that the app has been drawn, and takes input.
pub fn mark_ready() {
    gloo::utils::document_element().set_attribute("data-ready", "").ok();
}

/// Makes a call in a task of its own, unless the result is dropped first. A new address or title sets
/// the browser's own process to work, which on two cores holds up the drawing of an answer.
pub fn after_drawing(call: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(0, call)
}

/// Returns whether the browser made the change. WebKit refuses with an error, Chromium in silence.
/// gloo-history would throw.
pub fn write_history(write: &Write) -> bool {
    let Ok(wanted) = Url::new_with_base(&format!("./{}", write.address), &root()).map(|url| url.href())
    else {
        return true;
    };
    if wanted == url() {
        return true;
    }
    let before = url();
    let written = match write.adds {
        true => history().push_state_with_url(&JsValue::NULL, "", Some(&wanted)),
        false => history().replace_state_with_url(&history().state().unwrap_or_default(), "", Some(&wanted)),
    };
    written.is_ok() && url() != before
}

pub fn focus(element: &Element) {
    if let Some(element) = element.dyn_ref::<HtmlElement>() {
        element.focus().ok();
    }
}

/// Whether the focus is within an element.
pub fn has_focus(element: &Element) -> bool {
    element.matches(":focus-within") == Ok(true)
}

pub fn focus_id(id: &str) {
    document().get_element_by_id(id).inspect(focus);
}

/// Opens the fold that an element is in, if any.
pub fn unfold(element: &Element) {
    if let Ok(Some(fold)) = element.closest("details") {
        fold.set_attribute("open", "").ok();
    }
}

/// Moves to an element as a link to it would.
pub fn jump_to(id: &str) {
    let Some(element) = document().get_element_by_id(id) else { return };
    unfold(&element);
    if !element.matches("a, button, input, select, textarea, [tabindex]").unwrap_or(true) {
        element.set_attribute("tabindex", "-1").ok();
    }
    focus(&element);
    element.scroll_into_view();
}

/// Scrolls as little as will show an element.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Whether a click is one that the browser should handle, as for a new tab.
pub fn is_modified(event: &MouseEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()
}

/// The controls that text is typed into.
const TEXT_BOXES: &str = "input:not([type=checkbox], [type=radio], [type=file]), textarea";

/// What the box that an event comes from holds.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// The value that was picked in the menu that an event comes from.
pub fn picked(event: &Event) -> String {
    event.target_unchecked_into::<HtmlSelectElement>().value()
}

/// Whether an event is a text box's.
pub fn is_in_text_box(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(TEXT_BOXES) == Ok(true))
}

/// Takes a paste, unless it is one line for a text box. A box would run several lines together.
pub fn unclaimed_paste(event: &Event) -> Option<String> {
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()?;
    let is_unclaimed = text.trim().contains(['\n', '\r']) || !is_in_text_box(event);
    is_unclaimed.then(|| {
        event.prevent_default();
        text
    })
}

/// Starts to read the clipboard. It gives `None` if the browser does not allow that.
pub fn read_clipboard() -> impl Future<Output = Option<String>> {
    let reading = navigator_feature::<Clipboard>("clipboard").and_then(|clipboard| {
        // Firefox before 125 can write to it, but not read it.
        js_sys::Reflect::has(&clipboard, &"readText".into()).ok()?.then(|| clipboard.read_text())
    });
    async { JsFuture::from(reading?).await.ok()?.as_string() }
}

/// Puts text on the clipboard. Returns whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let Some(clipboard) = navigator_feature::<Clipboard>("clipboard") else { return false };
    JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Saves a JSON text as `<name>.json`.
pub fn download_json(name: &str, json: &str) -> Result<(), JsValue> {
    let url = ObjectUrl::from(Blob::new_with_options(json, Some("application/json")));
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &url)?;
    anchor.set_attribute("download", &format!("{name}.json"))?;
    anchor.click();
    // The file lasts as long as its address is held.
    Timeout::new(DOWNLOAD_MS, move || drop(url)).forget();
    Ok(())
}

/// `localStorage`, which is empty while prerendering. gloo-storage would throw where it is blocked.
#[derive(Clone, Copy, PartialEq)]
pub struct LocalStorage;

impl LocalStorage {
    fn open(self) -> Result<web_sys::Storage, Refused> {
        window().local_storage().ok().flatten().ok_or(Refused)
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        if LIVE { self.open()?.get_item(key).map_err(|_| Refused) } else { Ok(None) }
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        self.open()?.set_item(key, text).map_err(|_| Refused)
    }
}

/// A property of `navigator` that old browsers and plain HTTP lack.
pub fn navigator_feature<T: JsCast>(name: &str) -> Option<T> {
    let feature = js_sys::Reflect::get(&window().navigator(), &name.into()).ok()?;
    feature.is_object().then(|| feature.unchecked_into())
}

/// For a form that has nothing to send: Enter in it must not load a page.
pub fn ignore_submit(event: SubmitEvent) {
    event.prevent_default();
}
