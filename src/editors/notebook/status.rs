//! The line that says whose notebook this is or what the last edit did, with Undo.

use super::session::{Edit, Notice, Shown};
use super::use_notebook::Editing;
use crate::components::icon::{Icon, IconKind};
use crate::hooks::Site;
use crate::state::run::Problem;
use yew::prelude::*;
use zapwise_mechanics::nethack::identify::Notebook;
use zapwise_mechanics::nethack::identify::paste::Taken;
use zapwise_mechanics::text::format;

/// How many of the lines that were not understood are listed.
const UNREAD_SHOWN: usize = 6;

pub fn status(editing: &Editing, shown: &Shown) -> Html {
    let notice = editing.session.notice.as_ref();
    let (is_good, words) = match notice {
        Some(Notice::Pasted { taken, .. }) => (taken.count() > 0, report(taken)),
        Some(Notice::Done(words)) => (true, html! { <b>{ words }</b> }),
        Some(Notice::Refused(reason)) => (false, html! { <b>{ format!("Not done: {reason}.") }</b> }),
        None if shown.is_own => (false, html! { <small>{ "This is your notebook." }</small> }),
        None => (false, html! { <small>{ "These clues are only in this link." }</small> }),
    };
    let unread = if let Some(Notice::Pasted { unread, .. }) = notice { &unread[..] } else { &[] };
    html! {
        <div class={classes!("notice", "notebook-status", (!is_good).then_some("is-quiet"))}>
            if is_good {
                <Icon kind={IconKind::Check} />
            }
            <div role="status"><p>{ words }</p>{ unread_lines(unread).unwrap_or_default() }</div>
            <button class="button quiet" type="button" disabled={!editing.session.can_undo()}
                onclick={editing.edit.reform(|_| Edit::Undo)}>{ "Undo" }</button>
        </div>
    }
}

fn report(taken: &Taken) -> Html {
    if taken.count() == 0 && taken.replaced.is_empty() {
        return html! { <b>{ "Nothing was added." }</b> };
    }
    let wands = format::plural(taken.count().max(1) as i32, "wand");
    html! { <><b>{ format!("Noted {wands}.") }</b>{ " " }<small>{ format::capital(taken.lines().join("; ")) }{ "." }</small></> }
}

fn unread_lines(lines: &[String]) -> Option<Html> {
    (!lines.is_empty()).then(|| {
        html! {
            <details class="unread">
                <summary>{ format!("{} not understood", format::plural(lines.len() as i32, "line")) }</summary>
                <ul>
                    for line in lines.iter().take(UNREAD_SHOWN) {
                        <li><samp>{ line }</samp></li>
                    }
                    if lines.len() > UNREAD_SHOWN {
                        <li>{ format!("and {} more", lines.len() - UNREAD_SHOWN) }</li>
                    }
                </ul>
            </details>
        }
    })
}

/// For the player's own notebook, why it is not being saved. For a link's, the ways to their own.
pub fn ownership(editing: &Editing, shown: &Shown, problem: Option<Problem>, site: &Site) -> Option<Html> {
    if shown.is_own {
        return problem.map(|problem| html! { <p class="caution"><Icon kind={IconKind::Warning} />{ problem.to_string() }</p> });
    }
    let own = editing.saved.notebook_link()?;
    let keep = Notebook::from_link(&own).and_then(|saved| saved.merged(&shown.notebook).map(|_| saved));
    let is_blank = shown.notebook == Notebook::new(shown.notebook.version);
    Some(html! {
        <div class="buttons ownership">
            {
                match keep {
                    _ if is_blank => Html::default(),
                    Ok(saved) => html! {
                        <button class="button" type="button" onclick={editing.edit.reform(move |_| Edit::KeepIn(saved.clone()))}>
                            { "Keep as my notebook" }
                        </button>
                    },
                    Err(fault) => html! { <p class="soft">{ format!("{}.", format::capital(fault.problem)) }</p> },
                }
            }
            if !editing.saved.notebook.is_empty() {
                <a class="button quiet" href={site.href(&own.to_string())} data-exact="">{ "Open my notebook" }</a>
            }
        </div>
    })
}
