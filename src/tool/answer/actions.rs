//! The buttons under the verdict.

use crate::browser;
use crate::run::store;
use crate::tool::Page;
use crate::tool::roll;
use crate::ui::{Act, Action, El, button, el, text};
use js_sys::{Function, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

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
    el("div.actions")
        .maybe(answer.rolls.then(|| button("button.primary", "Roll", roll::roll)))
        .maybe(
            answer
                .rolls
                .then(|| button("button", simulate, roll::simulate).state("aria-disabled", unfinished)),
        )
        .child(button("button", "Compare", |page, _| page.set(COMPARE.name, &page.asked.clone())))
        .child(button("button", "Copy link", copy_link))
        .child(button("button", "JSON", |page, _| _ = download(page)).state("aria-disabled", unfinished))
        .child(text("small[role=status]", page.copied))
}

fn copy_link(page: &mut Page, _: &Act) {
    const REFUSED: &str = "Not copied: use the address bar";
    let report =
        Action::Page(|page, act| page.copied = if act.number == 1 { "Link copied" } else { REFUSED });
    match write_text(&(browser::root() + &page.address)) {
        Ok(copying) => copying.then(&report.function(1), &report.function(0)),
        Err(_) => page.copied = REFUSED,
    }
}

/// Saves the answer as the `answer` example prints it.
fn download(page: &Page) -> Option<()> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    let summary = Summary(Ok(page.whole()?)).serialize(&serializer).ok()?;
    // The answer was asked for without the seed and the comparison.
    Reflect::set(&summary, &"link".into(), &page.address.as_str().into()).ok()?;
    store::save_json(&spelling::slug(&page.link.path()), &summary);
    Some(())
}
