//! The squares, laid over the stage's map, and what fingers, the mouse and keys do on them.

use super::row::{Cell, Row, square_id};
use super::scene::{describe, terrains};
use super::state::Action;
use crate::browser;
use crate::components::relay::relay;
use crate::components::stage::{Framing, Map};
use crate::hooks::use_steady;
use itertools::Itertools;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;
use zapwise_mechanics::answer::Scene;
use zapwise_mechanics::board::{Brush, Occupant, Sketch, letter};
use zapwise_mechanics::rules::{Square, Terrain};

/// The squares shown beyond each side of the room, where painting widens it.
const MARGIN: i32 = 1;
/// A wider board scrolls sideways on a phone.
pub const NARROW: i32 = 10;

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub sketch: Rc<Sketch>,
    /// As large as the sketch's board.
    pub scene: Rc<Scene>,
    /// Whether the player aims, rather than the tool.
    pub aimed: bool,
    pub selected: Option<Square>,
    /// No brush is in hand.
    pub moving: bool,
    pub on_action: Callback<Action>,
}

/// The board with its margin.
#[derive(Clone, Copy)]
struct Frame {
    last: Square,
}

impl Frame {
    const FIRST: Square = Square::new(-MARGIN, -MARGIN);

    fn clamp(self, square: Square) -> Square {
        Square::new(square.x.clamp(Self::FIRST.x, self.last.x), square.y.clamp(Self::FIRST.y, self.last.y))
    }

    /// The square under a pointer, or the nearest.
    fn pointed(self, grid: &NodeRef, event: &PointerEvent) -> Option<Square> {
        let bounds = grid.cast::<Element>()?.get_bounding_client_rect();
        let index = |offset: f64, length: f64, last: i32| {
            (offset / length * f64::from(last + 1 + MARGIN)).floor() as i32
        };
        let x = index(f64::from(event.client_x()) - bounds.left(), bounds.width(), self.last.x);
        let y = index(f64::from(event.client_y()) - bounds.top(), bounds.height(), self.last.y);
        Some(self.clamp(Self::FIRST.offset(x, y)))
    }
}

/// The key that paints a terrain: its letter in a link, or else its initial.
fn terrain_key(sketch: &Sketch, (terrain, name): (Terrain, &str)) -> Option<char> {
    if sketch.spec.board.syntax.allows(terrain) { Some(letter(terrain)) } else { name.chars().next() }
}

fn brush_for_key(sketch: &Sketch, key: &str, aimed: bool) -> Option<Brush> {
    if matches!(key, "Delete" | "Backspace") {
        return Some(Brush::Terrain(Terrain::Floor));
    }
    let typed = key.chars().exactly_one().ok()?;
    let terrain = terrains(sketch).into_iter().find(|&terrain| terrain_key(sketch, terrain) == Some(typed));
    match Occupant::from_letter(typed) {
        Some(Occupant::Creature(index)) if index >= sketch.entries.len() => None,
        Some(occupant) => Some(Brush::Occupant(occupant)),
        None if typed == 'a' => aimed.then_some(Brush::Aim),
        None => terrain.map(|(terrain, _)| Brush::Terrain(terrain)),
    }
}

fn key_help(sketch: &Sketch, aimed: bool) -> String {
    let terrains = terrains(sketch)
        .into_iter()
        .filter_map(|terrain| Some(format!("{} {}", terrain_key(sketch, terrain)?, terrain.1)));
    let keys = terrains.chain(aimed.then(|| "a aim".into())).join(", ");
    let noun = sketch.spec.board.syntax.noun;
    format!("Arrows move; Enter uses the brush. Type h you, 1 to 9 a {noun}, {keys}. Ctrl+Z undoes.")
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let GridProps { sketch, scene, aimed, on_action, .. } = props;
    let grid = use_node_ref();
    let frame =
        Frame { last: Square::new(sketch.board.width() - 1 + MARGIN, sketch.board.height() - 1 + MARGIN) };
    // The square that has the focus, or that Tab comes to. Keys read it before it has been drawn.
    let cursor = use_mut_ref(|| sketch.board.hero().unwrap_or_default());
    let redraw = use_force_update();
    let at = frame.clamp(*cursor.borrow());

    // A board that scrolls opens with the hero in the middle.
    let scroller = use_opened_at((f64::from(at.x + MARGIN) + 0.5) / f64::from(frame.last.x + 1 + MARGIN));

    let under_pointer = use_mut_ref(|| None::<Square>);
    let onpointerdown = {
        let (grid, under_pointer) = (grid.clone(), under_pointer.clone());
        relay(on_action, move |event: PointerEvent| {
            let square =
                frame.pointed(&grid, &event).filter(|_| event.button() == 0 && event.is_primary())?;
            let _ = grid.cast::<Element>()?.set_pointer_capture(event.pointer_id());
            under_pointer.replace(Some(square));
            Some(Action::Press(square))
        })
    };
    let onpointermove = {
        let grid = grid.clone();
        relay(on_action, move |event: PointerEvent| {
            let square =
                frame.pointed(&grid, &event).filter(|_| event.buttons() != 0 && event.is_primary())?;
            // Most moves stay within a square.
            (under_pointer.replace(Some(square)) != Some(square)).then_some(Action::Drag(square))
        })
    };
    let onkeydown = {
        let (sketch, aimed, cursor) = (sketch.clone(), *aimed, cursor.clone());
        relay(on_action, move |event: KeyboardEvent| {
            let at = frame.clamp(*cursor.borrow());
            let step = |dx, dy| {
                browser::focus_id(&square_id(frame.clamp(at.offset(dx, dy))));
                None
            };
            let command = event.ctrl_key() || event.meta_key();
            let action = match event.key().as_str() {
                "z" if command => Some(Action::Undo),
                _ if command || event.alt_key() => return None,
                "ArrowLeft" => step(-1, 0),
                "ArrowRight" => step(1, 0),
                "ArrowUp" => step(0, -1),
                "ArrowDown" => step(0, 1),
                "Enter" | " " => Some(Action::Tap(at)),
                "Escape" => Some(Action::Deselect),
                key => Some(Action::Paint(at, brush_for_key(&sketch, key, aimed)?)),
            };
            event.prevent_default();
            action
        })
    };

    let target = sketch.target().filter(|_| *aimed);
    let cell = |square: Square| {
        let tile = sketch.board.get(square);
        Cell {
            square,
            label: describe(sketch, scene, square, target).into(),
            is_outside: tile.is_none(),
            is_aimed: target == Some(square),
            is_movable: props.moving && tile.is_some_and(|tile| tile.occupant.is_some()),
            is_selected: props.selected == Some(square),
        }
    };
    let rows = use_memo((sketch.clone(), scene.clone(), target, props.moving, props.selected), |_| {
        let row =
            |y| (Frame::FIRST.x..=frame.last.x).map(|x| cell(Square::new(x, y))).collect::<Rc<[Cell]>>();
        (Frame::FIRST.y..=frame.last.y).map(|y| (y, row(y))).collect_vec()
    });
    let on_focus = use_steady(Callback::from(move |square| {
        cursor.replace(square);
        redraw.force_update();
    }));
    html! {
        <>
            <div ref={scroller} class="board-scroll">
                <div class="board-canvas">
                    <div aria-hidden="true"><Map scene={scene.clone()} framing={Framing::Whole(MARGIN)} /></div>
                    <div ref={grid} class={classes!("board-grid", (sketch.board.width() > NARROW).then_some("wide"))} role="grid"
                        aria-label={sketch.spec.board.label} aria-describedby="board-keys" {onpointerdown} {onpointermove} {onkeydown}
                        onpointerup={on_action.reform(|_| Action::Lift)} onpointercancel={on_action.reform(|_| Action::Cancel)}>
                        for (y, cells) in rows.iter() {
                            <Row key={*y} {cells} cursor={(at.y == *y).then_some(at)} on_focus={&on_focus} />
                        }
                    </div>
                </div>
            </div>
            <p id="board-keys" class="board-keys">{ key_help(sketch, *aimed) }</p>
        </>
    }
}

/// An element that scrolls sideways, and opens with this share of its width in the middle.
#[hook]
fn use_opened_at(share: f64) -> NodeRef {
    let node = use_node_ref();
    use_effect_with(node.clone(), move |node| {
        if let Some(scroller) = node.cast::<Element>() {
            let middle = (share * f64::from(scroller.scroll_width())) as i32;
            scroller.set_scroll_left(middle - scroller.client_width() / 2);
        }
    });
    node
}
