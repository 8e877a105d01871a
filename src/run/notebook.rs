//! The line above the wand notebook that says whose it is.

use super::{Run, store};
use crate::element::{El, button, el, text};
use yew::Callback;
use zapwise_mechanics::{Link, character};

/// `None` unless the link is to the notebook.
pub fn notebook_bar(run: &Run, link: &Link, own: bool) -> Option<El> {
    let clues = character::notebook_of(link)?;
    let bar = el("p.actions notebook soft");
    if own {
        return Some(
            bar.text(run.trouble().unwrap_or("This is your notebook. It is saved in My run as you write.")),
        );
    }
    let saved = character::notebook_link(run.game, "").filter(|_| !run.notebook.is_empty());
    let keep = clues.ok().map(|clues| {
        let run = run.clone();
        let keep = Callback::from(move |_| store::replace(run.game.slug(), &run.character, &clues));
        button("button.chip", "Keep as my notebook", keep)
    });
    let open = saved.map(|own| text("a.chip", "Open my notebook").attr("href", &run.fill(&own)));
    Some(bar.text("These clues are only in this link.").maybe(keep).maybe(open))
}
