use crate::components::icon::{Icon, IconKind};
use crate::hooks::SharedAnswer;
use itertools::Itertools;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::markup;

#[derive(PartialEq, Properties)]
pub struct CopyAnswerProps {
    pub answer: SharedAnswer,
    /// The canonical link; `None` while the answer is to an earlier question.
    pub address: Option<String>,
}

#[component]
pub fn CopyAnswer(props: &CopyAnswerProps) -> Html {
    // The address that was last tried, and whether it was copied.
    let tried = use_state(|| None::<(String, bool)>);
    let onclick = {
        let tried = tried.setter();
        let answer = props.answer.clone();
        let address = props.address.clone();
        move |_| {
            let Some(address) = address.clone() else { return };
            let root = gloo::utils::document().base_uri().ok().flatten().unwrap_or_default();
            let text = quotation(&answer, &format!("{root}{address}"));
            let tried = tried.clone();
            spawn_local(async move { tried.set(Some((address, copy(&text).await.is_ok()))) });
        }
    };
    let report = match tried.as_ref().filter(|(address, _)| Some(address) == props.address.as_ref()) {
        Some((_, true)) => "Copied",
        Some((_, false)) => "Not copied: use the address bar",
        None => "",
    };
    html! {
        <>
            <button class="button" type="button" {onclick}><Icon kind={IconKind::Copy} />{ "Copy answer" }</button>
            <small class="copied" role="status">{ report }</small>
        </>
    }
}

/// The verdict, the caution and the link.
fn quotation(answer: &Answer, url: &str) -> String {
    let caution = answer.headline.caution.as_ref().or(answer.hazards.first());
    let sentences = [Some(&answer.verdict), caution].into_iter().flatten().map(markup::plain).join(" ");
    format!("{sentences}\n{url}")
}

/// Puts text on the clipboard.
pub async fn copy(text: &str) -> Result<JsValue, JsValue> {
    let navigator = gloo::utils::window().navigator();
    // A page without HTTPS has no clipboard.
    if !Reflect::has(&navigator, &"clipboard".into())? {
        return Err(JsValue::UNDEFINED);
    }
    JsFuture::from(navigator.clipboard().write_text(text)).await
}
