//! The page that draws every tool, from its declaration and its answer.
//!
//! One component holds one [`Page`]. The other modules are plain functions that draw a part of it
//! and say what its events do.

mod answer;
mod board;
mod chart;
pub mod editors;
mod form;
pub mod markup;
mod page;
mod peek;
mod roll;
mod scene;
mod section;
mod table;

use crate::element::{el, text};
use page::Page;
use std::cell::RefCell;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::link::Layout;

#[derive(Properties)]
pub struct Props {
    /// The address. Opened bare, a tool shows its worked example.
    pub link: Link,
    /// Asks for the address to be replaced, with no new history entry.
    pub on_link: Callback<String>,
    /// Draws the form alone, for inputs that ask no question.
    #[prop_or_default]
    pub form_only: bool,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.link == other.link
    }
}

/// A tool's heading, form and answer.
pub struct ToolPage {
    page: Rc<RefCell<Page>>,
    peek: Option<peek::Watch>,
}

impl Component for ToolPage {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { page: Page::open(context.props(), context.link().callback(|()| ())), peek: None }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        // The page's own edits come back as props.
        let elsewhere = !self.page.borrow().is_at(&context.props().link);
        if elsewhere {
            *self = Component::create(context);
        }
        elsewhere
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let page = &*self.page.borrow();
        if page.form_only {
            return form::draw(page).map(Html::from).unwrap_or_default();
        }
        let tool = page.link.tool;
        let title =
            page.answer.as_ref().map(|answer| answer.title.as_str()).filter(|title| !title.is_empty());
        let summary = tool.subject.is_none().then(|| text("p.soft", tool.summary));
        el(if tool.layout == Layout::Reference { "div.tool reading" } else { "div.tool" })
            .child(el("div.title").child(text("h1", title.unwrap_or(tool.title))).maybe(summary))
            .maybe(form::draw(page))
            .child(answer::draw(page))
            .maybe(peek::draw(page))
            .into()
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.peek.is_none() {
            self.peek = Some(peek::Watch::start());
            self.page.borrow_mut().start(&context.props().link);
        }
        self.page.borrow_mut().publish();
        // Moving the focus fires events, whose actions need the page.
        let errand = self.page.borrow_mut().errand.take();
        if let Some((id, errand)) = errand
            && let Some(element) = crate::browser::element(&id)
        {
            errand(&element);
        }
        scene::find_hero();
        peek::place();
    }
}
