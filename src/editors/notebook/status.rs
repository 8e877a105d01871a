//! What the last edit did, and whose notebook this is.

use super::session::{Edit, Notice, Shown};
use crate::components::answer::caution;
use crate::components::icon::{Icon, IconKind};
use crate::hooks::{use_run, use_site};
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::nethack::identify::Notebook;
use zapwise_mechanics::text::format;

pub fn notice(notice: Option<&Notice>) -> Html {
    html! {
        <div class="notebook-status" role="status">
            if let Some(Notice::Done(words)) = notice {
                <p class="notice"><Icon kind={IconKind::Check} /><b>{ words }</b></p>
            } else if let Some(Notice::Refused(reason)) = notice {
                <p class="notice warning-notice"><b>{ format!("Not done: {reason}.") }</b></p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct OwnershipProps {
    pub shown: Rc<Shown>,
    pub on_edit: Callback<Edit>,
}

/// For the player's own notebook, why it is not being saved. For a link's, the ways to their own.
#[component]
pub fn Ownership(OwnershipProps { shown, on_edit }: &OwnershipProps) -> Html {
    let (run, site) = (use_run(), use_site());
    let Shown { notebook, is_own } = &**shown;
    let saved = (!is_own).then(|| run.saved(notebook.version.into()));
    let own = use_memo(saved.clone(), |saved| {
        let link = saved.as_ref()?.notebook_link()?;
        Some((link.to_string(), Notebook::from_link(&link)))
    });
    let Some((address, own)) = &*own else {
        return html! {
            if let Some(problem) = run.problem() {
                { caution(problem.to_string().into()) }
            }
        };
    };
    let is_empty = *notebook == Notebook::new(notebook.version);
    let keep = match own.clone().and_then(|own| own.merged(notebook).map(|_| own)) {
        _ if is_empty => Html::default(),
        Ok(own) => html! {
            <button class="button" type="button" onclick={on_edit.reform(move |_| Edit::KeepIn(own.clone()))}>
                { "Keep as my notebook" }
            </button>
        },
        Err(fault) => html! { <p>{ format!("{}.", format::capital(fault.problem)) }</p> },
    };
    html! {
        <div class="buttons ownership">
            <small>{ if is_empty { "This link has no clues. Yours are saved." } else { "These clues are only in this link." } }</small>
            { keep }
            if saved.is_some_and(|saved| !saved.notebook.is_empty()) {
                <a class="button quiet" href={site.href(address)} data-exact="">{ "Open my notebook" }</a>
            }
        </div>
    }
}
