//! A tool's fields: its subjects, which stand over the decision, and the rest, as chips.

use super::Control;
use crate::browser::{LIVE, ignore_submit};
use crate::state::visit::Input;
use std::collections::HashSet;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::Fault;
use zapwise_mechanics::link::{Field, Form, Presence};
use zapwise_mechanics::param::Kind;

/// Whether a field names what the question is about: its wand, spell or monster.
pub fn is_subject(field: &Field, form: &Form) -> bool {
    let name = field.param.name;
    let refers_to_it =
        |other: &Field| other.param.rival == Some(name) || other.param.describes.contains(&name);
    let central = field.presence == Presence::Required
        || field.param.rival.is_some()
        || form.fields.iter().any(refers_to_it);
    let is_picked = matches!(field.param.syntax.control(form.valid.game), Kind::One(_));
    field.relevant && (field.param.prominent || (central && is_picked))
}

#[derive(PartialEq, Properties)]
pub struct FieldsProps {
    pub form: Rc<Form>,
    /// Those of the form's fields that are to be shown here.
    pub fields: Vec<Field>,
    /// Why the rules refuse the question, if they do.
    pub refusal: Option<Fault>,
    /// The inputs that the answer asks for.
    #[prop_or_default]
    pub unset: Vec<String>,
    /// An input that must come out of the fold.
    #[prop_or_default]
    pub revealed: Option<String>,
    pub on_input: Callback<Input>,
}

impl FieldsProps {
    fn control(&self, field: &Field, subject: bool) -> Html {
        let name = field.param.name;
        let fault = self.form.faults.iter().chain(&self.refusal).find(|fault| fault.param == name).cloned();
        html! {
            <Control key={name} game={self.form.valid.game} field={field.clone()} on_input={&self.on_input} {fault}
                wanted={self.unset.iter().any(|unset| unset == name)} {subject} />
        }
    }
}

#[component]
pub fn Subjects(props: &FieldsProps) -> Html {
    html! {
        <form class="subjects" inert={!LIVE} aria-label="The question" onsubmit={ignore_submit}>
            { for props.fields.iter().map(|field| props.control(field, true)) }
        </form>
    }
}

#[component]
pub fn Assumptions(props: &FieldsProps) -> Html {
    let more = use_state(|| false);
    // A field that has had a value stays in view, so that it does not vanish while it is retyped.
    let used = use_mut_ref(HashSet::<&'static str>::new);
    used.borrow_mut()
        .extend(props.fields.iter().filter(|field| field.text.is_some()).map(|field| field.param.name));
    let must_show = |field: &Field| {
        let name = field.param.name;
        used.borrow().contains(name) || props.revealed.iter().chain(&props.unset).any(|wanted| wanted == name)
    };
    let (shown, folded): (Vec<&Field>, Vec<&Field>) = props
        .fields
        .iter()
        .filter(|field| field.relevant || must_show(field))
        .partition(|field| *more || !field.param.advanced || must_show(field));
    let toggle = {
        let more = more.clone();
        move |_| more.set(!*more)
    };
    html! {
        <form class="chips assumptions" inert={!LIVE} aria-label="Assumptions" onsubmit={ignore_submit}>
            // Keys count only in a list of their own: beside the button, a field that came or went would remount the others.
            <>{ for shown.iter().map(|field| props.control(field, false)) }</>
            if *more || !folded.is_empty() {
                <button class="chip more" type="button" aria-expanded={more.to_string()} onclick={toggle}>
                    { if *more { "Fewer" } else { "More…" } }
                </button>
            }
        </form>
    }
}
