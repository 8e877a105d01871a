//! Rows and tiles: a thing, a few words and perhaps its odds.

use crate::components::bar::Bar;
use crate::components::icon::{GlyphTile, element_class, tone_class};
use crate::components::rich::{TargetLink, rich};
use yew::prelude::*;
use zapwise_mechanics::answer::{Icon, Item};

fn linked(item: &Item, class: &'static str, content: Html) -> Html {
    let element =
        if let Some(Icon::Symbol(_, element)) = item.icon { Some(element_class(element)) } else { None };
    let class = classes!(class, element, item.best.then_some("best"));
    match item.target.clone() {
        Some(target) => {
            html! { <li><TargetLink {target} {class} current={item.best}>{ content }</TargetLink></li> }
        }
        None => html! { <li><div {class}>{ content }</div></li> },
    }
}

fn icon(item: &Item) -> Option<Html> {
    item.icon.map(|icon| html! { <GlyphTile {icon} /> })
}

fn odds(item: &Item) -> Html {
    html! {
        <>
            if let Some(figure) = &item.figure {
                <span class={classes!("item-figure", tone_class(figure.shown_tone()))}>
                    <b>{ figure.value.compact() }</b>{ " " }{ &figure.label }
                </span>
            }
            if !item.bar.is_empty() {
                <Bar parts={item.bar.clone()} />
            }
        </>
    }
}

pub fn rows(items: &[Item]) -> Html {
    let row = |item: &Item| {
        let has_odds = item.figure.is_some() || !item.bar.is_empty();
        let content = html! {
            <>
                { icon(item) }
                <span class="item-words"><b>{ rich(&item.title) }</b>{ " " }<span>{ rich(&item.detail) }</span></span>
                if has_odds {
                    <span class="option-odds">{ odds(item) }</span>
                }
            </>
        };
        linked(item, if has_odds || item.target.is_some() { "option" } else { "point" }, content)
    };
    html! { <ul class="rows">{ for items.iter().map(row) }</ul> }
}

pub fn tiles(items: &[Item]) -> Html {
    let tile = |item: &Item| {
        let content = html! {
            <>
                { icon(item) }
                <span class="tile-body">
                    <span>{ rich(&item.title) }</span>
                    { odds(item) }
                    if !item.detail.is_empty() {
                        <small>{ rich(&item.detail) }</small>
                    }
                </span>
            </>
        };
        linked(item, "tile", content)
    };
    html! { <ul class="tiles">{ for items.iter().map(tile) }</ul> }
}
