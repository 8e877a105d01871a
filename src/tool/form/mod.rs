//! The form: which fields show, in what rows, and their faults.

pub(super) mod controls;
mod lists;
pub(super) mod picker;

use super::board;
use super::editors::{self, Editing};
use super::page::Page;
use crate::element::{El, el, text};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use zapwise_mechanics::answer::format::capital;
use zapwise_mechanics::board::Design;
use zapwise_mechanics::fill;
use zapwise_mechanics::link::{Kind, Param};

/// A row's width, in the units of [`width`].
const ROW: u8 = 6;

/// What the form knows beyond the link.
#[derive(Default)]
pub struct Form {
    /// The id of the control being typed into, and its text as typed.
    pub draft: Option<(String, String)>,
    /// The picker whose list is open, and its highlighted line.
    list: Option<(String, Option<usize>)>,
    /// The parameter last touched, which stays in view whatever its value.
    active: String,
    /// Advanced parameters that have come out of the fold.
    unfolded: Vec<&'static str>,
    fold_open: bool,
}

/// The id of a parameter's control.
fn id(name: &str) -> String {
    ["input-", name].concat()
}

pub(super) fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

impl Page {
    /// Brings out what the link sets and what the answer asks for. Nothing moves while the fold
    /// is open, as it may be in use.
    pub(super) fn unfold(&mut self) {
        for param in self.link.tool.params {
            if !self.form.fold_open && self.insists_on(param) && !self.form.unfolded.contains(&param.name) {
                self.form.unfolded.push(param.name);
            }
        }
    }

    /// A phrase that leads to an input when tapped.
    pub(super) fn link_to_field(&self, label: &str, name: &str) -> El {
        let reveal = self.act(name, 0, |page, act| {
            act.event.prevent_default();
            page.form.active.clone_from(&act.name);
            page.unfold();
            page.errand = Some((id(&act.name), focus));
        });
        text("a.tap", label).attr("href", &fill!("{}#{}", &self.address, id(name))).on("click", reveal)
    }

    /// Moves to the verdict, for when the control just used is about to vanish.
    pub(super) fn focus_answer(&mut self) {
        self.errand = Some(("verdict".into(), focus));
    }

    fn insists_on(&self, param: &Param) -> bool {
        let set = !self.link.get(param.name).is_empty();
        set || self.form.active == param.name || self.wants(param) || self.is_faulty(param.name)
    }

    /// Whether the answer asks for it.
    fn wants(&self, param: &Param) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.unset.iter().any(|name| name == param.name))
    }

    fn is_faulty(&self, name: &str) -> bool {
        self.faults.iter().any(|fault| fault.param == name)
    }

    /// A parameter's value: as typed if that is wrong, else canonical or its default.
    fn value(&self, param: &Param) -> String {
        let unstated = param.decisive && !self.question.has(param);
        if unstated || self.is_faulty(param.name) && !self.link.get(param.name).is_empty() {
            self.link.get(param.name)
        } else {
            self.question.text(param).into()
        }
    }

    /// What is being typed into a control, if anything.
    fn draft(&self, id: &str) -> Option<&str> {
        self.form.draft.as_ref().filter(|draft| draft.0 == id).map(|draft| draft.1.as_str())
    }
}

/// The form; `None` for a tool with no inputs.
pub fn draw(page: &Page) -> Option<El> {
    let (link, tool) = (&page.link, page.link.tool);
    let editor = editors::find(link);
    let design = board::design(page);
    let owned = |name: &str| {
        design.is_some_and(|design| design.creatures.name == name)
            || editor.is_some_and(|editor| (editor.owns)(link, name))
    };
    let (mut first, mut folded) = (Vec::new(), Vec::new());
    for &param in tool.params {
        let offered = param.exists_in(link.game) && (tool.offers)(&page.question, param.name, "");
        if !owned(param.name) && (page.insists_on(param) || offered && lists::has_choices(page, param)) {
            let fold = param.advanced && !page.form.unfolded.contains(&param.name);
            if fold { &mut folded } else { &mut first }.push(param);
        }
    }
    let mut leading = Vec::new();
    if let Some(design) = design {
        // What the tool declares before its board, such as the wand, stands above it.
        let board = first.iter().position(|param| param.name == Design::PARAM).unwrap_or(0);
        leading.extend(first.drain(..board));
        // What can be painted is seldom typed, so its fields come last.
        for name in [Design::PARAM, design.overlay.param.name, design.aim.param().name] {
            if let Some(at) = first.iter().position(|param| param.name == name) {
                let param = first.remove(at);
                first.push(param);
            }
        }
    }
    if editor.is_none() && tool.open.is_none() && first.is_empty() && folded.is_empty() {
        return None;
    }
    let mut undeclared = el("div.fields");
    for (at, (name, _)) in link.inputs.iter().enumerate() {
        let repeated = link.inputs[..at].iter().any(|input| input.0 == *name);
        if tool.open.is_some() && tool.param(name).is_none() && !owned(name) && !repeated {
            let control = controls::text_box(page, "input", name, &link.get(name));
            undeclared.push(labelled("div.field whole", name, &capital(name), control).key(name));
        }
    }
    let mut custom = el("div.editor").maybe(board::draw(page));
    if let Some(editor) = editor {
        let edit = page.later(Page::edit);
        custom =
            custom.html((editor.draw)(Editing { link: link.clone(), answer: page.current().cloned(), edit }));
    }
    let help = tool.param(&page.form.active).filter(|param| !param.help.is_empty() && width(param) < ROW);
    let form = el("form.card")
        .attr("aria-label", "Inputs")
        .attr("autocomplete", "off")
        .on("submit", page.does(|_, act| act.event.prevent_default()))
        .maybe((!leading.is_empty()).then(|| fields(page, &leading)))
        .child(custom)
        .child(undeclared)
        .child(fields(page, &first))
        .maybe((!folded.is_empty()).then(|| fold(page, &folded)))
        .maybe(help.map(|param| text("p.soft", &fill!("{}: {}", param.label, param.help))));
    Some(el("div.ask").child(form))
}

fn fold(page: &Page, params: &[&'static Param]) -> El {
    let toggle = page.does(|page, act| {
        act.event.prevent_default();
        page.form.fold_open ^= true;
        page.form.active.clear();
        page.unfold();
    });
    let labels: Vec<&str> = params.iter().map(|param| param.label).collect();
    let summary =
        el("summary").on("click", toggle).child(text("b", "More")).text(" · ").text(&labels.join(", "));
    el("details.more").attr_if(page.form.fold_open, "open", "").child(summary).child(fields(page, params))
}

/// How much of a row a field takes, as `style/form.css` lays it out.
fn width(param: &Param) -> u8 {
    match param.kind {
        Kind::Number { .. } => 2,
        Kind::One(_) | Kind::Text(_) | Kind::List(_) | Kind::Board(_) => 3,
        _ => ROW,
    }
}

fn labelled(spec: &'static str, name: &str, label: &str, control: El) -> El {
    el(spec).child(text("label", label).attr("for", &id(name))).child(control)
}

/// Fields in rows, each row followed by its faults. Yes-or-no inputs share the last row.
fn fields(page: &Page, params: &[&'static Param]) -> El {
    let (mut rows, mut flags) = (el("div.fields"), el("div.field whole chips").key("flags"));
    let (mut used, mut faults) = (0, Vec::new());
    for param in params {
        if let Kind::Flag = param.kind {
            flags.push(controls::flag(page, param));
        } else {
            used += width(param);
            if used > ROW {
                used = width(param);
                faults.drain(..).for_each(|fault| rows.push(fault));
            }
            rows.push(field(page, param).key(param.name));
        }
        let choosing = page.form.list.as_ref().is_some_and(|list| list.0 == param.name);
        if let Some(fault) = page.faults.iter().find(|fault| fault.param == param.name && !choosing) {
            let id = ["fault-", param.name].concat();
            faults.push(
                text("p.fault", &fill!("{}: {}", param.label, &fault.message)).attr("id", &id).key(&id),
            );
        }
    }
    faults.drain(..).for_each(|fault| rows.push(fault));
    rows.child(flags)
}

fn field(page: &Page, param: &'static Param) -> El {
    let plain = |spec, control| labelled(spec, param.name, param.label, control);
    let field = match param.kind {
        Kind::Number { min, .. } => plain("div.field narrow", controls::number(page, param, min < 0)),
        Kind::One(options) => plain("div.field", controls::one(page, param, options)),
        Kind::Many(_) | Kind::Entries(..) => lists::draw(page, param),

        _ => plain("div.field", controls::text_box(page, "input", param.name, &page.value(param))),
    };
    let touch = page.act(param.name, 0, |page, act| page.form.active.clone_from(&act.name));
    let help = (width(param) == ROW && !param.help.is_empty()).then(|| text("p.soft", param.help));
    field.attr_if(page.wants(param), "data-wanted", "").on("focusin", touch).maybe(help)
}
