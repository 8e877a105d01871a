//! What a shop asks or offers for a wand.

use crate::answer::{Answer, Error, Figure, Table, Tone, Work, markup};
use crate::gnollhack::choices::words;
use crate::gnollhack::facts;
use crate::gnollhack::params::{CHA, CHARGES, GAMES, PRICE, QUALITY, WAND};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Flag, Number, One, Param, Target};
use crate::text::format;
use strum::Display;
use zapwise_odds::{Dist, Key};
use zapwise_rules::gnollhack::shop::{self, Customer, Deal, Ware};
use zapwise_rules::gnollhack::{MAX_ATTRIBUTE, Quality};

pub const DEAL: Param<One<Deal>> = Param::one("deal", "You").shared();
pub const CHARISMA: Param<Number> = CHA.help("With what your items add.");
pub const ANGRY: Param<Flag> = Param::flag("angry", "You angered the shopkeeper").shared().advanced();
const IDENTIFIED: Param<Flag> = Param::flag("identified", "You know what it is").describes(&["wand"]);
const FOLDED_CHARGES: Param<Number> = CHARGES.advanced();

pub static TOOL: Tool = Tool {
    slug: "price",
    name: "Price",
    title: "A wand's price",
    summary: "What a shopkeeper asks or offers for a wand.",
    example: "wand=fire",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "kebab-case")]
enum PriceKey {
    Price,
}

impl Key for PriceKey {}

struct Input {
    ware: Ware,
    customer: Customer,
    charisma: Decisive<i32>,
}

pub fn charisma(link: &mut Reader<'_>) -> Decisive<i32> {
    link.decisive(&CHARISMA, 10)
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let deal = link.or_default(&DEAL);
    let charisma = charisma(link);
    let quality = link.or_default(&QUALITY);
    let identified = link.or_default(&IDENTIFIED);
    let customer = Customer { deal, charisma: charisma.value(), angry: link.or_default(&ANGRY) };
    let cancelled = link.or(&FOLDED_CHARGES, 1) < 0;
    link.show_if(deal == Deal::Buy, &[&CHARISMA, &ANGRY]);
    link.show_if(wand.is_some_and(|wand| wand.facts().graded), &[&QUALITY]);
    Some(Input { ware: Ware { wand: wand?, quality, identified, cancelled }, customer, charisma })
}

/// `233 or 311`.
pub fn either(prices: &Dist) -> String {
    format::list(prices.iter().map(|(price, _)| format::count(price)), "or")
}

fn answer(&Input { ware, customer, charisma }: &Input, work: &mut Work) -> Result<Answer, Error> {
    let wand = ware.wand;
    let prices = customer.prices(ware);
    let usual = customer.price(ware, false);
    let buys = customer.deal == Deal::Buy;
    let name = facts::wand_name(wand);
    let mut answer = super::one_roll(PriceKey::Price, prices.clone(), work)?;
    answer.title = format!("{} a {name}", if buys { "Buying" } else { "Selling" }).into();
    facts::about_wand(&mut answer, wand, format!("base price {}", wand.facts().cost));

    if buys && !charisma.is_given() {
        let at = |charisma| Customer { charisma, ..customer }.prices(ware);
        let range = format::range(at(MAX_ATTRIBUTE).min(), at(1).max());
        answer.ask_for(&CHARISMA);
        answer.decide("Give your Charisma", [Figure::text("It costs", &range, Tone::Neutral).note("gold")]);
        answer.say(format!(
            "A {name} costs {} gold, depending on your {}.",
            markup::strong(range),
            markup::field(&CHARISMA, "Charisma")
        ));
    } else {
        let worse = Some(customer.price(ware, true)).filter(|&worse| !ware.identified && worse != usual);
        let figures = [
            Some(
                Figure::text(
                    if buys { "It costs" } else { "It fetches" },
                    format::count(usual),
                    Tone::Neutral,
                )
                .note("gold"),
            ),
            worse.map(|worse| Figure::text("Or", format::count(worse), Tone::Hurt).note("1 time in 4")),
        ];
        answer.decide(format!("Expect {} gold", format::count(usual)), figures.into_iter().flatten());
        answer.say(format!(
            "A {name} {} {} gold.",
            if buys { "costs" } else { "sells for" },
            markup::strong(either(&prices))
        ));
        let others = Target::page("identify").set(&PRICE, &usual.max(1));
        if !ware.cancelled {
            answer.offer("What else has this price", others);
        }
    }
    if ware.quality != Quality::Normal && !wand.facts().graded {
        answer.note(format!("No wand of {} is found {}.", words(wand), words(ware.quality)));
    }
    explain(&mut answer, ware, customer);
    Ok(answer)
}

fn explain(answer: &mut Answer, ware: Ware, customer: Customer) {
    answer.assume(&IDENTIFIED, if ware.identified { "it is identified" } else { "it is not identified" });
    if ware.wand.facts().graded {
        answer.assume(&QUALITY, format!("{} quality", words(ware.quality)));
    }
    answer.step(
        "Base price",
        if ware.cancelled { "cancelled".into() } else { format!("{} quality", words(ware.quality)) },
        customer.base_price(ware),
    );
    answer.cite("shk.c:getprice, get_cost, set_cost");
    if customer.deal == Deal::Sell {
        return answer.step(
            "The offer",
            "half; a quarter of shopkeepers take a quarter off if it is unidentified",
            either(&customer.prices(ware)),
        );
    }
    answer.assume(&CHARISMA, format!("Charisma {}", customer.charisma));
    let factor = format::decimal(f64::from(shop::charisma_twelfths(customer.charisma)) / 12.0, 2);
    let anger = if customer.angry { "; and a third more for anger" } else { "" };
    answer.step(
        "The price",
        format!("× {factor} for Charisma; a third more for a quarter of unidentified wands{anger}"),
        either(&customer.prices(ware)),
    );
    let mut table = Table::new(["Charisma", "Price"]);
    let scores = Vec::from_iter(1..=MAX_ATTRIBUTE);
    for band in scores.chunk_by(|&low, &high| shop::charisma_twelfths(low) == shop::charisma_twelfths(high)) {
        let charisma = band[0];
        table.row([
            format::range(charisma, band[band.len() - 1]).into(),
            either(&Customer { charisma, ..customer }.prices(ware)).into(),
        ]);
    }
    answer.section("By Charisma").table(table);
}
