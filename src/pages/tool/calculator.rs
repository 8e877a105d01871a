//! A calculator: the decision and its options on one side; the stage, the assumptions and the proof
//! on the other.

use super::layout::LayoutProps;
use crate::components::answer::{CopyAnswer, Decision, Extras, Peek, Refusal, Remarks, SectionView, actions};
use crate::components::form::{Assumptions, Subjects, is_subject};
use crate::components::icon::GlyphTile;
use crate::components::stage::Stage;
use crate::components::table::Width;
use crate::editors::board::BoardEditor;
use crate::hooks::SharedAnswer;
use yew::prelude::*;
use zapwise_mechanics::answer::{Block, Placement, Section, Subject};
use zapwise_mechanics::board::BoardSpec;
use zapwise_mechanics::link::{Editor, Field, Presence, SEED};

#[component]
pub fn Calculator(props: &LayoutProps) -> Html {
    let LayoutProps { link, form, answering, on_input, .. } = props;
    let (subjects, assumptions): (Vec<Field>, Vec<Field>) =
        props.fields().cloned().partition(|field| is_subject(field, form));
    let answer = answering.shown();
    let sections = answer.iter().flat_map(|answer| &answer.sections).map(|section| (section, false));
    let awaited = answering.awaited.iter().filter(|_| answer.is_some()).map(|section| (section, true));
    let (wide, mut narrow): (Vec<_>, Vec<_>) =
        sections.chain(awaited).partition(|(section, _)| is_wide(section));
    let draw =
        |(section, awaited): (&Section, bool)| html! { <SectionView section={section.clone()} {awaited} /> };
    let has_subjects = !subjects.is_empty();
    let evidence = html! {
        <div class="evidence result">
            { answer.map(|answer| html! { <Extras {link} answer={answer.clone()} address={props.address()} {on_input} /> }) }
        </div>
    };
    // The proof goes wherever there is more room. A table or a list of options fills the first column.
    let (evidence_first, evidence_second) =
        if narrow.iter().all(|(section, _)| section.placement == Placement::Folded) {
            (Some(evidence), None)
        } else {
            (None, Some(evidence))
        };
    let has_map = answering.latest.as_ref().is_none_or(|answer| answer.scene.is_some());
    // Without a map the second column has room for all findings but the first.
    let further = narrow.split_off(if has_map || evidence_first.is_some() { narrow.len() } else { 1 });
    html! {
        <>
            <div class="column">
                <section class="decision">
                    <h1 class="question">{ props.title() }</h1>
                    if has_subjects {
                        <Subjects {form} fields={subjects} refusal={props.answering.refusal()} {on_input} />
                    } else {
                        { answer.and_then(|answer| answer.headline.subject.as_ref()).map(subject) }
                    }
                    <div class="result">{ result(props) }</div>
                </section>
                <div class="findings result">
                    { answer.map(|answer| html! { <Remarks answer={answer.clone()} /> }) }
                    { for narrow.into_iter().map(draw) }
                </div>
                { evidence_first.unwrap_or_default() }
            </div>
            <div class="column">
                <div class={classes!("picture", (!has_map).then_some("after-form"))}>{ picture(props) }</div>
                <section class="situation">
                    <div class="situation-head">
                        <h2 class="label">{ "Assuming" }</h2>
                        { answering.current().map(|answer| html! { <Peek answer={answer.clone()} /> }) }
                    </div>
                    <Assumptions {form} fields={assumptions} refusal={props.answering.refusal()} unset={props.unset()}
                        revealed={props.revealed.clone()} {on_input} />
                </section>
                <div class="findings result">{ for further.into_iter().map(draw) }</div>
                { evidence_second.unwrap_or_default() }
            </div>
            <div class="wide-findings result">{ for wide.into_iter().map(draw) }</div>
        </>
    }
}

/// Whether a section needs more room than a column has.
fn is_wide(section: &Section) -> bool {
    section
        .blocks
        .iter()
        .any(|block| matches!(block, Block::Table(table) if Width::of(table) > Width::Column))
}

fn subject(subject: &Subject) -> Html {
    html! {
        <p class="foe">
            { subject.icon.map(|icon| html! { <GlyphTile {icon} /> }) }
            <span><b>{ &subject.name }</b><small>{ &subject.detail }</small></span>
        </p>
    }
}

fn result(props: &LayoutProps) -> Html {
    if let Some(fault) = props.answering.refusal() {
        return html! { <Refusal link={&props.link} {fault} /> };
    }
    let Some(answer) = props.answering.shown() else {
        return html! { <p class="lede">{ props.link.tool.summary }</p> };
    };
    html! {
        <>
            <Decision answer={answer.clone()} form={&props.form} />
            <div class="buttons">
                <CopyAnswer answer={answer.clone()} address={props.address()} />
                { actions(answer, "button quiet") }
            </div>
        </>
    }
}

/// The stage, or the tool's own editor.
fn picture(props: &LayoutProps) -> Html {
    match props.link.tool.editor {
        Editor::Board(spec) if has_board(props, spec) => board_editor(props, spec),
        Editor::None | Editor::Board(_) | Editor::Notebook => {
            props.answering.shown().map(|answer| stage(props, answer)).unwrap_or_default()
        }
    }
}

fn stage(props: &LayoutProps, answer: &SharedAnswer) -> Html {
    if answer.scene.is_none() && !answer.rolls {
        return Html::default();
    }
    let on_move = set_number(props);
    html! { <div class="result"><Stage answer={answer.clone()} seed={seed(props)} on_seed={on_seed(props)} {on_move} /></div> }
}

/// An optional board shows once the link gives it.
fn has_board(props: &LayoutProps, spec: &BoardSpec) -> bool {
    let field = props.form.field(spec.board.name);
    field.is_some_and(|field| field.text.is_some() || field.presence == Presence::Required)
}

fn board_editor(props: &LayoutProps, spec: &'static BoardSpec) -> Html {
    html! {
        <BoardEditor {spec} link={&props.link} form={&props.form} answering={props.answering.clone()}
            revealed={props.revealed.clone()} seed={seed(props)} on_seed={on_seed(props)} on_revise={&props.on_revise} />
    }
}

fn set_number(props: &LayoutProps) -> Callback<(String, Option<i32>)> {
    props.on_input.reform(|(name, number): (String, Option<i32>)| {
        (name, number.map(|number| number.to_string()).unwrap_or_default())
    })
}

/// The roll to play, once the answer on show is to this link.
fn seed(props: &LayoutProps) -> Option<u32> {
    props.form.valid.get(SEED.name)?.parse().ok().filter(|_| props.address().is_some())
}

fn on_seed(props: &LayoutProps) -> Callback<Option<u32>> {
    set_number(props).reform(|seed: Option<u32>| (SEED.name.into(), seed.map(u32::cast_signed)))
}
