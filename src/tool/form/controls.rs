//! Controls for one value.

use super::{id, picker};
use crate::tool::Page;
use crate::ui::{Act, El, button, el, option};

use zapwise_mechanics::fill;
use zapwise_mechanics::link::{Kind, Options, Param, read_number};

/// Up to this many choices are a menu, which needs no keyboard.
const MENU_LIMIT: usize = 9;

/// Names a control after its parameter, and ties it to its help and its fault.
fn named(page: &Page, control: El, name: &str) -> El {
    let faulty = page.is_faulty(name);
    let help = page.link.tool.param(name).map_or("", |param| param.help);
    control
        .attr("id", id(name))
        .attr("name", name)
        .about(name)
        .attr_if(!help.is_empty(), "title", help)
        .attr_if(faulty, "aria-invalid", "true")
        .attr_if(faulty, "aria-describedby", &fill!("fault-{}", name))
}

/// What an empty field means.
fn blank(page: &Page, param: &Param) -> String {
    let adding = param.is_list() && page.question.has(param);
    match param {
        _ if !param.blank.is_empty() && !adding => param.blank.into(),
        _ if param.is_list() => "add…".into(),
        Param { decisive: true, .. } => "unknown".into(),
        Param { kind: Kind::One(_), default: "", required: false, .. } => "–".into(),
        Param { kind: Kind::One(_), .. } => param.default.replace('-', " "),
        _ => param.default.into(),
    }
}

/// Keeps a control's text as typed until it is left, however the link words it.
pub fn typed(page: &Page, control: El, id: &str, value: &str) -> El {
    control
        .value(page.draft(id).unwrap_or(value))
        .with("[autocapitalize=none][autocorrect=off][spellcheck=false]")
        .on("focusout", |page, _| {
            (page.form.draft, page.form.list) = (None, None);
            page.only_form_changed();
        })
}

/// A box for a parameter, with no listener for its input.
pub fn empty_box(page: &Page, name: &str, value: &str) -> El {
    let placeholder = page.link.tool.param(name).map(|param| blank(page, param)).unwrap_or_default();
    typed(page, named(page, el("input"), name), &id(name), value).attr("placeholder", placeholder)
}

/// Notes what has been typed, and returns it.
pub fn keep_draft(page: &mut Page, act: &Act) -> String {
    page.form.draft = Some((act.input().id(), act.value()));
    act.value()
}

pub fn text_box(page: &Page, name: &str, value: &str) -> El {
    empty_box(page, name, value).on("input", |page, act| {
        let text = keep_draft(page, act);
        page.set(act.name, &text);
    })
}

/// Selects a box's text on arrival, so that typing replaces it.
pub fn replacing(control: El) -> El {
    control.on("focus", |page, act| {
        act.input().select();
        page.nothing_changed();
    })
}

pub fn number(page: &Page, param: &Param, signed: bool) -> El {
    let input = replacing(text_box(page, param.name, &page.value(param))).with("[inputmode=numeric]");
    let input = input.on("keydown", |page, act| match act.key().as_str() {
        "ArrowUp" => adjust(page, act, 1, 1),
        "ArrowDown" => adjust(page, act, 1, -1),
        _ => page.nothing_changed(),
    });
    // A phone's number keyboard may have no minus.
    let sign = signed.then(|| {
        button("button.sign[tabindex=-1]", "±", |page, act| adjust(page, act, -1, 0))
            .about(param.name)
            .attr("aria-label", fill!("Change the sign of {}", param.name))
    });
    el("div.picker").child(input).maybe(sign)
}

/// Multiplies a number and adds to it, within its limits.
fn adjust(page: &mut Page, act: &Act, times: i32, plus: i32) {
    let Some(param @ Param { kind: Kind::Number { min, max }, .. }) = page.link.tool.param(act.name) else {
        return;
    };
    act.event.prevent_default();
    let now = read_number(&page.value(param), -i32::MAX + 1, i32::MAX - 1);
    page.form.draft = None;
    page.set(param.name, &now.map_or(0, |now| now * times + plus).clamp(*min, *max).to_string());
}

pub fn one(page: &Page, param: &Param, options: Options) -> El {
    let (choices, value) = (options.list(page.link.game), page.value(param));
    let chosen = choices.iter().find(|choice| choice.slug == value);
    if choices.len() > MENU_LIMIT {
        return picker::draw(
            page,
            param,
            &chosen.map_or(value, |choice| choice.label()),
            chosen.and_then(|choice| choice.glyph),
        );
    }
    let option = |slug: &str, label: &str| option(slug, label, slug == value).key(slug);
    let mut menu = named(page, el("select"), param.name);
    if chosen.is_none() && !value.is_empty() {
        menu.push(option(&value, &value));
    }
    if param.decisive || param.default.is_empty() && (!param.required || value.is_empty()) {
        menu.push(option("", &blank(page, param)));
    }
    for choice in &choices {
        menu.push(option(choice.slug, &choice.label()));
    }
    menu.chosen(&value).on("change", |page, act| page.set(act.name, &act.value()))
}

/// A checkbox drawn as a chip.
pub fn chip(input: El, label: &str, ticked: bool, change: fn(&mut Page, &Act)) -> El {
    el("label.chip").child(input.with("[type=checkbox]").checked(ticked).on("change", change)).text(label)
}

pub fn flag(page: &Page, param: &Param) -> El {
    let change = |page: &mut Page, act: &Act| {
        page.form.active = act.name.into();
        page.set(act.name, if act.input().checked() { "true" } else { "false" });
    };
    chip(named(page, el("input"), param.name), param.label, page.value(param) == "true", change)
        .key(param.name)
}
