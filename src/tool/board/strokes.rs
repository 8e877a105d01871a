//! What fingers, the mouse and keys do on the squares.

use super::{Editor, GRID, change, grid, sketch};
use crate::browser;
use crate::tool::{Page, undo};
use crate::ui::{Act, El};
use zapwise_mechanics::board::{Board, Brush, Design, Sketch, Square};
use zapwise_mechanics::fill;

/// From a pointer going down until it is lifted.
pub struct Stroke {
    /// The columns and rows shown when it began.
    pub size: (i32, i32),

    at: Square,
    /// It began on what its brush paints, and so takes that away.
    erases: bool,
    /// Where the creature being dragged now stands.
    carried: Option<Square>,
    moved: bool,
}

/// The square under a pointer, or the nearest.
fn pointed(act: &Act, (columns, rows): (i32, i32)) -> Square {
    let Some(frame) = browser::element(GRID).map(|grid| grid.get_bounding_client_rect()) else {
        return Square::default();
    };
    let pointer = act.pointer();
    let index = |offset: f64, length: f64, count: i32| {
        ((offset / length * f64::from(count)) as i32).min(count - 1).max(0)
    };
    Square {
        x: index(f64::from(pointer.client_x()) - frame.left(), frame.width(), columns),
        y: index(f64::from(pointer.client_y()) - frame.top(), frame.height(), rows),
    }
}

/// Every listener is there from the start, as a quick tap can be over before the page is redrawn.
pub fn wire(squares: El) -> El {
    squares
        .on("pointerdown", press)
        .on("pointermove", drag)
        .on("pointerup", lift)
        .on("pointercancel", |page, _| page.editor.stroke = None)
        .on("keydown", type_key)
}

fn press(page: &mut Page, act: &Act) {
    let Some(sketch) = sketch(page).filter(|_| act.pointer().button() == 0 && act.pointer().is_primary())
    else {
        return;
    };
    act.capture_pointer(GRID);
    page.editor.stroke = None;
    page.history.end_gesture();
    page.only_form_changed();
    let (size, brush) = (grid::size(page, &sketch), page.editor.brush);
    let at = pointed(act, size);
    let erases = brush.is_some_and(|brush| sketch.has(at, brush));
    let carried = Some(at).filter(|_| Board::is_creature(sketch.board.at(at)));
    page.editor.stroke = Some(Stroke { size, at, erases, carried, moved: false });
    page.editor.cursor = at;
    if let Some(brush) = brush {
        change(page, &mut |sketch, _| dab(sketch, at, brush, erases));
    }
}

fn dab(sketch: &mut Sketch, square: Square, brush: Brush, erases: bool) {
    if erases { sketch.erase(square, brush) } else { sketch.paint(square, brush) }
}

fn drag(page: &mut Page, act: &Act) {
    let pressed = act.pointer().is_primary() && act.pointer().buttons() != 0;
    let stroke = page.editor.stroke.as_ref().filter(|_| pressed);
    // Most moves are idle, or stay within a square.
    let Some(to) = stroke.and_then(|stroke| Some(pointed(act, stroke.size)).filter(|to| *to != stroke.at))
    else {
        return page.nothing_changed();
    };
    change(page, &mut |sketch, Editor { stroke, brush, picked, .. }| {
        let Some(stroke) = stroke else { return };
        stroke.moved = true;
        match (*brush, &mut stroke.carried) {
            // A quick finger skips squares, which are painted all the same.
            (Some(brush), _) => {
                while stroke.at != to {
                    stroke.at = stroke.at.step((to.x - stroke.at.x).signum(), (to.y - stroke.at.y).signum());
                    dab(sketch, stroke.at, brush, stroke.erases && brush != Brush::Aim);
                }
            }
            (None, Some(from)) if sketch.carry(*from, to) => (*from, *picked) = (to, None),
            _ => {}
        }
        stroke.at = to;
    });
    if page.editor.picked.is_none() {
        page.editor.tapped.clear();
    }
}

fn lift(page: &mut Page, _: &Act) {
    match page.editor.stroke.take() {
        Some(Stroke { at, moved: false, .. }) if page.editor.brush.is_none() => pick(page, at),
        // The stroke held the board's size, which may now grow.
        Some(stroke) if sketch(page).is_some_and(|sketch| grid::size(page, &sketch) != stroke.size) => {
            page.only_form_changed()
        }
        _ => page.nothing_changed(),
    }
}

/// With no brush: picks a creature and shows its chart, lets it go, or moves it to an empty square.
fn pick(page: &mut Page, square: Square) {
    let Some(sketch) = sketch(page) else { return };
    let (letter, from) = (sketch.board.at(square), page.editor.picked.take());
    page.editor.tapped.clear();
    if Board::is_creature(letter) && from != Some(square) {
        page.editor.picked = Some(square);
        page.editor.entry = Board::entry(letter).unwrap_or(page.editor.entry);
        page.editor.tapped = grid::measure(page, &sketch, square).unwrap_or_default();
    } else if let Some(from) = from {
        change(page, &mut |sketch, _| _ = sketch.carry(from, square));
    }
}

pub fn help(design: &Design) -> String {
    let (mut letters, overlay) = (String::new(), design.overlay.ground.name);
    for terrain in design.terrain.iter().filter(|terrain| terrain.name != overlay) {
        letters += &fill!("{} {}, ", char::from(terrain.letter), terrain.name);
    }
    let template =
        "Arrows move; Enter uses the brush. Type h you, 1 to 9 a {}, {}{} {}, a aim. Ctrl+Z undoes.";
    fill!(template, design.noun, letters, &overlay[..1], overlay)
}

fn type_key(page: &mut Page, act: &Act) {
    let Some(sketch) = sketch(page) else { return };
    let Some(at) = act.input().id().strip_prefix("square-").and_then(Square::parse) else { return };
    let key = act.key();
    let (columns, rows) = grid::size(page, &sketch);
    let go = |page: &mut Page, dx: i32, dy: i32| {
        page.editor.cursor =
            Square { x: (at.x + dx).min(columns - 1).max(0), y: (at.y + dy).min(rows - 1).max(0) };
        // At once, for the next key may come before the next drawing.
        browser::element(&grid::square_id(page.editor.cursor)).inspect(browser::focus);
    };
    let apply =
        |page: &mut Page, brush| change(page, &mut |sketch, _| dab(sketch, at, brush, sketch.has(at, brush)));
    let held = act.is_command();
    match (key.as_bytes(), page.editor.brush) {
        (b"z", _) if held => undo::undo(page, act),
        _ if held => return,
        (b"ArrowLeft", _) => go(page, -1, 0),
        (b"ArrowRight", _) => go(page, 1, 0),
        (b"ArrowUp", _) => go(page, 0, -1),
        (b"ArrowDown", _) => go(page, 0, 1),
        (b"Enter" | b" ", Some(brush)) => apply(page, brush),
        (b"Enter" | b" ", None) => pick(page, at),
        (b"Delete" | b"Backspace", _) => apply(page, Brush::Letter(Board::FLOOR)),
        (b"a", _) => apply(page, Brush::Aim),
        (&[letter], _) if letter == sketch.design.overlay.ground.name.as_bytes()[0] => {
            apply(page, Brush::Overlay)
        }
        (&[letter], _) if sketch.can_paint(letter) => apply(page, Brush::Letter(letter)),
        _ => return,
    }
    act.event.prevent_default();
}
