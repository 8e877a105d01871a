//! The player's switches, and one wand meeting one target under them.

use super::Target;
use super::condition::{self, Condition, Facts, Parts, fact, implied, switches};
use crate::Game;
use crate::answer::Answer;
use crate::fill;
use crate::link::{Choice, Options, Param, Question};
use crate::nethack::params::{HERO_AC, HERO_HP};
use crate::nethack::self_zap;
use crate::nethack::{Version, Wand, casting};

/// Chosen alone, it says that none of an input's switches is on.
const NONE_OF_THESE: &str = "ordinary";

pub static HERO: Param = Param::many("hero", "You", Options::Of(|game| choices("hero", game)));
pub static FORM: Param =
    Param::one("form", "Your form", Options::Of(|game| choices("form", game))).blank("any");
pub static WHERE: Param =
    Param::many("where", "Level", Options::Of(|game| choices("where", game))).advanced();
pub static ITEM: Param =
    Param::many("item", "The object", Options::Of(|game| choices("item", game))).advanced();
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

fn choices(input: &str, game: Game) -> Vec<Choice> {
    let mut choices = vec![Choice { name: "none of these", ..Choice::new(NONE_OF_THESE) }];
    for switch in switches().iter().filter(|switch| switch.input == input) {
        let (since, also) = match switch.slug {
            "half-physical-damage" => (Game::NetHack367, ""),
            "worn-resistance" | "stasis-field" => (Game::NetHack500, ""),
            "magic-resistance" => (game, "mr"),
            _ => (game, ""),
        };
        if game >= since {
            choices.push(Choice { name: switch.name, also, ..Choice::new(switch.slug) });
        }
    }
    choices
}

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub question: &'a Question,
    pub version: Version,
    pub wand: Wand,
    pub target: Target,
    pub facts: Facts,
    /// The switches that the link says nothing about. Pages show what each would change.
    pub open: Facts,
}

impl<'a> Situation<'a> {
    pub fn new(question: &'a Question, wand: Wand, target: Target) -> Self {
        let version = Version::of(question);
        let (mut facts, mut open) = (condition::about(wand, version) | fact(target.slug()), 0);
        for param in [&HERO, &FORM, &WHERE, &ITEM, &LUCK] {
            let chosen = question.items(param);
            for (at, switch) in switches().iter().enumerate().filter(|(_, switch)| switch.input == param.name)
            {
                facts |= Facts::from(chosen.contains(&switch.slug)) << at;
                open |= Facts::from(chosen.is_empty()) << at;
            }
        }
        if let luck @ ..0 = question.number(&LUCK) {
            facts |= fact(&fill!("luck{}", luck.max(-5)));
        }
        if version < Version::V500 {
            open &= !fact("stasis-field");
        }
        Self { question, version, wand, target, facts: implied(facts), open }
    }

    pub fn given(&self, facts: Facts) -> Self {
        Self { facts, ..*self }
    }

    pub fn is(&self, name: &str) -> bool {
        self.facts & fact(name) != 0
    }

    /// The parts that apply, with their figures filled in, and those that an open switch would
    /// bring, each with that switch in words.
    pub fn pieces(&self, parts: &Parts) -> Vec<(String, String)> {
        let mut pieces = Vec::new();
        for (condition, text) in &parts.0 {
            if let Some((facts, needs)) = condition.suppose(self.facts, self.open) {
                pieces.push((self.given(facts).fill(text), needs));
            }
        }
        pieces.retain(|piece| !piece.0.is_empty());
        pieces
    }

    pub fn prose(&self, parts: &Parts) -> String {
        let sentence = |(text, needs): (String, String)| {
            if needs.is_empty() { text } else { fill!("If {}: {}", needs, text) }
        };
        self.pieces(parts).into_iter().map(sentence).collect::<Vec<_>>().join(" ")
    }
}

fn matters(when: &str, situations: &[Facts]) -> bool {
    let when = Condition::parse(when);
    situations.iter().any(|facts| when.holds(*facts))
}

/// Whether an input, or one of its switches, makes a difference to any of these.
pub fn offers(situations: &[Facts], switches_that_matter: Facts, input: &str, item: &str) -> bool {
    if let Some((_, when, _)) = FIGURES.iter().find(|figure| figure.0.name == input) {
        return matters(when, situations);
    }
    let mut of_input = switches().iter().filter(|switch| switch.input == input).peekable();
    let whole = item.is_empty() || item == NONE_OF_THESE;
    of_input.peek().is_none()
        || of_input.any(|switch| {
            (whole || switch.slug == item) && implied(fact(switch.slug)) & switches_that_matter != 0
        })
}

/// Restates the inputs that narrow a page or stand in its figures.
pub fn assume(question: &Question, situations: &[Facts], answer: &mut Answer) {
    for (param, nothing) in [
        (&HERO, "no other state, resistance or item"),
        (&FORM, "your own form"),
        (&WHERE, "an ordinary level"),
        (&ITEM, "an ordinary object"),
    ] {
        let mut chosen = 0;
        for item in question.items(param).into_iter().filter(|item| *item != NONE_OF_THESE) {
            chosen |= fact(item);
        }
        if chosen != 0 {
            answer.assume(param, condition::in_words(chosen, "and"));
        }
        if question.has(param) && (chosen == 0 || param.name == HERO.name) {
            answer.assume(param, nothing);
        }
    }
    if !answer.assumptions.is_empty() {
        answer.note("Only what fits you is shown. [Show every case](?hero=&form=&where=&item=).");
    }
    for (param, when, phrase) in &FIGURES {
        if !question.text(param).is_empty() && matters(when, situations) {
            answer.assume(param, fill!(phrase, question.text(param)));
            if param.decisive && !question.has(param) {
                answer.ask_for(param);
            }
        }
    }
}
