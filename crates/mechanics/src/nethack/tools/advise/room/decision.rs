//! The advice itself: its headline, assumptions, hazards and scene.

use super::super::input::{Input, TRIES};
use super::super::standstill::{Shot, Stat, is_crowded};
use super::aimed::Aimed;
use super::options::{Advice, Pick};
use super::ways::WayOut;
use crate::answer::{Answer, Error, Figure, Open, Tone, Work, markup};
use crate::board::direction_name;
use crate::nethack::escape::params::PLACE;
use crate::nethack::fight::describe::{ask_for_walls, describe_watched};
use crate::nethack::fight::forecast::Solved;
use crate::nethack::fight::input::FightInput;
use crate::nethack::fight::risk::{Judgement, Risk};
use crate::nethack::fight::{hazards, scene, threat, words};
use crate::nethack::params::{CHARISMA, HERO_AC, HERO_HP};
use crate::param::AnyParam;
use crate::text::format::{self, capital};
use itertools::Itertools;
use zapwise_rules::budget;
use zapwise_rules::nethack::Form;

/// `open` holds the inputs that the fights' ranges span.
pub fn decide(advice: &Advice, open: &[Open], answer: &mut Answer, work: &mut Work) -> Result<(), Error> {
    let board = advice.board;
    let Some(first) = board.fight.first_to_strike() else { return Ok(()) };
    let distance = board.fight.distance_to(first);
    let others = advice.hostiles() as i32 - 1;
    let company = (others > 0).then(|| format!("with {}", format::plural(others, "other")));
    let detail = [words::distance(distance)].into_iter().chain(company).join(", ");
    answer.headline.subject = Some(words::subject(first.species(), capital(detail)));
    answer.title = "What to do in this room".into();
    let monsters = if others > 0 { "the monsters".into() } else { words::the(first.species()) };
    let order = advice.order();
    match order.first() {
        Some(Pick::Zap(zap)) if zap.can_stop() => advise_zap(advice, zap, &monsters, answer),
        Some(Pick::Run(way)) => advise_running(way, answer),
        Some(Pick::Zap(_)) | None => {
            answer.decide("Nothing stops it", []);
            answer.say(format!("Nothing that you have can stop {monsters} from here, or get you away."));
        }
    }
    answer.say("In a room nobody moves: their own attacks are not counted.");
    answer.headline.fallback = order.iter().skip(1).find_map(|&pick| fallback(advice, pick)).map(Into::into);
    assume(advice, answer);

    let request = request(advice, open, answer);
    let mut cautions = ask_for_walls(board.fight, answer).into_iter().chain(request);
    answer.headline.caution = cautions.next().map(Into::into);
    cautions.for_each(|caution| answer.note(caution));
    let threat = threat::between_zaps(first.species(), distance, board.setting.version);
    answer.hazards.extend(threat.map(|threat| format!("Nobody moves in these odds. {threat}").into()));

    answer.scene = Some(scene::bare(board.setting, board.fight));
    if let Some(Pick::Zap(zap)) = order.first()
        && !zap.play.is_guesswork()
    {
        stage(board.setting, advice.shot(zap), answer, work)?;
    }
    for zap in &advice.useless {
        let risk = zap.outlook.risk();
        let danger = risk.sentence(&format!("To {} gains nothing, and", zap.play.phrase()));
        answer.hazards.extend(danger.filter(|_| risk.worst() > 0.0).map(Into::into));
    }
    Ok(())
}

fn advise_zap(advice: &Advice, best: &Aimed, monsters: &str, answer: &mut Answer) {
    let aimed = [best.play.decision()]
        .into_iter()
        .chain(best.play.direction.map(|aim| direction_name(aim).into()))
        .join(" ");
    let zaps = words::zaps(&advice.shot(best).in_setting(advice.board.setting).zap(), advice.board.tries);
    let risk = best.outlook.risk();
    let figure = advice.figure(best);
    let (decision, lead) = match advice.judge(best) {
        Judgement::TooRisky => ("Don't zap".into(), "Nothing is worth its risk. The best: "),
        Judgement::DependsOnHp => ("Check your HP".into(), "The best, if you have the hit points: "),
        Judgement::Acceptable if !advice.is_promising(best) => {
            ("Don't count on wands".into(), "Nothing is likely to work. The best: ")
        }
        Judgement::Acceptable => {
            answer.headline.keys = best.play.keys();
            (aimed.clone(), "")
        }
    };
    let value = markup::good(&figure.value);
    let result = match advice.hostiles() {
        1 => {
            let deed = best.goal().map_or_else(|| format!("stops {monsters}"), |goal| goal.deed(monsters));
            format!("{deed} {value} of the time")
        }
        hostiles => format!("stops {value} of {hostiles} monsters on average"),
    };
    answer.element = best.play.element();
    let mark = advice.mark(best).map(|mark| format!(", {mark}")).unwrap_or_default();
    answer.say(format!("{lead}{aimed}{mark}. In {zaps} it {result}."));
    let against = best.side_effects(true).collect_vec();
    let against = (!against.is_empty()).then(|| format!("It {}.", format::list(against, "and")));
    [risk.sentence("It"), against].into_iter().flatten().for_each(|warning| answer.say(warning));
    let figure = figure.capitalised().note(format!("in {zaps}"));
    answer.decide(decision, [figure].into_iter().chain(risk.headline("by your own zap", false)));
}

fn advise_running(way: &WayOut, answer: &mut Answer) {
    let figure = way.figure();
    answer.element = way.play.element();
    answer.headline.keys = way.play.keys();
    answer.say(format!(
        "No zap is likely to stop the worst threat at little risk. {}: {} {} of the time.",
        way.play.title(),
        figure.label,
        markup::good(&figure.value)
    ));
    let dies = way
        .kills
        .possible()
        .then(|| Figure::chance("You die", way.kills, Tone::Death).note("by the try itself"));
    let works = figure.capitalised().note("in one try");
    answer.decide(way.play.decision(), [works].into_iter().chain(dies));
}

/// Names an option, if it is worth its risk.
fn fallback(advice: &Advice, pick: Pick) -> Option<String> {
    let (play, Figure { value, label, .. }) = match pick {
        Pick::Zap(zap) if zap.can_stop() && advice.judge(zap) == Judgement::Acceptable => {
            (zap.play, advice.figure(zap))
        }
        Pick::Zap(_) => return None,
        Pick::Run(way) => (way.play, way.figure()),
    };
    Some(format!("{} ({value} {label}).", markup::strong(format!("Next best: {}", play.phrase()))))
}

fn assume(advice: &Advice, answer: &mut Answer) {
    let board = advice.board;
    answer.assume(&TRIES, format!("{} before anything moves", format::plural(board.tries, "zap")));
    board.input.assume_charges(answer);
    if advice.zaps.iter().chain(&advice.useless).any(|zap| zap.outlook[Stat::HeroHurt].possible()) {
        answer.assume(&HERO_AC, format!("your AC {}", board.fight.hero().ac));
        Input::assume_properties(&board.setting.hero, "no reflection or resistance", answer);
    }
}

/// Asks for the inputs that would narrow the ranges. Returns a caution that says so.
fn request(advice: &Advice, open: &[Open], answer: &mut Answer) -> Option<String> {
    let mut inputs: Vec<(&AnyParam, &str)> = open.iter().map(|open| (open.param, open.noun)).collect();
    if advice.zaps.iter().chain(&advice.useless).any(|zap| zap.outlook.risk().needs_hp) {
        inputs.push((&HERO_HP, "hit points"));
    }
    if advice.board.pack.iter().any(|wand| !wand.other_readings.is_empty()) {
        inputs.push((&CHARISMA, "Charisma"));
    }
    if advice.ways.iter().any(|way| way.works.varies()) {
        inputs.push((&PLACE, "kind of level"));
    }
    inputs.iter().for_each(|(param, _)| answer.ask_for(param));
    let fields = format::list(inputs.iter().map(|(param, noun)| markup::field(param, noun)), "and");
    (!inputs.is_empty()).then(|| format!("Give your {fields} to narrow the ranges; the order may change."))
}

/// Shows a shot on its board, and names what its odds leave out.
fn stage(setting: &FightInput, shot: Shot, answer: &mut Answer, work: &mut Work) -> Result<(), Error> {
    let input = shot.in_setting(setting);
    let solved = Solved::new(input.fight(work)?, budget::FIGHT_ASIDE, work)?;
    answer.hazards.extend(hazards::of(&solved, solved.fight.hostiles()).into_iter().map(Into::into));
    if input.zap().form() != Form::Idle {
        let is_crowded = is_crowded(&solved.fight, shot.zaps);
        let forecast = if is_crowded { solved.over_walls(work)? } else { solved.forecast(&input, work)? };
        answer.scene = Some(scene::with_fates(&input, &forecast, &Risk::of(&input, &forecast)));
        answer.opening = Some(format!("the first {} of {}", words::verb(&input.zap()), input.zap().weapon));
        answer.watch(forecast.fight().without_bystanders(), work);
        describe_watched(&input, forecast.fight(), answer);
    }
    Ok(())
}
