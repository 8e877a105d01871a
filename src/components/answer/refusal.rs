use crate::hooks::use_site;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::param::Problem;
use zapwise_mechanics::{Fault, Link};

#[derive(PartialEq, Properties)]
pub struct RefusalProps {
    pub link: Rc<Link>,
    pub fault: Fault,
}

/// Why there is no answer, with the ways out. It quotes the user, so it is plain text.
#[component]
pub fn Refusal(RefusalProps { link, fault }: &RefusalProps) -> Html {
    let site = use_site();
    let label = link.tool.param(&fault.param).map(|param| param.label.to_lowercase());
    // The heading names a field as the form does, so its name in the link is left out.
    let reason = if label.is_some() { fault.problem.to_string() } else { fault.to_string() };
    let heading = match (&fault.problem, label) {
        (Problem::Missing, Some(label)) => format!("Choose: {label}"),
        (_, Some(label)) => format!("Check: {label}"),
        (_, None) => "Check the question".into(),
    };
    html! {
        <div class="refusal" role="alert">
            <h2>{ heading }</h2>
            <p class="reason">{ reason }</p>
            <p class="chips">
                for fix in &fault.fixes {
                    <a class="chip" href={site.href(&link.fixed(fault, fix))}>{ &fix.label }</a>
                }
            </p>
        </div>
    }
}
