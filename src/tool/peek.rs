//! Keeps the verdict in sight on a phone, while its own place is below the screen or the keyboard.

use super::markup;
use super::page::Page;
use crate::browser;
use crate::element::{El, el, text};
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, HtmlElement};
use zapwise_mechanics::fill;
use zapwise_mechanics::link::Layout;

/// The width up to which the answer stands below the form, as in `style/form.css`.
const PHONE: &str = "(max-width: 760px)";

pub fn draw(page: &Page) -> Option<El> {
    if page.link.tool.layout == Layout::Reference {
        return None;
    }
    let copy = match page.faults.first() {
        Some(fault) => text("p.bad", &fault.to_string()),
        None => el("p").child(markup::quoted(&page.link, &page.answer.as_ref()?.verdict)),
    };
    let stale = page.overdue && page.faults.is_empty();
    let peek =
        el(if stale { "div.peek stale" } else { "div.peek" }).attr("id", "peek").state("aria-hidden", true);
    let show_answer =
        page.does(|page, _| page.errand = Some(("answer".into(), |answer| answer.scroll_into_view())));
    Some(peek.on("click", show_answer).child(copy.attr("inert", "")))
}

/// Shows or hides the copy, and lifts it above the keyboard.
pub fn place() {
    let window = browser::window();
    // Asking for any size here would lay the page out early.
    if !window.match_media(PHONE).ok().flatten().is_some_and(|query| query.matches()) {
        return;
    }
    let (Some(peek), Some(verdict), Some(seen)) =
        (browser::element("peek"), browser::element("verdict"), window.visual_viewport())
    else {
        return;
    };

    let (foot, verdict) = (seen.offset_top() + seen.height(), verdict.get_bounding_client_rect());
    let below = verdict.bottom() > foot && verdict.top() > foot - seen.height() / 3.0;
    let _ = peek.toggle_attribute_with_force("data-shown", below);
    // The policy against `style` attributes allows this way of setting one.
    let _ = peek.unchecked_into::<HtmlElement>().style().set_property("top", &fill!("{}px", foot as i32 + 1));
}

/// Follows scrolling and the keyboard until it is dropped.
pub struct Watch {
    _listeners: Vec<EventListener>,
}

impl Watch {
    pub fn start() -> Self {
        let window = browser::window();
        let mut listeners = Vec::new();
        let mut listen = |target: &EventTarget, event: &'static str| {
            listeners.push(EventListener::new(target, event, |_| place()));
        };
        listen(&window, "scroll");
        if let Some(seen) = window.visual_viewport() {
            listen(&seen, "scroll");
            listen(&seen, "resize");
        }
        Self { _listeners: listeners }
    }
}
