//! The line above the wand notebook that says whose it is.

use super::{Run, site_button, store};
use crate::shell::Site;
use crate::tool::Page;
use crate::ui::{Act, El, el, text};
use zapwise_mechanics::answer::format;
use zapwise_mechanics::nethack::identify;
use zapwise_mechanics::{Link, fill};

/// `None` unless the page is the notebook.
pub fn notebook_bar(run: &Run, page: &Page, own: bool) -> Option<El> {
    let bar = (*page.link.tool == identify::TOOL).then(|| el("p.actions notebook soft"))?;
    if own {
        let invalid: Vec<String> = (page.link.check().1.iter())
            .map(|fault| {
                page.link.tool.param(&fault.param).map_or(fault.param.as_str(), |param| param.label).into()
            })
            .collect();
        let saved = if invalid.is_empty() {
            "This is your notebook. It is saved in My run as you write.".into()
        } else {
            let partly = "This is your notebook. What is invalid in {} is not saved; the rest is.";
            fill!(partly, format::list(&invalid, "and"))
        };
        return Some(bar.text(run.trouble().unwrap_or(&saved)));
    }
    let keep = page.faults.is_empty().then(|| match identify::merge(&saved(run), &page.link) {
        Ok(_) => site_button("button.chip", "Keep as my notebook", keep),
        Err(fault) => text("span", fill!("{}.", format::capital(&fault.message))),
    });
    let open = (!run.notebook.is_empty())
        .then(|| text("a.chip", "Open my notebook").attr("href", run.address_of(&identify::TOOL)));
    Some(bar.text("These clues are only in this link.").maybe(keep).maybe(open))
}

fn saved(run: &Run) -> Link {
    Link::new(run.game, &identify::TOOL).with(&run.notebook)
}

/// Adds the page's clues to the saved notebook, which the page then is.
fn keep(site: &mut Site, _: &Act) {
    let Some(page) = &mut site.page else { return };
    let run = Run::read(Some(page.link.game));
    let Ok(merged) = identify::merge(&saved(&run), &page.link) else { return };
    store::replace(run.game.slug(), &run.character, &merged.query());
    (site.run.notebook, site.own_notebook) = (merged.query(), true);
    page.step_from(saved(&run), merged);
}
