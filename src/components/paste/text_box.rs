use crate::browser;
use crate::state::paste::Action;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TextBoxProps {
    pub act: Callback<Action>,
}

/// The way in when the browser will not let the clipboard be read.
#[component]
pub fn TextBox(TextBoxProps { act }: &TextBoxProps) -> Html {
    let area = use_node_ref();
    use_effect_with(area.clone(), |area| _ = area.cast::<Element>().inspect(browser::focus));
    let submit = {
        let area = area.clone();
        act.reform(move |()| {
            Action::Take(area.cast().map(|area: HtmlTextAreaElement| area.value()).unwrap_or_default().into())
        })
    };
    // A phone's keyboard may paste without a paste event, so several lines at once count as one.
    let oninput = {
        let submit = submit.clone();
        move |event: InputEvent| {
            if event.data().is_some_and(|text| text.trim().contains('\n')) {
                submit.emit(());
            }
        }
    };
    html! {
        <div class="paste-box">
            <textarea ref={area} name="paste" aria-label="Text from the game" rows="4" wrap="off" autocapitalize="none" spellcheck="false"
                placeholder="Your screen, inventory or messages" {oninput} />
            <button class="button primary" type="button" onclick={submit.reform(|_| ())}>{ "Read it" }</button>
        </div>
    }
}
