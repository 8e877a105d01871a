//! An answer's marked-up text, and the links in it.

use super::icon::{colour_class, element_class};
use crate::hooks::use_site;
use std::rc::Rc;
use yew::prelude::*;

use zapwise_mechanics::answer::Rich;
use zapwise_mechanics::answer::markup::Mark;
use zapwise_mechanics::link::Form;
use zapwise_mechanics::odds::{Measure, Shape};
use zapwise_mechanics::param::Target;
use zapwise_mechanics::text::format;

/// The question whose answer is being drawn. Its links start from here.
#[derive(Clone, PartialEq)]
pub struct Origin {
    pub form: Rc<Form>,
    /// Shows and focuses the control of a parameter.
    pub reveal: Callback<String>,
}

pub fn rich(text: &Rich) -> Html {
    text.spans().into_iter().map(|(mark, label)| span(mark, label.to_owned())).collect()
}

fn span(mark: Mark<'_>, label: String) -> Html {
    match mark {
        Mark::Plain => label.into(),
        Mark::Message => html! { <samp>{ label }</samp> },
        Mark::Good => html! { <b class="is-win">{ label }</b> },
        Mark::Bad => html! { <b class="is-hurt">{ label }</b> },
        Mark::Deadly => html! { <b class="is-danger">{ label }</b> },
        Mark::Strong => html! { <b>{ label }</b> },
        Mark::Element(element) => {
            html! { <span class={classes!("tinted", element_class(element))}>{ label }</span> }
        }
        Mark::Glyph(colour) => {
            html! { <span class={classes!("glyph", "inline", colour_class(colour))} aria-hidden="true">{ label }</span> }
        }
        Mark::Field(name) => html! { <FieldLink name={name.to_owned()}>{ label }</FieldLink> },
        Mark::Link(target) => html! { <TargetLink {target}>{ label }</TargetLink> },
    }
}

#[derive(PartialEq, Properties)]
pub struct TargetLinkProps {
    pub target: Target,
    #[prop_or_default]
    pub class: Classes,
    /// It leads to what is advised, among others.
    #[prop_or_default]
    pub current: bool,
    /// It is one of the headline's actions, which may tell of a zap.
    #[prop_or_default]
    pub is_action: bool,
    pub children: Html,
}

#[component]
pub fn TargetLink(props: &TargetLinkProps) -> Html {
    let site = use_site();
    let origin = use_context::<Origin>();
    let href = origin.map(|origin| site.href(&origin.form.follow(&props.target)));
    html! {
        <a {href} class={props.class.clone()} aria-current={props.current.then_some("true")}
            data-action={props.is_action.then_some("")}>{ props.children.clone() }</a>
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldLinkProps {
    pub name: String,
    pub children: Html,
}

/// Words that lead to their input. It is a link rather than a button so that it wraps with its sentence.
#[component]
pub fn FieldLink(props: &FieldLinkProps) -> Html {
    let site = use_site();
    let Some(origin) = use_context::<Origin>() else { return props.children.clone() };
    let name = props.name.clone();
    let href = site.href(&origin.form.valid.to_string());
    let onclick = origin.reveal.reform(move |event: MouseEvent| {
        event.prevent_default();
        name.clone()
    });
    html! { <a class="tap" {href} {onclick}>{ props.children.clone() }</a> }
}

/// A measure's name in words: `hero-sleep-turns` is "You: sleep turns".
pub fn result_name(name: &str) -> String {
    match name.strip_prefix("hero-") {
        Some(yours) => format!("You: {}", format::words(yours)),
        None => format::capital(format::words(name)),
    }
}

/// One value of a measure in words.
pub fn value_name(measure: &Measure, value: i32) -> String {
    match measure.shape {
        Shape::Flag => if value == 0 { "no" } else { "yes" }.into(),
        Shape::Named(_) => format::words(&measure.label(value)),
        _ => measure.label(value),
    }
}
