//! Touching the scene: moving things along a corridor.

use crate::browser;
use crate::element::{El, button, group, text};
use crate::tool::page::{Act, Page};
use zapwise_mechanics::answer::{Handle, Scene};

#[derive(Default)]
pub struct Hand {
    /// The measure of the board's square last tapped, whose chart stands under it.
    pub measure: String,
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

/// A thing, and the value to give it.
type Move<'a> = Option<(&'a Handle, i32)>;

fn held<'a>(page: &Page, scene: &'a Scene) -> Option<&'a Handle> {
    scene.handles.iter().find(|handle| handle.param == page.hand.held).or(scene.handles.first())
}

/// The value that would put a handle's thing on a cell.
fn value_at(scene: &Scene, handle: &Handle, cell: i32) -> i32 {
    (cell - i32::from(scene.hero)) * i32::from(handle.direction)
}

/// Moves the thing that `pick` chooses to the value that it gives, or as near as it can go.
fn shift(page: &mut Page, pick: &dyn for<'a> Fn(&Page, &'a Scene) -> Move<'a>) {
    let Some(answer) = page.answer.clone() else { return };
    if let Some((handle, value)) = answer.scene.as_ref().and_then(|scene| pick(page, scene)) {
        page.hand.held.clone_from(&handle.param);
        let value = value.min(handle.max).max(handle.min).to_string();
        if value != page.link.get(&handle.param) {
            page.form.draft = None;
            page.set(&handle.param, &value);
        }
    }
}

/// Gives a square its listeners.
pub fn wire(page: &Page, scene: &Scene, at: usize, square: El) -> El {
    if let Some(handle) = scene.handles.iter().find(|handle| handle.cell == Some(at as u16)) {
        let grab = page.act(&handle.param, value_at(scene, handle, at as i32), |page, act| {
            let Some(squares) = browser::element("squares") else { return };
            // Bare floor may be drawn narrower than the thing itself.
            let floor = squares.query_selector("[aria-hidden]").ok().flatten();
            let square_width = floor.unwrap_or_else(|| act.input().into()).get_bounding_client_rect().width();
            page.hand.held.clone_from(&act.name);
            page.hand.drag =
                Some(Drag { x: act.pointer().client_x().into(), value: act.number, square_width });
            let _ = squares.set_pointer_capture(act.pointer().pointer_id());
        });
        square.attr("data-handle", &handle.param).on("pointerdown", grab)
    } else if !scene.handles.is_empty() {
        square.on("click", page.act("", at as i32, tap))
    } else {
        square
    }
}

/// Brings the held thing to a square or, if it cannot stand there, another thing that can.
fn tap(page: &mut Page, act: &Act) {
    shift(page, &|page, scene| {
        held(page, scene).into_iter().chain(&scene.handles).find_map(|handle| {
            let value = value_at(scene, handle, act.number);
            (handle.min..=handle.max).contains(&value).then_some((handle, value))
        })
    });
}

/// Lets the element that holds the squares follow a drag.
pub fn follow(page: &Page, squares: El) -> El {
    let squares = squares.attr("id", "squares");
    if page.hand.drag.is_none() {
        return squares;
    }
    let carry = page.does(|page, act| {
        shift(page, &|page, scene| {
            let (drag, handle) = (page.hand.drag.as_ref()?, held(page, scene)?);
            let squares = ((f64::from(act.pointer().client_x()) - drag.x) / drag.square_width).round() as i32;
            Some((handle, drag.value + squares * i32::from(handle.direction)))
        });
    });
    let release = page.does(|page, _| page.hand.drag = None);
    squares.on("pointermove", carry).on("pointerup", release.clone()).on("pointercancel", release)
}

/// A button for each movable thing: it is then moved by a tap on a square, or by the arrow keys.
pub fn controls(page: &Page, scene: &Scene) -> El {
    let Some(held) = held(page, scene) else { return group() };
    let mut buttons = group().child(text("span", "Move"));
    for handle in &scene.handles {
        let label = page.link.tool.param(&handle.param).map_or("", |param| param.label);
        let hold = page.act(&handle.param, 0, |page, act| page.hand.held.clone_from(&act.name));
        let control = button("button", label, hold)
            .state("aria-pressed", handle.param == held.param)
            .attr("title", "Tap a square, or press the left and right arrows")
            .on("keydown", page.act(&handle.param, 0, press));
        buttons.push(control);
    }
    buttons
}

fn press(page: &mut Page, act: &Act) {
    let step = match act.key().as_str() {
        "ArrowRight" => 1,
        "ArrowLeft" => -1,
        "Delete" | "Backspace" => return page.set(&act.name, ""),
        _ => return,
    };
    act.event.prevent_default();
    shift(page, &|page, scene| {
        let handle = scene.handles.iter().find(|handle| handle.param == act.name)?;
        let now = page.question.optional(page.link.tool.param(&act.name)?);
        let now = now.or(handle.cell.map(|cell| value_at(scene, handle, cell.into())));
        Some((handle, now.map_or(handle.min, |now| now + step * i32::from(handle.direction))))
    });
}
