//! How fast mana comes back.

use crate::answer::{
    Answer, Block, Error, Figure, Line, Operator, Plot, Spread, Tone, Unknown, Work, markup,
};
use crate::gnollhack::choices::words;
use crate::gnollhack::params::{self, GAMES, LIKELY_POOLS, MANA, MAX_MANA, REGENERATION};
use crate::link::{Logic, Reader, Tool};
use crate::param::{Decisive, Fault, Number, Param};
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

#[derive(Clone, Copy)]
struct Input {
    max: Decisive<i32>,
    mana: i32,
    regeneration: Regeneration,
    turns: i32,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let max = params::max_mana(link);
    let mana = link.or(&MANA, 0);
    // To assume the least maximum that fits would be to answer "you are full".
    if mana > max.value() && !max.is_given() {
        link.refuse(
            Fault::invalid(format!("give your maximum, which is at least {mana}")).about(MAX_MANA.name),
        );
    }
    Some(Input { max, mana, regeneration: link.or_default(&REGENERATION), turns: link.or(&TURNS, 10) })
}

impl Input {
    fn refill(&self) -> Refill {
        Refill::new(self.max.value(), self.regeneration)
    }
}

fn answer(input: &Input, _: &mut Work) -> Result<Answer, Error> {
    let &Input { mana, regeneration, turns, .. } = input;
    let max = input.max.value();
    params::check_mana(mana, max)?;
    let refill = input.refill();
    let pools = LIKELY_POOLS.map(|pool| pool.max(mana));
    let unknown =
        Unknown::new(&MAX_MANA, "maximum mana", input.max, &pools, |input: &mut Input, max| input.max = max);
    let spread = Spread::over_one(input, refill, unknown, |end, _| Ok(Some(end.refill())))?;

    let mut answer = Answer::default();
    answer.state(ManaKey::TurnsToFull, Shape::Whole, refill.turns_to_full(mana));
    answer.state(ManaKey::Mana, Shape::Whole, refill.after(mana, turns));
    headline(&mut answer, input, &spread);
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
    spread.ask(&mut answer);
    answer.cite("allmain.c:regenerate_mana");
    answer.section("With and without regeneration").add(Block::Plot(plot(input)));
    Ok(answer)
}

fn headline(answer: &mut Answer, &Input { max, mana, turns, .. }: &Input, spread: &Spread<Refill>) {
    let (soonest, latest) = spread.extent(|refill| refill.turns_to_full(mana));
    let (least, most) = spread.extent(|refill| refill.after(mana, turns));
    let then = format::range(least, most);
    let after = format!("after {}", format::plural(turns, "turn"));
    let mut figures = vec![
        Figure::text("Full in", format::range(soonest, latest), Tone::Neutral).note("turns"),
        Figure::text("You have", &then, Tone::Win).note(&after),
    ];
    let Some(max) = max.given() else {
        answer.title = "Refilling your mana".into();
        answer.decide("Give your maximum", figures);
        return answer.say(format!(
            "From {mana} mana, you have {} {after}, depending on your {}.",
            markup::strong(then),
            spread.open_inputs()
        ));
    };
    let wait = format::plural(latest, "turn");
    figures.push(Figure::text("Each turn", format::decimal(spread.usual.rate(), 2), Tone::Neutral));
    answer.title = format!("Refilling {max} mana").into();
    answer.decide(if latest == 0 { "You are full".into() } else { format!("Rest {wait}") }, figures);
    answer.say(format!("From {mana} of {max} mana, you are full in {}.", markup::strong(wait)));
    answer.say(format!("You have {} {after}.", markup::strong(then)));
}

/// The pool without regeneration, beside the hero's own or else what a ring would give.
fn plot(&Input { max, mana, regeneration, turns }: &Input) -> Plot {
    let max = max.value();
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
