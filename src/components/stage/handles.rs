//! Moving a corridor's monster and walls, by dragging or by keyboard.

use super::camera::{CELL, centre};
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::answer::Handle;
use zapwise_mechanics::rules::Square;

/// A drag keeps the scale that it began with, though the view changes under it.
#[derive(Clone, Copy)]
struct Drag {
    start_x: f64,
    start_squares: i32,
    pixels_per_square: f64,
}

#[derive(PartialEq, Properties)]
pub struct HandleProps {
    pub handle: Handle,
    pub hero: Square,
    /// A parameter's name and its new value, or `None` to clear it.
    pub on_move: Callback<(String, Option<i32>)>,
}

#[component]
pub fn HandleView(HandleProps { handle, hero, on_move }: &HandleProps) -> Html {
    let drag = use_mut_ref(|| None::<Drag>);
    let Some(squares) = handle.squares else { return Html::default() };
    let (sign, _) = handle.direction.delta();
    let move_to = {
        let Handle { param, min, max, .. } = handle.clone();
        on_move.filter_reform(move |to: Option<i32>| {
            let to = to.map(|to| to.clamp(min, max.max(min)));
            (to != Some(squares)).then(|| (param.clone(), to))
        })
    };
    let onpointerdown = {
        let drag = drag.clone();
        move |event: PointerEvent| {
            let target: Element = event.target_unchecked_into();
            let _ = target.set_pointer_capture(event.pointer_id());
            let pixels_per_square = target.get_bounding_client_rect().width();
            drag.replace(Some(Drag {
                start_x: event.client_x().into(),
                start_squares: squares,
                pixels_per_square,
            }));
        }
    };
    let onpointermove = {
        let drag = drag.clone();
        let move_to = move_to.clone();
        move |event: PointerEvent| {
            let Some(drag) = *drag.borrow() else { return };
            let moved =
                ((f64::from(event.client_x()) - drag.start_x) / drag.pixels_per_square).round() as i32;
            move_to.emit(Some(drag.start_squares + sign * moved));
        }
    };
    let end = Callback::from(move |_: PointerEvent| *drag.borrow_mut() = None);
    let onkeydown = move |event: KeyboardEvent| {
        move_to.emit(match event.key().as_str() {
            "ArrowRight" => Some(squares + sign),
            "ArrowLeft" => Some(squares - sign),
            "Delete" | "Backspace" => None,
            _ => return,
        });
        event.prevent_default();
    };
    let (x, y) = centre(hero.offset(sign * squares, 0));
    html! {
        <rect class="handle" role="slider" tabindex="0" aria-label={format!("Move: {}", handle.label)}
            aria-valuenow={squares.to_string()} aria-valuemin={handle.min.to_string()} aria-valuemax={handle.max.to_string()}
            x={(x - CELL / 2.0).to_string()} y={(y - CELL * 0.75).to_string()} width={CELL.to_string()} height={(CELL * 1.5).to_string()} rx="8"
            {onpointerdown} {onpointermove} onpointerup={&end} onpointercancel={end} {onkeydown} />
    }
}
