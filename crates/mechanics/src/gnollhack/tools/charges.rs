//! The charges that a wand is made with.

use crate::answer::{Answer, Error, Figure, Tone, Work, markup};
use crate::gnollhack::facts;
use crate::gnollhack::params::{GAMES, WAND};
use crate::link::{Logic, Tool};
use crate::param::Target;
use crate::text::format;
use zapwise_rules::gnollhack::Wand;
use zapwise_rules::gnollhack::recharge::RechargeKey;

pub static TOOL: Tool = Tool {
    slug: "charges",
    name: "Charges",
    title: "A new wand's charges",
    summary: "How many zaps a wand has when you find it.",
    example: "wand=fire",
    ..Tool::calculator(GAMES, &Logic { read: |link| link.required(&WAND), answer })
};

fn answer(&wand: &Wand, work: &mut Work) -> Result<Answer, Error> {
    let dice = wand.facts().charges;
    let range = format::bounds(&dice.totals());
    let mut answer = super::one_roll(RechargeKey::Charges, dice.dist(), work)?;
    answer.title = format!("The charges of a new {}", facts::wand_name(wand)).into();
    facts::about_wand(&mut answer, wand, "never zapped".into());
    answer.offer("Recharge it", Target::page("recharge"));
    answer.decide(
        format!("Count on {}", format::plural(dice.min(), "zap")),
        [
            Figure::text("Charges", &range, Tone::Win),
            Figure::text("On average", format::decimal(dice.mean(), 1), Tone::Neutral),
        ],
    );
    answer.say(format!("A new {} has {} charges.", facts::wand_name(wand), markup::strong(range)));
    answer.note(format!(
        "One that a monster has used has fewer. Empty, it gives a last zap 1 time in {}.",
        Wand::WREST_ONE_IN
    ));
    answer.chart(RechargeKey::Charges, "Charges");
    answer.step("Charges", "rolled when it is made", dice);
    answer.cite("mkobj.c:get_obj_init_charge");
    Ok(answer)
}
