//! What shops ask and pay for a wand.

use crate::answer::{Answer, Error, Figure, Operator, Spread, Tone, Unknown, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Flag, One, Param, choose_variants};
use crate::remixed::params::{self, DEEPEST, DEPTH, GAMES, LEVEL, Power, WAND};
use crate::remixed::words;
use crate::text::format::count;
use itertools::Itertools;
use strum::{Display, IntoStaticStr, VariantArray};
use zapwise_odds::{self as odds, Shape};
use zapwise_rules::remixed::Wand;

const DEAL: Param<One<Deal>> = Param::one("deal", "You");
const IDENTIFIED: Param<Flag> = Param::flag("identified", "Its level is known").describes(&["wand"]);

pub static TOOL: Tool = Tool {
    slug: "price",
    name: "Price",
    title: "Wand prices",
    summary: "What a shop asks or pays for a wand, by its level and the depth.",
    example: "wand=lightning",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Deal {
    Buy,
    Sell,
}

choose_variants!(Deal);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
enum Key {
    Price,
}

impl odds::Key for Key {}

#[derive(Clone, Copy)]
struct Input {
    wand: Wand,
    upgrades: i32,
    deal: Deal,
    depth: Decisive<i32>,
    identified: bool,
}

impl Input {
    fn value(&self) -> i32 {
        Wand::value(if self.identified { self.upgrades } else { 0 })
    }

    fn price(&self) -> i32 {
        match self.deal {
            Deal::Buy => self.value() * Wand::markup(self.depth.value()),
            Deal::Sell => self.value(),
        }
    }
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let upgrades = link.or(&LEVEL, 0);
    let deal = link.or(&DEAL, Deal::Buy);
    let depth = params::depth(link);
    let identified = link.or(&IDENTIFIED, true);
    link.show_if(deal == Deal::Buy, &[&DEPTH]);
    Some(Input { wand: wand?, upgrades, deal, depth, identified })
}

fn answer(input: &Input, _: &mut Work) -> Result<Answer, Error> {
    let &Input { wand, upgrades, deal, depth, identified } = input;
    let unknown =
        Unknown::new(&DEPTH, "depth", depth, &[DEEPEST], |input: &mut Input, depth| input.depth = depth);
    let differing = |input: &Input, &usual: &i32| Ok(Some(input.price()).filter(|&price| price != usual));
    let spread = Spread::over_one(input, input.price(), unknown, differing)?;
    let (least, most) = spread.extent(|&price| price);
    let gold = [least, most].into_iter().dedup().map(count).join(" to ");
    let level = if identified { format!("+{upgrades}") } else { "unidentified".into() };
    let name = crate::text::format::a(&format!("{level} wand of {}", words::tinted(wand)));
    let (decision, verb, label) = match deal {
        Deal::Buy if least == most => (format!("Bring {gold} gold"), "asks", "A shop asks"),
        Deal::Buy => (format!("Bring {} or more", count(least)), "asks", "A shop asks"),
        Deal::Sell => (format!("Sell for {gold} gold"), "pays", "A shop pays"),
    };

    let mut answer = Answer::default();
    answer.title = format!("The price of {name}").into();
    answer.element = params::element(wand);
    answer.headline.subject = Some(words::wand_subject(wand, level));
    answer.state(Key::Price, Shape::Whole, input.price());
    answer.decide(decision, [Figure::text(label, &gold, Tone::Neutral).note("gold")]);
    let depending =
        if least == most { String::new() } else { format!(", depending on your {}", spread.open_inputs()) };
    answer.say(format!("A shop {verb} {} for {name}{depending}.", markup::strong(format!("{gold} gold"))));
    if deal == Deal::Sell && !identified && upgrades > 0 {
        let known = count(Wand::value(upgrades));
        answer.headline.caution =
            Some(format!("Identify it first: with its level known it sells for {known}.").into());
    }
    Power { upgrades, ring: 0 }.assume(&mut answer);
    answer.assume(&IDENTIFIED, if identified { "its level known" } else { "its level unknown" });
    if let Some(depth) = depth.given().filter(|_| deal == Deal::Buy) {
        answer.assume(&DEPTH, format!("depth {depth}"));
    }
    answer.assumptions.push("no known curse, charm or Ring of Haggler".into());
    explain(&mut answer, input);
    spread.ask(&mut answer);
    Ok(answer)
}

fn explain(answer: &mut Answer, input: &Input) {
    let (value, price) = (count(input.value()), count(input.price()));
    let working = match input.identified {
        true => format!("50 × ({} + 1), for every kind of wand", input.upgrades),
        false => "while its level is unknown".into(),
    };
    answer.step("Value", working, &value);
    if input.deal == Deal::Buy {
        let depth = input.depth.value();
        answer.step(
            "Asking price",
            format!("{value} × 5 × ({depth} / 5 + 1), rounding the division down"),
            &price,
        );
        answer.term(None, Figure::text("its value", value, Tone::Neutral));
        answer.term(
            Some(Operator::Times),
            Figure::text(format!("at depth {depth}"), Wand::markup(depth), Tone::Neutral),
        );
        answer.term(Some(Operator::Equals), Figure::text("gold", price, Tone::Neutral));
    }
    answer.cite("Item.adjustPrice, Char.priceSell");
}
