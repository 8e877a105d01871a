use crate::browser::{self, LIVE};
use crate::components::rich::rich;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::markup::Mark;
use zapwise_mechanics::answer::{Cell, Table};

/// A table with more rows than this can be filtered and sorted.
const LONG: usize = 20;
/// The rows that a long table starts with.
const FIRST_ROWS: usize = 25;
/// Text wraps, so a column needs room for no more letters than this.
const WRAP_AT: usize = 20;

/// The room that a table's columns need. With less, each row is stacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Width {
    Phone,
    Column,
    Article,
    Page,
}

impl Width {
    pub fn of(table: &Table) -> Self {
        let letters = |(at, heading): (usize, &String)| {
            let longest_word = heading.split(' ').map(str::len).max();
            let cells = table.rows.iter().take(FIRST_ROWS).map(|row| row[at].plain().chars().count());
            cells.chain(longest_word).max().unwrap_or(0).min(WRAP_AT) + 2
        };
        match table.columns.iter().enumerate().map(letters).sum() {
            0..=44_usize => Self::Phone,
            45..=62 => Self::Column,
            63..=84 => Self::Article,
            _ => Self::Page,
        }
    }
}

/// What the styles need to know of a table's columns. Asking with `:has()` is slow for a long one.
fn shape_class(table: &Table) -> Option<&'static str> {
    let quotes = |row: &Vec<Cell>| row[2].text().spans().iter().any(|(mark, _)| *mark == Mark::Message);
    match table.columns.len() {
        0..3 => None,
        3 => table.rows.iter().any(quotes).then_some("ends-in-messages"),
        _ => Some("many-columns"),
    }
}

/// What the reader has done to a table.
#[derive(Clone, Debug, Default, PartialEq)]
struct View {
    filter: String,
    /// A column, and whether it runs downwards.
    order: Option<(usize, bool)>,
    whole: bool,
}

enum Action {
    Filter(String),
    Sort(usize),
    ShowAll,
}

impl Reducible for View {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let view = Rc::unwrap_or_clone(self);
        Rc::new(match action {
            Action::Filter(filter) => Self { filter, ..view },
            Action::Sort(column) => {
                Self { order: Some((column, view.order == Some((column, false)))), ..view }
            }
            Action::ShowAll => Self { whole: true, ..view },
        })
    }
}

impl View {
    /// The rows that hold every word of the filter, in order.
    fn rows<'a>(&self, table: &'a Table) -> Vec<&'a [Cell]> {
        let filter = self.filter.to_lowercase();
        let holds =
            |row: &[Cell], word: &str| row.iter().any(|cell| cell.plain().to_lowercase().contains(word));
        let mut rows: Vec<&[Cell]> = table.rows.iter().map(Vec::as_slice).collect();
        rows.retain(|row| filter.split_whitespace().all(|word| holds(row, word)));
        if let Some((column, downwards)) = self.order.filter(|&(column, _)| column < table.columns.len()) {
            rows.sort_by(|a, b| {
                if downwards { b[column].compare(&a[column]) } else { a[column].compare(&b[column]) }
            });
        }
        rows
    }
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub table: Table,
    /// What it lists, for the filter's label.
    pub name: String,
}

#[component]
pub fn TableView(TableProps { table, name }: &TableProps) -> Html {
    let long = table.rows.len() > LONG;
    let view = use_reducer(|| View {
        filter: if long { filter_memory::recall() } else { String::new() },
        // A prerendered page cannot show more on request.
        whole: !LIVE,
        order: None,
    });
    let rows = view.rows(table);
    let shown = if view.whole { rows.len() } else { FIRST_ROWS };
    let numeric: Vec<bool> = (0..table.columns.len())
        .map(|at| at > 0 && table.rows.iter().any(|row| row[at].value().is_some()))
        .collect();
    let dispatch = Callback::from({
        let view = view.dispatcher();
        move |action| view.dispatch(action)
    });
    let oninput = dispatch.reform(|event: InputEvent| {
        let filter = browser::typed(&event);
        filter_memory::remember(&filter);
        Action::Filter(filter)
    });
    let heading = |(at, title): (usize, &String)| {
        let direction = view.order.filter(|&(column, _)| column == at);
        let sort = direction.map(|(_, downwards)| if downwards { "descending" } else { "ascending" });
        html! {
            <th scope="col" class={classes!(numeric[at].then_some("number"))} aria-sort={sort}>
                if long {
                    <button type="button" onclick={dispatch.reform(move |_| Action::Sort(at))}>{ title }</button>
                } else if title.is_empty() {
                    <span class="unseen">{ "Name" }</span>
                } else {
                    { title }
                }
            </th>
        }
    };
    let column = |(title, &numeric): (&String, &bool)| Column { title: title.clone().into(), numeric };
    let columns: Rc<[Column]> = table.columns.iter().zip(&numeric).map(column).collect();
    html! {
        <div class="table-box">
            if long {
                <input class="filter" type="search" placeholder="Filter" aria-label={format!("Filter {name}")}
                    value={view.filter.clone()} {oninput} />
            }
            <table class={classes!("table", format!("needs-{}", <&str>::from(Width::of(table))), long.then_some("sortable"), shape_class(table))}>
                <thead><tr>{ for table.columns.iter().enumerate().map(heading) }</tr></thead>
                <tbody>
                    for row in rows.iter().take(shown) {
                        <Row cells={row.to_vec()} columns={columns.clone()} />
                    }
                </tbody>
            </table>
            if rows.is_empty() && long {
                <p class="soft" role="status">{ "No row has all those words." }</p>
            } else if rows.len() > shown {
                <button class="button" type="button" onclick={dispatch.reform(|_| Action::ShowAll)}>
                    { format!("Show all {}", rows.len()) }
                </button>
            }
        </div>
    }
}

#[derive(PartialEq)]
struct Column {
    title: AttrValue,
    numeric: bool,
}

#[derive(PartialEq, Properties)]
struct RowProps {
    cells: Vec<Cell>,
    columns: Rc<[Column]>,
}

/// A component, so that an edit draws only the rows that it changes.
#[component]
fn Row(RowProps { cells, columns }: &RowProps) -> Html {
    html! {
        <tr>
            <th scope="row">{ rich(&cells[0].text()) }</th>
            for (cell, column) in cells.iter().zip(columns.iter()).skip(1) {
                <td class={classes!(column.numeric.then_some("number"))} data-label={&column.title}>{ rich(&cell.text()) }</td>
            }
        </tr>
    }
}

/// A filter is kept in its page's history entry, so that Back finds it.
mod filter_memory {
    use crate::browser::LIVE;
    use wasm_bindgen::JsValue;

    pub fn recall() -> String {
        let state = LIVE.then(|| gloo::utils::history().state().ok()?.as_string());
        state.flatten().unwrap_or_default()
    }

    pub fn remember(filter: &str) {
        // A browser may refuse when asked too often; the next keystroke tries again.
        let _ = gloo::utils::history().replace_state(&JsValue::from(filter), "");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use zapwise_mechanics::odds::Chance;

    fn names(actions: impl IntoIterator<Item = Action>) -> Vec<String> {
        let mut table = Table::new(["Monster", "Dies"]);
        for (name, ways) in [("soldier ant", 500), ("fire ant", 1), ("Soldier", 90_000)] {
            table.row([name.into(), Chance::of(ways, 100_000).into()]);
        }
        let view = actions.into_iter().fold(Rc::new(View::default()), View::reduce);
        view.rows(&table).iter().map(|row| row[0].plain()).collect()
    }

    #[test]
    fn a_filter_wants_every_word_in_any_order_and_case() {
        assert_eq!(names([Action::Filter("Ant SOLD".into())]), ["soldier ant"]);
    }

    #[test]
    fn chances_sort_by_value_and_turn_round_on_a_second_tap() {
        assert_eq!(names([Action::Sort(1)]), ["fire ant", "soldier ant", "Soldier"]);
        assert_eq!(names([Action::Sort(1), Action::Sort(1)]), ["Soldier", "soldier ant", "fire ant"]);
    }
}
