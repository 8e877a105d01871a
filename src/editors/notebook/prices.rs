//! What a shop asks and offers for the open wand.

use super::clues::{WandProps, try_next};
use super::controls::chip;
use super::session::{Edit, Typed};
use crate::browser;
use crate::components::form::NumberBox;
use yew::prelude::*;
use zapwise_mechanics::nethack::identify::{Notebook, PRICE, menu, shopkeeper};
use zapwise_mechanics::nethack::params::CHARISMA;
use zapwise_mechanics::rules::nethack::identify::{Clue, PriceSeen, Test};
use zapwise_mechanics::rules::nethack::price::Trade;

/// With more possible prices than this, typing one is quicker than finding it.
const MOST_CHIPS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct CharismaProps {
    pub value: Option<i32>,
    pub wanted: bool,
    pub on_edit: Callback<Edit>,
}

#[component]
pub fn CharismaBox(props: &CharismaProps) -> Html {
    let on_change = props.on_edit.reform(|charisma| Edit::Type(Typed::Charisma(charisma)));
    html! {
        <NumberBox name={CHARISMA.name} label={CHARISMA.label} range={CHARISMA.syntax} value={props.value}
            wanted={props.wanted} {on_change} />
    }
}

#[derive(PartialEq, Properties)]
pub struct PricesProps {
    pub wand: WandProps,
    pub charisma: Option<i32>,
    pub dupe: bool,
    pub wants_charisma: bool,
}

#[component]
pub fn Prices(&PricesProps { wand: ref props, charisma, dupe, wants_charisma }: &PricesProps) -> Html {
    let notebook = &Notebook { charisma, dupe, ..props.alone() };
    let on_edit = &props.on_edit;
    let offer = notebook.price(props.id(), Trade::Sell);
    let quote = notebook.price(props.id(), Trade::Buy);

    html! {
        <div class="clue-pair">
            <fieldset class="clue-group">
                <legend>{ "A shop asks" }{ try_next(props.advised == Some(Test::Quote)) }</legend>
                <div class="chips">
                    { price_box(props, quote, Trade::Buy, "quoted", "Asks") }
                    <CharismaBox value={charisma} wanted={wants_charisma} {on_edit} />
                    { likely_prices(props, notebook, Trade::Buy) }
                </div>
            </fieldset>
            <fieldset class="clue-group">
                <legend>{ "A shop offers" }{ try_next(props.advised == Some(Test::Offer)) }</legend>
                <div class="chips">
                    { price_box(props, offer, Trade::Sell, "offered", "Offers") }
                    { likely_prices(props, notebook, Trade::Sell) }
                    if let Some(deal) = offer {
                        { shopkeeper_box(props, deal) }
                    }
                    if offer.is_some() || quote.is_some() && notebook.charisma.is_some() {
                        <button class="chip" type="button" onclick={on_edit.reform(|_| Edit::PinPrices)}>{ "Add another price" }</button>
                    }
                </div>
            </fieldset>
        </div>
    }
}

/// A price in place of the one being corrected, with that one's other details.
fn corrected(old: Option<&PriceSeen>, price: i32) -> PriceSeen {
    old.map_or(PriceSeen::at(price), |old| PriceSeen { price, ..old.clone() })
}

fn price_box(
    props: &WandProps,
    old: Option<&PriceSeen>,
    trade: Trade,
    name: &'static str,
    label: &'static str,
) -> Html {
    let id = props.id();
    let old = old.cloned();
    let value = old.as_ref().map(|deal| deal.price);
    let on_change = props.on_edit.reform(move |price: Option<i32>| {
        Edit::Type(Typed::Price(id, trade, price.map(|price| corrected(old.as_ref(), price))))
    });
    html! { <NumberBox {name} {label} range={PRICE} {value} {on_change} /> }
}

fn likely_prices(props: &WandProps, notebook: &Notebook, trade: Trade) -> Html {
    let id = props.id();
    let old = notebook.price(id, trade);
    let prices = Some(menu::prices(notebook, id, trade)).filter(|prices| prices.len() <= MOST_CHIPS);
    let choice = |price: i32| {
        let pressed = old.is_some_and(|old| old.price == price);
        let edit = if pressed { Edit::Retract } else { Edit::Note };
        chip(
            &price.to_string(),
            pressed,
            edit(id, Clue::priced(trade, corrected(old, price))),
            &props.on_edit,
        )
    };
    prices.into_iter().flatten().map(choice).collect()
}

/// Offers from one shopkeeper tell more than as many from several.
fn shopkeeper_box(props: &WandProps, deal: &PriceSeen) -> Html {
    let id = props.id();
    let name = deal.shopkeeper.clone().unwrap_or_default();
    let deal = deal.clone();
    let oninput = props.on_edit.reform(move |event: InputEvent| {
        let shopkeeper = shopkeeper(&browser::typed(&event));
        Edit::Type(Typed::Price(id, Trade::Sell, Some(PriceSeen { shopkeeper, ..deal.clone() })))
    });
    html! {
        <label class="chip value">
            { "Shopkeeper" }
            <input name="shopkeeper" size="8" placeholder="optional" autocomplete="off" spellcheck="false" value={name} {oninput} />
        </label>
    }
}
