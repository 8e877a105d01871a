//! The brushes: tools, terrain and creatures.

use super::scene::terrains;
use super::state::Action;
use crate::components::form::Picker;
use crate::components::icon::colour_class;
use crate::components::stage::terrain_look;
use itertools::Itertools;
use std::rc::Rc;
use yew::prelude::*;
use zapwise_mechanics::board::{Brush, Entry, MOST_ENTRIES, Occupant, Sketch};
use zapwise_mechanics::link::Form;
use zapwise_mechanics::param::Choice;
use zapwise_mechanics::text::format::capital;

#[derive(PartialEq, Properties)]
pub struct PaletteProps {
    pub sketch: Rc<Sketch>,
    pub form: Rc<Form>,
    pub kinds: Rc<Vec<Choice>>,
    pub brush: Option<Brush>,
    pub aimed: bool,
    pub on_action: Callback<Action>,
}

fn symbol(symbol: char, class: impl Into<Classes>) -> Html {
    html! { <span class={classes!("brush-symbol", class.into())} aria-hidden="true">{ symbol }</span> }
}

/// "HP 5, pet".
fn particulars(sketch: &Sketch, entry: &Entry<Choice>) -> String {
    let details = sketch.spec.creatures.syntax.details().iter();
    let numbers = details.filter_map(|&detail| Some(format!("{} {}", detail.label(), entry.get(detail)?)));
    numbers.chain(entry.tags.iter().map(|tag| <&str>::from(tag).into())).join(", ")
}

#[component]
pub fn Palette(props: &PaletteProps) -> Html {
    let PaletteProps { sketch, form, on_action, .. } = props;
    let spec = sketch.spec;
    // A brush that sets one parameter is that parameter's control.
    let button = |brush: Option<Brush>, name: Option<&'static str>, content: Html| {
        let value = name.and_then(|name| form.field(name)?.text.clone());
        html! {
            <button class="brush" type="button" {name} {value} aria-pressed={(props.brush == brush).to_string()}
                onclick={on_action.reform(move |_| Action::TakeBrush(brush))}>{ content }</button>
        }
    };
    let labelled = |look: Html, label: &str| html! { <>{ look }{ capital(label) }</> };
    let terrain = |(terrain, name)| {
        let (glyph, class) = terrain_look(terrain);
        let param = (terrain == spec.overlay_terrain.0).then_some(spec.overlay.name);
        button(Some(Brush::Terrain(terrain)), param, labelled(symbol(glyph, class), name))
    };
    let creature = |(index, entry): (usize, &Entry<Choice>)| {
        let particulars = particulars(sketch, entry);
        let content = html! {
            <>
                { entry.kind.glyph.map(|glyph| symbol(glyph.symbol, colour_class(glyph.colour))) }
                { capital(entry.kind.label()) }
                if !particulars.is_empty() {
                    <small>{ particulars }</small>
                }
            </>
        };
        let param = (index == 0).then_some(spec.creatures.name);
        button(Some(Brush::Occupant(Occupant::Creature(index))), param, content)
    };
    let add = format!("Add a {}", spec.board.syntax.noun);
    html! {
        <div class="palette" role="group" aria-label="Brushes">
            <div class="brushes tools">
                { button(None, Some(spec.board.name), labelled(symbol('✥', "plain"), "Move")) }
                if props.aimed {
                    { button(Some(Brush::Aim), Some(spec.aim.param().name), labelled(symbol('◎', "aim"), "Aim")) }
                }
                { button(Some(Brush::Occupant(Occupant::Hero)), None, labelled(symbol('@', "tty-white"), "You")) }
                { for terrains(sketch).into_iter().map(terrain) }
            </div>
            <div class="brushes">
                { for sketch.entries.iter().enumerate().take(MOST_ENTRIES).map(creature) }
                if sketch.entries.len() < MOST_ENTRIES {
                    <label class="chip value adder">
                        <Picker name="new-creature" label={add.clone()} choices={&props.kinds} text="" placeholder={format!("{add}…")}
                            on_pick={on_action.reform(Action::Add)} />
                    </label>
                }
            </div>
        </div>
    }
}
