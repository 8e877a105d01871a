//! The advice itself: its headline, assumptions, hazards and scene.

use super::input::TRIES;
use super::options::Advice;
use super::outlook::Stat;
use super::solver::Choice;
use crate::answer::{Answer, Error, Figure, Open, Work, markup};
use crate::nethack::counts::{CHARGES, Counts};
use crate::nethack::fight::describe::{ask_for_walls, describe_watched};
use crate::nethack::fight::forecast::Solved;
use crate::nethack::fight::params::{DISTANCE, WALL};
use crate::nethack::fight::ranking::LONG_SHOT;
use crate::nethack::fight::risk::{Judgement, Risk};
use crate::nethack::fight::{hazards, scene, threat, words};
use crate::nethack::inventory::{Charges, WANDS};
use crate::nethack::params::{CHARISMA, HERO, HERO_AC, HERO_HP};
use crate::param::{AnyParam, Choose, Target};
use crate::text::format::{self, capital};
use itertools::Itertools;
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::BACKFIRES;
use zapwise_rules::nethack::fight::Duel;
use zapwise_rules::nethack::{Form, Wand};

/// `open` holds the inputs that the fights' ranges span. `walled` is the best wand's risk with a wall
/// that the link leaves room for.
pub fn decide(
    advice: &Advice,
    open: &[Open],
    walled: Option<Risk>,
    answer: &mut Answer,
    work: &mut Work,
) -> Result<(), Error> {
    let species = advice.first.species();
    let others = advice.hostiles() as i32 - 1;
    let company = (others > 0).then(|| format!("with {}", format::plural(others, "other")));
    let detail = [words::distance(advice.distance)].into_iter().chain(company).join(", ");
    answer.headline.subject = Some(words::subject(species, capital(detail)));
    answer.title =
        format!("Which wand for {}?", if others > 0 { "this room".into() } else { words::a(species) }).into();
    let adds_risk = |walled: &Risk| {
        advice.best().is_some_and(|best| walled.harm.high.yes > best.outlook.risk().harm.high.yes)
    };
    let walled = walled.filter(adds_risk);
    headline(advice, walled, answer);
    assume(advice, answer);

    let request = request(advice, open, answer);
    let walls = ask_for_walls(advice.fight, answer);
    let mut cautions =
        walls.into_iter().chain(walled.and_then(|walled| walled.wall_warning())).chain(request);
    answer.headline.caution = cautions.next().map(Into::into);
    cautions.for_each(|caution| answer.note(caution));

    answer.hazards.extend(advice.options.iter().filter_map(backfire).unique().map(Into::into));
    let threat = threat::between_zaps(advice.first.target.monster(), advice.distance, advice.setting.version);
    answer.hazards.extend(threat.map(Into::into));
    stage(advice, answer, work)?;
    for choice in &advice.useless {
        let risk = choice.outlook.risk();
        let danger = risk.sentence(&format!("Zapping {} gains nothing, and", choice.name()));
        answer.hazards.extend(danger.filter(|_| risk.worst() > 0.0).map(Into::into));
    }
    Ok(())
}

/// Names the explosion of a cursed wand, which the odds leave out.
fn backfire(choice: &Choice) -> Option<String> {
    let guess = choice.wand.settled().filter(|_| choice.wand.is_cursed())?;
    let page = Target::page("backfire").set(&CHARGES, &Counts::of(guess.charges.max()));
    Some(format!(
        "Your cursed wand of {} {} on {} of zaps, which can kill you. These odds leave that out.",
        guess.wand,
        markup::link("explodes", &page),
        format::percent(BACKFIRES)
    ))
}

fn headline(advice: &Advice, walled: Option<Risk>, answer: &mut Answer) {
    let monsters =
        if advice.hostiles() == 1 { words::the(advice.first.species()) } else { "the monsters".into() };
    let zaps = words::zaps(advice.fight.zap(), advice.tries);
    let Some(best) = advice.best() else {
        answer.decide("No wand stops it", []);
        answer.say(format!("None of your wands can stop {monsters} in {zaps}."));
        let choices = advice.options.iter().chain(&advice.useless);
        let riskiest = choices.max_by(|a, b| a.outlook.risk().worst().total_cmp(&b.outlook.risk().worst()));
        let danger =
            riskiest.and_then(|choice| choice.outlook.risk().sentence(&format!("Zapping {}", choice.name())));
        danger.into_iter().for_each(|danger| answer.say(danger));
        return;
    };
    let name = markup::tinted(best.name(), best.element());
    let aimed = [name].into_iter().chain(advice.aim(best).map(Into::into)).join(" ");
    let risk = best.outlook.risk();
    let stopped = best.outlook[Stat::Stopped].range;
    let figure = advice.figure(best);
    let deadly_wall = walled.filter(|walled| walled.judge(1.0) == Judgement::TooRisky);
    let (decision, lead) = match advice.judge(best) {
        Judgement::TooRisky => {
            ("Don't zap".into(), format!("No wand is worth its risk. The best is {aimed}"))
        }
        Judgement::DependsOnHp => ("Check your HP".into(), format!("The best wand is {aimed}")),
        Judgement::Acceptable if stopped.high.yes * (advice.hostiles() as f64) < LONG_SHOT => {
            ("Don't count on wands".into(), format!("No wand is likely to work. The best is {aimed}"))
        }
        Judgement::Acceptable if deadly_wall.is_some() => {
            (format!("Zap {aimed}, if no wall"), format!("If no wall is near, zap {aimed}"))
        }
        Judgement::Acceptable => (format!("Zap {aimed}"), format!("Zap {aimed}")),
    };
    let value = markup::good(&figure.value);
    let result = match advice.hostiles() {
        1 => {
            let deed = best.goal().map_or_else(|| format!("stops {monsters}"), |goal| goal.deed(&monsters));
            format!("{deed} {value} of the time")
        }
        hostiles => format!("stops {value} of {hostiles} monsters on average"),
    };
    answer.element = best.element();
    answer.say(format!("{lead}: in {zaps} it {result}."));
    let against = best.side_effects(true).collect_vec();
    let against = (!against.is_empty()).then(|| format!("It {}.", format::list(against, "and")));
    let warnings = [risk.sentence("It"), against, deadly_wall.and_then(|walled| walled.wall_warning())];
    warnings.into_iter().flatten().chain(backfire(best)).for_each(|warning| answer.say(warning));
    let figure =
        Figure { label: capital(&figure.label), ..figure }.note(format!("in {zaps} of {}", best.name()));
    answer.decide(decision, [figure].into_iter().chain(risk.headline("by your own zap", walled.is_some())));
    fallback(advice, answer);
}

/// Names the next best wand that is worth its risk.
fn fallback(advice: &Advice, answer: &mut Answer) {
    let is_fallback = |choice: &&Choice| choice.can_stop() && advice.judge(choice) == Judgement::Acceptable;
    if let Some(next) = advice.options.iter().skip(1).find(is_fallback) {
        let Figure { value, label, .. } = advice.figure(next);
        answer
            .note(format!("Next best is {} ({value} {label}).", markup::tinted(next.name(), next.element())));
    }
}

fn assume(advice: &Advice, answer: &mut Answer) {
    let choices = || advice.options.iter().chain(&advice.useless);
    let zaps = format::plural(advice.tries, "zap");
    match advice.setting.duel() {
        None => answer.assume(&TRIES, format!("{zaps} before anything moves")),
        Some(duel) => {
            let may_be_sleep =
                choices().flat_map(|choice| &choice.wand.guesses).any(|guess| guess.wand == Wand::Sleep);
            let until = if may_be_sleep && advice.tries > 1 { ", stopping once it sleeps" } else { "" };
            answer.assume(&TRIES, format!("up to {zaps} of one wand{until}"));
            answer.assume(&DISTANCE, format!("it stays {} away", format::plural(duel.distance, "square")));
            let no_wall = || "no wall behind it (one can send a ray back)".into();
            answer.assume(&WALL, duel.wall.map_or_else(no_wall, |wall| format!("a wall at {wall}")));
        }
    }
    if advice.input.notebook.carried.iter().any(|carried| carried.charges == Charges::Unshown) {
        answer.assume(&WANDS, "a new wand's charges where you give none");
    }
    if choices().any(|choice| choice.outlook[Stat::HeroHurt].possible()) {
        let hero = &advice.setting.hero;
        answer.assume(&HERO_AC, format!("your AC {}", hero.ac));
        let properties = hero.properties.iter().map(|property| property.choice().label()).join(", ");
        answer.assume(&HERO, if properties.is_empty() { "no reflection or resistance" } else { &properties });
    }
}

/// Asks for the inputs that would narrow the ranges. Returns a caution that says so.
fn request(advice: &Advice, open: &[Open], answer: &mut Answer) -> Option<String> {
    let choices = || advice.options.iter().chain(&advice.useless);
    let mut inputs: Vec<(&AnyParam, &str)> = open.iter().map(|open| (open.param, open.noun)).collect();
    if choices().any(|choice| choice.outlook.risk().needs_hp) {
        inputs.push((&HERO_HP, "hit points"));
    }
    if choices().any(|choice| !choice.wand.other_readings.is_empty()) {
        inputs.push((&CHARISMA, "Charisma"));
    }
    inputs.iter().for_each(|(param, _)| answer.ask_for(param));
    let fields = format::list(inputs.iter().map(|(param, noun)| markup::field(param, noun)), "and");
    (!inputs.is_empty()).then(|| format!("Give your {fields} to narrow the ranges; the order may change."))
}

/// Shows the best wand's zap, if its type is known, and names what its odds leave out.
fn stage(advice: &Advice, answer: &mut Answer, work: &mut Work) -> Result<(), Error> {
    answer.scene = Some(scene::bare(advice.setting, advice.fight));
    if let Some(best) = advice.options.first() {
        let input = advice.shot(best, &best.wand.guesses[0]).in_setting(advice.setting);
        let solved = Solved::new(input.fight(work)?, budget::FIGHT_ASIDE, work)?;
        answer.hazards.extend(hazards::of(&solved, solved.fight.hostiles()).into_iter().map(Into::into));
        if best.wand.settled().is_some() && input.zap().form() != Form::Idle {
            let forecast = solved.forecast(&input, work)?;
            answer.scene = Some(scene::with_fates(&input, &forecast, &Risk::of(&input, &forecast)));
            answer.opening = Some(format!("the first zap of {}", best.name()));
            answer.watch(forecast.fight().without_bystanders(), work);
            describe_watched(&input, forecast.fight(), answer);
        }
    }
    if let (Some(duel), Some(scene)) = (advice.setting.duel(), &mut answer.scene) {
        let monster = scene::monster_handle(duel, Duel::HORIZON);
        scene.handles = vec![monster, scene::far_wall_handle(duel), scene::back_wall_handle(duel)];
    }
    Ok(())
}
