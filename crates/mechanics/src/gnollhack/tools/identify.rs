//! What an unknown wand may be, from its price and its engraving.

use super::generate::{PLACE, place_phrase};
use super::price::{self, ANGRY, CHARISMA, DEAL};
use crate::answer::{Answer, Block, Error, Figure, Tone, Work, markup};
use crate::gnollhack::choices::{wand_colour, words};
use crate::gnollhack::facts;
use crate::gnollhack::params::{DEPTH, GAMES, PRICE};
use crate::link::{Logic, Reader, Tool};
use crate::param::{AnyParam, Decisive, Fault, Many, Number, One, Param, Target};
use crate::text::format::{self, whole_percent};
use itertools::Itertools;
use zapwise_odds::{Chance, Dist, Measure, Shape};
use zapwise_rules::budget;
use zapwise_rules::gnollhack::generation::{Generation, GenerationKey, Place};
use zapwise_rules::gnollhack::identify::Clues;
use zapwise_rules::gnollhack::shop::{Customer, Deal};
use zapwise_rules::gnollhack::{Attack, Engraving, Wand};

pub const ENGRAVING: Param<One<Engraving>> = Param::one("engraving", "Engraving with it")
    .blank("not tried")
    .help("Write something in the dust with your finger first, then write over it with the wand.");
const KNOWN: Param<Many<Wand>> =
    Param::many("known", "Wands I know").help("Those that you have identified under other looks.");
const FOUND_AT: Param<Number> = DEPTH.blank("any");

/// Depths that stand for the whole dungeon, until one is given.
const DEPTHS: [i32; 8] = [3, 8, 13, 18, 23, 28, 33, 38];
/// The most candidates that the verdict names.
const NAMED: usize = 3;

pub static TOOL: Tool = Tool {
    slug: "identify",
    name: "Identify",
    title: "Identify a wand",
    summary: "What an unknown wand may be, from its price in a shop and what it does when you engrave.",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

struct Input {
    price: Option<i32>,
    customer: Customer,
    charisma: Decisive<i32>,
    engraving: Option<Engraving>,
    known: Vec<Wand>,
    depth: Option<i32>,
    place: Place,
}

fn read(link: &mut Reader<'_>) -> Option<Input> {
    let engraving = link.optional(&ENGRAVING);
    let price = link.optional(&PRICE);
    let deal = link.or_default(&DEAL);
    let charisma = price::charisma(link);
    let customer = Customer { deal, charisma: charisma.value(), angry: link.or_default(&ANGRY) };
    let input = Input {
        price,
        customer,
        charisma,
        engraving,
        known: link.or_default(&KNOWN),
        depth: link.optional(&FOUND_AT),
        place: link.or_default(&PLACE),
    };
    link.show_if(price.is_some(), &[&DEAL]);
    link.show_if(price.is_some() && deal == Deal::Buy, &[&CHARISMA, &ANGRY]);
    Some(input)
}

impl Input {
    fn needs_charisma(&self) -> bool {
        self.price.is_some() && self.customer.deal == Deal::Buy && !self.charisma.is_given()
    }

    /// The clues, for a wand made at the hero's depth if that is given and `is_local`, or else anywhere.
    fn clues(&self, is_local: bool) -> Clues {
        let origin = |depth, place| Generation { place, ..Generation::new(depth) };
        let origins = match self.depth.filter(|_| is_local) {
            Some(depth) => vec![origin(depth, self.place)],
            None => {
                DEPTHS.map(|depth| origin(depth, if is_local { self.place } else { Place::Container })).into()
            }
        };
        let charismas = if self.needs_charisma() { (3..=19).collect() } else { vec![self.customer.charisma] };
        let customers =
            charismas.into_iter().map(|charisma| Customer { charisma, ..self.customer }).collect();
        Clues {
            origins,
            price: self.price.map(|price| (price, customers)),
            engraving: self.engraving,
            known: self.known.clone(),
        }
    }
}

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    work.spend(budget::GNOLLHACK_IDENTIFY)?;
    let local = input.clues(true).candidates();
    let anywhere = input.clues(false).candidates();
    let candidates = if local.is_empty() { &anywhere } else { &local };
    if candidates.is_empty() {
        return Err(no_fit(input).into());
    }
    // A wand may have been carried here, so what is not made here is not ruled out.
    let strays = anywhere
        .iter()
        .map(|&(wand, _)| wand)
        .filter(|wand| candidates.iter().all(|(local, _)| local != wand))
        .collect_vec();

    let mut answer = Answer::default();
    answer.title = "An unknown wand".into();
    let names = candidates.iter().map(|&(wand, _)| <&str>::from(wand).into()).collect();
    let shares: Dist = (0..).zip(candidates.iter().map(|(_, chance)| chance.yes)).collect();
    answer.add_measure(Measure::new(GenerationKey::Wand, Shape::Named(names), &shares));
    headline(&mut answer, input, candidates, &strays);
    assume(&mut answer, input);
    let row = |&(wand, chance): &(Wand, Chance)| {
        let next_clue = match input.engraving {
            None => facts::engraving(wand.facts().engraving),
            Some(_) => format!("Base price {}", wand.facts().cost),
        };
        facts::wand_row(wand, chance, next_clue)
    };
    answer.section("It may be").add(Block::Rows(candidates.iter().map(row).collect()));
    answer.step(
        "Each wand",
        "its share of those made, × the chance that it gives these clues",
        format::plural(candidates.len() as i32, "candidate"),
    );
    answer.cite("mkobj.c:mksobj_with_flags; shk.c:get_cost, set_cost; engrave.c:doengrave");
    Ok(answer)
}

fn no_fit(input: &Input) -> Fault {
    let fault = Fault::invalid("no wand fits all of these clues");
    let clues: [(&AnyParam, bool); 3] = [
        (&PRICE, input.price.is_some()),
        (&ENGRAVING, input.engraving.is_some()),
        (&KNOWN, !input.known.is_empty()),
    ];
    let given = clues.into_iter().filter_map(|(param, given)| given.then_some(param)).collect_vec();
    let offer = |fault: Fault, param: &&AnyParam| {
        fault.offer(format!("leave out {}", param.name), Target::here().clear(param))
    };
    given.iter().fold(fault, offer).about(given.first().map_or(PRICE.name, |param| param.name))
}

fn headline(answer: &mut Answer, input: &Input, candidates: &[(Wand, Chance)], strays: &[Wand]) {
    let tinted = |wand| markup::tinted(words(wand), wand_colour(wand));
    let all_same = |clue: fn(Wand) -> i32| candidates.iter().map(|&(wand, _)| clue(wand)).all_equal();
    let decision = match candidates {
        _ if input.needs_charisma() => "Give your Charisma".into(),
        [(wand, _)] if strays.is_empty() => format!("It is {}", tinted(*wand)),
        _ if input.engraving.is_none() => "Engrave with it".into(),
        _ if input.price.is_none() && !all_same(|wand| wand.facts().cost) => "Ask a shopkeeper".into(),
        [(wand, _)] => format!("Probably {}", tinted(*wand)),
        _ => "Zap it with care".into(),
    };
    let likeliest = &candidates[..candidates.len().min(NAMED)];
    let figure = |&(wand, chance): &(Wand, Chance)| {
        let figure = Figure::chance(format::capital(words(wand)), chance, Tone::Neutral);
        if strays.is_empty() { figure } else { figure.note("if it was made here") }
    };
    answer.decide(decision, likeliest.iter().map(figure));
    let named =
        likeliest.iter().map(|&(wand, chance)| format!("{} ({})", tinted(wand), whole_percent(chance)));
    answer.say(match candidates.len() {
        1 => format!(
            "This is a {}{}.",
            facts::wand_name(candidates[0].0),
            if strays.is_empty() { "" } else { ", if it was made here" }
        ),
        ..=NAMED => format!("This wand is {}.", format::list(named, "or")),
        count => format!("Of {count} wands that fit, the likeliest are {}.", format::list(named, "and")),
    });
    if !strays.is_empty() {
        let strays = format::list(strays.iter().copied().map(words), "or");
        answer.headline.caution =
            Some(format!("If it came from somewhere else, it may also be {strays}.").into());
    }
    let may_be =
        |wanted: Wand| strays.contains(&wanted) || candidates.iter().any(|&(wand, _)| wand == wanted);
    let deadly =
        [Wand::Death, Wand::Disintegration, Wand::Petrification].into_iter().filter(|&wand| may_be(wand));
    let reach = deadly.filter_map(Attack::of_wand).map(Attack::rebound_reach).max();
    if let Some(reach) = reach.filter(|_| input.engraving.is_some()) {
        answer.hazard(format!(
            "Its ray can kill you: zap it only where no wall within {reach} squares can send it back."
        ));
    }
    if input.engraving.is_none() && may_be(Wand::CreateMonster) {
        answer.hazard("Engraving may create monsters around you.");
    }
    if input.engraving == Some(Engraving::Silent) {
        answer.hazard("An empty wand of any kind also does nothing.");
    }
}

fn assume(answer: &mut Answer, input: &Input) {
    if input.needs_charisma() {
        answer.ask_for(&CHARISMA);
        answer.assume(&CHARISMA, "any Charisma");
    } else if input.price.is_some() && input.customer.deal == Deal::Buy {
        answer.assume(&CHARISMA, format!("Charisma {}", input.customer.charisma));
    }
    if input.depth.is_none() {
        answer.ask_for(&FOUND_AT);
    }
    answer.assume(
        &FOUND_AT,
        input
            .depth
            .map_or("it was made at any depth".into(), |depth| format!("it was made at depth {depth}")),
    );
    answer.assume(&PLACE, place_phrase(input.place));
}
