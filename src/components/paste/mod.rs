//! The one way in for the game's text: the Paste button, and the line that says what a paste did.

mod notice;
mod question;
mod text_box;

pub use notice::PasteNotice;

use super::icon::{Icon, IconKind};
use crate::browser::LIVE;
use crate::hooks::use_paster;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PasteButtonProps {
    pub class: Classes,
}

#[component]
pub fn PasteButton(props: &PasteButtonProps) -> Html {
    let onclick = use_paster().on_click();
    html! {
        <button class={props.class.clone()} type="button" aria-keyshortcuts="Control+V" disabled={!LIVE} {onclick}>
            <Icon kind={IconKind::Paste} />{ "Paste" }
        </button>
    }
}
