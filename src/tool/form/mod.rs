//! The form: which fields show, in what rows, and their faults.

pub(super) mod controls;
mod lists;
pub(super) mod picker;

use super::{Page, board, notebook};
use crate::browser;
use crate::ui::{self, Act, El, el, group, text};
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
pub fn id(name: &str) -> String {
    fill!("input-{}", name)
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
        let link = text("a.tap", label).attr("href", fill!("{}#{}", &self.address, id(name)));
        link.about(name).on("click", |page, act| {
            act.event.prevent_default();
            touch(page, act);
            page.unfold();
            ui::once_drawn(&id(act.name), browser::focus);
        })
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

/// Notes that the parameter `act.name` is in use.
fn touch(page: &mut Page, act: &Act) {
    page.form.active = act.name.into();
    page.only_form_changed();
}

/// The form; nothing for a tool with no inputs.
pub fn draw(page: &Page) -> El {
    let (link, tool, design) = (&page.link, page.link.tool, board::design(page));
    // Each parameter to show, in its place.
    let mut places: [Vec<&'static Param>; 4] = Default::default();
    let [leading, first, last, folded] = &mut places;
    for &param in tool.params {
        let name = param.name;
        let offered = || param.exists_in(link.game) && (tool.offers)(&page.question, name, "");
        let owned = notebook::owns(page, name) || design.is_some_and(|design| design.creatures.name == name);
        if owned || !(page.insists_on(param) || offered() && lists::has_choices(page, param)) {
            continue;
        }
        match design {
            _ if param.advanced && !page.form.unfolded.contains(&name) => folded.push(param),
            // What the tool declares before its board, such as the wand, stands above it.
            Some(_) if name == Design::PARAM => {
                std::mem::swap(leading, first);
                last.push(param);
            }
            // What can be painted is seldom typed, so its fields come last.
            Some(design) if name == design.overlay.param.name || name == design.aim.param().name => {
                last.push(param)
            }
            _ => first.push(param),
        }
    }
    last.iter().for_each(|param| first.push(param));
    if tool.open.is_none() && first.is_empty() && folded.is_empty() {
        return group();
    }
    let editor = el("div.editor")
        .maybe(board::draw(page))
        .maybe(notebook::is_shown(page).then(|| notebook::draw(page)));
    let help = tool.param(&page.form.active).filter(|param| !param.help.is_empty() && width(param) < ROW);
    let form = el("form.card[aria-label=Inputs][autocomplete=off]")
        .on("submit", |_, act| act.event.prevent_default())
        .maybe((!leading.is_empty()).then(|| fields(page, leading)))
        .child(editor)
        .child(undeclared(page))
        .child(fields(page, first))
        .maybe((!folded.is_empty()).then(|| fold(page, folded)))
        .maybe(help.map(|param| text("p.soft", fill!("{}: {}", param.label, param.help))));
    // What is typed into a prerendered form would be lost.
    super::undo::watch_typing(el("div.ask")).child(form.flag("inert", !browser::LIVE))
}

/// Fields for the inputs of a tool that takes any name, such as a wand's look.
fn undeclared(page: &Page) -> El {
    let (link, mut fields) = (&page.link, el("div.fields"));
    for (at, (name, _)) in link.inputs.iter().enumerate() {
        let repeated = link.inputs[..at].iter().any(|input| input.0 == *name);
        if link.tool.open.is_some()
            && link.tool.param(name).is_none()
            && !notebook::owns(page, name)
            && !repeated
        {
            let control = controls::text_box(page, name, &link.get(name));
            fields.push(labelled("div.field whole", name, &capital(name), control).key(name));
        }
    }
    fields
}

fn fold(page: &Page, params: &[&'static Param]) -> El {
    let mut summary = el("summary").child(text("b", "More")).on("click", |page, act| {
        act.event.prevent_default();
        page.form.fold_open ^= true;
        page.form.active.clear();
        page.unfold();
    });
    for (at, param) in params.iter().enumerate() {
        summary = summary.text(&fill!(if at == 0 { " · {}" } else { ", {}" }, param.label));
    }
    el("details.more").flag("open", page.form.fold_open).child(summary).child(fields(page, params))
}

/// How much of a row a field takes, as `style/form.css` lays it out.
fn width(param: &Param) -> u8 {
    match param.kind {
        Kind::Number { .. } => 2,
        Kind::One(_) | Kind::Text(_) | Kind::List(_) | Kind::Board(_) => 3,
        _ => ROW,
    }
}

/// A field for the control whose id is [`id`] of `name`.
pub fn labelled(spec: &'static str, name: &str, label: &str, control: El) -> El {
    el(spec).child(text("label", label).attr("for", id(name))).child(control)
}

/// Fields in rows, each row followed by its faults. Yes-or-no inputs share the last row.
fn fields(page: &Page, params: &[&'static Param]) -> El {
    let (mut rows, mut flags) = (el("div.fields"), el("div.field whole chips").key("flags"));
    let (mut used, mut faults) = (0, group());
    for param in params {
        if let Kind::Flag = param.kind {
            flags.push(controls::flag(page, param));
        } else {
            used += width(param);
            if used > ROW {
                used = width(param);
                rows.append(&mut faults);
            }
            rows.push(field(page, param).key(param.name));
        }
        let choosing = page.form.list.as_ref().is_some_and(|list| list.0 == param.name);
        if let Some(fault) = page.faults.iter().find(|fault| fault.param == param.name && !choosing) {
            let id = fill!("fault-{}", param.name);
            faults.push(
                text("p.fault", &fill!("{}: {}", param.label, &fault.message)).attr("id", &id).key(&id),
            );
        }
    }
    rows.append(&mut faults);
    rows.child(flags)
}

fn field(page: &Page, param: &'static Param) -> El {
    let plain = |spec, control| labelled(spec, param.name, param.label, control);
    let field = match param.kind {
        Kind::Number { min, .. } => plain("div.field narrow", controls::number(page, param, min < 0)),
        Kind::One(options) => plain("div.field", controls::one(page, param, options)),
        Kind::Many(_) | Kind::Entries(..) => lists::draw(page, param),

        _ => plain("div.field", controls::text_box(page, param.name, &page.value(param))),
    };

    let help = (width(param) == ROW && !param.help.is_empty()).then(|| text("p.soft", param.help));
    field.flag("data-wanted", page.wants(param)).about(param.name).on("focusin", touch).maybe(help)
}
