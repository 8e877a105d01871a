//! A page to read: title, infobox, contents, sections and a panel.

use super::layout::LayoutProps;
use crate::components::answer::{
    Figures, InfoboxView, Proof, Refusal, Remarks, SectionView, actions, anchor,
};
use crate::components::form::{Assumptions, Control};
use crate::components::icon::GlyphTile;
use crate::components::rich::rich;
use crate::hooks::use_site;
use itertools::Itertools;
use yew::prelude::*;
use zapwise_mechanics::answer::{Placement, Section, markup};
use zapwise_mechanics::link::Field;

/// A page with fewer sections needs no list of them.
const FEW_SECTIONS: usize = 4;

#[component]
pub fn Article(props: &LayoutProps) -> Html {
    let LayoutProps { link, answering, on_input, .. } = props;
    let answer = answering.shown();
    let sections = answer.map_or(&[][..], |answer| &answer.sections);
    let placed = |placement: Placement| -> Html {
        let wanted = sections.iter().filter(|section| section.placement == placement);
        wanted.map(|section| html! { <SectionView section={section.clone()} /> }).collect()
    };
    // A panel stays while its own input is refused, so that the input can be mended.
    let panel = answering
        .latest
        .iter()
        .flat_map(|latest| &latest.sections)
        .find(|section| section.placement == Placement::Panel);
    let in_panel = |field: &Field| panel.and_then(|panel| panel.param.as_deref()) == Some(field.param.name);
    let panel_field = props.fields().find(|field| in_panel(field)).cloned();
    let fields = props.fields().filter(|field| !in_panel(field)).cloned().collect_vec();
    let panel = panel.map(|panel| {
        let section = if answer.is_some() { panel.clone() } else { Section { blocks: Vec::new(), ..panel.clone() } };
        let fault = |field: &Field| props.answering.refusal().filter(|fault| fault.param == field.param.name);
        html! {
            <SectionView {section}>
                { panel_field.map(|field| html! { <Control game={link.game} fault={fault(&field)} {field} {on_input} /> }) }
            </SectionView>
        }
    });
    html! {
        <>
            { heading(props) }
            { answer.map(|answer| html! { <InfoboxView answer={answer.clone()} /> }) }
            <Contents sections={sections.iter().filter(|section| section.placement != Placement::Folded).filter_map(entry).collect_vec()} />
            <div class="uses">
                if let Some(answer) = answer {
                    <Figures figures={answer.headline.figures.clone()} />
                    <Remarks answer={answer.clone()} whole=true />
                }
                { placed(Placement::Lead) }
            </div>
            <div class="aside">{ panel }</div>
            <div class="effects">
                { switches(props, fields) }
                { placed(Placement::Body) }
                if let Some(answer) = answer.filter(|answer| !answer.why.is_empty() || !answer.charts.is_empty()) {
                    <Proof answer={answer.clone()} />
                }
                <div class="folds">{ placed(Placement::Folded) }</div>
            </div>
        </>
    }
}

fn heading(props: &LayoutProps) -> Html {
    let answer = props.answering.shown();
    let icon = answer.and_then(|answer| answer.headline.subject.as_ref()?.icon);
    html! {
        <div class="article-title">
            { icon.map(|icon| html! { <GlyphTile {icon} large=true /> }) }
            <h1>{ props.title() }</h1>
            if let Some(answer) = answer {
                <p id="verdict" class="lede">{ rich(&answer.verdict) }</p>
                if !answer.headline.actions.is_empty() {
                    <p class="chips">{ actions(answer, "chip") }</p>
                }
            }
            { props.answering.refusal().map(|fault| html! { <Refusal link={&props.link} {fault} /> }) }
        </div>
    }
}

/// The inputs that narrow the page, under a line that says what it is shown for.
fn switches(props: &LayoutProps, fields: Vec<Field>) -> Html {
    if !fields.iter().any(|field| field.relevant || field.text.is_some()) {
        return Html::default();
    }
    let assumed =
        props.answering.latest.iter().flat_map(|answer| &answer.assumptions).map(markup::plain).join(", ");
    let set = fields.iter().any(|field| field.text.is_some());
    html! {
        <Fold open={set} summary={html! {
            <span><span class="soft">{ "Shown for: " }</span>{ if assumed.is_empty() { "anyone" } else { &assumed } }</span>
        }}>
            <Assumptions form={&props.form} {fields} refusal={props.answering.refusal()} unset={props.unset()}
                revealed={props.revealed.clone()} on_input={&props.on_input} />
        </Fold>
    }
}

#[derive(PartialEq, Properties)]
struct FoldProps {
    /// Opens it. It is then for the reader to close.
    open: bool,
    summary: Html,
    children: Html,
}

#[component]
fn Fold(props: &FoldProps) -> Html {
    let opened = use_mut_ref(|| false);
    *opened.borrow_mut() |= props.open;
    html! {
        <details class="fold switches" open={*opened.borrow()}>
            <summary>{ props.summary.clone() }</summary>
            { props.children.clone() }
        </details>
    }
}

/// A section's anchor and title.
fn entry(section: &Section) -> Option<(String, String)> {
    Some((anchor(section)?, section.title.clone()))
}

#[derive(PartialEq, Properties)]
struct ContentsProps {
    sections: Vec<(String, String)>,
}

#[component]
fn Contents(ContentsProps { sections }: &ContentsProps) -> Html {
    let site = use_site();
    html! {
        if sections.len() >= FEW_SECTIONS {
            <nav class="contents" aria-label="Contents">
                <p class="label">{ "Contents" }</p>
                <ul>
                    for (anchor, title) in sections {
                        <li><a href={site.href(&format!("#{anchor}"))}>{ title }</a></li>
                    }
                </ul>
            </nav>
        }
    }
}
