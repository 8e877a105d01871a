//! Chain lightning on a board.

mod alternatives;
mod headline;
mod inputs;
mod outlook;
mod scene;
mod why;

pub use inputs::{BOARD, MOBS};

use super::risk::{self, Risk};
use crate::answer::{Answer, Detail, Error, Spread, Work};
use crate::link::{Editor, Logic, Tool};
use crate::remixed::params::{DEEPEST, DEPTH, GAMES};
use crate::text::format;
use inputs::{HERO, Input, TARGET, WATER, read};
use outlook::Outlook;
use zapwise_rules::Terrain;
use zapwise_rules::budget::{self, ChainBudget};
use zapwise_rules::remixed::Trait;
use zapwise_rules::remixed::lightning::{Key, Lightning, LightningOdds, Routes};

/// The most mobs whose alternatives, which repeat the fight many times, fit in a quick answer.
const SMALL_FIGHT: usize = 8;

pub static TOOL: Tool = Tool {
    slug: "lightning",
    name: "Lightning",
    title: "Chain lightning",
    summary: "Lay out a Remixed Dungeon fight and see who the arc hits, who dies, and whether it comes back to you.",
    example: inputs::EXAMPLE,
    editor: Editor::Board(&inputs::SPEC),
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    // The quick budget fits in a frame, so there is always an answer to show while the rest follows.
    let budget = work.preset(budget::CHAIN, budget::CHAIN_QUICK);
    let fight = input.fight()?;
    work.spend(budget.nodes as u64 + u64::from(budget.trials))?;
    let routes = Routes::explore(&fight, budget.nodes);
    let odds = fight.odds_along(&routes, budget);
    let measures = odds.measures();
    let mut answer = Answer::measured(&measures);
    if work.detail == Detail::Measures {
        return Ok(answer);
    }

    let spread = spread(input, &fight, &routes, &odds, budget, work)?;
    let risk = Risk {
        hurt: spread.range(|outlook| outlook.hurt),
        killed: spread.range(|outlook| outlook.killed),
        hp: input.character.hp.given(),
    };
    headline::write(&mut answer, input, &fight, &odds, &spread, risk);
    assume(&mut answer, input, &fight, risk);
    scene::draw(&mut answer, input, &fight, &odds, risk);
    why::explain(&mut answer, &fight, input.character.hero());
    let messages = fight.messages(&measures).into_iter();
    answer.messages = messages.map(|(message, chance)| (message.to_string(), chance)).collect();
    if measures.is_estimate() {
        note_estimate(&mut answer, &fight, budget.trials);
    }

    let complete = !measures.is_estimate() && measures.find(Key::Kills).is_some();
    let small = fight.mobs().len() <= SMALL_FIGHT && !fight.mobs().iter().any(|mob| mob.is(Trait::Bursts));
    answer.pending = work.detail == Detail::Quick && !(complete && small);
    if !answer.pending {
        alternatives::best_shot(&mut answer, input, &fight);
        alternatives::by_level(&mut answer, input, &fight, &routes)?;
    }
    spread.ask(&mut answer);
    answer.keep(fight, |key| key.to_string());
    Ok(answer)
}

/// The outlook over whatever matters and was not given.
fn spread(
    input: &Input,
    fight: &Lightning,
    routes: &Routes,
    odds: &LightningOdds,
    budget: ChainBudget,
    work: &mut Work,
) -> Result<Spread<Outlook>, Error> {
    let character = input.character;
    let usual = Outlook::of(odds, character.hp.value());
    let in_reach = |square| fight.within_reach().any(|creature| creature.square == square);
    let grows = input.field.creatures.iter().any(|(square, entry)| inputs::grows(entry) && in_reach(*square));
    let unknowns = [
        character.unknown_hp().filter(|_| usual.hurt.possible() || usual.hurt.is_estimate()),
        character.unknown_depth(DEEPEST).filter(|_| grows),
    ];
    // The hero's hit points change nothing but whether the damage kills them.
    let deep_budget = ChainBudget { totals: 0, samples_totals: false, ..budget };
    let solve = |changed: &Input, _: &Outlook| {
        let deep = match changed.character.depth == character.depth {
            true => None,
            false => {
                work.spend(deep_budget.trials.into())?;
                Some(changed.fight()?.odds_along(routes, deep_budget))
            }
        };
        Ok(Some(Outlook::of(deep.as_ref().unwrap_or(odds), changed.character.hp.value())))
    };
    Spread::over(input, usual, unknowns, solve, |outlook| -outlook.cost(true))
}

fn assume(answer: &mut Answer, input: &Input, fight: &Lightning, risk: Risk) {
    input.power.assume(answer);
    answer.assume(&TARGET, format!("aimed at {}", fight.target()));
    if !input.field.board.terrain().contains(&Terrain::Pool) {
        answer.assume(&WATER, "dry ground");
    }
    if input.levitating {
        answer.assume(&HERO, "that you levitate");
    }
    answer.assume(&MOBS, "full health unless given");
    let grows = input.field.creatures.iter().any(|(_, entry)| inputs::grows(entry));
    if let Some(depth) = input.character.depth.given().filter(|_| grows) {
        answer.assume(&DEPTH, format!("depth {depth}"));
    }
    risk.assume(answer);
    if fight.may_burst() && risk.exists() {
        risk::assume_blast(answer, &input.character);
    }
}

fn note_estimate(answer: &mut Answer, fight: &Lightning, trials: u32) {
    let reason = match fight.may_burst() {
        true => "A skeleton's blast can change the arc's route",
        false => "This crowd has too many routes to count",
    };
    let (zaps, margin) = (format::count(trials), format::margin(trials));
    answer.note(format!("{reason}, so figures marked ≈ are estimated from {zaps} zaps, to {margin}."));
}
