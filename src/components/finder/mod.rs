//! The one box for search and pastes.

mod hits;

use super::icon::{Icon, IconKind};
use super::relay::relay;
use crate::browser::{self, LIVE};
use crate::hooks::{use_run, use_site};
use crate::state::route::in_game;
use crate::state::search::{Results, SearchAction, SearchBox};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use hits::{Hits, hit_id};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Clipboard, Element, HtmlInputElement};
use yew::prelude::*;
use zapwise_mechanics::{Family, Game};

/// A text to search for as a page opens.
#[derive(Clone, PartialEq)]
pub struct Sought {
    pub text: String,
    /// The history entry that asks for it.
    pub entry: u32,
}

#[derive(PartialEq, Properties)]
pub struct FinderProps {
    pub game: Game,
    pub sought: Option<Sought>,
    /// The home page's, with a Paste button.
    #[prop_or_default]
    pub large: bool,
}

#[component]
pub fn Finder(props: &FinderProps) -> Html {
    let site = use_site();
    let state = use_reducer_eq(SearchBox::default);
    let node = use_search_focus(props.sought.clone(), state.dispatcher());
    let question = (state.text.clone(), props.game, use_run().stored());
    let results = use_memo(question, |(text, game, run)| Results::of(text, *game, run));
    let act = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    let open = state.open && *results != Results::default();
    let listed = open && !results.found.is_empty();

    let onsubmit = {
        let address = results.found.get(state.chosen).map(|found| found.address.clone());
        act.reform(move |event: SubmitEvent| {
            event.prevent_default();
            let Some(address) = address.clone() else { return SearchAction::Show(true) };
            site.open.emit(address);
            SearchAction::Clear
        })
    };
    let among = results.found.len();
    // The questions about a screen take the focus, and stay until they are answered.
    let asks = results.asks.is_some();
    let input = html! {
        <input
            ref={&node}
            id="search"
            name="q"
            role="combobox"
            aria-label={(!props.large).then_some("Paste or search")}
            aria-controls="hits"
            aria-expanded={listed.to_string()}
            aria-activedescendant={listed.then(|| hit_id(state.chosen))}
            aria-keyshortcuts="/"
            placeholder={if props.large { " " } else { "Paste or search" }}
            enterkeyhint="go"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            value={state.text.replace(['\r', '\n'], " ")}
            oninput={act.reform(|event: InputEvent| SearchAction::Type(event.target_unchecked_into::<HtmlInputElement>().value()))}
            onfocus={act.reform(|_| SearchAction::Show(true))}
            onpaste={relay(&act, |event: Event| browser::pasted_lines(&event).map(SearchAction::Type))}
            onkeydown={relay(&act, move |event| pressed(&event, among))}
        />
    };
    html! {
        <form
            class={if props.large { "paste" } else { "finder" }}
            role="search"
            action={in_game(props.game, "")}
            onfocusout={relay(&act, move |_| (!asks).then_some(SearchAction::Show(false)))}
            {onsubmit}
        >
            if props.large {
                { input }
                <label for="search">{ "Paste anything from your game, or search" }</label>
                <PasteButton game={props.game} input={node} act={&act} />
            } else {
                <Icon kind={IconKind::Search} />
                { input }
            }
            <Hits text={state.text.clone()} {results} {open} chosen={state.chosen} {act} />
        </form>
    }
}

fn pressed(event: &KeyboardEvent, among: usize) -> Option<SearchAction> {
    let action = match event.key().as_str() {
        "ArrowDown" => SearchAction::Step { by: 1, among },
        "ArrowUp" => SearchAction::Step { by: -1, among },
        "Escape" => SearchAction::Show(false),
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}

/// The box, which takes the focus on `/`, and for a text that is sought.
#[hook]
fn use_search_focus(sought: Option<Sought>, state: UseReducerDispatcher<SearchBox>) -> NodeRef {
    let node = use_node_ref();
    use_effect_with((node.clone(), sought), move |(node, sought)| {
        if let Some(sought) = sought {
            state.dispatch(SearchAction::Type(sought.text.clone()));
            focus(node);
        }
    });
    use_effect_with(node.clone(), |node| {
        let node = node.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&document(), "keydown", options, move |event| {
            if event.dyn_ref().is_some_and(is_shortcut) {
                event.prevent_default();
                focus(&node);
            }
        });
        move || drop(listener)
    });
    node
}

fn is_shortcut(event: &KeyboardEvent) -> bool {
    let boxes = "input:not([type=checkbox], [type=radio]), textarea";
    let typing = event.target_dyn_into::<Element>().is_some_and(|target| target.matches(boxes) == Ok(true));
    // Some keyboards need Alt for a slash.
    event.key() == "/" && !typing && !event.ctrl_key() && !event.meta_key()
}

fn focus(node: &NodeRef) {
    node.cast::<Element>().inspect(browser::focus);
}

#[derive(PartialEq, Properties)]
struct PasteProps {
    game: Game,
    input: NodeRef,
    act: Callback<SearchAction>,
}

/// The button that reads the clipboard, and a line on what may be pasted.
#[component]
fn PasteButton(props: &PasteProps) -> Html {
    let refused = use_state_eq(|| false);
    let onclick = {
        let input = props.input.clone();
        let act = props.act.clone();
        let refused = refused.setter();
        move |_| {
            let reading =
                browser::navigator_feature::<Clipboard>("clipboard").map(|clipboard| clipboard.read_text());
            let (input, act, refused) = (input.clone(), act.clone(), refused.clone());
            wasm_bindgen_futures::spawn_local(async move {
                let text = match reading {
                    Some(reading) => JsFuture::from(reading).await.ok().and_then(|text| text.as_string()),
                    None => None,
                };
                let text = text.filter(|text| !text.trim().is_empty());
                refused.set(text.is_none());
                text.into_iter().for_each(|text| act.emit(SearchAction::Type(text)));
                focus(&input);
            });
        }
    };
    let hint = match props.game.family() {
        _ if *refused => "Nothing could be read from the clipboard. Paste into the box instead.",
        Family::NetHack(_) => "Your screen, a wand’s look, a price or a message",
        Family::GnollHack => "A spell, a monster or a message",
        Family::Remixed => "A wand, a mob, a price or a message",
    };
    html! {
        <>
            <small role="status">{ hint }</small>
            <button class="button primary" type="button" disabled={!LIVE} {onclick}>
                <Icon kind={IconKind::Paste} />{ "Paste" }
            </button>
        </>
    }
}
