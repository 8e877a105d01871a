//! What shops ask and pay for a wand.

use crate::answer::Answer;
use crate::answer::format;
use crate::fill;
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::{Dist, Measure, Shape};
use crate::remixed::Wand;
use crate::remixed::params::{DEEPEST, DEPTH, LEVEL, WAND};

static DEAL: Param = Param::one("deal", "You", Options::Words("buy sell")).default("buy");
static IDENTIFIED: Param = Param::flag("identified", "Its level is known").default("true");

pub static TOOL: Tool = Tool {
    slug: "price",
    name: "Price",
    title: "Wand prices",
    summary: "What a shop asks or pays for a wand, by its level and the depth.",
    params: &[&WAND, &LEVEL, &DEAL, &DEPTH, &IDENTIFIED],
    example: "wand=lightning&level=2&depth=6",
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
    let mut answer =
        Answer::saying(fill!("A shop {} [{} gold](*)", if buying { "asks" } else { "pays" }, gold(price)));
    answer.odds.measures.push(Measure::new("price", Shape::Whole, &Dist::constant(price)));
    super::risk::assume_wand(&mut answer, question);
    answer.assume(&IDENTIFIED, if known { "its level known" } else { "its level unknown" });
    let working = if known {
        fill!("50 × ({} + 1), for every kind of wand", upgrades)
    } else {
        "while its level is unknown".into()
    };
    answer.step("Value", working, gold(value));
    if buying {
        answer.step(
            "Asking price",
            fill!("{} × 5 × ({} / 5 + 1), rounding the division down", value, depth),
            gold(price),
        );
        if question.has(&DEPTH) {
            answer.assume(&DEPTH, fill!("depth {}", depth));
        } else {
            answer.ask_for(&DEPTH);
            let dearest = gold(value * Wand::markup(DEEPEST));
            answer.verdict += &fill!(
                " at depths 1 to 4, rising to [{}](*) at {}: [give the depth](#depth)",
                dearest,
                DEEPEST
            );
        }
    }
    answer.verdict.push('.');
    answer.assumptions.push("no known curse, charm or Ring of Haggler".into());
    answer.sources = "Item.adjustPrice, Char.priceSell".into();
    Ok(answer)
}
