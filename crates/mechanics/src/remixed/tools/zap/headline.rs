//! The decision, its figures and the verdict.

use super::inputs::{Input, WALL, ZAPS};
use crate::answer::{Action, Answer, ChanceRange, Figure, Spread, Subject, Tone, markup};
use crate::board::{Board, Entry, Occupant};
use crate::param::Target;
use crate::remixed::params::{self, DEPTH};
use crate::remixed::tools::lightning::{BOARD, MOBS};
use crate::remixed::tools::outcome::{Effect, Outcome, cause_name};
use crate::remixed::tools::risk::{self, Risk};
use crate::remixed::words;
use crate::text::format::{self, capital, plural, whole_percent};
use zapwise_rules::Square;
use zapwise_rules::remixed::zap::Key;
use zapwise_rules::remixed::{Trait, Wand};

const MOST_FIGURES: usize = 3;

/// The mob's chances of death.
struct Deaths {
    at_once: ChanceRange,
    /// With poison or burning, whether or not it stays in the flames.
    in_the_end: ChanceRange,
}

impl Deaths {
    fn of(spread: &Spread<Outcome>) -> Self {
        let in_the_end = spread.range(|outcome| outcome.odds.killed_in_the_end(&outcome.zap.mob));
        let in_flames = spread.all().filter_map(|outcome| outcome.odds.killed_in_flames(&outcome.zap.mob));
        Self {
            at_once: spread.range(|outcome| outcome.odds.mob.killed),
            in_the_end: in_flames.fold(in_the_end, ChanceRange::including),
        }
    }
}

pub fn write(answer: &mut Answer, input: &Input, spread: &Spread<Outcome>, risk: Risk) {
    let usual = &spread.usual;
    let deaths = Deaths::of(spread);
    let wand = words::tinted(input.wand);
    let name = markup::tinted(capital(words::wand_name(input.wand)), params::element(input.wand));
    let (least_hp, most_hp) = spread.extent(|outcome| outcome.zap.mob.hp);
    answer.title = format!("{name} at {}", words::a_mob(input.species)).into();
    answer.element = params::element(input.wand);
    answer.headline.subject = Some(Subject {
        icon: None,
        name: capital(input.species.name),
        detail: format!("{} HP, {} away", format::range(least_hp, most_hp), plural(input.distance, "square")),
    });

    let harmless_wall = usual.zap.harmless_wall().filter(|_| !input.wall.is_given());
    let decision = match risk.warning() {
        _ if usual.does_nothing() => "Save the charge".into(),
        _ if harmless_wall.is_some() => "Check the wall".into(),
        Some(warning) => warning.into(),
        None => format!("Zap {wand}"),
    };
    let mut figures = mob_figures(input, spread, &deaths);
    if risk.exists() {
        let hurt = (usual.odds.later.is_none() && risk.hurt.high.possible()).then(|| risk.hurt_figure());
        figures.truncate(MOST_FIGURES - 1 - usize::from(hurt.is_some()));
        figures.extend(hurt.into_iter().chain([risk.death_figure()]));
    }
    answer.decide(decision, figures.into_iter().take(MOST_FIGURES));

    verdict(answer, input, spread, &deaths);
    if risk.exists() {
        answer.say(risk.sentence());
    }
    hazards(answer, input, spread, &deaths);
    let caution = harmless_wall
        .map(wall_caution)
        .or(burning_caution(input, usual).filter(|_| answer.hazards.is_empty()));
    answer.headline.caution = caution.map(Into::into);
    answer.headline.actions = actions(input, usual);
}

fn damage_range(spread: &Spread<Outcome>) -> String {
    spread.range_of(|outcome| outcome.odds.mob.damage.clone())
}

/// The tag under the mob on the stage: its death, or else whatever the zaps do to it.
pub fn fate(spread: &Spread<Outcome>) -> Figure {
    let Deaths { at_once, in_the_end } = Deaths::of(spread);
    let usual = &spread.usual;
    match usual.effects("it").into_iter().next() {
        _ if at_once.high.possible() => Figure::chance("dies", at_once, Tone::Win),
        _ if in_the_end.high.possible() => Figure::chance("dies later", in_the_end, Tone::Win),
        _ if usual.does_damage() => Figure::text("takes", spread.range_of(Outcome::final_damage), Tone::Win),
        Some(Effect { tag, .. }) => Figure { label: format!("{}:", tag.label), ..tag },
        None => Figure::text("it is", "unharmed", Tone::Neutral),
    }
}

fn mob_figures(input: &Input, spread: &Spread<Outcome>, deaths: &Deaths) -> Vec<Figure> {
    let usual = &spread.usual;
    let zaps = format!("in {}", plural(input.zaps, "zap"));
    let dies = if input.species.is(Trait::Rises) { "It stays dead" } else { "It dies" };
    let mut figures = Vec::new();
    if deaths.at_once.high.possible() {
        figures.push(Figure::chance(dies, deaths.at_once, Tone::Win).note(zaps));
    } else if usual.odds.mob.damage.max() > 0 || usual.does_nothing() {
        figures.push(Figure::text("Damage", damage_range(spread), Tone::Neutral).note(zaps));
    }
    if let Some(later) = &usual.odds.later {
        let figure = match deaths.in_the_end.high.possible() {
            true => Figure::chance("Dead in the end", deaths.in_the_end, Tone::Win),
            false => Figure::text("Damage in the end", spread.range_of(Outcome::final_damage), Tone::Neutral),
        };
        figures.push(figure.note(format!("with {}", cause_name(later.cause))));
    }
    figures.extend(usual.effects("it").into_iter().map(|effect| effect.figure));
    figures
}

fn verdict(answer: &mut Answer, input: &Input, spread: &Spread<Outcome>, deaths: &Deaths) {
    let usual = &spread.usual;
    let mob = words::a_mob(input.species);
    let wand = format!("+{} wand of {}", input.power.upgrades, words::tinted(input.wand));
    let subject =
        if input.zaps == 1 { format!("A {wand}") } else { format!("In {} zaps, a {wand}", input.zaps) };
    if usual.does_nothing() {
        return answer.say(format!(
            "{subject} does {} to {mob}: it {}.",
            markup::bad("nothing"),
            usual.excuse()
        ));
    }
    let (harm, whom) = if deaths.at_once.high.possible() {
        let for_good = if input.species.is(Trait::Rises) { " for good" } else { "" };
        let often = deaths.at_once.often(markup::good);
        (Some(format!("kills {mob}{for_good} {often}")), "a survivor")
    } else if usual.odds.mob.damage.max() > 0 {
        (Some(format!("does {} damage to {mob}", markup::strong(damage_range(spread)))), "it")
    } else {
        (None, mob.as_str())
    };
    let phrases = harm.into_iter().chain(usual.effects(whom).into_iter().map(|effect| effect.phrase));
    answer.say(format!("{subject} {}.", format::list(phrases, "and")));
    if let Some(later) = &usual.odds.later {
        let cause = capital(cause_name(later.cause));
        answer.say(match deaths.in_the_end.high.possible() {
            true => {
                format!("{cause} leaves it dead {}.", deaths.in_the_end.often(markup::good))
            }
            false => format!(
                "{cause} brings the damage to {}.",
                markup::strong(spread.range_of(Outcome::final_damage))
            ),
        });
    }
}

fn hazards(answer: &mut Answer, input: &Input, spread: &Spread<Outcome>, deaths: &Deaths) {
    let usual = &spread.usual;
    if input.zaps > 1 && !usual.does_nothing() {
        answer.hazard("Each zap takes a turn. Its moves and attacks in between are not counted.");
    }
    if input.wand == Wand::Lightning {
        let board = markup::link("lay out the fight", &on_a_board(input));
        answer.hazard(match input.distance {
            1 => {
                format!("Water doubles the damage to you. If there is any, or anyone else is near, {board}.")
            }
            _ => format!("Other creatures can carry the arc back to you. If any are near, {board}."),
        });
    }
    if input.may_burst_later(usual) && deaths.in_the_end.high.possible() {
        answer.hazard(
            "Keep a square away while it burns: it bursts when it dies. Your risk counts that blast.",
        );
    }
    if let Some(stun) = usual.odds.measures.find(Key::HeroStunTurns).filter(|stun| stun.max() > 0) {
        let often = whole_percent(stun.chance()).often(markup::bad);
        answer.hazard(format!("You are left stunned {often}, for 2 to 6 turns."));
    }
    if usual.does_damage() {
        risk::name_reactions(answer, input.species, deaths.in_the_end.high.possible());
    }
}

fn wall_caution(harmless: i32) -> String {
    format!(
        "It takes no damage if {} is {harmless} or more squares from you.",
        markup::field(&WALL, "the far wall")
    )
}

/// What most changes the chance that it burns to death.
fn burning_caution(input: &Input, usual: &Outcome) -> Option<String> {
    let mob = &usual.zap.mob;
    let stepping_out = whole_percent(usual.odds.killed_in_the_end(mob));
    let staying = whole_percent(usual.odds.killed_in_flames(mob)?);
    Some(match input.character.depth.given() {
        None => {
            format!("Burning hurts more the deeper you are: {}.", markup::field(&DEPTH, "give your depth"))
        }
        Some(_) if staying == stepping_out => "Water puts the fire out.".into(),
        Some(_) => format!(
            "It ends up dead {stepping_out} of the time if it steps out of the flames, and {staying} if it stays. Water puts it out."
        ),
    })
}

fn actions(input: &Input, usual: &Outcome) -> Vec<Action> {
    let mut actions = Vec::new();
    if usual.does_damage() && !usual.odds.mob.killed.certain() && input.zaps < ZAPS.syntax.max {
        actions.push(Action::new("One more zap", Target::here().set(&ZAPS, &(input.zaps + 1))));
    }
    if input.wand == Wand::Lightning {
        actions.push(Action::new("Lay out the fight", on_a_board(input)));
    }
    if usual.does_nothing() {
        actions.push(Action::new("What works on it", words::mob_page(input.species)));
    }
    actions
}

/// The same fight in the lightning tool, with a row of floor on each side.
fn on_a_board(input: &Input) -> Target {
    let last = BOARD.syntax.size.columns - 1;
    let mob = Square::new(input.distance.min(last), 1);
    let mut board = Board::default();
    board.set(Square::new((mob.x + 1).min(last), 2), zapwise_rules::Terrain::Floor);
    board.set(Square::new(0, 1), Occupant::Hero);
    board.set(mob, Occupant::Creature(0));
    Target::page("lightning")
        .set(&BOARD, &board)
        .set(&MOBS, &vec![Entry { hp: input.hp, ..Entry::new(input.species) }])
}
