//! The inputs that narrow a page or stand in its figures.

use super::Situation;
use super::condition::Condition;
use super::switch::{self, Switches};
use crate::Game;
use crate::answer::Answer;
use crate::fill;
use crate::link::{Choice, Options, Param, Question};
use crate::nethack::params::{HERO_AC, HERO_HP};
use crate::nethack::{casting, self_zap};

/// Chosen alone, it says that none of an input's switches is on.
const NONE_OF_THESE: &str = "ordinary";

pub static HERO: Param = Param::many("hero", "You", Options::Of(|game| choices(&HERO, game)));
pub static FORM: Param =
    Param::one("form", "Your form", Options::Of(|game| choices(&FORM, game))).blank("any");
pub static WHERE: Param = Param::many("where", "Level", Options::Of(|game| choices(&WHERE, game))).advanced();
pub static ITEM: Param =
    Param::many("item", "The object", Options::Of(|game| choices(&ITEM, game))).advanced();
pub static LUCK: Param = Param::number("luck", "Luck", -13, 13).blank("any");
pub static AC: Param = HERO_AC.advanced();
pub static HP: Param = HERO_HP.default("").blank("unknown").advanced();
pub static CON: Param = self_zap::CON.advanced();
pub static CHARGES: Param = Param::number("charges", "Charges when broken", 1, 30).default("4").advanced();
pub static ROLE: Param = casting::ROLE.blank("any").advanced();
pub static STACKS: Param = Param::number("stacks", "Stacks at risk", 1, 52)
    .default("1")
    .help("How many stacks you carry that this wand can destroy. They share the risk.")
    .since(Game::NetHack500)
    .advanced();

/// The inputs that hold switches, each with how it is restated when none is on.
static SWITCHED: [(&Param, &str); 4] = [
    (&HERO, "no other state, resistance or item"),
    (&FORM, "your own form"),
    (&WHERE, "an ordinary level"),
    (&ITEM, "an ordinary object"),
];

/// The inputs other than switches, each with when it matters and how it is restated.
static FIGURES: [(&Param, &str, &str); 7] = [
    (&AC, "ray/striking zapped/ray up/down/zapped", "AC {}"),
    (&CON, "polymorph self/break", "Constitution {}"),
    (&CHARGES, "!inert break", "{} charges when broken"),
    (&STACKS, "5.0.0 fire/cold/lightning monster/self/up/down/zapped/break", "stacks at risk: {}"),
    (&LUCK, "wishing/polymorph zap/engrave/object", "Luck {}"),
    (&ROLE, "!inert break", "a {}"),
    (&HP, "!inert self/up/down/stairs/zapped/break", "{} hit points"),
];

fn choices(input: &Param, game: Game) -> Vec<Choice> {
    let (switches, mut choices) = (switch::of(input, game.into()), Vec::new());
    choices.push(Choice { name: "none of these", ..Choice::new(NONE_OF_THESE) });
    for switch in switch::all() {
        if switches & switch.bit != 0 {
            choices.push(switch.choice);
        }
    }
    choices
}

fn chosen(question: &Question, input: &Param) -> Switches {
    let mut chosen = 0;
    for &item in &question.items(input) {
        if item != NONE_OF_THESE {
            chosen |= switch::named(item);
        }
    }
    chosen
}

/// The switches that a link turns on, and those that it says nothing about.
pub fn switches(question: &Question) -> (Switches, Switches) {
    let left_open = |input| if question.has(input) { 0 } else { switch::of(input, question.game().into()) };
    let (mut on, mut open) = (0, left_open(&LUCK));
    for &(input, _) in &SWITCHED {
        on |= chosen(question, input);
        open |= left_open(input);
    }
    if let luck @ ..0 = question.number(&LUCK) {
        on |= switch::named(&fill!("luck{}", luck.max(-5)));
    }
    (switch::implied(on), open)
}

fn matters(when: &str, situations: &[Situation]) -> bool {
    let when = Condition::parse(when);
    situations.iter().any(|situation| when.holds(situation.facts))
}

/// The names of the inputs and switches that make no difference to any of these.
pub fn idle(situations: &[Situation]) -> Vec<&'static str> {
    let (mut deciding, mut useful, mut idle) = (0, 0, Vec::new());
    for situation in situations {
        deciding |= situation.switches_that_matter();
    }
    for switch in switch::all() {
        match switch::implied(switch.bit) & deciding {
            0 => idle.push(switch.choice.slug),
            _ => useful |= switch.bit,
        }
    }
    for &(input, _) in &SWITCHED {
        if situations.first().is_none_or(|first| switch::of(input, first.version) & useful == 0) {
            idle.push(input.name);
        }
    }
    for &(input, when, _) in &FIGURES {
        if !matters(when, situations) {
            idle.push(input.name);
        }
    }
    idle
}

/// Restates the inputs that make a difference.
pub fn assume(question: &Question, situations: &[Situation], answer: &mut Answer) {
    for &(input, nothing) in &SWITCHED {
        let chosen = chosen(question, input);
        if chosen != 0 {
            answer.assume(input, switch::in_words(chosen, "and"));
        }
        if question.has(input) && (chosen == 0 || input.name == HERO.name) {
            answer.assume(input, nothing);
        }
    }
    if !answer.assumptions.is_empty() {
        answer.note("Only what fits you is shown. [Show every case](?hero=&form=&where=&item=).");
    }
    for &(input, when, phrase) in &FIGURES {
        let value = question.text(input);
        if !value.is_empty() && matters(when, situations) {
            answer.assume(input, fill!(phrase, value));
            if input.decisive && !question.has(input) {
                answer.ask_for(input);
            }
        }
    }
}
