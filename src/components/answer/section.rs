use super::items;
use crate::components::chart::{PlotView, Waterfall};
use crate::components::icon::tone_class;
use crate::components::rich::rich;
use crate::components::table::TableView;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::answer::{Block, Placement, Section};
use zapwise_mechanics::text::spelling;

/// A section's id, for links to it.
pub fn anchor(section: &Section) -> Option<String> {
    Some(spelling::slug(&section.title)).filter(|slug| !slug.is_empty())
}

#[derive(PartialEq, Properties)]
pub struct SectionProps {
    pub section: Section,
    /// It is from an earlier answer, and keeps the place of one that is still being worked out.
    #[prop_or_default]
    pub awaited: bool,
    /// A control to stand beside the heading.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SectionView(SectionProps { section, awaited, children }: &SectionProps) -> Html {
    let id = anchor(section);
    let busy = awaited.then_some("true");
    let summary = section.summary.as_ref().map(|summary| html! { <>{ " " }<small>{ summary }</small></> });
    let blocks: Html = section.blocks.iter().map(|each| block(each, &section.title)).collect();
    if section.placement == Placement::Folded {
        return html! {
            <details {id} class="section fold" aria-busy={busy}>
                <summary><span><b>{ &section.title }</b>{ summary }</span></summary>
                <div class="blocks">{ blocks }</div>
            </details>
        };
    }
    html! {
        <section {id} class={classes!("section", (section.placement == Placement::Panel).then_some("panel"))} aria-busy={busy}>
            if !section.title.is_empty() {
                <div class="section-head"><h2>{ &section.title }{ summary }</h2>{ children.clone() }</div>
            }
            <div class="blocks">{ blocks }</div>
        </section>
    }
}

fn block(block: &Block, title: &str) -> Html {
    match block {
        Block::Text(text) => html! { <p>{ rich(text) }</p> },
        Block::Source(source) => source_line(source),
        Block::Label(label) => html! { <p class="label">{ label }</p> },
        Block::List(texts) => html! { <ul class="list">for text in texts { <li>{ rich(text) }</li> }</ul> },
        Block::Rows(rows) => items::rows(rows),
        Block::Tiles(tiles) => items::tiles(tiles),
        Block::Legend(keys) => {
            html! { <ul class="keys">for (tone, words) in keys { <li class={tone_class(*tone)}>{ words }</li> }</ul> }
        }
        Block::Table(table) => html! { <TableView table={table.clone()} name={title.to_owned()} /> },
        Block::Plot(plot) => html! { <PlotView plot={Rc::new(plot.clone())} /> },
        Block::Waterfall(terms) => html! { <Waterfall terms={terms.clone()} /> },
    }
}

pub fn source_line(source: &str) -> Html {
    html! { <p class="source">{ "From the game’s source: " }<code>{ source }</code></p> }
}
