//! What a wand costs and sells for.

use super::blast;
use crate::answer::{Answer, Table, format, markup};
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::nethack::charges::CANCELLED;
use crate::nethack::params::WAND;
use crate::nethack::price::{Band, CHARISMA, Customer, DUPE, LOW_OFFER, SURCHARGE};
use crate::nethack::{Version, Wand};
use crate::odds::{self, Chance};
use crate::{fill, texts};

static DEAL: Param = Param::one("deal", "You", Options::Words("buy sell")).default("buy");
static ANGRY: Param = Param::flag("angry", "Angry shopkeeper");
static IDENTIFIED: Param = Param::flag("identified", "Identified");
static CHARGES: Param =
    blast::CHARGES.default("1").advanced().help("Only a cancelled wand's -1 changes the price.");

pub static TOOL: Tool = Tool {
    slug: "price",
    name: "Price",
    title: "Price of a wand",
    summary: "What a shopkeeper asks or offers for a wand, at your Charisma.",
    params: &[&WAND, &DEAL, &CHARISMA, &DUPE, &ANGRY, &IDENTIFIED, &CHARGES],
    example: "wand=fire&charisma=11",
    offers: |question, param, _| !question.has(&DEAL) || !matches!(param, "charisma" | "angry"),
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (wand, selling) = (Wand::from_slug(question.text(&WAND)), question.has(&DEAL));
    let customer = Customer { angry: question.flag(&ANGRY), ..Customer::of(question) };
    let cancelled = blast::counts(question, &CHARGES).1 == CANCELLED;
    let cost = if cancelled { 0 } else { wand.cost() };
    let worse = match (question.flag(&IDENTIFIED), selling) {
        (true, _) => Chance::NEVER,
        (_, true) => LOW_OFFER,
        (_, false) => SURCHARGE,
    };
    // The usual price, and the worse one of some unidentified wands.
    let prices = |charisma, cost| {
        let customer = Customer { charisma, ..customer };
        [false, worse.possible()]
            .map(|worse| if selling { customer.offer(cost, worse) } else { customer.quote(cost, worse) })
    };
    let [usual, other] = prices(customer.charisma, cost);
    let experiment = odds::once(move |dice| {
        let price = if dice.happens(worse) { other } else { usual };
        dice.report("price", price);
    });
    let mut answer = Answer::of(question, experiment);

    let verb = if selling { "sells for" } else { "costs" };
    let mut amount = markup::strong(format::plural(usual, "zorkmid"));
    if other != usual {
        amount += &fill!(", or [{}](*) in {} of cases", other, format::percent(worse));
    }
    if !selling && !question.has(&CHARISMA) {
        answer.ask_for(&CHARISMA);
        let (least, most) = (prices(25, cost)[0], prices(3, cost)[1]);
        amount = fill!(
            "[{} to {} zorkmids](*), depending on [your Charisma](#charisma). At 11 to 15 it is {}",
            least,
            most,
            amount
        );
    } else if !selling {
        answer.assume(&CHARISMA, fill!("Charisma {}", customer.charisma));
    }
    answer.verdict = fill!("A wand of {} {} {}.", wand.name(), verb, amount);
    answer.assume(
        &DUPE,
        if customer.dupe { "a dupe" } else { "no shirt showing, no dunce cap and no novice Tourist" },
    );
    answer.assume(&IDENTIFIED, if worse.possible() { "an unidentified wand" } else { "an identified wand" });
    if selling {
        answer.assume(&DEAL, "a shopkeeper with enough gold");
    }
    answer.note("To go from a price to the wand, [identify it](identify/).");

    answer.step("Base price", if cancelled { "cancelled" } else { "" }, cost);
    if selling {
        answer.step("Offer", if customer.dupe { "a third, for a dupe" } else { "half" }, usual);
    } else {
        let (top, bottom) = Band::of(customer.charisma).factor;
        let mut working = if cancelled { 5 } else { cost }.to_string();
        for (applies, term) in [
            (customer.dupe, " × 4/3 for a dupe"),
            (top != bottom, &fill!(" × {}/{} for Charisma", top, bottom)),
            (customer.angry, " × 4/3 for anger"),
        ] {
            working += if applies { term } else { "" };
        }
        answer.step("Price", working, usual);
    }
    if other != usual {
        let working = match (selling, customer.version) {
            (false, _) => "a third more for one wand in four, fixed for each wand",
            (_, Version::V343) => "a quarter less on one offer in four; drop it again for another",
            _ => "a quarter less from one shopkeeper in four, every time",
        };
        answer.step("Unidentified", working, other);
    }
    answer.sources = "shk.c:get_cost, set_cost".into();

    let mut table = Table::new("Base|Your price|Wands");
    for group in Wand::of(customer.version).chunk_by(|a, b| a.cost() == b.cost()) {
        let ([usual, other], cost) = (prices(customer.charisma, group[0].cost()), group[0].cost());
        let price = if usual == other { usual.to_string() } else { fill!("{} or {}", usual, other) };
        table.row(texts![cost, price, group.iter().map(|wand| wand.name()).collect::<Vec<_>>().join(", ")]);
    }
    let title =
        if selling { "Every wand".into() } else { fill!("Every wand, at Charisma {}", customer.charisma) };
    answer.section(title).table(table);
    Ok(answer)
}
