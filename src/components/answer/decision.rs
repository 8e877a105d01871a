//! What an answer leads with.

use crate::components::icon::{Icon, IconKind, tone_class};
use crate::components::rich::{FieldLink, TargetLink, rich};
use crate::hooks::SharedAnswer;
use yew::prelude::*;
use zapwise_mechanics::Answer;
use zapwise_mechanics::answer::{Figure, Keystroke, Rich, markup};
use zapwise_mechanics::link::Form;

/// A decision with more letters than this is set smaller, and so is a figure.
const SHORT_DECISION: usize = 14;
const SHORT_FIGURE: usize = 6;

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub answer: SharedAnswer,
}

/// The one caution, and the hazards that it leaves for later.
pub(super) fn cautions(answer: &Answer) -> (Option<&Rich>, &[Rich]) {
    match (&answer.headline.caution, answer.hazards.as_slice()) {
        (None, [first, rest @ ..]) => (Some(first), rest),
        (caution, hazards) => (caution.as_ref(), hazards),
    }
}

pub fn caution(text: Html) -> Html {
    html! { <p class="caution"><Icon kind={IconKind::Warning} /><span>{ text }</span></p> }
}

/// The links to what the player may ask next.
pub fn actions(answer: &Answer, class: &'static str) -> Html {
    html! {
        for action in &answer.headline.actions {
            <TargetLink {class} target={action.target.clone()} is_action=true>{ &action.label }</TargetLink>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct DecisionProps {
    pub answer: SharedAnswer,
    pub form: std::rc::Rc<Form>,
}

/// The decision, its figures, what would make them exact, and one caution.
#[component]
pub fn Decision(DecisionProps { answer, form }: &DecisionProps) -> Html {
    let decision = &answer.headline.decision;
    let long = markup::plain(decision).chars().count() > SHORT_DECISION;
    let wanted: Vec<Html> = answer
        .unset
        .iter()
        .filter_map(|name| form.field(name))
        .map(|field| html! { <FieldLink name={field.param.name}>{ field.param.label }</FieldLink> })
        .collect();
    html! {
        <>
            <div id="verdict" class={classes!("verdict", long.then_some("long"))} aria-live="polite">
                if decision.is_empty() {
                    <p class="lede">{ rich(&answer.verdict) }</p>
                } else {
                    <div class="verdict-head">
                        <h2>{ rich(decision) }</h2>
                        { keystrokes(&answer.headline.keys) }
                    </div>
                }
                <Figures figures={answer.headline.figures.clone()} />
            </div>
            if !wanted.is_empty() {
                <p class="wanted">{ "For exact odds, give" }{ for wanted }</p>
            }
            if let Some(text) = cautions(answer).0 {
                { caution(rich(text)) }
            }
            if let Some(text) = &answer.headline.fallback {
                <p class="fallback">{ rich(text) }</p>
            }
        </>
    }
}

fn keystrokes(keys: &[Keystroke]) -> Option<Html> {
    let stroke = |key: &Keystroke| match key {
        Keystroke::Key(key) => html! { <>{ " " }<kbd>{ key }</kbd></> },
        Keystroke::Words(words) => html! { <>{ " " }{ words }</> },
    };
    (!keys.is_empty()).then(|| {
        html! { <p class="keystrokes">{ "Press" }{ for keys.iter().map(stroke) }</p> }
    })
}

#[derive(PartialEq, Properties)]
pub struct FiguresProps {
    pub figures: Vec<Figure>,
}

#[component]
pub fn Figures(FiguresProps { figures }: &FiguresProps) -> Html {
    if figures.is_empty() {
        return Html::default();
    }
    let figure = |figure: &Figure| {
        let value = figure.value.to_string();
        let long = value.chars().count() > SHORT_FIGURE;
        html! {
            <div class={classes!("figure", tone_class(figure.shown_tone()))}>
                <dt>{ &figure.label }</dt>
                <dd class={classes!("figure-value", long.then_some("long"))}>{ value }</dd>
                if let Some(note) = figure.small_print() {
                    <dd class="figure-note">{ note }</dd>
                }
            </div>
        }
    };
    html! { <dl class="figures">{ for figures.iter().map(figure) }</dl> }
}

#[derive(PartialEq, Properties)]
pub struct RemarksProps {
    pub answer: SharedAnswer,
    /// Includes the first caution, for a page that has no decision to show it.
    #[prop_or_default]
    pub whole: bool,
}

/// The hazards after the first caution, and the notes.
#[component]
pub fn Remarks(RemarksProps { answer, whole }: &RemarksProps) -> Html {
    let (first, rest) = cautions(answer);
    let hazards: Vec<&Rich> = first.filter(|_| *whole).into_iter().chain(rest).collect();
    if hazards.is_empty() && answer.notes.is_empty() {
        return Html::default();
    }
    html! {
        <div class="remarks">
            { for hazards.into_iter().map(rich).map(caution) }
            for note in &answer.notes {
                <p class="note">{ rich(note) }</p>
            }
        </div>
    }
}

/// The headline in one line, to keep in sight beside the form on a phone.
#[component]
pub fn Peek(AnswerProps { answer }: &AnswerProps) -> Html {
    html! {
        <p class="peek" aria-hidden="true">
            <b>{ markup::plain(&answer.headline.decision) }</b>
            for figure in &answer.headline.figures {
                <span class={tone_class(figure.shown_tone())}>{ &figure.label }{ " " }<b>{ figure.value.to_string() }</b></span>
            }
        </p>
    }
}
