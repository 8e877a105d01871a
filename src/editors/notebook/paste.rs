use crate::components::icon::{Icon, IconKind};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PasteBoxProps {
    pub on_paste: Callback<String>,
}

/// Hands on what is put in it, and empties. What is typed waits for Enter, or until the box is left.
#[component]
pub fn PasteBox(PasteBoxProps { on_paste }: &PasteBoxProps) -> Html {
    let words_held = use_mut_ref(|| 0);
    let submit = {
        let words_held = words_held.clone();
        let on_paste = on_paste.clone();
        Callback::from(move |area: HtmlTextAreaElement| {
            let text = area.value();
            area.set_value("");
            words_held.replace(0);
            if !text.trim().is_empty() {
                on_paste.emit(text);
            }
        })
    };
    let onchange = submit.reform(|event: Event| event.target_unchecked_into());
    // A phone's keyboard may paste without a paste event, so several words at once count as one.
    let oninput = move |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let text = area.value();
        let words = text.split_whitespace().count();
        if words > words_held.replace(words) + 1 || text.contains('\n') {
            submit.emit(area);
        }
    };
    html! {
        <label class="clue-paste">
            <Icon kind={IconKind::Paste} />
            <textarea name="paste" rows="1" aria-label="Paste from the game" placeholder="Paste inventory or messages"
                autocapitalize="none" spellcheck="false" {oninput} {onchange} />
        </label>
    }
}
