//! The hero stands and fights one monster, which fights back.

mod assumptions;
mod decision;
mod endings;
mod forecast;
mod hazards;
mod input;

use crate::answer::{Answer, Detail, Error, Figure, Scene, Tone, Work};
use crate::link::{Logic, Tool};
use crate::nethack::combat::{scene, working};
use crate::nethack::fight::words;
use crate::nethack::params::GAMES;
use crate::param::Element;
use crate::text::format::capital;
pub use forecast::{Forecast, Solved};
pub use input::Input;
use input::read;
use zapwise_rules::budget;

use zapwise_rules::nethack::combat::{CombatKey, Ending};

pub static TOOL: Tool = Tool {
    slug: "fight",
    name: "Fight it out",
    title: "Fight a monster",
    summary: "Your chance of living through a fight, turn by turn, as the monster comes and strikes.",
    example: "wand=striking&monster=owlbear&distance=3&zaps=5",
    ..Tool::calculator(GAMES, &Logic { read, answer })
};

fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let solved = Solved::new(input, work.preset(budget::COMBAT, budget::COMBAT_QUICK), work)?;
    let mut answer = Answer::measured(&solved.odds);
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    let forecast = solved.forecast(input, work)?;
    let species = input.species();

    answer.title = format!("{} against {}", capital(input.means()), words::a(species)).into();
    answer.element = input.zaps.first().map_or(Element::Plain, |(weapon, _)| weapon.element());
    answer.headline.subject =
        Some(words::subject(species, capital(words::distance(input.setting.duel.distance))));
    decision::decide(input, &forecast, &mut answer);
    hazards::add(input, &forecast, &mut answer);
    assumptions::add(input, &forecast.usual.combat, &mut answer);
    endings::add(input, &forecast, &mut answer);
    working::explain(&forecast.usual.combat, &mut answer);
    forecast.ask(&mut answer);

    let compared =
        [(CombatKey::HeroKilled, Ending::Died, "you die"), (CombatKey::Killed, Ending::Won, "it dies")];
    let settled = compared.into_iter().filter(|&(_, ending, _)| !forecast.ending(ending).varies());
    answer.comparison.chances =
        Some(settled.map(|(key, _, label)| (key.to_string(), label.into())).collect());
    answer.opening = Some("the first three turns".into());
    answer.scene = Some(stage(input, &forecast));
    answer.watch(forecast.usual.combat, work);
    Ok(answer)
}

fn stage(input: &Input, forecast: &Forecast) -> Scene {
    let mut scene = scene::of(&forecast.usual.combat, &input.setting.duel, input.setting.hero.hp.given());
    let fates = [
        ("you die", Ending::Died, Tone::Death, CombatKey::HeroHpLeft),
        ("dies", Ending::Won, Tone::Win, CombatKey::HpLeft),
    ];
    for (creature, (label, ending, tone, measure)) in scene.creatures.iter_mut().zip(fates) {
        let range = forecast.ending(ending);
        creature.fate = range.high.possible().then(|| Figure::chance(label, range, tone));
        creature.measure = Some(measure.to_string());
    }
    scene
}
