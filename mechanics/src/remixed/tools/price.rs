//! What shops ask and pay for a wand.

use super::risk;
use crate::answer::{Answer, format};
use crate::fill;
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::Shape;
use crate::remixed::Wand;
use crate::remixed::params::{DEEPEST, DEPTH, LEVEL, WAND};

static DEAL: Param = Param::one("deal", "You", Options::Words("buy sell")).default("buy");
static IDENTIFIED: Param =
    Param::flag("identified", "Its level is known").default("true").describes(&["wand"]);

pub static TOOL: Tool = Tool {
    slug: "price",
    name: "Price",
    title: "Wand prices",
    summary: "What a shop asks or pays for a wand, by its level and the depth.",
    params: &[&WAND, &LEVEL, &DEAL, &DEPTH, &IDENTIFIED],
    example: "wand=lightning",
    offers: |question, param, _| param != DEPTH.name || question.text(&DEAL) == "buy",
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (buying, known, depth) =
        (question.text(&DEAL) == "buy", question.flag(&IDENTIFIED), question.number(&DEPTH));
    let upgrades = if known { question.number(&LEVEL) } else { 0 };
    let value = Wand::value(upgrades);
    let price = if buying { value * Wand::markup(depth) } else { value };
    let gold = |amount: i32| format::count(amount.into());
    let mut answer = Answer::blank();
    answer.state("price", Shape::Whole, price);
    risk::assume_wand(&mut answer, question);
    answer.assume(&IDENTIFIED, if known { "its level known" } else { "its level unknown" });
    let working = if known { "50 × ({} + 1), for every kind of wand" } else { "while its level is unknown" };
    answer.step("Value", fill!(working, upgrades), gold(value));
    let verdict = if buying {
        let working = fill!("{} × 5 × ({} / 5 + 1), rounding the division down", value, depth);
        answer.step("Asking price", working, gold(price));
        if risk::needs_depth(&mut answer, question) {
            "A shop asks [{} gold](*) at depths 1 to 4, rising to [{}](*) at {}: [give the depth](#depth)."
        } else {
            "A shop asks [{} gold](*)."
        }
    } else {
        "A shop pays [{} gold](*)."
    };
    answer.say(fill!(verdict, gold(price), gold(value * Wand::markup(DEEPEST)), DEEPEST));
    answer.assumptions.push("no known curse, charm or Ring of Haggler".into());
    answer.cite("Item.adjustPrice, Char.priceSell");
    Ok(answer)
}
