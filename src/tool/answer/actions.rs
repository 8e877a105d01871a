//! The buttons under the verdict.

use crate::browser;
use crate::element::{El, button, el, text};
use crate::tool::page::{Act, Page};
use crate::tool::roll;
use js_sys::{Function, JSON, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::Summary;
use zapwise_mechanics::link::{COMPARE, spelling};

#[wasm_bindgen]
extern "C" {
    type Copying;

    /// Throws where there is no clipboard, as on a page without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Copying, JsValue>;

    #[wasm_bindgen(method)]
    fn then(copying: &Copying, done: &Function, failed: &Function);
}

pub fn draw(page: &Page, answer: &Answer) -> El {
    let unfinished = page.whole().is_none();
    let simulate = if page.playback.simulating { "Rolling a million…" } else { "Roll a million" };
    let status = match page.copied {
        Some(true) => "Link copied",
        Some(false) => "Not copied: use the address bar",
        None => "",
    };
    el("div.actions")
        .maybe(answer.rolls.then(|| button("button.primary", "Roll", page.does(|page, _| roll::roll(page)))))
        .maybe(answer.rolls.then(|| {
            button("button", simulate, page.does(|page, _| roll::simulate(page)))
                .state("aria-disabled", unfinished)
        }))
        .child(button("button", "Compare", page.does(|page, _| page.set(COMPARE.name, &page.asked.clone()))))
        .child(button("button", "Copy link", page.does(copy_link)))
        .child(
            button("button", "JSON", page.does(|page, _| download(page).unwrap_or_default()))
                .state("aria-disabled", unfinished),
        )
        .child(text("small", status).attr("role", "status"))
}

fn copy_link(page: &mut Page, _: &Act) {
    let root = browser::document().base_uri().ok().flatten().unwrap_or_default();
    let report = |copied| {
        let report = page.act("", copied, |page, act| page.copied = Some(act.number == 1));
        browser::listener(Box::new(move |event| report.emit(event)))
    };
    match write_text(&(root + &page.address)) {
        Ok(copying) => copying.then(&report(1), &report(0)),
        Err(_) => page.copied = Some(false),
    }
}

/// Saves the answer as the `answer` example prints it.
fn download(page: &Page) -> Option<()> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    let summary = Summary(Ok(page.whole()?)).serialize(&serializer).ok()?;
    // The answer was asked for without the seed and the comparison.
    Reflect::set(&summary, &"link".into(), &page.address.as_str().into()).ok()?;
    let json = JSON::stringify(&summary).ok()?.as_string()?;
    let anchor = browser::document().create_element("a").ok()?;
    anchor
        .set_attribute("href", &["data:application/json,", &zapwise_mechanics::Link::escape(&json)].concat())
        .ok()?;
    anchor.set_attribute("download", &(spelling::slug(&page.link.path()) + ".json")).ok()?;
    anchor.unchecked_into::<HtmlElement>().click();
    Some(())
}
