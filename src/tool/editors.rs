//! Where a custom editor, such as a board, takes the place of ordinary fields.

use std::rc::Rc;
use yew::{Callback, Html, Properties};
use zapwise_mechanics::{Answer, Link};

/// Stands first in the form.
pub struct Editor {
    /// Whether a link's tool wants it.
    pub suits: fn(&Link) -> bool,
    /// Whether it edits the input of this name, which then gets no field of its own. The control
    /// with the id `input-<name>`, if there is one, is focused when an assumption is tapped.
    pub owns: fn(&Link, name: &str) -> bool,
    pub draw: fn(Editing) -> Html,
}

/// What an editor is given. It can serve as a component's properties.
#[derive(Clone, Properties)]
pub struct Editing {
    /// The inputs as typed, which may be wrong.
    pub link: Link,
    /// The answer to exactly this link, once there is one.
    pub answer: Option<Rc<Answer>>,
    /// Takes the link with new inputs; the address and the answer follow.
    pub edit: Callback<Link>,
}

impl PartialEq for Editing {
    fn eq(&self, other: &Self) -> bool {
        self.link == other.link
            && self.answer.as_ref().map(Rc::as_ptr) == other.answer.as_ref().map(Rc::as_ptr)
    }
}

/// Every editor.
const EDITORS: &[Editor] = &[crate::notebook::EDITOR];

pub(super) fn find(link: &Link) -> Option<&'static Editor> {
    EDITORS.iter().find(|editor| (editor.suits)(link))
}
