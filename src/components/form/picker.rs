//! A box that forgives spelling, with its suggestions.

use crate::browser;
use crate::components::icon::GlyphTile;

use std::cell::RefCell;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use zapwise_mechanics::answer::Icon;
use zapwise_mechanics::param::{Choice, suggest};

/// A long list shows this many; typing finds the rest.
const MAX_SUGGESTIONS: usize = 60;

/// A choice's glyph, or else a spellbook or a wand in its element's colour.
pub fn icon(choice: &Choice) -> Option<Icon> {
    choice.glyph.map(Icon::Glyph).or(choice.symbol.map(|(symbol, element)| Icon::Symbol(symbol, element)))
}

/// The open list of suggestions.
#[derive(Clone, Debug, Default, PartialEq)]
struct Menu {
    /// What has been typed since it opened. Until then it lists everything.
    typed: Option<String>,
    active: usize,
}

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub choices: Rc<Vec<Choice>>,
    /// What the box shows while nothing is being typed.
    pub text: AttrValue,
    #[prop_or_default]
    pub placeholder: AttrValue,
    #[prop_or_default]
    pub fault: Option<AttrValue>,
    /// Each keystroke's text.
    #[prop_or_default]
    pub on_input: Callback<String>,
    pub on_pick: Callback<Choice>,
    /// Enter on text that suggests nothing.
    #[prop_or_default]
    pub on_text: Option<Callback<String>>,
}

#[component]
pub fn Picker(props: &PickerProps) -> Html {
    let menu = use_state(|| None::<Menu>);
    let input = use_node_ref();
    let picked = use_selected_once_picked(input.clone());
    let typed = menu.as_ref().and_then(|menu| menu.typed.clone());
    let suggestions: Vec<Choice> = match &*menu {
        Some(_) => suggest(&props.choices, typed.as_deref().unwrap_or_default()),
        None => Vec::new(),
    };
    let suggestions: Rc<[Choice]> = suggestions.into_iter().take(MAX_SUGGESTIONS).collect();
    let active = menu.as_ref().map(|menu| menu.active).filter(|&active| active < suggestions.len());
    let option_id = |at: usize| format!("{}-option-{at}", props.name);
    let list_id = format!("{}-options", props.name);

    let pick = {
        let menu = menu.setter();
        let picked = picked.clone();
        props.on_pick.reform(move |choice| {
            menu.set(None);
            picked.replace(true);
            choice
        })
    };
    let onclick = {
        let menu = menu.clone();
        let input = input.clone();
        move |_| {
            if let (None, Some(input)) = (&*menu, input.cast::<HtmlInputElement>()) {
                input.select();
                menu.set(Some(Menu::default()));
            }
        }
    };
    let oninput = {
        let menu = menu.setter();
        props.on_input.reform(move |event: InputEvent| {
            let typed = browser::typed(&event);
            menu.set(Some(Menu { typed: Some(typed.clone()), active: 0 }));
            typed
        })
    };
    let onkeydown = {
        let menu = menu.clone();
        let pick = pick.clone();
        let on_text = props.on_text.clone();
        let suggestions = suggestions.clone();
        move |event: KeyboardEvent| {
            let moved = |by: usize| {
                let active = active.map_or(0, |active| (active + by) % suggestions.len());
                Some(Menu { active, ..(*menu).clone().unwrap_or_default() })
            };
            match (event.key().as_str(), active, &on_text) {
                ("ArrowDown", ..) => menu.set(moved(1)),
                ("ArrowUp", Some(_), _) => menu.set(moved(suggestions.len() - 1)),
                ("Escape", ..) => menu.set(None),
                ("Enter", Some(active), _) => pick.emit(suggestions[active]),
                ("Enter", None, Some(on_text)) => {
                    on_text.emit(browser::typed(&event));
                    menu.set(None);
                }
                _ => return,
            }
            event.prevent_default();
        }
    };
    let onblur = {
        let menu = menu.setter();
        move |_| menu.set(None)
    };

    use_effect_with(active.map(option_id), |id| reveal(id.as_deref()));
    let option = |(at, &choice): (usize, &Choice)| {
        html! {
            <li id={option_id(at)} role="option" aria-selected={(active == Some(at)).to_string()} onclick={pick.reform(move |_| choice)}>
                { icon(&choice).map(|icon| html! { <GlyphTile {icon} /> }) }{ choice.label() }
            </li>
        }
    };
    let value = typed.map_or_else(|| props.text.clone(), AttrValue::from);
    let size = value.len().max(props.placeholder.len()).clamp(4, 22);
    html! {
        <>
            <input ref={input} name={&props.name} role="combobox" aria-label={&props.label} aria-autocomplete="list"
                aria-expanded={active.is_some().to_string()} aria-controls={active.map(|_| list_id.clone())}
                aria-activedescendant={active.map(option_id)} aria-invalid={props.fault.is_some().then_some("true")}
                aria-describedby={&props.fault} autocomplete="off" autocapitalize="off" spellcheck="false"
                size={size.to_string()} {value} placeholder={&props.placeholder} {onclick} {oninput} {onkeydown} {onblur} />
            if active.is_some() {
                // The box keeps the focus while an option is tapped.
                <ul class="suggestions" id={list_id} role="listbox" aria-label={&props.label}
                    onmousedown={|event: MouseEvent| event.prevent_default()}>
                    { for suggestions.iter().enumerate().map(option) }
                </ul>
            }
        </>
    }
}

/// A flag to raise when a name is picked. The name is then selected, so that typing on replaces it.
#[hook]
fn use_selected_once_picked(input: NodeRef) -> Rc<RefCell<bool>> {
    let picked = use_mut_ref(|| false);
    use_effect({
        let picked = picked.clone();
        move || {
            input
                .cast::<HtmlInputElement>()
                .filter(|_| picked.take())
                .iter()
                .for_each(HtmlInputElement::select)
        }
    });
    picked
}

fn reveal(option_id: Option<&str>) {
    option_id.and_then(|id| gloo::utils::document().get_element_by_id(id)).inspect(browser::bring_into_view);
}
