//! How many charges a wand holds, and how fast they return.

use crate::answer::{Answer, Error, Figure, Operator, Tone, Work, markup};
use crate::link::{Logic, Reader, Tool};
use crate::remixed::params::{self, CLASS, Class, GAMES, LEVEL, Power, RING, WAND};
use crate::remixed::words;
use strum::Display;
use zapwise_odds::{self as odds, Shape};
use zapwise_rules::remixed::{Message, Wand};

pub static TOOL: Tool = Tool {
    slug: "charges",
    name: "Charges",
    title: "Wand charges and recharging",
    summary: "How many charges a wand holds, and how many turns each takes to return.",
    example: "wand=lightning",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
enum Key {
    MaxCharges,
    RechargeTurns,
}

impl odds::Key for Key {}

struct Input {
    wand: Wand,
    power: Power,
    class: Class,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let wand = link.required(&WAND);
    let power = Power { upgrades: link.or(&LEVEL, 0), ring: link.or(&RING, 0) };
    let class = params::class(link);
    Some(Input { wand: wand?, power, class })
}

/// The turns for one charge to return; `None` if it never does.
pub fn recharge_turns(power: Power, class: Class) -> Option<f64> {
    if class == Class::Mage { Wand::mage_recharge_turns(power.level()) } else { Some(Wand::RECHARGE_TURNS) }
}

fn answer(&Input { wand, power, class }: &Input, _: &mut Work) -> Result<Answer, Error> {
    let upgrades = power.upgrades;
    let charges = wand.max_charges(upgrades);
    let held = Figure::text("It holds", charges, Tone::Neutral).note("charges");
    let name = format!("+{upgrades} wand of {}", words::tinted(wand));
    let holds = format!("A {name} holds {}", markup::good(format!("{charges} charges")));

    let mut answer = Answer::default();
    answer.title = format!("Charges of a {name}").into();
    answer.element = params::element(wand);
    answer.headline.subject = Some(words::wand_subject(wand, format!("+{upgrades}")));
    answer.state(Key::MaxCharges, Shape::Whole, charges);
    let plain = wand.max_charges(0);
    answer.step(
        "Charges",
        format!("{plain} + {upgrades}, at most {}; the Ring of Power adds none", Wand::MOST_CHARGES),
        charges,
    );
    let working = match class {
        Class::Mage => format!("{} / √(1 + L), at L = {}", Wand::RECHARGE_TURNS, power.level()),
        _ => "fixed, for all but the Mage".into(),
    };
    if let Some(turns) = recharge_turns(power, class) {
        let each = words::turns(turns);
        answer.state(Key::RechargeTurns, Shape::Hundredths, (turns * 100.0).round() as i32);
        let full = (turns * f64::from(charges)).ceil();
        let figures = [
            held,
            Figure::text("One returns in", &each, Tone::Neutral).note("turns"),
            Figure::text("Empty to full", full, Tone::Neutral).note("turns at most"),
        ];
        answer.decide(format!("Wait {} turns", turns.ceil()), figures);
        answer.say(format!("{holds} and regains one every {}.", markup::strong(format!("{each} turns"))));
        answer.step("Turns for one", working, each);
    } else {
        answer.decide("Lift the ring's curse", [held, Figure::text("One returns", "never", Tone::Hurt)]);
        answer.say(format!("{holds}, but for a Mage it {} below level 0.", markup::bad("stops recharging")));
        answer.step("Turns for one", working, "never");
    }
    if plain + upgrades == charges {
        answer.term(None, Figure::text("to start with", plain, Tone::Neutral));
        answer.term(Some(Operator::Plus), Figure::text("upgrades", upgrades, Tone::Neutral));
        answer.term(Some(Operator::Equals), Figure::text("charges", charges, Tone::Neutral));
    }
    power.assume(&mut answer);
    answer.assume(&CLASS, if class == Class::Mage { "a Mage" } else { "no Mage" });
    let fizzles = markup::message(Message::Fizzles);
    answer.headline.caution = Some(format!("Zapping an empty wand wastes the turn: {fizzles}").into());
    answer.note("An upgrade refills the wand.");
    answer.cite("Wand.upgrade, Wand.act");
    Ok(answer)
}
