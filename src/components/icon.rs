//! Small pictures: line icons, and glyphs on their black tiles.

use yew::prelude::*;
use zapwise_mechanics::answer::{self, Tone};
use zapwise_mechanics::param::Element;
use zapwise_mechanics::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IconKind {
    Check,
    Close,
    Copy,
    Paste,
    Pencil,
    Play,
    Search,
    Warning,
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub kind: IconKind,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Icon(props: &IconProps) -> Html {
    let path = match props.kind {
        IconKind::Check => "M3 9.5l4 4 8-9",
        IconKind::Close => "M4 4l10 10M14 4L4 14",
        IconKind::Copy => "M6.5 6.5h9v9h-9zM11.5 3.5v-1h-9v9h1",
        IconKind::Paste => "M6.5 3.5h-3v12h11v-12h-3M6.5 2.5h5v3h-5z",
        IconKind::Pencil => "M3 15l1-4 8-8 3 3-8 8zM10.5 4.5l3 3",
        IconKind::Play => "M5 3l10 6-10 6z",
        IconKind::Search => "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M12 12l4 4",
        IconKind::Warning => "M9 2.5l7 13H2zM9 7.5v3.5M9 13.2v.1",
    };
    html! {
        <svg class={classes!("icon", props.class.clone())} viewBox="0 0 18 18" aria-hidden="true"><path d={path} /></svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct GlyphTileProps {
    pub icon: answer::Icon,
    #[prop_or_default]
    pub large: bool,
}

#[component]
pub fn GlyphTile(props: &GlyphTileProps) -> Html {
    let (symbol, colour) = match props.icon {
        answer::Icon::Glyph(glyph) => (glyph.symbol, colour_class(glyph.colour)),
        answer::Icon::Symbol(symbol, element) => (symbol, element_class(element).into()),
        answer::Icon::Warning => return html! { <Icon kind={IconKind::Warning} class="warning is-hurt" /> },
        answer::Icon::Deadly => return html! { <Icon kind={IconKind::Warning} class="warning is-danger" /> },
    };
    html! { <span class={classes!("glyph", colour, props.large.then_some("large"))} aria-hidden="true">{ symbol }</span> }
}

/// The classes below set `--element`, the colour of everything inside.
pub fn element_class(element: Element) -> &'static str {
    element.into()
}

pub fn colour_class(colour: Colour) -> String {
    format!("tty-{colour}")
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Win => "win",
        Tone::Hurt => "hurt",
        Tone::Away => "away",
        Tone::Neutral => "nothing",
        Tone::Death => "danger",
    }
}
