//! Whether to fight: the decision, its figures and the verdict.

use super::forecast::Forecast;
use super::hazards::uncounted;
use super::input::Input;
use crate::answer::markup::{self, DEADLY};
use crate::answer::{Answer, ChanceRange, Figure, Tone};
use crate::nethack::combat::words;
use crate::nethack::fight::params::{WeaponName, is_custom};
use crate::nethack::fight::words::the;
use crate::nethack::melee::MELEE;
use crate::param::Target;
use crate::text::format;

use zapwise_rules::nethack::combat::{CombatKey, Ending};

/// The chance of death from which the fight is advised against.
const RECKLESS: f64 = 0.1;
/// The chance of being rid of it from which the fight is simply advised.
const RELIABLE: f64 = 0.9;
/// An ending is in the headline only if it is this likely.
const NOTABLE: f64 = 0.005;

/// The endings besides winning and dying.
const OTHERS: [Ending; 5] = [Ending::Spent, Ending::Asleep, Ending::Fled, Ending::Robbed, Ending::Escaped];

pub fn decide(input: &Input, forecast: &Forecast, answer: &mut Answer) {
    let uncounted = uncounted(input, forecast);
    let death = forecast.ending(Ending::Died);
    let won = forecast.ending(Ending::Won);
    let likeliest = OTHERS
        .into_iter()
        .max_by(|&a, &b| forecast.ending(a).high.yes.total_cmp(&forecast.ending(b).high.yes));
    let other = likeliest.filter(|&ending| forecast.ending(ending).high.yes >= NOTABLE);

    let dazzled = forecast.range(|solved| solved.outcome.dazzled);
    let third = (dazzled.high.yes >= NOTABLE)
        .then(|| words::dazzled(dazzled))
        .or_else(|| other.map(|ending| other_figure(input, ending, forecast.ending(ending))))
        .or_else(|| hp_figure(input, forecast));
    let figures = [
        Figure::chance("You win", won, Tone::Win).note("alive, and it is dead"),
        death_figure(death, other, uncounted.is_some()),
    ];
    answer.decide(decision(input, forecast, uncounted.is_some()), figures.into_iter().chain(third));

    if let Some(uncounted) = &uncounted {
        answer.say(format!("Not counted: {uncounted}."));
    }
    let dies = markup::death(death.whole(), death.high);
    let wins = format!(
        "With {}, you kill {} {} of the time",
        input.plan(),
        the(input.species()),
        markup::good(won.whole())
    );
    let fate = match (uncounted.is_some(), death.high.possible()) {
        (true, false) => String::new(),
        (true, true) if death.high.no >= DEADLY => format!(" and die at least {dies}"),
        _ => format!(" and die {dies}"),
    };
    answer.say(format!("{wins}{fate}{}.", forecast.depending(&[won, death])));
    let spent = forecast.ending(Ending::Spent);
    let is_unfinished = spent.high.yes >= NOTABLE && input.setting.fighter.melee.is_none();
    if is_unfinished {
        answer.say(format!("It is still coming {} of the time.", spent.whole()));
    }

    let open = (!forecast.open.is_empty() && (death.varies() || won.varies()))
        .then(|| format!("Give your {} for one figure.", forecast.open_inputs()));
    let unfinished = is_unfinished.then(|| {
        let give = markup::field(&MELEE, "Give your weapon");
        format!("These odds stop when you run out, which is not safety. {give} to fight to the end.")
    });
    let omitted =
        uncounted.map(|uncounted| format!("Not counted: {uncounted}. The real risk may be higher."));
    answer.headline.caution = omitted.or(open).or(unfinished).map(Into::into);
    if !is_custom(input.species()) {
        answer.offer("Compare your options", Target::page("advise"));
    }
}

fn decision(input: &Input, forecast: &Forecast, is_uncounted: bool) -> String {
    let death = forecast.ending(Ending::Died);
    let rid = forecast.range(|solved| solved.outcome.any(&[Ending::RID.as_slice(), &Ending::AWAY].concat()));
    let words = if death.low.yes >= RECKLESS {
        "Find another way"
    } else if !input.setting.hero.hp.is_given() && death.high.yes >= DEADLY {
        "Check your HP"
    } else if is_uncounted {
        "Beware its attacks"
    } else if death.high.yes >= RECKLESS {
        "It may kill you"
    } else if death.high.yes >= DEADLY {
        "A risky fight"
    } else if forecast.ending(Ending::Robbed).high.yes >= RECKLESS {
        "Guard your pack"
    } else if forecast.range(|solved| solved.outcome.dazzled).high.yes >= RECKLESS {
        "Keep it off"
    } else if rid.low.yes < RELIABLE {
        "Have a fallback"
    } else {
        return match input.zaps.first() {
            Some(&(weapon @ WeaponName::Wand(_), _)) => format!("Zap {}", input.name(weapon)),
            Some(&(weapon @ WeaponName::Spell(_), _)) => format!("Cast {}", input.name(weapon)),
            None => "Stand and fight".into(),
        };
    };
    words.into()
}

fn death_figure(death: ChanceRange, other: Option<Ending>, is_uncounted: bool) -> Figure {
    let figure = Figure::chance("You die", death, Tone::Death);
    match is_uncounted {
        true if death.high.yes < DEADLY => words::unknown_death(),
        true => figure.note("or more"),
        false if other == Some(Ending::Spent) => figure.note("before you stop"),
        false => figure,
    }
}

fn other_figure(input: &Input, ending: Ending, range: ChanceRange) -> Figure {
    let (label, tone) = words::ending(ending);
    let figure = Figure::chance(label, range, tone);
    if ending == Ending::Spent && input.setting.fighter.melee.is_none() {
        figure.note("when you run out")
    } else {
        figure
    }
}

/// The hit points of a hero who lives, on average.
fn hp_figure(input: &Input, forecast: &Forecast) -> Option<Figure> {
    let hp = input.setting.hero.hp.given()?;
    let means = forecast.all().filter_map(|solved| {
        let left = solved.odds.get(CombatKey::HeroHpLeft);
        left.chance().possible().then(|| (left.mean() / left.chance().yes).round() as i32)
    });
    let (least, most) = itertools::Itertools::minmax(means).into_option()?;
    let tone = if least < hp { Tone::Hurt } else { Tone::Neutral };
    Some(Figure::text("HP left", format::range(least, most), tone).note("on average, if you live"))
}
