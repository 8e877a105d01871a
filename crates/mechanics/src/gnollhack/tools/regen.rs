//! How fast mana comes back.

use crate::answer::{Answer, Block, Error, Figure, Line, Operator, Plot, Tone, Work, markup};
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{self, GAMES, MANA, MAX_MANA, REGENERATION, USUAL_MAX_MANA};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Fault, Number, Param};
use crate::text::format;
use zapwise_odds::Shape;
use zapwise_rules::gnollhack::mana::{FULL, ManaKey, Refill, Regeneration};

const TURNS: Param<Number> = Param::number("turns", "Turns", 0, 10_000);

pub static TOOL: Tool = Tool {
    slug: "regen",
    name: "Regeneration",
    title: "Regain mana",
    summary: "The mana that you have after some turns, and how long a full pool takes.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

struct Input {
    max: i32,
    mana: i32,
    regeneration: Regeneration,
    turns: i32,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let max = link.or(&MAX_MANA, USUAL_MAX_MANA);
    let mana = link.or(&MANA, 0);
    // To assume the least maximum that fits would be to answer "you are full".
    if mana > max && !link.is_set(&MAX_MANA) {
        link.refuse(
            Fault::invalid(format!("give your maximum, which is at least {mana}")).about(MAX_MANA.name),
        );
    }
    Some(Input { max, mana, regeneration: link.or_default(&REGENERATION), turns: link.or(&TURNS, 10) })
}

fn answer(input: &Input, _: &mut Work) -> Result<Answer, Error> {
    let &Input { max, mana, regeneration, turns } = input;
    params::check_mana(mana, max)?;
    let refill = Refill::new(max, regeneration);
    let to_full = refill.turns_to_full(mana);
    let then = refill.after(mana, turns);

    let mut answer = Answer::default();
    answer.state(ManaKey::TurnsToFull, Shape::Whole, to_full);
    answer.state(ManaKey::Mana, Shape::Whole, then);
    let after = format!("after {}", format::plural(turns, "turn"));
    let wait = format::plural(to_full, "turn");
    answer.title = format!("Refilling {max} mana").into();
    answer.decide(
        if to_full == 0 { "You are full".into() } else { format!("Rest {wait}") },
        [
            Figure::text("Full in", format::count(to_full), Tone::Neutral).note("turns"),
            Figure::text("You have", then, Tone::Win).note(&after),
            Figure::text("Each turn", format::decimal(refill.rate(), 2), Tone::Neutral),
        ],
    );
    answer.say(format!("From {mana} of {max} mana, you are full in {}.", markup::strong(wait)));
    answer.say(format!("You have {} {after}.", markup::strong(then)));
    answer.term(None, Figure::text("Maximum", max, Tone::Neutral));
    answer.term(Some(Operator::Over), Figure::text("Turns to refill", refill.period(), Tone::Neutral));
    answer.term(
        Some(Operator::Equals),
        Figure::text("Each turn", format::decimal(refill.rate(), 2), Tone::Win),
    );
    answer.assume(&MANA, format!("{mana} mana now"));
    answer.assume(&MAX_MANA, format!("a maximum of {max}"));
    match regeneration {
        Regeneration::None => answer.assume(&REGENERATION, "no regeneration from items"),
        faster => answer.assume(&REGENERATION, format!("{} regeneration", words(faster))),
    }
    answer.note(format!("If you rest, the game stops you with: {}", markup::message(FULL)));
    answer.step(
        "Each turn",
        format!("{max} / {}, cut to four decimals", refill.period()),
        format::decimal(refill.rate(), 4),
    );
    answer.cite("allmain.c:regenerate_mana");
    answer.section("With and without regeneration").add(Block::Plot(plot(input)));
    Ok(answer)
}

/// The pool without regeneration, beside the hero's own or else what a ring would give.
fn plot(&Input { max, mana, regeneration, turns }: &Input) -> Plot {
    let last = Refill::new(max, Regeneration::None).turns_to_full(mana).max(1);
    let line = |regeneration| {
        Line::new(words(regeneration), 0..=last, |turns| {
            Refill::new(max, regeneration).after(mana, turns).into()
        })
    };
    Plot {
        x_label: "Turn".into(),
        y_label: "Mana".into(),
        lines: [Regeneration::None, regeneration.max(Regeneration::Normal)].map(line).into(),
        here: Some(turns.min(last)),
    }
}
