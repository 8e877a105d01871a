//! My wands: the notebook's editor, then the open wand's tests and proof.

use super::layout::LayoutProps;
use crate::components::answer::{CopyAnswer, Extras, SectionView, actions};
use crate::editors::notebook::NotebookEditor;
use crate::hooks::SharedAnswer;
use yew::prelude::*;

#[component]
pub fn NotebookPage(props: &LayoutProps) -> Html {
    let LayoutProps { link, form, answering, on_revise, .. } = props;
    html! {
        <>
            <NotebookEditor {link} {form} answering={answering.clone()} {on_revise} />
            // Yew matches unkeyed siblings from the last, so one that came and went would remount the editor.
            if let Some(answer) = answering.shown() {
                { findings(props, answer) }
            }
        </>
    }
}

fn findings(props: &LayoutProps, answer: &SharedAnswer) -> Html {
    let has_odds = !answer.wands.is_empty();
    html! {
        <div class="notebook-findings result">
            <div class="buttons">
                { actions(answer, "button") }
                if has_odds {
                    <CopyAnswer answer={answer.clone()} address={props.address()} />
                }
            </div>
            if has_odds {
                <div>
                    for section in &answer.sections {
                        <SectionView section={section.clone()} />
                    }
                </div>
                <div><Extras link={&props.link} answer={answer.clone()} address={props.address()} on_input={&props.on_input} /></div>
            }
        </div>
    }
}
