use crate::components::rich::rich;
use crate::components::strip;
use crate::hooks::{Answering, Status};
use crate::state::visit::{Input, Revision};
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::link::{COMPARE, Field, Form, SEED};

/// What every layout draws from.
#[derive(Clone, PartialEq, Properties)]
pub struct LayoutProps {
    pub link: Rc<Link>,
    pub form: Rc<Form>,
    pub answering: Answering,
    /// The input that a phrase of the answer has last led to.
    pub revealed: Option<String>,
    pub on_input: Callback<Input>,
    pub on_revise: Callback<Revision>,
}

impl LayoutProps {
    /// The question in words, or else the tool's title.
    pub fn title(&self) -> Html {
        self.answering.shown().map_or_else(|| self.link.tool.title.into(), |answer| rich(&answer.title))
    }

    /// The canonical link, if the answer on show is to it.
    pub fn address(&self) -> Option<String> {
        if let Status::Answered(address) = &self.answering.status { Some(address.clone()) } else { None }
    }

    pub fn unset(&self) -> Vec<String> {
        self.answering.latest.as_ref().map(|answer| answer.unset.clone()).unwrap_or_default()
    }

    /// The fields that this page has controls for.
    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        let subject = self.link.tool.subject.map(|subject| subject.name);
        let in_strip = strip::held(&self.link);
        self.form.fields.iter().filter(move |field| {
            let name = field.param.name;
            ![SEED.name, COMPARE.name].contains(&name) && subject != Some(name) && !in_strip.contains(&name)
        })
    }
}
