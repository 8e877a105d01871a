use crate::components::icon::GlyphTile;

use crate::hooks::use_site;
use crate::state::search::{Results, SearchAction};
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::Icon;

pub fn hit_id(at: usize) -> String {
    format!("hit-{at}")
}

#[derive(PartialEq, Properties)]
pub struct HitsProps {
    pub results: Rc<Results>,
    pub open: bool,
    pub chosen: usize,
    pub act: Callback<SearchAction>,
    /// Takes what the box holds into the run.
    pub on_take: Callback<()>,
}

/// The results under the box.
#[component]
pub fn Hits(HitsProps { results, open, chosen, act, on_take }: &HitsProps) -> Html {
    // A press on the list must not take the focus, which would close it before the click.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    let site = use_site();
    // Clearing the box takes the link off the page, so it is followed first.
    let onclick = act.reform(move |event: MouseEvent| {
        site.take_click(&event);
        SearchAction::Clear
    });
    html! {
        <div class="hits" hidden={!open}>
            <div id="hits" role="listbox" aria-label="Results" hidden={results.found.is_empty()} {onmousedown} {onclick}>
                for (at, found) in results.found.iter().enumerate() {
                    <a
                        id={hit_id(at)}
                        class="hit"
                        href={found.address.clone()}
                        role="option"
                        tabindex="-1"
                        aria-selected={(at == *chosen).to_string()}
                        data-exact=""
                        onclick={found.address.is_none().then(|| on_take.reform(|_| ()))}
                    >
                        if let Some(glyph) = found.glyph {
                            <GlyphTile icon={Icon::Glyph(glyph)} />
                        }
                        <span><b>{ &found.label }</b><small>{ &found.detail }</small></span>
                    </a>
                }
            </div>
            <p class="hits-remark" role="status">{ results.remark.clone() }</p>
        </div>
    }
}
