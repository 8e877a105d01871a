use super::{asked, use_steady};
use crate::state::visit::LinkEdit;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::link::SEED;

/// Makes a link of the newest one, if there is anything to change.
pub type Revision = Box<dyn FnOnce(&Link) -> Option<Link>>;

/// The ways to edit a page's link. After a slow render Yew pauses before the next, so a second edit
/// can come before the first has been drawn. Each is therefore made to the newest link.
pub struct Edits {
    pub on_revise: Callback<Revision>,
    /// Takes an edited copy of the link that was drawn, and makes its changes again.
    pub on_edit: Callback<Link>,
}

#[hook]
pub fn use_edits(link: &Rc<Link>, on_edit: &Callback<LinkEdit>) -> Edits {
    let newest = use_mut_ref(|| link.clone());
    use_memo(link.clone(), |link| newest.replace(link.clone()));
    let on_edit = on_edit.clone();
    let on_revise = use_steady(Callback::from(move |revise: Revision| {
        let before = newest.borrow().clone();
        if let Some(edited) = revise(&before).map(|edited| without_stale_seed(&before, edited)) {
            newest.replace(Rc::new(edited.clone()));
            on_edit.emit(LinkEdit { seen: before, edited });
        }
    }));
    let drawn = link.clone();
    let on_edit = on_revise.reform(move |edited: Link| -> Revision {
        let drawn = drawn.clone();
        Box::new(move |newest| Some(edited.rebased(&drawn, newest)))
    });
    Edits { on_revise, on_edit }
}

/// A roll belongs to the question that it was made for.
fn without_stale_seed(before: &Link, mut edited: Link) -> Link {
    let question = |link: &Link| link.question().ok().as_ref().map(asked);
    let seed = edited.get(SEED.name);
    if seed.is_some() && seed == before.get(SEED.name) && question(before) != question(&edited) {
        edited.remove(SEED.name);
    }
    edited
}
