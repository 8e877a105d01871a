use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// Keeps a `<select>` on a value. Once the player has picked from one, it ignores `selected`.
#[hook]
pub fn use_select(value: AttrValue) -> NodeRef {
    let node = use_node_ref();
    let select = node.clone();
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>().filter(|select| value != select.value()) {
            select.set_value(&value);
        }
    });
    node
}
