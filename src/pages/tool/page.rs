use super::article::Article;
use super::calculator::Calculator;
use super::layout::LayoutProps;
use super::notebook::NotebookPage;
use crate::browser;
use crate::components::icon::element_class;
use crate::components::rich::Origin;
use crate::hooks::{SharedAnswer, Status, use_answer};
use crate::state::visit::{Revision, set_input, within};
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::markup;
use zapwise_mechanics::link::{Editor, Layout};
use zapwise_mechanics::{Answer, Link};

#[derive(Clone, PartialEq, Properties)]
pub struct ToolProps {
    /// As typed.
    pub link: Rc<Link>,
    pub on_revise: Callback<Revision>,
    /// Takes the question in words, for the tab.
    pub on_title: Callback<String>,
    /// The answer, if it is already known.
    pub prepared: Option<SharedAnswer>,
}

#[component]
pub fn ToolPage(props: &ToolProps) -> Html {
    // Each page starts with its own folds, tabs and last answer.
    let Link { game, tool, .. } = *props.link;
    let key = format!("{}/{}/{}", game.slug(), tool.slug, tool.subject.is_some());
    let page = html! {
        <Page {key} ..props.clone() />
    };
    [page].into_iter().collect()
}

#[component]
fn Page(props: &ToolProps) -> Html {
    let link = &props.link;
    let form = use_memo(link.clone(), |link| link.form());
    let answering = use_answer(link.clone(), props.prepared.clone());
    let on_revise = use_callback((props.on_revise.clone(), link.path()), |revision, (on_revise, path)| {
        on_revise.emit(within(path.clone(), revision));
    });
    let on_input = use_callback(on_revise.clone(), |input, on_revise| on_revise.emit(set_input(input)));
    let (revealed, reveal) = use_reveal();

    let title = answering.current().map_or_else(|| link.tool.title.into(), |answer| tab_title(answer));
    use_effect_with((title, props.on_title.clone()), |(title, on_title)| on_title.emit(title.clone()));

    let origin = Origin { form: form.clone(), reveal };
    let layout =
        LayoutProps { link: link.clone(), form, answering: answering.clone(), revealed, on_input, on_revise };
    let (class, body) = match link.tool.layout {
        Layout::Calculator if link.tool.editor == Editor::Notebook => {
            ("notebook", html! { <NotebookPage ..layout.clone() /> })
        }
        Layout::Calculator => ("fight", html! { <Calculator ..layout.clone() /> }),
        Layout::Reference => ("article", html! { <Article ..layout.clone() /> }),
    };
    let element = answering.latest.as_ref().map(|answer| answer.element).unwrap_or_default();
    let pending = answering.current().is_some_and(|answer| answer.pending);
    html! {
        <ContextProvider<Origin> context={origin}>
            <div id="answer" class={classes!(class, element_class(element))} data-link={layout.address()}
                data-pending={pending.then_some("")} data-working={(answering.status == Status::Working).then_some("")}>
                { body }
            </div>
        </ContextProvider<Origin>>
    }
}

/// "Fire at a troll: Zap fire".
fn tab_title(answer: &Answer) -> String {
    let title = markup::plain(&answer.title);
    match markup::plain(&answer.headline.decision) {
        decision if decision.is_empty() => title,
        decision => format!("{title}: {decision}"),
    }
}

/// The input that was last asked to be shown, and the callback that asks. Its control is focused
/// once it has been drawn.
#[hook]
fn use_reveal() -> (Option<String>, Callback<String>) {
    // A new `Rc` each time, so that asking twice for one input focuses it twice.
    let request = use_state(|| None::<Rc<String>>);
    let reveal = use_callback(request.setter(), |name: String, request| request.set(Some(Rc::new(name))));
    let name = request.as_deref().cloned();
    use_effect_with(request.as_ref().map(Rc::as_ptr), {
        let name = name.clone();
        move |_| name.iter().for_each(|name| focus_control(name))
    });
    (name, reveal)
}

fn focus_control(name: &str) {
    let document = gloo::utils::document();
    let Some(control) = document.query_selector(&format!("[name='{name}']")).ok().flatten() else { return };
    browser::unfold(&control);
    browser::focus(&control);
}
