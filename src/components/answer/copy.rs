use super::decision::cautions;
use crate::browser::{self, LIVE};
use crate::components::icon::{Icon, IconKind};
use crate::hooks::{SharedAnswer, use_copy};
use itertools::Itertools;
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
    let url = props.address.as_ref().filter(|_| LIVE).map(|address| browser::root() + address);
    let (copied, onclick) = use_copy(url.map(|url| quotation(&props.answer, &url)));
    let report = match copied {
        Some(true) => "Copied",
        Some(false) => "Not copied: use the address bar",
        None => "",
    };
    html! {
        <>
            <button class="button" type="button" {onclick}><Icon kind={IconKind::Copy} />{ "Copy answer" }</button>
            <small class="copied" role="status">{ report }</small>
        </>
    }
}

/// The verdict, the caution, any fallback and the link.
fn quotation(answer: &Answer, url: &str) -> String {
    let (caution, _) = cautions(answer);
    let sentences = [Some(&answer.verdict), caution, answer.headline.fallback.as_ref()]
        .into_iter()
        .flatten()
        .map(markup::plain)
        .join(" ");
    format!("{sentences}\n{url}")
}
