//! The page of a calculator or a part of the reference.

use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::{Answer, Link};

#[derive(Properties)]
pub struct ToolProps {
    pub link: Rc<Link>,
    pub on_edit: Callback<Link>,
    pub on_title: Callback<String>,
    pub prepared: Option<Rc<Answer>>,
}

impl PartialEq for ToolProps {
    fn eq(&self, other: &Self) -> bool {
        (&self.link, &self.on_edit, &self.on_title) == (&other.link, &other.on_edit, &other.on_title)
    }
}

#[component]
pub fn ToolPage(props: &ToolProps) -> Html {
    html! { <h1>{ props.link.tool.title }</h1> }
}
