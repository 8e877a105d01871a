//! Touching the scene: moving things along a corridor.

use crate::browser;
use crate::tool::Page;
use crate::ui::{Act, El, button, group, text};
use zapwise_mechanics::answer::{Handle, Scene};

#[derive(Default)]
pub struct Hand {
    /// The parameter that a tap on a square moves.
    held: String,
    drag: Option<Drag>,
}

/// A drag counts from where it began, as the scene shifts under it when it grows.
struct Drag {
    x: f64,
    value: i32,
    square_width: f64,
}

fn held<'a>(page: &Page, scene: &'a Scene) -> Option<&'a Handle> {
    scene.handles.iter().find(|handle| handle.param == page.hand.held).or(scene.handles.first())
}

/// The value that would put a handle's thing on a cell.
fn value_at(scene: &Scene, handle: &Handle, cell: i32) -> i32 {
    (cell - i32::from(scene.hero)) * i32::from(handle.direction)
}

fn scene(page: &Page) -> Option<&Scene> {
    page.answer.as_ref()?.scene.as_ref()
}

/// Moves the thing that `pick` chooses to the value that it gives, or as near as it can go.
fn shift(page: &mut Page, act: &Act, pick: for<'a> fn(&'a Page, &Act) -> Option<(&'a Handle, i32)>) {
    let Some((handle, value)) = pick(page, act) else { return };
    let (name, value) = (handle.param.clone(), value.min(handle.max).max(handle.min).to_string());
    if value != page.link.get(&name) {
        page.form.draft = None;
        page.set(&name, &value);
    }
    page.hand.held = name;
}

/// Gives a square its listeners.
pub fn wire(scene: &Scene, at: usize, square: El) -> El {
    if let Some(handle) = scene.handles.iter().find(|handle| handle.cell == Some(at as u16)) {
        let square = square.attr("data-handle", &handle.param).about(&handle.param);
        square.numbered(value_at(scene, handle, at as i32)).on("pointerdown", grab)
    } else if !scene.handles.is_empty() {
        square.numbered(at as i32).on("click", |page, act| shift(page, act, tapped))
    } else {
        square
    }
}

fn grab(page: &mut Page, act: &Act) {
    // Bare floor may be drawn narrower than the thing itself.
    let floor = browser::find("#squares [aria-hidden]").unwrap_or_else(|| act.input().into());
    let square_width = floor.get_bounding_client_rect().width();
    page.hand.held = act.name.into();
    page.hand.drag = Some(Drag { x: act.pointer().client_x().into(), value: act.number, square_width });
    act.capture_pointer("squares");
}

/// The held thing, for a square or, if it cannot stand there, another thing that can.
fn tapped<'a>(page: &'a Page, act: &Act) -> Option<(&'a Handle, i32)> {
    let scene = scene(page)?;
    let fitting = |handle: &'a Handle| {
        let value = value_at(scene, handle, act.number);
        (handle.min..=handle.max).contains(&value).then_some((handle, value))
    };
    fitting(held(page, scene)?).or_else(|| scene.handles.iter().find_map(fitting))
}

/// Lets the element that holds the squares follow a drag.
pub fn follow(page: &Page, squares: El) -> El {
    if page.hand.drag.is_none() {
        return squares;
    }
    let release = |page: &mut Page, _: &Act| page.hand.drag = None;
    let squares = squares.on("pointermove", |page, act| shift(page, act, dragged));
    squares.on("pointerup", release).on("pointercancel", release)
}

fn dragged<'a>(page: &'a Page, act: &Act) -> Option<(&'a Handle, i32)> {
    let (drag, handle) = (page.hand.drag.as_ref()?, held(page, scene(page)?)?);
    let squares = ((f64::from(act.pointer().client_x()) - drag.x) / drag.square_width).round() as i32;
    Some((handle, drag.value + squares * i32::from(handle.direction)))
}

/// A button for each movable thing: it is then moved by a tap on a square, or by the arrow keys.
pub fn controls(page: &Page, scene: &Scene) -> El {
    let Some(held) = held(page, scene) else { return group() };
    let mut buttons = group().child(text("span", "Move"));
    for handle in &scene.handles {
        let label = page.link.tool.param(&handle.param).map_or("", |param| param.label);
        let control = button("button", label, |page, act| page.hand.held = act.name.into())
            .with("[title=Tap a square, or press the left and right arrows]")
            .state("aria-pressed", handle.param == held.param)
            .about(&handle.param)
            .on("keydown", press);
        buttons.push(control);
    }
    buttons
}

fn press(page: &mut Page, act: &Act) {
    match act.key().as_str() {
        "ArrowRight" | "ArrowLeft" => shift(page, act, stepped),
        "Delete" | "Backspace" => page.set(act.name, ""),
        _ => return,
    }
    act.event.prevent_default();
}

fn stepped<'a>(page: &'a Page, act: &Act) -> Option<(&'a Handle, i32)> {
    let (scene, step) = (scene(page)?, if act.key() == "ArrowRight" { 1 } else { -1 });
    let handle = scene.handles.iter().find(|handle| handle.param == act.name)?;
    let now = page.question.optional(page.link.tool.param(act.name)?);
    let now = now.or(handle.cell.map(|cell| value_at(scene, handle, cell.into())));
    Some((handle, now.map_or(handle.min, |now| now + step * i32::from(handle.direction))))
}
