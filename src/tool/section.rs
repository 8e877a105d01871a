//! An answer's sections: prose, lists, tables, plots and waterfalls.

use super::page::Page;
use super::{chart, table};
use crate::element::{El, el, group, text};
use zapwise_mechanics::answer::format::fill;
use zapwise_mechanics::answer::{Block, Section};
use zapwise_mechanics::link::spelling;

pub fn draw(page: &Page, section: &Section) -> El {
    let anchor = spelling::slug(&section.title);
    let name = if section.title.is_empty() { page.link.tool.title } else { &section.title };
    let mut blocks = group();
    for (at, block) in section.blocks.iter().enumerate() {
        let id = fill("{}-{}", &[&anchor, &at]);
        blocks.push(match block {
            Block::Text(paragraph) => page.rich("p", paragraph),
            Block::List(items) => list(page, "ul", items),
            Block::Table(rows) => table::draw(page, &id, name, rows),
            Block::Plot(plot) => chart::plot(page, &id, plot),
            Block::Waterfall(terms) => chart::waterfall(page, terms),
        });
    }
    let heading = (!anchor.is_empty()).then(|| text("h2", &section.title));
    let card = if section.folded {
        el("details.card").child(el("summary").maybe(heading))
    } else {
        el("section.card").maybe(heading)
    };
    card.attr_if(!anchor.is_empty(), "id", &anchor).child(blocks)
}

pub fn list(page: &Page, spec: &'static str, items: &[String]) -> El {
    let mut list = el(spec);
    for item in items {
        list.push(page.rich("li", item));
    }
    list
}
