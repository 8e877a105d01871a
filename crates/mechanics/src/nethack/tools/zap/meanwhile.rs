//! What the monster does while the hero zaps, which the odds of the zaps leave out.

use crate::answer::markup::{self, DEADLY};
use crate::answer::{Answer, Detail, Error, Figure, FigureValue, Tone, Work};
use crate::nethack::combat::input::{EncounterInput, FighterInput};
use crate::nethack::combat::words;
use crate::nethack::fight::input::{Arena, FightInput};
use crate::nethack::fight::params::ZAPS;
use crate::nethack::fight::words::average;
use crate::nethack::params::{DEPTH, HERO_AC};
use crate::nethack::tools::fight::{Forecast, Input, Solved};
use crate::param::{Decisive, Target};
use zapwise_rules::budget;
use zapwise_rules::nethack::combat::{Ending, Fighter};

/// The most figures in a headline.
const FIGURES: usize = 3;

/// Leads the hazards with the same zaps' odds in `fight/`, and links to it. A quick answer leaves them
/// pending unless they are cheap.
pub fn add(input: &FightInput, answer: &mut Answer, work: &mut Work) -> Result<(), Error> {
    let Arena::Duel(opponent, duel) = &input.arena else { return Ok(()) };
    if opponent.species().never_attacks() {
        return Ok(());
    }
    let target = Target::page("fight").set(&ZAPS, &input.zaps);
    answer.offer("It fights back", target.clone());
    let setting = EncounterInput {
        version: input.version,
        hero: input.hero,
        // The odds of the zaps take every cast as made.
        fighter: FighterInput { energy: Decisive::Given(Fighter::AMPLE_ENERGY), ..FighterInput::default() },
        opponent: *opponent,
        duel: duel.clone(),
        gear: input.gear,
    };
    let fight = Input { setting, zaps: vec![(input.weapon, input.zaps)] };
    let forecast = if work.detail == Detail::Quick {
        // The zaps have had their share of the frame.
        let replays =
            if work.is_rough() { 0 } else { budget::COMBAT_GLIMPSE.saturating_sub(answer.odds.work) };
        let mut glimpse = Work::within(Detail::Quick, replays);
        let forecast = forecast(&fight, &mut glimpse).ok();
        answer.pending |= forecast.is_none() || glimpse.is_rough();
        forecast
    } else {
        Some(forecast(&fight, work)?)
    };
    if let Some(forecast) = forecast {
        describe(&fight.setting, &forecast, &target, answer);
    }
    Ok(())
}

/// Without the hero's hit points there is no chance of death to give a range for.
fn forecast(fight: &Input, work: &mut Work) -> Result<Forecast, Error> {
    let knows_hp = fight.setting.hero.hp.is_given();
    let full = if knows_hp { budget::COMBAT_ASIDE } else { budget::COMBAT_DAMAGE };
    let solved = Solved::new(fight, work.preset(full, budget::COMBAT_ASIDE_QUICK), work)?;
    if knows_hp { solved.forecast(fight, work) } else { Ok(Forecast::certain(solved)) }
}

fn describe(setting: &EncounterInput, forecast: &Forecast, target: &Target, answer: &mut Answer) {
    let Solved { combat, outcome, .. } = &forecast.usual;
    let knows_hp = setting.hero.hp.is_given();
    let death = forecast.ending(Ending::Died);
    let dies = format!("you die {}", death.often_deadly());
    let deed = if knows_hp && death.high.possible() {
        dies
    } else if death.high.yes >= DEADLY {
        format!("{}, {dies}", assumed(setting))
    } else if outcome.hero_damage.max() > 0 {
        let mean = outcome.hero_damage.mean();
        let lost = markup::strong(average((mean, mean), outcome.death.is_estimate()));
        format!("{}, you lose {lost} HP on average", assumed(setting))
    } else {
        return;
    };
    let besides = words::omissions(combat.omissions()).map(|uncounted| format!(", without {uncounted}"));
    let provisos = besides.unwrap_or_default() + &forecast.depending(&[death]);
    let fight = markup::link("Play out the fight", target);
    let hazard = format!("It strikes back: {deed} before you are done zapping{provisos}. {fight}.");
    // A gaze that stones is the worse hazard.
    let place = if combat.monster().species.has_stoning_gaze() { answer.hazards.len() } else { 0 };
    answer.hazards.insert(place, hazard.into());
    if knows_hp && death.high.yes >= DEADLY {
        let figures = &mut answer.headline.figures;
        // The amount of damage makes way for it.
        if figures.len() == FIGURES {
            figures.retain(|figure| matches!(figure.value, FigureValue::Chance(_)));
        }
        if figures.len() < FIGURES {
            figures.push(Figure::chance("You die meanwhile", death, Tone::Death).note("as it strikes back"));
        }
    }
}

/// "at AC 10 on depth 1".
fn assumed(setting: &EncounterInput) -> String {
    let ac = markup::field(&HERO_AC, format!("AC {}", setting.hero.ac.value()));
    if setting.duel.level.is_some() || setting.hero.depth.is_given() {
        format!("at {ac}")
    } else {
        format!("at {ac} on {}", markup::field(&DEPTH, "depth 1"))
    }
}
