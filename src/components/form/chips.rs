//! A short list, as a chip for each choice.

use itertools::Itertools;
use yew::prelude::*;
use zapwise_mechanics::param::{AnyParam, Choice, items};
use zapwise_mechanics::text::format;

/// More choices than this are folded, but for the first few and those that are ticked.
const UNFOLDED: usize = 5;
const FIRST_FEW: usize = 2;

#[derive(PartialEq, Properties)]
pub struct ChipsProps {
    pub param: &'static AnyParam,
    pub choices: Vec<Choice>,
    /// The list, canonical if it is valid.
    pub value: String,
    pub on_input: Callback<String>,
}

#[component]
pub fn Chips(ChipsProps { param, choices, value, on_input }: &ChipsProps) -> Html {
    let opened = use_state(|| false);
    let is_ticked = |choice: &Choice| items(value).contains(&choice.slug);
    let whole = *opened || choices.len() <= UNFOLDED;
    let shown =
        choices.iter().enumerate().filter(|&(at, choice)| whole || at < FIRST_FEW || is_ticked(choice));
    let open = Callback::from({
        let opened = opened.setter();
        move |()| opened.set(true)
    });
    let chip = |(_, choice): (usize, &Choice)| {
        let checked = is_ticked(choice);
        let others = items(value).filter(|item| *item != choice.slug);
        let toggled = others.chain((!checked).then_some(choice.slug)).join(",");
        let open = open.clone();
        // Folded again, a chip would vanish from under the finger that unticks it.
        let onchange = on_input.reform(move |_| {
            if checked {
                open.emit(());
            }
            toggled.clone()
        });
        html! {
            <label class="chip" key={choice.slug}>
                <input type="checkbox" name={param.name} value={choice.slug} {checked} {onchange} />
                { format::capital(choice.label()) }
            </label>
        }
    };
    let chips: Vec<Html> = shown.map(chip).collect();
    let folded = choices.len() - chips.len();
    html! {
        if !choices.is_empty() {
            <div class="group" role="group" aria-label={param.label}>
                <span class="group-name" aria-hidden="true">{ param.label }</span>
                <>{ for chips }</>
                if folded > 0 {
                    <button class="chip more" type="button" onclick={open.reform(drop)}>{ format!("{folded} others…") }</button>
                }
            </div>
        }
    }
}
