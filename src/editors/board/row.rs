//! A row of the grid. It is a component, so that an edit draws only the rows that it changes.

use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::rules::Square;

#[derive(PartialEq)]
pub struct Cell {
    pub square: Square,
    pub label: AttrValue,
    pub is_outside: bool,
    pub is_aimed: bool,
    pub is_movable: bool,
    pub is_selected: bool,
}

pub fn square_id(square: Square) -> String {
    if square.x < 0 || square.y < 0 {
        format!("outside-{}-{}", square.x + 1, square.y + 1)
    } else {
        format!("square-{square}")
    }
}

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub cells: Rc<[Cell]>,
    /// The square that Tab comes to, if it is in this row.
    pub cursor: Option<Square>,
    pub on_focus: Callback<Square>,
}

#[component]
pub fn Row(RowProps { cells, cursor, on_focus }: &RowProps) -> Html {
    let cell = |cell: &Cell| {
        let square = cell.square;
        let class = classes!(
            cell.is_outside.then_some("outside"),
            cell.is_aimed.then_some("aimed"),
            cell.is_movable.then_some("movable"),
        );
        html! {
            <div key={square.x} id={square_id(square)} role="gridcell" {class} tabindex={if *cursor == Some(square) { "0" } else { "-1" }}
                aria-label={&cell.label} title={&cell.label} aria-selected={cell.is_selected.then_some("true")}
                onfocus={on_focus.reform(move |_| square)} />
        }
    };
    html! { <div role="row">{ for cells.iter().map(cell) }</div> }
}
