//! What a wand costs and sells for.

use crate::answer::{Answer, Cell, Error, Figure, Spread, Table, Tone, Unknown, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::counts::{self, Counts, CountsSyntax};
use crate::nethack::identify::USUAL_CHARISMA;
use crate::nethack::params::{CHARISMA, DUPE, GAMES, WAND, assume_dupe};
use crate::nethack::subject;
use crate::param::{Decisive, Flag, One, Param, Target, choose_variants};
use crate::text::format::{self, whole_percent};
use itertools::Itertools;
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::CANCELLED;
use zapwise_rules::nethack::price::{Band, Customer, Deal, Factor, Trade, WORTHLESS};
use zapwise_rules::nethack::{Version, Wand};

const DEAL: Param<One<Trade>> = Param::one("deal", "You");
const ANGRY: Param<Flag> = Param::flag("angry", "Angry shopkeeper");
const IDENTIFIED: Param<Flag> = Param::flag("identified", "Identified").describes(&["wand"]);
const CHARGES: Param<CountsSyntax> =
    counts::CHARGES.advanced().help("Only a cancelled wand's -1 changes the price.");

pub static TOOL: Tool = Tool {
    slug: "price",
    name: "Price",
    title: "Price of a wand",
    summary: "What a shopkeeper asks or offers for a wand, at your Charisma.",
    example: "wand=fire",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

choose_variants!(Trade);

#[derive(Clone, Copy, Debug)]
struct Input {
    version: Version,
    wand: Wand,
    trade: Trade,
    charisma: Decisive<i32>,
    dupe: bool,
    angry: bool,
    identified: bool,
    cancelled: bool,
}

impl Input {
    fn deal(&self) -> Deal {
        let Self { version, trade, dupe, angry, identified, .. } = *self;
        let customer = Customer { version, charisma: self.charisma.value(), dupe, angry };
        Deal { customer, trade, cost: if self.cancelled { 0 } else { self.wand.cost() }, identified }
    }
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let trade = link.or(&DEAL, Trade::Buy);
    let charisma = link.decisive(&CHARISMA, USUAL_CHARISMA);
    let dupe = link.or_default(&DUPE);
    let angry = link.or_default(&ANGRY);
    let identified = link.or_default(&IDENTIFIED);
    let cancelled = link.or(&CHARGES, Counts::of(1)).charges == CANCELLED;
    link.show_if(trade == Trade::Buy, &[&CHARISMA, &ANGRY]);
    Some(Input {
        version: link.game().nethack()?,
        wand: wand?,
        trade,
        charisma,
        dupe,
        angry,
        identified,
        cancelled,
    })
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let deal = input.deal();
    let mut answer = Answer::measured(&work.measure(&deal, budget::STANDARD)?);
    answer.watch(deal, work);
    headline(input, &mut answer)?;
    if let (Trade::Buy, Some(charisma)) = (input.trade, input.charisma.given()) {
        answer.assume(&CHARISMA, format!("Charisma {charisma}"));
    }
    assume_dupe(input.dupe, &mut answer);
    answer.assume(&IDENTIFIED, if input.identified { "an identified wand" } else { "an unidentified wand" });
    if input.trade == Trade::Sell {
        answer.assume(&DEAL, "a shopkeeper with enough gold");
    }
    explain(&deal, &mut answer);
    tabulate(&deal, &mut answer);
    Ok(answer)
}

/// The higher price asked, or the lower one offered.
fn worst(deal: &Deal) -> i32 {
    deal.worse().map_or(deal.usual(), |(price, _)| price)
}

fn headline(input: &Input, answer: &mut Answer) -> Result<(), Error> {
    let Input { wand, trade, .. } = *input;
    let ends = [CHARISMA.syntax.min, CHARISMA.syntax.max];
    let charisma = Unknown::new(&CHARISMA, "Charisma", input.charisma, &ends, |input: &mut Input, value| {
        input.charisma = value;
    });
    let differing =
        |input: &Input, usual: &Deal| Ok(Some(input.deal()).filter(|deal| deal.usual() != usual.usual()));
    let deals = Spread::over_one(input, input.deal(), charisma, differing)?;
    let span = |price: fn(&Deal) -> i32| {
        let (low, high) = deals.extent(price);
        format::range(low, high)
    };
    let usual = span(Deal::usual);
    let worse = span(worst);
    let (doing, verb, exception) = match trade {
        Trade::Buy => ("Buying", "costs", "With a surcharge"),
        Trade::Sell => ("Selling", "sells for", "On a low offer"),
    };
    answer.title = format!("{doing} a wand of {wand}").into();
    subject::wand(answer, Some(wand), format!("base price {}", input.deal().cost));

    let chance = deals.usual.worse().map(|(_, chance)| chance);
    let figures = [
        Some(
            Figure::text(if chance.is_some() { "Usual price" } else { "Price" }, &usual, Tone::Neutral)
                .note("zorkmids"),
        ),
        chance.map(|chance| {
            Figure::text(exception, &worse, Tone::Hurt).note(format!("{} of cases", whole_percent(chance)))
        }),
    ];
    let decision = match trade {
        Trade::Buy if !deals.open.is_empty() => "Give your Charisma".into(),
        Trade::Buy => format!("Bring {}", format::plural(worst(&deals.usual), "zorkmid")),
        Trade::Sell => format!("Expect {}", format::plural(deals.usual.usual(), "zorkmid")),
    };
    answer.decide(decision, figures.into_iter().flatten());
    answer.offer("Identify a wand by its price", Target::page("identify"));

    let price = if deals.open.is_empty() {
        format::plural(deals.usual.usual(), "zorkmid")
    } else {
        format!("{usual} zorkmids")
    };
    let otherwise = chance.map(|chance| format!(", or {worse} in {} of cases", whole_percent(chance)));
    let depending = (!deals.open.is_empty()).then(|| format!(", depending on your {}", deals.open_inputs()));
    let provisos: String = otherwise.into_iter().chain(depending).collect();
    answer.say(format!("A wand of {wand} {verb} {}{provisos}.", markup::strong(price)));
    deals.ask(answer);
    Ok(())
}

fn explain(deal: &Deal, answer: &mut Answer) {
    let Deal { customer, trade, cost, .. } = *deal;
    answer.step("Base price", if cost == 0 { "cancelled" } else { "" }, cost);
    match trade {
        Trade::Sell => answer.step(
            "Offer",
            if customer.dupe { "a third, for a Tourist or dunce" } else { "half" },
            deal.usual(),
        ),
        Trade::Buy => {
            let Factor { times, over } = Band::of(customer.charisma).factor;
            let factors = [
                Some(if cost == 0 { WORTHLESS } else { cost }.to_string()),
                customer.dupe.then(|| "4/3 for a Tourist or dunce".into()),
                (times != over).then(|| format!("{times}/{over} for Charisma")),
                customer.angry.then(|| "4/3 for anger".into()),
            ];
            answer.step("Price", factors.into_iter().flatten().join(" × "), deal.usual());
        }
    }
    if let Some((price, _)) = deal.worse() {
        let working = match (trade, customer.version) {
            (Trade::Buy, _) => "a third more for one wand in four, fixed for each wand",
            (Trade::Sell, Version::V343) => "a quarter less on one offer in four; drop it again for another",
            (Trade::Sell, Version::V367 | Version::V500) => {
                "a quarter less from one shopkeeper in four, every time"
            }
        };
        answer.step("Unidentified", working, price);
    }
    answer.cite("shk.c:get_cost, set_cost");
}

/// A row for each base price.
fn tabulate(deal: &Deal, answer: &mut Answer) {
    let mut table = Table::new(["Base", "Your price", "Wands"]);
    for (cost, mut wands) in &Wand::all(deal.customer.version).chunk_by(|wand| wand.cost()) {
        let deal = Deal { cost, ..*deal };
        let prices = [deal.usual()].into_iter().chain(deal.worse().map(|(price, _)| price)).join(" or ");
        table.row([cost.into(), Cell::worded(prices, deal.usual()), wands.join(", ").into()]);
    }
    let title = match deal.trade {
        Trade::Buy => format!("Every wand, at Charisma {}", deal.customer.charisma),
        Trade::Sell => "Every wand".into(),
    };
    answer.section(title).table(table);
}
