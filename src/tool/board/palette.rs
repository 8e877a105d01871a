//! The brushes, and the fields of the creature in hand.

use super::{change, grid};
use crate::element::{El, button, el, group, text};
use crate::tool::form::{controls, focus, picker};
use crate::tool::markup::glyph;
use crate::tool::page::{Act, Page};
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
    page.hand.measure.clear();
}

fn brush_id(code: i32) -> String {
    fill!("brush-{}", code)
}

/// `chart` is that of the creature just tapped, which stands as near the board as it can.
pub fn draw(page: &Page, sketch: &Sketch, chart: Option<El>) -> El {
    let (design, cast) = (sketch.design, grid::cast(page, sketch));
    let choice = |spec, code: i32, look: Glyph, label: &str| {
        button(spec, "", page.act("", code, |page, act| take_brush(page, act.number)))
            .attr("id", &brush_id(code))
            .state("aria-pressed", page.editor.brush == brush(code))
            .child(glyph(look))
            .text(label)
    };
    let mut brushes = el("div.brushes")
        .attr("role", "group")
        .attr("aria-label", "Brush")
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
            details.push([field.label, " ", number].concat());
        }
        details.extend_from_slice(&entry.tags);
        let details = (!details.is_empty()).then(|| text("small", &details.join(", ")));
        let chip = choice("button.chip", digit(at), *look, name).maybe(details);
        creatures.push(chip.attr_if(at == page.editor.entry, "data-open", ""));
    }
    let add =
        (cast.len() < 9).then(|| button("button.chip", &["+ Add ", design.noun].concat(), page.does(add)));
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
    page.errand = super::design(page).map(|design| (["input-", design.creatures.name].concat(), focus as _));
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
            if value.contains(':') { *entry = Entry::parse(value) } else { entry.kind = value.into() }
        });
    }
    // Leaving the box puts a phone's keyboard away, ready for painting.
    page.errand = Some((brush_id(digit(page.editor.entry)), focus));
}

fn fields(page: &Page, sketch: &Sketch, at: usize, (name, look): &(String, Glyph)) -> El {
    let (design, entry) = (sketch.design, &sketch.entries[at]);
    let labelled = |spec, id: &str, label: &str, control| {
        el(spec).child(text("label", label).attr("for", id)).child(control)
    };
    let (id, label) =
        (["input-", design.creatures.name].concat(), fill!("{} {}", capital(design.noun), at + 1));
    let mut fields = el("div.fields").child(labelled(
        "div.field kind",
        &id,
        &label,
        picker::draw(page, design.creatures, name, Some(*look)),
    ));
    for (number, field) in design.fields.iter().enumerate() {
        let id = fill!("entry-{}", number);
        let type_in = page.act("", number as i32, |page, act| {
            let typed = controls::keep_draft(page, act).replace([',', ':'], "");
            change_entry(page, &|entry| {
                entry.numbers.resize(entry.numbers.len().max(act.number as usize + 1), String::new());
                // A letter would turn the number into a tag.
                entry.numbers[act.number as usize] =
                    if typed.trim().starts_with(char::is_alphabetic) { "?".into() } else { typed.clone() };
            });
        });
        let input =
            controls::typed(page, el("input"), &id, entry.numbers.get(number).map_or("", |number| number));
        let input = controls::replacing(input)
            .attr("id", &id)
            .attr("inputmode", "numeric")
            .attr("placeholder", "usual");
        fields.push(labelled("div.field narrow", &id, field.label, input.on("input", type_in)));
    }
    let mut tags = el("div.chips tags");
    for tag in design.tags.split_terminator(' ') {
        let toggle = page.act(tag, 0, |page, act| {
            change_entry(page, &|entry| {
                entry.tags.retain(|tag| *tag != act.name);
                entry.tags.extend(act.input().checked().then(|| act.name.clone()));
            });
        });
        tags.push(controls::chip(el("input"), tag, entry.is(tag), toggle));
    }
    let remove = page.act("", at as i32, |page, act| {
        change(page, &mut |sketch, _| sketch.dismiss(act.number as usize));
        page.editor.entry = 0;
        take_brush(page, MOVE);
    });
    let fault = page.faults.iter().find(|fault| fault.param == design.creatures.name);
    fields
        .child(
            tags.child(button("button.chip", "×", remove).attr("aria-label", &["Remove ", &label].concat())),
        )
        .maybe(
            fault.map(|fault| text("p.fault", &fault.message).attr("id", &["fault-", &fault.param].concat())),
        )
}
