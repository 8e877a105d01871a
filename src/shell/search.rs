//! The search box, a combobox over [`zapwise_mechanics::search`].

use super::{Action, history};
use crate::element::{El, el, text};
use crate::run::Run;
use crate::tool::markup;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::fill;
use zapwise_mechanics::search::{self, Hit};

/// The `id` of its input.
pub const ID: &str = "search";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Run,
    /// A text to start with, and take the focus for.
    pub sought: Option<String>,
    pub send: Callback<Action>,
}

#[derive(Default)]
pub struct SearchBox {
    text: String,
    hits: Vec<Hit>,
    chosen: usize,
    open: bool,
    wants_focus: bool,
}

impl Component for SearchBox {
    type Message = Event;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut search = Self::default();
        search.seek(context.props());
        search
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().sought != old.sought {
            self.seek(context.props());
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.wants_focus) {
            history::focus(ID);
        }
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        let Props { run, send, .. } = context.props();
        let kind = event.type_();
        let key = (kind == "keydown").then(|| event.unchecked_ref::<KeyboardEvent>().key());
        match key.as_deref().unwrap_or(&kind) {
            "input" | "focusin" => {
                let text = event.target().map(|input| input.unchecked_into::<HtmlInputElement>().value());
                self.find(text.unwrap_or_default(), run);
            }
            "ArrowDown" | "ArrowUp" if !self.open => self.open = true,
            "ArrowDown" => self.chosen = (self.chosen + 1) % self.hits.len().max(1),
            "ArrowUp" => {
                self.chosen = self.chosen.checked_sub(1).unwrap_or(self.hits.len().saturating_sub(1))
            }
            "Escape" | "focusout" => self.open = false,
            "submit" if !self.hits.is_empty() => {
                send.emit(Action::Open(self.hits.swap_remove(self.chosen).link));
                *self = Self::default();
            }
            "click" => *self = Self::default(),
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let scope = context.link().clone();
        let handle = Callback::from(move |event: Event| {
            // A press on the list must not take the focus, which would close it before the click.
            let kind = event.type_();
            let arrow = kind == "keydown"
                && ["ArrowUp", "ArrowDown"].contains(&&*event.unchecked_ref::<KeyboardEvent>().key());
            if arrow || kind == "submit" || kind == "mousedown" {
                event.prevent_default();
            }
            scope.send_message(event);
        });
        let open = self.open && !self.text.trim().is_empty();
        let listed = open && !self.hits.is_empty();
        let mut input = el("input")
            .attr("id", ID)
            .attr("name", "q")
            .attr("role", "combobox")
            .attr("aria-label", "Search")
            .attr("aria-controls", "hits")
            .attr("aria-keyshortcuts", "/")
            .state("aria-expanded", listed)
            .attr_if(listed, "aria-activedescendant", &option_id(self.chosen))
            .attr("placeholder", "Wand, monster, price, message")
            .attr("autocomplete", "off")
            .attr("autocapitalize", "off")
            .attr("enterkeyhint", "go")
            .state("spellcheck", false)
            .value(&self.text);
        for event in ["input", "keydown", "focusin", "focusout"] {
            input = input.on(event, handle.clone());
        }
        let mut list = el("div").attr("id", "hits").attr("role", "listbox").attr("aria-label", "Results");
        for (at, hit) in self.hits.iter().enumerate() {
            list.push(self.option(at, hit));
        }
        let results = el("div.hits card")
            .attr_if(!open, "hidden", "")
            .on("mousedown", handle.clone())
            .child(list.attr_if(!listed, "hidden", "").on("click", handle.clone()))
            .child(text("p.soft", self.remark()).attr("role", "status"));
        el("form.search")
            .attr("role", "search")
            .attr("action", "./")
            .on("submit", handle)
            .child(input)
            .child(results)
            .into()
    }
}

impl SearchBox {
    fn seek(&mut self, props: &Props) {
        if let Some(text) = &props.sought {
            self.find(text.clone(), &props.run);
            self.wants_focus = true;
        }
    }

    fn find(&mut self, text: String, run: &Run) {
        let mut hits = search::search(&text, run.game);
        for hit in &mut hits {
            if let (true, Ok(link)) = (hit.fillable, Link::parse(&hit.link)) {
                hit.link = run.fill(&link);
            }
        }
        *self = Self { text, hits, open: true, ..Self::default() };
    }

    fn option(&self, at: usize, hit: &Hit) -> El {
        el("a")
            .attr("id", &option_id(at))
            .attr("href", &hit.link)
            .attr("role", "option")
            .attr("tabindex", "-1")
            .state("aria-selected", at == self.chosen)
            .maybe(hit.glyph.map(markup::glyph))
            .child(text("b", &hit.label))
            .child(text("small", &hit.detail))
    }

    fn remark(&self) -> &'static str {
        if self.text.chars().count() > search::LENGTH_LIMIT {
            "That is longer than 8,000 characters."
        } else if self.hits.is_empty() {
            "Nothing found. Try a name, a price, a message from the game, or \"fire vs troll\"."
        } else {
            search::version_note(&self.text).unwrap_or_default()
        }
    }
}

fn option_id(at: usize) -> String {
    fill!("hit-{}", at)
}
