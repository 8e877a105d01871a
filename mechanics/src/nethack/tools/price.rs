//! What a wand costs and sells for.

use crate::answer::{Answer, Table, format};
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::nethack::charges::CANCELLED;
use crate::nethack::explain::inputs::restate;
use crate::nethack::params::WAND;
use crate::nethack::price::{Band, CHARISMA, Customer, DUPE, LOW_OFFER, SURCHARGE, WORTHLESS};
use crate::nethack::{Version, Wand, inventory};
use crate::odds::{self, Chance};
use crate::{fill, texts};

static DEAL: Param = Param::one("deal", "You", Options::Words("buy sell")).default("buy");
static ANGRY: Param = Param::flag("angry", "Angry shopkeeper");
static IDENTIFIED: Param = Param::flag("identified", "Identified").describes(&["wand"]);
static CHARGES: Param =
    inventory::CHARGES.default("1").advanced().help("Only a cancelled wand's -1 changes the price.");

pub static TOOL: Tool = Tool {
    slug: "price",
    name: "Price",
    title: "Price of a wand",
    summary: "What a shopkeeper asks or offers for a wand, at your Charisma.",
    params: &[&WAND, &DEAL, &CHARISMA, &DUPE, &ANGRY, &IDENTIFIED, &CHARGES],
    example: "wand=fire",
    offers: |question, param, _| !question.has(&DEAL) || !matches!(param, "charisma" | "angry"),
    answer,
    ..Tool::CALCULATOR
};

/// A purchase or a sale.
struct Deal {
    customer: Customer,
    selling: bool,
    /// The chance of the worse price that some unidentified wands get.
    worse: Chance,
}

impl Deal {
    /// The usual price and the worse one, for a base price.
    fn prices(&self, cost: i32) -> (i32, i32) {
        let price = if self.selling { Customer::offer } else { Customer::quote };
        (price(self.customer, cost, false), price(self.customer, cost, self.worse.possible()))
    }
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (wand, selling) = (Wand::asked(question), question.has(&DEAL));
    let customer = Customer { angry: question.flag(&ANGRY), ..Customer::of(question) };
    let cost = if inventory::counts(question, &CHARGES).1 == CANCELLED { 0 } else { wand.cost() };
    let worse = match (question.flag(&IDENTIFIED), selling) {
        (true, _) => Chance::NEVER,
        (_, true) => LOW_OFFER,
        (_, false) => SURCHARGE,
    };
    let deal = Deal { customer, selling, worse };
    let (usual, other) = deal.prices(cost);
    let experiment = odds::once(move |dice| {
        let price = if dice.happens(worse) { other } else { usual };
        dice.report("price", price);
    });
    let mut answer = Answer::of(question, experiment);

    answer.say(fill!(if selling { "A wand of {} sells for" } else { "A wand of {} costs" }, wand));
    if !selling && !question.has(&CHARISMA) {
        answer.ask_for(&CHARISMA);
        let at = |charisma, worse| Customer { charisma, ..customer }.quote(cost, worse);
        let template = "[{} to {} zorkmids](*), depending on [your Charisma](#charisma). At 11 to 15 it is";
        answer.say(fill!(template, at(25, false), at(3, worse.possible())));
    } else if !selling {
        answer.restate(question, &CHARISMA, "Charisma {}");
    }
    let template = if other == usual { "[{}](*)." } else { "[{}](*), or [{}](*) in {} of cases." };
    answer.say(fill!(template, format::plural(usual, "zorkmid"), other, worse));
    restate(question, &mut answer, &DUPE, "a dupe", "no shirt showing, no dunce cap and no novice Tourist");
    restate(question, &mut answer, &IDENTIFIED, "an identified wand", "an unidentified wand");
    restate(question, &mut answer, &DEAL, "a shopkeeper with enough gold", "");
    answer.note("To go from a price to the wand, [identify it](identify/).");
    explain(&deal, cost, &mut answer);
    tabulate(&deal, &mut answer);
    Ok(answer)
}

fn explain(deal: &Deal, cost: i32, answer: &mut Answer) {
    let (customer, (usual, other)) = (deal.customer, deal.prices(cost));
    answer.step("Base price", if cost == 0 { "cancelled" } else { "" }, cost);
    if deal.selling {
        answer.step("Offer", if customer.dupe { "a third, for a dupe" } else { "half" }, usual);
    } else {
        let (top, bottom) = Band::of(customer.charisma).factor;
        let working = fill!(
            "{}{}{}{}",
            if cost == 0 { WORTHLESS } else { cost },
            if customer.dupe { " × 4/3 for a dupe" } else { "" },
            fill!(if top == bottom { "" } else { " × {}/{} for Charisma" }, top, bottom),
            if customer.angry { " × 4/3 for anger" } else { "" }
        );
        answer.step("Price", working, usual);
    }
    if other != usual {
        let working = match (deal.selling, customer.version) {
            (false, _) => "a third more for one wand in four, fixed for each wand",
            (_, Version::V343) => "a quarter less on one offer in four; drop it again for another",
            _ => "a quarter less from one shopkeeper in four, every time",
        };
        answer.step("Unidentified", working, other);
    }
    answer.cite("shk.c:get_cost, set_cost");
}

/// A row for each base price.
fn tabulate(deal: &Deal, answer: &mut Answer) {
    let (mut table, mut last_cost) = (Table::new("Base|Your price|Wands"), 0);
    for &wand in &Wand::of(deal.customer.version) {
        match table.rows.last_mut() {
            Some(row) if wand.cost() == last_cost => row[2] = fill!("{}, {}", &row[2], wand),
            _ => {
                last_cost = wand.cost();
                let (usual, other) = deal.prices(last_cost);
                table.row(texts![
                    last_cost,
                    fill!(if usual == other { "{}" } else { "{} or {}" }, usual, other),
                    wand
                ]);
            }
        }
    }
    let title = if deal.selling { "Every wand" } else { "Every wand, at Charisma {}" };
    answer.section(fill!(title, deal.customer.charisma)).table(table);
}
