//! The brushes, and the fields of the creature in hand.

use super::{change, grid};
use crate::browser;
use crate::tool::Page;
use crate::tool::form::{self, controls, labelled, picker};
use crate::tool::markup::glyph;
use crate::ui::{self, Act, El, button, el, group, text};
use zapwise_mechanics::answer::format::capital;
use zapwise_mechanics::board::{Board, Brush, Entry, Sketch};
use zapwise_mechanics::fill;
use zapwise_mechanics::odds::Glyph;

/// A listener is told its brush as a number: a letter, or one of these.
const MOVE: i32 = -1;
const AIM: i32 = -2;
const OVERLAY: i32 = -3;

fn brush(code: i32) -> Option<Brush> {
    match code {
        MOVE => None,
        AIM => Some(Brush::Aim),
        OVERLAY => Some(Brush::Overlay),
        letter => Some(Brush::Letter(letter as u8)),
    }
}

fn digit(entry: usize) -> i32 {
    i32::from(b'1') + entry as i32
}

fn take_brush(page: &mut Page, code: i32) {
    let editor = &mut page.editor;
    (editor.brush, editor.picked) = (brush(code), None);
    editor.entry = Board::entry(code as u8).unwrap_or(editor.entry);
    page.editor.tapped.clear();
}

fn brush_id(code: i32) -> String {
    fill!("brush-{}", code)
}

/// `chart` is that of the creature just tapped, which stands as near the board as it can.
pub fn draw(page: &Page, sketch: &Sketch, cast: &[(String, Glyph)], chart: Option<El>) -> El {
    let design = sketch.design;
    let choice = |spec, code: i32, look: Glyph, label: &str| {
        button(spec, "", |page, act| take_brush(page, act.number))
            .numbered(code)
            .attr("id", brush_id(code))
            .state("aria-pressed", page.editor.brush == brush(code))
            .child(glyph(look))
            .text(label)
    };
    let mut brushes = el("div.brushes[role=group][aria-label=Brush]")
        .child(choice("button", MOVE, Glyph::new('↔', "gray"), "Move"))
        .maybe(super::is_aimed(page, design).then(|| choice("button", AIM, Glyph::new('+', "yellow"), "Aim")))
        .child(choice("button", Board::HERO.into(), grid::HERO, "You"));
    let ground = &design.overlay.ground;
    for terrain in design.terrain.iter().filter(|terrain| terrain.letter != ground.letter) {
        brushes.push(choice("button", terrain.letter.into(), terrain.glyph, &capital(terrain.name)));
    }
    brushes.push(choice("button", OVERLAY, ground.glyph, &capital(ground.name)));
    let mut creatures = group();
    for (at, (name, look)) in cast.iter().enumerate().take(9) {
        let (entry, mut details) = (&sketch.entries[at], Vec::new());
        for (field, number) in design.fields.iter().zip(&entry.numbers).filter(|given| !given.1.is_empty()) {
            details.push(fill!("{} {}", field.label, number));
        }
        entry.tags.iter().for_each(|tag| details.push(tag.clone()));
        let details = (!details.is_empty()).then(|| text("small", details.join(", ")));
        let chip = choice("button.chip", digit(at), *look, name).maybe(details);
        creatures.push(chip.flag("data-open", at == page.editor.entry));
    }
    let add = (cast.len() < 9).then(|| button("button.chip", &fill!("+ Add {}", design.noun), add));
    let at = in_hand(page.editor.entry, sketch);
    group()
        .child(brushes)
        .maybe(chart)
        .child(el("div.chips").child(creatures).maybe(add))
        .maybe(cast.get(at).map(|look| fields(page, sketch, at, look)))
}

/// The entry whose fields show, which Undo may have taken away.
fn in_hand(entry: usize, sketch: &Sketch) -> usize {
    entry.min(sketch.entries.len().saturating_sub(1))
}

fn add(page: &mut Page, _: &Act) {
    change(page, &mut |sketch, editor| {
        editor.entry = sketch.entries.len();
        sketch.entries.push(Entry::parse(sketch.design.newcomer));
    });
    take_brush(page, digit(page.editor.entry));
    if let Some(design) = super::design(page) {
        ui::once_drawn(&form::id(design.creatures.name), browser::focus);
    }
}

fn change_entry(page: &mut Page, alter: &dyn Fn(&mut Entry)) {
    change(page, &mut |sketch, editor| {
        let at = in_hand(editor.entry, sketch);
        sketch.entries.get_mut(at).map(alter);
    });
}

/// Takes what was chosen in the picker: a kind, or a whole entry such as `gnoll:5`.
pub fn choose_kind(page: &mut Page, value: &str) {
    if !value.trim().is_empty() {
        change_entry(page, &|entry| {
            if value.contains(':') { *entry = Entry::parse(value) } else { entry.change_kind(value) }
        });
    }
    // Leaving the box puts a phone's keyboard away, ready for painting.
    ui::once_drawn(&brush_id(digit(page.editor.entry)), browser::focus);
}

fn fields(page: &Page, sketch: &Sketch, at: usize, (name, look): &(String, Glyph)) -> El {
    let (design, entry) = (sketch.design, &sketch.entries[at]);
    let label = fill!("{} {}", capital(design.noun), at + 1);
    let kind = picker::draw(page, design.creatures, name, Some(*look));
    let mut fields = el("div.fields").child(labelled("div.field kind", design.creatures.name, &label, kind));
    for (number, field) in design.fields.iter().enumerate() {
        let name = fill!("entry-{}", number);
        let (id, value) = (form::id(&name), entry.numbers.get(number).map_or("", |number| number));
        let input = controls::typed(page, el("input[inputmode=numeric][placeholder=usual]"), &id, value);
        let input =
            controls::replacing(input).attr("id", id).numbered(number as i32).on("input", type_number);
        fields.push(labelled("div.field narrow", &name, field.label, input));
    }
    let mut tags = el("div.chips tags");
    for tag in design.tags.split_terminator(' ') {
        tags.push(controls::chip(el("input").about(tag), tag, entry.is(tag), toggle_tag));
    }
    let remove =
        button("button.chip", "×", remove).numbered(at as i32).attr("aria-label", fill!("Remove {}", label));
    let fault = page.faults.iter().find(|fault| fault.param == design.creatures.name);
    let fault =
        fault.map(|fault| text("p.fault", &fault.message).attr("id", fill!("fault-{}", &fault.param)));
    fields.child(tags.child(remove)).maybe(fault)
}

fn type_number(page: &mut Page, act: &Act) {
    let (typed, at) = (controls::keep_draft(page, act).replace([',', ':'], ""), act.number as usize);
    // A letter would turn the number into a tag.
    let typed = if typed.trim().starts_with(char::is_alphabetic) { "?" } else { &typed };
    change_entry(page, &|entry| {
        while entry.numbers.len() <= at {
            entry.numbers.push(String::new());
        }
        entry.numbers[at] = typed.into();
    });
}

fn toggle_tag(page: &mut Page, act: &Act) {
    change_entry(page, &|entry| {
        entry.tags.retain(|tag| tag != act.name);
        if act.input().checked() {
            entry.tags.push(act.name.into());
        }
    });
}

fn remove(page: &mut Page, act: &Act) {
    change(page, &mut |sketch, _| sketch.dismiss(act.number as usize));
    page.editor.entry = 0;
    take_brush(page, MOVE);
}
