use crate::browser;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

/// Whether copying this very text has worked, once it has been tried, and the callback that tries.
#[hook]
pub fn use_copy(text: Option<String>) -> (Option<bool>, Callback<MouseEvent>) {
    let tried = use_state(|| None::<(String, bool)>);
    let copied = tried.as_ref().filter(|(tried, _)| Some(tried) == text.as_ref()).map(|&(_, copied)| copied);
    let onclick = Callback::from(move |_| {
        let Some(text) = text.clone() else { return };
        let tried = tried.setter();
        spawn_local(async move {
            let copied = browser::copy(&text).await;
            tried.set(Some((text, copied)));
        });
    });
    (copied, onclick)
}
