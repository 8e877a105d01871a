//! Keeps the verdict in sight on a phone, while its own place is below the screen or the keyboard.

use super::Page;
use super::markup;
use crate::browser;
use crate::ui::{self, El, el, text};

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, VisualViewport};
use zapwise_mechanics::fill;
use zapwise_mechanics::link::Layout;

/// The width up to which the answer stands below the form, as in `style/form.css`.
const PHONE: &str = "(max-width: 760px)";

pub fn draw(page: &Page) -> Option<El> {
    if page.link.tool.layout == Layout::Reference {
        return None;
    }
    let copy = match page.faults.first() {
        Some(fault) => text("p.bad", fault.to_string()),
        None => markup::quoted("p", &page.link, &page.shown()?.verdict),
    };
    let stale = page.overdue && page.faults.is_empty();
    let peek = el(if stale { "div.peek stale" } else { "div.peek" }).with("[id=peek][aria-hidden=true]");
    Some(
        peek.on("click", |_, _| ui::once_drawn("answer", Element::scroll_into_view))
            .child(copy.with("[inert]")),
    )
}

fn viewport() -> Option<VisualViewport> {
    web_sys::window()?.visual_viewport()
}

/// Shows or hides the copy, and lifts it above the keyboard.
pub fn place() {
    // Asking for any size here would lay the page out early.
    if !browser::matches(PHONE) {
        return;
    }
    let (Some(peek), Some(verdict), Some(seen)) =
        (browser::element("peek"), browser::element("verdict"), viewport())
    else {
        return;
    };

    let (foot, verdict) = (seen.offset_top() + seen.height(), verdict.get_bounding_client_rect());
    let below = verdict.bottom() > foot && verdict.top() > foot - seen.height() / 3.0;
    let _ = peek.toggle_attribute_with_force("data-shown", below);
    // The policy against `style` attributes allows this way of setting one.
    let _ = peek.unchecked_into::<HtmlElement>().style().set_property("top", &fill!("{}px", foot as i32 + 1));
}

/// Follows scrolling and the keyboard, for as long as the site is open.
pub fn follow_scrolling() {
    let place = browser::function(Box::new(|_| place()));
    browser::listen("scroll", &place);
    if let Some(seen) = viewport() {
        seen.set_onscroll(Some(&place));
        seen.set_onresize(Some(&place));
    }
}
