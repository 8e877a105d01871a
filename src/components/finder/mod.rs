//! The one box for search and pastes.

mod hits;

use super::icon::{Icon, IconKind};
use super::paste::PasteButton;
use super::relay::relay;
use crate::browser;
use crate::hooks::{use_paster, use_run, use_site, use_steady};
use crate::state::paste::Action;
use crate::state::route::in_game;
use crate::state::search::{Results, SearchAction, SearchBox};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use hits::{Hits, hit_id};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::{Family, Game};

/// A text to search for as a page opens.
#[derive(Clone, PartialEq)]
pub struct Sought {
    pub text: String,
    /// The history entry that asks for it.
    pub entry: u32,
    /// Counts the pastes that were searched for, so that the same text is sought again.
    pub paste: u32,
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

    let (paster, text) = (use_paster(), state.text.clone());
    let on_take = use_steady(paster.act.reform(move |()| Action::Take(text.as_str().into())));
    let onsubmit = {
        let chosen = results.found.get(state.chosen).map(|found| found.address.clone());
        let on_take = on_take.clone();
        act.reform(move |event: SubmitEvent| {
            event.prevent_default();
            match chosen.clone() {
                Some(Some(address)) => site.open.emit(address),
                Some(None) => on_take.emit(()),
                None => return SearchAction::Show(true),
            }
            SearchAction::Clear
        })
    };
    let among = results.found.len();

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
            oninput={act.reform(|event: InputEvent| SearchAction::Type(browser::typed(&event)))}
            onfocus={act.reform(|_| SearchAction::Show(true))}
            onkeydown={relay(&act, move |event| pressed(&event, among))}
        />
    };
    html! {
        <form
            class={if props.large { "paste" } else { "finder" }}
            role="search"
            action={in_game(props.game, "")}
            onfocusout={act.reform(|_| SearchAction::Show(false))}
            {onsubmit}
        >
            if props.large {
                { input }
                <label for="search">{ "Paste anything from your game, or search" }</label>
                <small>{ hint(props.game) }</small>
                <PasteButton class="button primary" />
            } else {
                <Icon kind={IconKind::Search} />
                { input }
            }
            <Hits {results} {open} chosen={state.chosen} {act} {on_take} />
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
    // Some keyboards need Alt for a slash.
    event.key() == "/" && !browser::is_in_text_box(event) && !event.ctrl_key() && !event.meta_key()
}

fn focus(node: &NodeRef) {
    node.cast::<Element>().inspect(browser::focus);
}

/// What may be pasted.
fn hint(game: Game) -> &'static str {
    match game.family() {
        Family::NetHack(_) => "Your screen, your inventory, a price or a message",
        Family::GnollHack => "A spell, a monster or a message",
        Family::Remixed => "A wand, a mob, a price or a message",
    }
}
