//! An answer's sections: prose, lists, tables, plots and waterfalls.

use super::Page;
use super::{chart, table};
use crate::ui::{El, el, group, text};
use zapwise_mechanics::answer::{Block, Section};
use zapwise_mechanics::fill;
use zapwise_mechanics::link::{Layout, spelling};

pub fn draw(page: &Page, section: &Section) -> El {
    let anchor = spelling::slug(&section.title);
    let name = if section.title.is_empty() { page.link.tool.title } else { &section.title };
    let blocks = || {
        let mut blocks = group();
        for (at, block) in section.blocks.iter().enumerate() {
            let id = fill!("{}-{}", &anchor, at);
            blocks.push(match block {
                Block::Text(paragraph) if paragraph.starts_with("Source: ") => page.rich("p.soft", paragraph),
                Block::Text(paragraph) => page.rich("p", paragraph),
                Block::List(items) => list(page, "ul", items),
                Block::Table(rows) => table::draw(page, &id, name, rows),
                Block::Plot(plot) => chart::plot(page, &id, plot),
                Block::Waterfall(terms) => chart::waterfall(page, terms),
            });
        }
        blocks
    };
    let heading = (!anchor.is_empty()).then(|| text("h2", &section.title));
    let card = if section.folded {
        fold(page, &anchor, "details.card", el("summary").maybe(heading), &blocks)
    } else {
        el(if is_narrow(page, section) { "section.card half" } else { "section.card" })
            .maybe(heading)
            .child(blocks())
    };
    card.attr_if(!anchor.is_empty(), "id", &anchor)
}

/// A `details` element whose contents are drawn only while it is open.
pub fn fold(page: &Page, id: &str, spec: &'static str, summary: El, contents: &dyn Fn() -> El) -> El {
    let open = page.widgets.get(id).open;
    let summary = summary.about(id).on("click", |page, act| {
        act.event.prevent_default();
        page.widgets.get_mut(act.name).open ^= true;
    });
    el(spec).flag("open", open).child(summary).maybe(open.then(contents))
}

/// Whether it can stand beside another card: a label is easier to match to its figure there.
fn is_narrow(page: &Page, section: &Section) -> bool {
    let narrow = |block: &Block| match block {
        Block::Table(table) => table.head.len() <= 2,
        block => matches!(block, Block::Waterfall(_)),
    };
    let fits = |block: &Block| narrow(block) || matches!(block, Block::Text(_));
    let blocks = &section.blocks;
    page.link.tool.layout == Layout::Calculator && blocks.iter().any(narrow) && blocks.iter().all(fits)
}

pub fn list(page: &Page, spec: &'static str, items: &[String]) -> El {
    let mut list = el(spec);
    for item in items {
        list.push(page.rich("li", item));
    }
    list
}
