//! The editor of the wand notebook: clues by tap, by price or by paste, with undo.
//!
//! The link's first wand is the open one. Every control here only rewrites the link.

mod clues;
mod wands;

use crate::element::{El, button, el, group, text};
use crate::tool::editors::{Editing, Editor};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};
use yew::prelude::*;
use zapwise_mechanics::Link;
use zapwise_mechanics::answer::format;
use zapwise_mechanics::nethack::identify::{self, notebook, paste};
use zapwise_mechanics::nethack::price::CHARISMA;

pub const EDITOR: Editor = Editor {
    suits: |link| *link.tool == identify::TOOL,
    owns: |link, name| name == CHARISMA.name || link.tool.param(name).is_none(),
    draw: |editing| html! { <Notebook ..editing /> },
};

const PASTE: &str = "paste";
/// How many of the lines that were not understood are listed.
const UNREAD_SHOWN: usize = 6;

/// Rewrites the link, given its control's name and value.
type Change = fn(&mut Link, name: &str, value: &str);

#[derive(Default)]
struct Notebook {
    /// The link before each change, latest last.
    history: Vec<Link>,
    /// The control last typed into. Typing on in it is one change.
    typing: String,
    pasted: String,
    /// What became of the pasted text, each line with its class.
    report: Vec<(&'static str, String)>,
}

enum Message {
    Change(Change, String, Event),
    Undo,
}

/// What the parts of the editor are drawn from.
struct Sheet<'a> {
    link: &'a Link,
    /// The open wand's input.
    wand: &'a str,
    send: Callback<Message>,
}

impl Sheet<'_> {
    fn changes(&self, name: &str, change: Change) -> Callback<Event> {
        let (send, name) = (self.send.clone(), name.to_owned());
        Callback::from(move |event| send.emit(Message::Change(change, name.clone(), event)))
    }

    /// A text box. Its `name` is also what its change is told.
    fn text_box(&self, spec: &'static str, name: &str, value: &str, change: Change) -> El {
        let control = el(spec).attr("id", &["input-", name].concat()).attr("name", name).value(value);
        let control = control.attr("autocapitalize", "none").state("spellcheck", false);
        control.on("input", self.changes(name, change))
    }

    /// A menu that acts when one of its options is chosen, and then shows its prompt again.
    fn menu(&self, prompt: &str, options: El, change: Change) -> El {
        let select = el("select").attr("aria-label", prompt).child(option("", prompt).attr("selected", ""));
        select.child(options).on("change", self.changes("", change))
    }
}

fn option(value: &str, label: &str) -> El {
    text("option", label).attr("value", value)
}

fn labelled(spec: &'static str, name: &str, label: &str, control: El) -> El {
    el(spec).child(text("label", label).attr("for", &["input-", name].concat())).child(control)
}

impl Component for Notebook {
    type Message = Message;
    type Properties = Editing;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Editing { link: old, edit, .. } = context.props();
        let typing = std::mem::take(&mut self.typing);
        self.pasted.clear();
        self.report.clear();
        let Message::Change(change, name, event) = message else {
            edit.emit(self.history.pop().unwrap_or_else(|| old.clone()));
            return true;
        };
        let control: HtmlInputElement =
            event.target().map_or(wasm_bindgen::JsValue::NULL, Into::into).unchecked_into();
        let value = control.value();
        match event.type_().as_str() {
            "input" => self.typing.clone_from(&name),
            "change" => control.set_value(""),
            _ => {}
        }
        if typing.is_empty() || typing != self.typing {
            self.history.push(old.clone());
        }
        let mut link = old.clone();
        change(&mut link, &name, &value);
        if name == PASTE {
            link = self.paste(value);
        }
        edit.emit(link);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = &context.props().link;
        let sheet =
            Sheet { link, wand: notebook::open_wand(link), send: context.link().callback(|message| message) };
        let undo = button("button", "Undo", sheet.send.reform(|_| Message::Undo));
        let paste = sheet.text_box("textarea", PASTE, &self.pasted, |_, _, _| {}).attr("rows", "2");
        let paste = paste.attr("placeholder", "f - an oak wand (unpaid, 200 zorkmids)");
        let mut report = group();
        for (spec, line) in &self.report {
            report.push(text(spec, line));
        }
        el("div.fields wand-notes")
            .child(el("div.field whole line").child(wands::look(&sheet)).child(undo.attr_if(
                self.history.is_empty(),
                "disabled",
                "",
            )))
            .child(clues::engraving(&sheet))
            .child(clues::prices(&sheet))
            .child(clues::others(&sheet))
            .child(
                labelled("div.field whole", PASTE, "Or paste from the game", paste)
                    .child(el("div").attr("role", "status").child(report)),
            )
            .child(wands::list(&sheet))
            .into()
    }
}

impl Notebook {
    /// Adds the text to the notebook as it was before the box was filled.
    fn paste(&mut self, text: String) -> Link {
        let before = &self.history[self.history.len() - 1];
        let read = paste::read(&text, before);
        self.pasted = text;
        match read {
            Err(fault) => {
                self.report.push(("p.fault", format::capital(fault.message)));
                before.clone()
            }
            Ok(pasted) => {
                for line in pasted.understood {
                    self.report.push(("p.good", ["Read ", &line].concat()));
                }
                for line in pasted.unread.iter().take(UNREAD_SHOWN) {
                    self.report.push(("p.soft", ["Not understood: ", line].concat()));
                }
                if let Some(more @ 1..) = pasted.unread.len().checked_sub(UNREAD_SHOWN) {
                    self.report
                        .push(("p.soft", ["Nor ", &format::plural(more as i32, "more line")].concat()));
                }
                pasted.link
            }
        }
    }
}
