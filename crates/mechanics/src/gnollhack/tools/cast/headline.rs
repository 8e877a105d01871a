//! What a cast's answer leads with.

use super::Input;
use super::improve::Plan;
use crate::answer::{Answer, ChanceRange, Figure, Spread, Tone, markup};
use crate::gnollhack::choices::spell_colour;
use crate::gnollhack::{facts, params};
use crate::text::format;
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::SpellKind;
use zapwise_rules::gnollhack::casting::Refusal;

pub fn add(answer: &mut Answer, input: &Input, kind: SpellKind, spread: &Spread<Chance>, plans: &[Plan]) {
    let name = input.spell.map_or_else(|| format::a(&facts::kind(kind)), |spell| spell.name.into());
    answer.element = input.spell.map(spell_colour).unwrap_or_default();
    answer.title = format!("Casting {}", markup::tinted(&name, answer.element)).into();

    let works = spread.range(|&chance| chance);
    if input.impairments.is_empty() {
        advise(answer, input, kind, &name, spread, plans);
    } else {
        let figures = [
            Figure::chance("It works", Chance::NEVER, Tone::Win),
            Figure::chance("Afterwards", works, Tone::Win),
        ];
        answer.decide("Wait it out", figures);
        answer.say(match Refusal::of(input.impairments) {
            Some(refusal) => format!(
                "You {} while {}; trying costs nothing.",
                markup::bad("cannot cast"),
                facts::cause(refusal)
            ),
            None => format!("While you are confused, {}.", markup::bad("every cast fails")),
        });
        answer.say(format!("Otherwise {name} works {}.", works.often(markup::good)));
    }
    if let Some(spell) = input.spell {
        let cost = format::decimal(spell.cost(input.who.caster.skill), 1);
        answer.headline.figures.push(Figure::text("It costs", cost, Tone::Neutral).note("mana"));
    }
}

fn advise(
    answer: &mut Answer,
    input: &Input,
    kind: SpellKind,
    name: &str,
    spread: &Spread<Chance>,
    plans: &[Plan],
) {
    let caster = &input.who.caster;
    let works = spread.range(|&chance| chance);
    let now = Figure::chance("It works", works, Tone::Win);
    let plain = format!("You cast {name} {}{}.", works.often(markup::good), spread.depending(&[works]));
    // Even a spell that fails at any score needs the real one, for what would help.
    if input.who.lacks_attribute(kind.school) && !works.low.certain() {
        let attribute = caster.best_attribute(kind.school);
        answer.ask_for(params::attribute(attribute));
        answer.decide(format!("Give your {attribute}"), [now]);
        return answer.say(plain);
    }

    let Some(best) = plans.first() else {
        answer.decide(if spread.usual.possible() { "Cast it" } else { "Beyond you for now" }, [now]);
        return answer.say(plain);
    };
    let then = Chance::of(best.percent, 100);
    answer.decide(
        best.decision(caster),
        [now, Figure::chance("After that", then, Tone::Win).note(format!("with {}", best.phrase(caster)))],
    );
    match best.items_removed(caster).as_slice() {
        [] => {
            answer.say(plain);
            let link = markup::link(best.phrase(caster), &best.target(caster));
            answer.say(match best.percent {
                100 => format!("It is certain with {link}."),
                percent => format!("With {link} it reaches {percent}%."),
            });
        }
        items => {
            let fails = ChanceRange { low: works.high.opposite(), high: works.low.opposite() };
            let (verb, them) = if items.len() == 1 { ("is", "it") } else { ("are", "them") };
            answer.say(format!(
                "Your {} {verb} why: {name} fails {}, and {} without {them}.",
                format::list(items, "and"),
                fails.often(markup::bad),
                markup::good(format!("{}%", 100 - best.percent)),
            ));
        }
    }
}
