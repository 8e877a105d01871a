//! The line above the wand notebook that says whose it is.

use super::{Run, site_button, store};
use crate::shell::Site;
use crate::tool::Page;
use crate::ui::{Act, El, el, text};
use zapwise_mechanics::nethack::identify;

/// `None` unless the page is the notebook.
pub fn notebook_bar(run: &Run, page: &Page, own: bool) -> Option<El> {
    let bar = (*page.link.tool == identify::TOOL).then(|| el("p.actions notebook soft"))?;
    if own {
        let saved = "This is your notebook. It is saved in My run as you write.";
        return Some(bar.text(run.trouble().unwrap_or(saved)));
    }
    let keep = page.faults.is_empty().then(|| site_button("button.chip", "Keep as my notebook", keep));
    let open = (!run.notebook.is_empty())
        .then(|| text("a.chip", "Open my notebook").attr("href", run.address_of(&identify::TOOL)));
    Some(bar.text("These clues are only in this link.").maybe(keep).maybe(open))
}

fn keep(site: &mut Site, _: &Act) {
    if let Some(page) = &site.page {
        store::replace(site.run.game.slug(), &site.run.character, &page.question.link.query());
    }
}
