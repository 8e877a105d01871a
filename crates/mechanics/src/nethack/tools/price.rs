//! What a wand costs and sells for.

use crate::Game;
use crate::answer::{Answer, Cell, Error, Table, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::nethack::counts::{self, Counts, CountsSyntax};
use crate::nethack::params::{CHARISMA, DUPE, GAMES, WAND};
use crate::param::{Choice, Choose, Decisive, Flag, One, Param, Target};
use crate::text::format::{self, percent};
use itertools::Itertools;
use strum::VariantArray;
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

impl Choose for Trade {
    fn all(_: Game) -> Vec<Self> {
        Self::VARIANTS.to_vec()
    }

    fn choice(self) -> Choice {
        Choice::new(self.into())
    }
}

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
    let charisma = link.decisive(&CHARISMA, 11);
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
    let selling = input.trade == Trade::Sell;
    answer.say(format!("A wand of {} {}", input.wand, if selling { "sells for" } else { "costs" }));
    if !selling && !input.charisma.is_given() {
        answer.ask_for(&CHARISMA);
        let at = |charisma| Input { charisma: Decisive::Given(charisma), ..*input }.deal();
        let most = at(3).worse().map_or(at(3).usual(), |(price, _)| price);
        let range = markup::strong(format!("{} to {most} zorkmids", at(25).usual()));
        answer.say(format!("{range}, depending on [your Charisma](#charisma). At 11 to 15 it is"));
    } else if !selling {
        answer.assume(&CHARISMA, format!("Charisma {}", input.charisma.value()));
    }
    let worse = deal.worse().map(|(price, chance)| format!(", or {price} in {} of cases", percent(chance)));
    answer.say(format!("{}{}.", format::plural(deal.usual(), "zorkmid"), worse.unwrap_or_default()));
    answer.assume(
        &DUPE,
        if input.dupe { "a dupe" } else { "no shirt showing, no dunce cap and no novice Tourist" },
    );
    answer.assume(&IDENTIFIED, if input.identified { "an identified wand" } else { "an unidentified wand" });
    if input.trade == Trade::Sell {
        answer.assume(&DEAL, "a shopkeeper with enough gold");
    }
    let identify = markup::link("identify it", &Target::page("identify"));
    answer.note(format!("To go from a price to the wand, {identify}."));
    explain(&deal, &mut answer);
    tabulate(&deal, &mut answer);
    Ok(answer)
}

fn explain(deal: &Deal, answer: &mut Answer) {
    let Deal { customer, trade, cost, .. } = *deal;
    answer.step("Base price", if cost == 0 { "cancelled" } else { "" }, cost);
    match trade {
        Trade::Sell => {
            answer.step("Offer", if customer.dupe { "a third, for a dupe" } else { "half" }, deal.usual())
        }
        Trade::Buy => {
            let Factor { times, over } = Band::of(customer.charisma).factor;
            let factors = [
                Some(if cost == 0 { WORTHLESS } else { cost }.to_string()),
                customer.dupe.then(|| "4/3 for a dupe".into()),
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
            (Trade::Sell, _) => "a quarter less from one shopkeeper in four, every time",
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
