//! Tables. Longer ones can be sorted and filtered.

use super::Page;
use super::widget::Widget;
use crate::browser;
use crate::ui::{El, button, el, group, text};
use zapwise_mechanics::answer::Table;
use zapwise_mechanics::answer::format::sort_key;
use zapwise_mechanics::answer::markup::{Mark, spans};
use zapwise_mechanics::fill;

/// Tables with more rows than these can be sorted, and filtered.
const SORTED: usize = 7;
const FILTERED: usize = 20;
/// Rows drawn at first, where every edit would otherwise lay out hundreds again.
const FIRST_ROWS: usize = 40;
/// A column with a longer cell than this is prose; one with none can be figures.
const PROSE: usize = 40;

/// A cell's words in lower case, without its glyphs.
fn words(cell: &str) -> String {
    let mut words = String::new();
    for &(mark, label) in &spans(cell) {
        if !matches!(mark, Mark::Glyph(_)) {
            words += label;
        }
    }
    words.trim().to_ascii_lowercase()
}

/// Whether a cell's words hold a text, in any case. Most cells have no marks to take out.
fn holds(cell: &str, text: &str) -> bool {
    let words = if cell.contains('[') { &words(cell) } else { cell };
    words.as_bytes().windows(text.len()).any(|part| part.eq_ignore_ascii_case(text.as_bytes()))
}

fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// The class of a column's cells, judged from its first rows.
fn class(table: &Table, column: usize) -> &'static str {
    let (mut figures, mut others) = (0, 0);
    for row in table.rows.iter().take(FIRST_ROWS) {
        let words = words(cell(row, column));
        match sort_key(&words) {
            _ if words.len() > PROSE => return "prose",
            Some(_) if words.len() <= PROSE / 2 => figures += 1,
            _ => others += usize::from(words.len() > 3),
        }
    }
    if column > 0 && figures > others { "number" } else { "" }
}

/// The rows that hold every word of `filter`, sorted by a column. Figures come before other
/// cells whichever way it is sorted.
fn arrange<'a>(table: &'a Table, filter: &str, column: Option<usize>, descending: bool) -> Vec<&'a [String]> {
    let (mut rows, mut keys) = (Vec::new(), Vec::<(Option<f64>, String)>::new());
    for row in &table.rows {
        if !filter.split_ascii_whitespace().all(|word| row.iter().any(|cell| holds(cell, word))) {
            continue;
        }
        let Some(column) = column else {
            rows.push(&row[..]);
            continue;
        };
        let words = words(cell(row, column));
        let key = (sort_key(&words), words);
        let at = keys.partition_point(|other| match (other.0, key.0) {
            (Some(_), None) => true,
            (None, Some(_)) => false,
            _ if descending => *other >= key,
            _ => *other <= key,
        });
        keys.insert(at, key);
        rows.insert(at, row);
    }
    rows
}

/// `id` tells it from the page's other tables, and `name` says what it holds.
pub fn draw(page: &Page, id: &str, name: &str, table: &Table) -> El {
    let (widget, total) = (page.widgets.get(id), table.rows.len());
    let mut classes = Vec::new();
    for column in 0..table.head.len() {
        classes.push(class(table, column));
    }
    let filter = widget.filter.as_deref().filter(|_| total > FILTERED).unwrap_or_default();
    let rows = arrange(table, filter, widget.at.filter(|_| total > SORTED), widget.descending);
    // A table is whole until something could redraw it with each keystroke. A prerendered page has
    // no button to press.
    let still = page.link.tool.params.is_empty() && widget.filter.is_none();
    let whole = widget.open || still || !browser::LIVE;
    let shown = if whole || rows.len() < FIRST_ROWS * 3 / 2 { rows.len() } else { FIRST_ROWS };
    // On a phone, prose in several columns reads better as one paragraph under another.
    let stacked = classes.len() > 2 && classes.contains(&"prose");

    // Hundreds of rows go faster with their body than one by one.
    let (mut head, mut body) = (el("tr"), el("tbody").key(if still { "whole" } else { "" }));
    for (at, class) in classes.iter().enumerate() {
        head.push(heading(widget, id, table, at).attr_if(*class == "number", "class", class));
    }
    for row in &rows[..shown] {
        body.push(line(page, row, &classes, stacked.then_some(&table.head)));
    }
    let search = (total > FILTERED).then(|| {
        let input = el("input[type=search][placeholder=Filter]")
            .attr("aria-label", fill!("Filter {}", name))
            .value(filter)
            .about(id)
            .on("input", |page, act| page.widgets.get_mut(act.name).filter = Some(act.value()));
        el("div.actions").child(input).child(text("small[role=status]", fill!("{} of {}", rows.len(), total)))
    });
    let more = (shown < rows.len()).then(|| {
        let label = fill!("Show all {}", rows.len());
        button("button", &label, |page, act| page.widgets.get_mut(act.name).open = true).about(id)
    });
    let table =
        el(if stacked { "table.stacked" } else { "table" }).child(el("thead").child(head)).child(body);
    group().maybe(search).child(scrolling("div.scroll", name).child(table)).maybe(more)
}

fn heading(widget: &Widget, id: &str, table: &Table, column: usize) -> El {
    let title = &table.head[column];
    if title.is_empty() || table.rows.len() <= SORTED || table.head[0].is_empty() {
        return plain_heading(title);
    }
    let sort = button("button", title, |page, act| {
        let (widget, at) = (page.widgets.get_mut(act.name), Some(act.number as usize));
        widget.descending = widget.at == at && !widget.descending;
        widget.at = at;
    });
    let order = if widget.descending { "descending" } else { "ascending" };
    el("th")
        .attr_if(widget.at == Some(column), "aria-sort", order)
        .child(sort.about(id).numbered(column as i32))
}

fn plain_heading(title: &str) -> El {
    text(if title.is_empty() { "td" } else { "th" }, title)
}

/// `labels` are the headings of a table that is stacked on a phone.
fn line(page: &Page, row: &[String], classes: &[&str], labels: Option<&Vec<String>>) -> El {
    let mut line = el("tr");
    for (at, &class) in classes.iter().enumerate() {
        let content = cell(row, at);
        let header = at == 0 && !words(content).is_empty();
        let mut cell =
            page.rich(if header { "th" } else { "td" }, content).attr_if(!class.is_empty(), "class", class);
        // Stacked, a name or a sentence explains itself; anything else needs its heading.
        if let Some(labels) = labels.filter(|_| class != "prose" && (!header || sort_key(content).is_some()))
        {
            cell = cell.attr("data-label", &labels[at]);
        }
        line.push(cell);
    }
    line
}

/// A frame that scrolls if it must, by keyboard too.
pub fn scrolling(spec: &'static str, name: &str) -> El {
    el(spec).with("[role=group][tabindex=0]").attr("aria-label", name)
}

/// A plain table of rows that are already drawn, under headings separated by `|`. All but the
/// first column are figures.
pub fn figures(headings: &str, rows: El) -> El {
    let mut head = el("tr");
    for heading in headings.split('|') {
        head.push(plain_heading(heading));
    }
    el("table.figures").child(el("thead").child(head)).child(el("tbody").child(rows))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn monsters() -> Table {
        let mut table = Table::new("Monster|Dies");
        for (name, dies) in [
            ("[T](@brown) [troll](t/)", "9.5%"),
            ("[d](@red) Jackal", "immune"),
            ("soldier ant", "1 in 4,100"),
            ("newt", "45%"),
        ] {
            table.row(zapwise_mechanics::texts![name, dies]);
        }
        table
    }

    fn names(filter: &str, column: Option<usize>, descending: bool) -> Vec<String> {
        arrange(&monsters(), filter, column, descending).iter().map(|row| words(&row[0])).collect()
    }

    #[test]
    fn names_sort_without_their_glyphs_or_case() {
        assert_eq!(names("", Some(0), false), ["jackal", "newt", "soldier ant", "troll"]);
    }

    #[test]
    fn figures_sort_by_value_and_before_words() {
        assert_eq!(names("", Some(1), false), ["soldier ant", "troll", "newt", "jackal"]);
        assert_eq!(names("", Some(1), true), ["newt", "troll", "soldier ant", "jackal"]);
    }

    #[test]
    fn a_filter_needs_every_word_and_ignores_marks() {
        assert_eq!(names("IMM jack", None, false), ["jackal"]);
        assert!(names("brown", None, false).is_empty());
    }
}
