//! Behind the answer: the formula, the messages and the charts, as tabs of one panel.

use super::section::source_line;
use crate::browser;
use crate::components::chart::{Distribution, Overlay, Sparkline};
use crate::components::icon::tone_class;
use crate::components::rich::rich;
use crate::hooks::SharedAnswer;
use itertools::Itertools;
use yew::prelude::*;
use zapwise_mechanics::Answer;
use zapwise_mechanics::text::format::percent;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Tab {
    Why,
    Messages,
    Chart,
}

impl Tab {
    fn all_in(answer: &Answer) -> Vec<Self> {
        let why = !answer.why.is_empty() || !answer.formula.is_empty() || !answer.assumptions.is_empty();
        let tabs = [
            (Self::Why, why),
            (Self::Messages, !answer.messages.is_empty()),
            (Self::Chart, !answer.charts.is_empty()),
        ];
        tabs.into_iter().filter_map(|(tab, present)| present.then_some(tab)).collect()
    }

    fn id(self) -> String {
        format!("tab-{}", <&str>::from(self))
    }

    fn title(self, answer: &Answer) -> Html {
        match self {
            Self::Why => html! { <>{ "Why" }<small>{ "The formula" }</small></> },
            Self::Messages => html! { <>{ "Messages" }<small>{ "What you’ll see" }</small></> },
            Self::Chart => {
                let measure = answer.odds.get(&*answer.charts[0].measure).clone();
                html! { <>{ "Chart" }<small><Sparkline {measure} /></small></> }
            }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ProofProps {
    pub answer: SharedAnswer,
    /// Other odds to draw over the charts.
    #[prop_or_default]
    pub overlays: Vec<Overlay>,
    /// The panel's last row.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Proof(ProofProps { answer, overlays, children }: &ProofProps) -> Html {
    let chosen = use_state(|| Tab::Why);
    let tabs = Tab::all_in(answer);
    let Some(open) = tabs.iter().copied().find_or_first(|tab| *tab == *chosen) else {
        return html! { <div class="proof">{ children.clone() }</div> };
    };
    let onkeydown = {
        let chosen = chosen.setter();
        let tabs = tabs.clone();
        move |event: KeyboardEvent| {
            let step = match event.key().as_str() {
                "ArrowRight" => 1,
                "ArrowLeft" => tabs.len() - 1,
                _ => return,
            };
            let at = tabs.iter().position(|tab| *tab == open).unwrap_or(0);
            let next = tabs[(at + step) % tabs.len()];
            chosen.set(next);
            browser::focus_id(&next.id());
        }
    };
    let button = |&tab: &Tab| {
        let chosen = chosen.setter();
        html! {
            <button class="tab" id={tab.id()} type="button" role="tab" aria-selected={(tab == open).to_string()}
                tabindex={if tab == open { "0" } else { "-1" }} onclick={move |_| chosen.set(tab)}>
                { tab.title(answer) }
            </button>
        }
    };
    html! {
        <section class="proof" aria-label="Behind the answer">
            <div class="tabs" role="tablist" {onkeydown}>{ for tabs.iter().map(button) }</div>
            <div class="tab-panel" role="tabpanel" aria-labelledby={open.id()}>
                { match open {
                    Tab::Why => why(answer),
                    Tab::Messages => messages(answer),
                    Tab::Chart => html! { <Charts answer={answer.clone()} overlays={overlays.clone()} /> },
                } }
            </div>
            { children.clone() }
        </section>
    }
}

fn why(answer: &Answer) -> Html {
    let assumptions = Itertools::intersperse(answer.assumptions.iter().map(rich), ", ".into());
    html! {
        <>
            if !answer.formula.is_empty() {
                <p class="sum">
                    for term in &answer.formula {
                        <>
                            { term.operator.map(|operator| html! { <span>{ operator.to_string() }</span> }) }
                            <span class={tone_class(term.figure.shown_tone())}>
                                <b>{ term.figure.value.to_string() }</b><small>{ &term.figure.label }</small>
                            </span>
                        </>
                    }
                </p>
            }
            <table class="table working">
                for step in &answer.why {
                    <tr>
                        <th scope="row">{ rich(&step.label) }</th>
                        <td class="soft">{ rich(&step.working) }</td>
                        <td class="number">{ rich(&step.result) }</td>
                    </tr>
                }
            </table>
            if !answer.assumptions.is_empty() {
                <p class="note">{ "Assuming " }{ for assumptions }{ "." }</p>
            }
            { answer.sources.as_deref().map(source_line) }
        </>
    }
}

fn messages(answer: &Answer) -> Html {
    html! {
        <table class="table">
            if let Some(opening) = &answer.opening {
                <caption class="label">{ format!("During {opening}") }</caption>
            }
            for (text, chance) in &answer.messages {
                <tr><td><samp>{ text }</samp></td><td class="number">{ percent(*chance).to_string() }</td></tr>
            }
        </table>
    }
}

#[derive(PartialEq, Properties)]
struct ChartsProps {
    answer: SharedAnswer,
    overlays: Vec<Overlay>,
}

#[component]
fn Charts(ChartsProps { answer, overlays }: &ChartsProps) -> Html {
    let chosen = use_state(|| None::<String>);
    let Some(chart) = answer.charts.iter().find_or_first(|chart| Some(&chart.measure) == chosen.as_ref())
    else {
        return Html::default();
    };
    let chip = |other: &zapwise_mechanics::answer::Chart| {
        let chosen = chosen.setter();
        let measure = other.measure.clone();
        html! {
            <button class="chip" type="button" aria-pressed={(other == chart).to_string()}
                onclick={move |_| chosen.set(Some(measure.clone()))}>{ &other.title }</button>
        }
    };
    let measure = answer.odds.get(&*chart.measure).clone();
    html! {
        <>
            <Distribution chart={chart.clone()} {measure} overlays={overlays.clone()} />
            if answer.charts.len() > 1 {
                <div class="chips">{ for answer.charts.iter().map(chip) }</div>
            }
        </>
    }
}
