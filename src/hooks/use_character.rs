use super::use_run;
use crate::state::drafts::Drafts;
use crate::state::run::Edit;
use crate::state::visit::Input;
use yew::prelude::*;
use zapwise_mechanics::character::Saved;
use zapwise_mechanics::{Game, Link};

/// A set of boxes that edit the saved character.
pub struct CharacterBoxes {
    pub saved: Saved,
    /// The character as the boxes show it, with anything half typed.
    pub shown: Link,
    /// For the element that holds the boxes.
    pub onfocusin: Callback<FocusEvent>,
    /// Saves what it can of an input. Returns the run before and after.
    pub type_in: Callback<Input, (Saved, Saved)>,
}

#[hook]
pub fn use_character(game: Game) -> CharacterBoxes {
    let run = use_run();
    let drafts = use_mut_ref(Drafts::default);
    let redraw = use_force_update();
    let saved = run.saved(game);
    let shown = drafts.borrow().shown(&saved);
    let onfocusin = {
        let drafts = drafts.clone();
        Callback::from(move |_| drafts.borrow_mut().begin())
    };
    let type_in = Callback::from(move |(name, text): Input| {
        let saved = run.saved(game);
        let value = drafts.borrow_mut().type_in(&saved, &name, &text);
        let after = saved.with_input(&name, &value);
        run.change(Edit::SetInput { game, name, value });
        redraw.force_update();
        (saved, after)
    });
    CharacterBoxes { saved, shown, onfocusin, type_in }
}
