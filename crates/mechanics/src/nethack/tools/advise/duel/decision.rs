//! The advice itself: the decision, its figures, its caution and its fallback.

use super::Fray;
use super::rows::{success, uncounted, uses};
use super::weigh::{Doubt, Question, Ranking, Weighed};
use crate::answer::markup::{self, DEADLY};
use crate::answer::{self, Answer, ChanceRange, Figure, Tone};
use crate::nethack::caster::ENERGY;
use crate::nethack::combat::words::{dazzled, unknown_death};
use crate::nethack::escape::{self, params::PLACE};
use crate::nethack::fight::board::BOARD;
use crate::nethack::fight::input::REBOUND_REACH;
use crate::nethack::fight::params::WALL;
use crate::nethack::fight::ranking::LONG_SHOT;
use crate::nethack::fight::risk::FRAIL;
use crate::nethack::fight::words::the;
use crate::nethack::pack::PACK;
use crate::nethack::params::HERO_HP;
use crate::param::{AnyParam, Target};
use crate::text::format;

use zapwise_odds::Chance;
use zapwise_rules::nethack::Wand;
use zapwise_rules::nethack::advice::{Action, EVEN_ODDS, Prospect, rarity};
use zapwise_rules::nethack::combat::Omission;

/// `walled` is the best action's prospect with a wall that the link leaves room for, if that is riskier.
pub fn decide(fray: &Fray, ranking: &Ranking, walled: Option<&Prospect>, answer: &mut Answer) {
    let best = ranking.best();
    let question = ranking.question.as_ref();
    let can_be_ignored = ranking.can_ignore(fray);
    let is_grave = |&(omission, chance): &(Omission, Chance)| {
        omission.is_deadly_from(fray.opponent.species()) && chance.yes >= EVEN_ODDS
    };
    let is_hopeless = best.range(Prospect::success).high.yes < LONG_SHOT
        || best.able().omissions().any(|met| is_grave(&met));
    // A wall's risk rests on the hero's own figures, so they are asked for first.
    let asks = question
        .filter(|question| question.is_grave || walled.is_some())
        .map(|question| asked(question.doubt).1);
    let checks_wall = walled.is_some() && asks.is_none() && !is_hopeless;
    let instead = match asks {
        _ if can_be_ignored => Some("Leave it alone"),
        None if is_hopeless => Some("Find another way"),
        None if checks_wall => Some("Check for a wall"),
        asks => asks,
    };
    if instead.is_none() {
        answer.headline.keys = best.play.keys();
    }
    let figures = if can_be_ignored { Vec::new() } else { figures(best, walled, instead.is_none()) };
    answer.decide(instead.map_or_else(|| best.play.decision(), Into::into), figures);
    answer.element = best.play.element();

    let monster = the(&fray.monster().species);
    let doubt = question.map(|question| question.doubt).or(best.doubt).filter(|_| !can_be_ignored);
    let request = doubt.map(|doubt| request(doubt, question, best));
    if let Some(doubt) = doubt {
        answer.ask_for(asked(doubt).0);
        answer.headline.actions.extend((doubt == Doubt::Place).then(escape::ordinary_level));
    }
    let walls: &AnyParam = if fray.board.is_some() { &BOARD } else { &WALL };
    let wall = walled.filter(|_| !can_be_ignored).map(|&Prospect { danger, .. }| {
        answer.ask_for(walls);
        answer.headline.actions.extend(fray.board.is_none().then(no_wall));
        let wall = markup::field(walls, "a wall just behind it");
        format!(
            "With {wall}, the ray comes back, and that or the fight kills you up to {}.",
            markup::deaths(danger)
        )
    });
    if can_be_ignored {
        answer.say(format!("Leave {monster} alone: it cannot get at you."));
    } else {
        question.into_iter().for_each(|question| answer.say(asked(question.doubt).1));
        let lead = if is_hopeless {
            "Nothing that you have is both safe and likely to work. The least bad: "
        } else {
            ""
        };
        let choice = match question {
            Some(_) => format!("At worst, {}", best.play.phrase()),
            None if walled.is_some() => format!("With no wall near, {}", best.play.phrase()),
            None => best.play.title(),
        };
        answer.say(format!("{lead}{choice}: against {monster}, {}.", outcome(best)));
        wall.iter().for_each(|wall| answer.say(wall.as_str()));
    }
    let unmodelled = unmodelled(best, &monster).filter(|_| !can_be_ignored);
    let harmless =
        fray.is_harmless().then(|| "It never attacks unless you do, so you can walk round it.".into());
    let cautions = if checks_wall { [wall, request, unmodelled] } else { [request, unmodelled, wall] };
    let mut cautions = cautions.into_iter().chain([harmless]).flatten();
    answer.headline.caution = cautions.next().map(Into::into);
    answer.hazards.extend(cautions.map(Into::into));
    answer.headline.fallback = fallback(fray, ranking, can_be_ignored).map(Into::into);
}

impl Ranking<'_> {
    /// Whether the monster cannot get at the hero, and there is no safe, cheap way to be rid of it.
    pub fn can_ignore(&self, fray: &Fray) -> bool {
        let prospect = self.best().worst();
        let is_precious = prospect.cost >= rarity(Wand::Death, fray.setting.version);
        let is_safe = prospect.danger.yes < DEADLY && !prospect.standing().is_exposed();
        fray.is_harmless() && (prospect.rid.yes < EVEN_ODDS || !is_safe || is_precious)
    }
}

/// The reply that no wall can send the ray back.
fn no_wall() -> answer::Action {
    answer::Action {
        label: format!("No wall within {REBOUND_REACH}"),
        target: Target::here().set(&WALL, &(REBOUND_REACH + 1)),
    }
}

/// Its input, and the question.
fn asked(doubt: Doubt) -> (&'static AnyParam, &'static str) {
    match doubt {
        Doubt::Hp => (&HERO_HP, "What are your HP?"),
        Doubt::Pack => (&PACK, "What's in your pack?"),
        Doubt::Place => (&PLACE, "Where are you?"),
        Doubt::Energy => (&ENERGY, "What is your energy?"),
    }
}

/// Asks for an input. With no `question`, the cautious action is the best whatever the reply.
fn request(doubt: Doubt, question: Option<&Question>, cautious: &Weighed) -> String {
    let (give, at_worst, otherwise) = match doubt {
        Doubt::Hp => ("Give your hit points.", format!("With {FRAIL}"), "with plenty"),
        Doubt::Pack => ("Give your pack.", "With many potions and wands to burst".into(), "with none"),
        Doubt::Place => ("Say where you are.", "On some levels".into(), "on an ordinary one"),
        Doubt::Energy => ("Give your energy.", "With none".into(), "with enough"),
    };
    let give = markup::field(asked(doubt).0, give);
    let Some(question) = question else {
        return format!(
            "{give} {at_worst} this fails; {otherwise} you die {}.",
            markup::deaths(cautious.able().danger)
        );
    };
    let [cautious, bold] = [cautious.play, question.otherwise].map(|play| markup::strong(play.phrase()));
    format!("{give} {at_worst}, {cautious}; {otherwise}, {bold}.")
}

fn figures(best: &Weighed, walled: Option<&Prospect>, is_its_decision: bool) -> Vec<Figure> {
    let worst = best.worst();
    let success = success(best);
    let note = match best.play.action {
        _ if walled.is_some() => format!("if you {} with no wall near", best.play.phrase()),
        _ if !is_its_decision => format!("if you {}", best.play.phrase()),
        Action::Melee => "fighting to the end".into(),
        Action::Zap(_) => format!("in {}", uses(best, "zap")),
        Action::Cast(..) => format!("in {}", uses(best, "cast")),
        Action::Escape(..) => "trying again if it fails".into(),
    };
    let success = success.capitalised().note(note);
    let over_walls = |chance: fn(&Prospect) -> Chance| {
        walled.map(chance).into_iter().fold(best.range(chance), ChanceRange::including)
    };
    let danger = over_walls(|it| it.danger);
    let dies = Figure::chance("You die", danger, Tone::Death);
    match uncounted(worst).first() {
        Some(&(name, _)) => {
            let exposed = Figure::chance("Not counted", best.range(|it| it.exposed), Tone::Hurt).note(name);
            let unknown = unknown_death();
            vec![success, exposed, if danger.high.yes >= DEADLY { dies.note("or more") } else { unknown }]
        }
        None => {
            let harm = if worst.robbed.yes >= DEADLY {
                Figure::chance("You are robbed", best.range(|it| it.robbed), Tone::Hurt)
            } else if worst.dazzled.yes >= DEADLY {
                dazzled(best.range(|it| it.dazzled))
            } else {
                Figure::chance("You are hurt", over_walls(|it| it.hurt), Tone::Hurt)
            };
            let dies = match worst.omissions().next() {
                Some(_) if danger.high.possible() => dies.note("or a little more"),
                Some(_) => Figure::text("You die", "<1%", Tone::Neutral).note("not all is counted"),
                None => dies,
            };
            vec![success, harm, dies]
        }
    }
}

/// "you win 86% of the time, and you die 2%".
fn outcome(option: &Weighed) -> String {
    let Figure { label, value, .. } = success(option);
    let danger = option.range(|it| it.danger);
    let dies = markup::death(danger.whole(), danger.high);
    let risk = match (!uncounted(option.worst()).is_empty(), danger.high.possible()) {
        (true, true) => format!(", and you die at least {dies}"),
        (true, false) => ", with risks that are not counted".into(),
        (false, true) => format!(", and you die {dies}"),
        (false, false) => String::new(),
    };
    format!("{label} {} of the time{risk}", markup::good(value))
}

fn unmodelled(best: &Weighed, monster: &str) -> Option<String> {
    let risks = uncounted(best.worst());
    let names = format::list(risks.iter().map(|&(name, _)| name), "and");
    (!risks.is_empty()).then(|| format!("Against {monster}, these odds leave out {names}."))
}

fn fallback(fray: &Fray, ranking: &Ranking, can_be_ignored: bool) -> Option<String> {
    let (lead, next) = match (can_be_ignored, ranking.best().play.action) {
        (true, _) => {
            let is_safe_kill =
                |it: &&Weighed| it.worst().rid.yes >= EVEN_ODDS && !it.worst().standing().is_exposed();
            ("If it must go,", ranking.options.iter().find(is_safe_kill)?)
        }
        (false, Action::Melee) => ("If it goes badly,", ranking.options.get(1)?),
        (false, _) => ("Failing that,", ranking.options.get(1)?),
    };
    let proviso = if fray.may_rebound(next.play) { " with no wall near" } else { "" };
    Some(format!(
        "{} Starting now{proviso}, {}.",
        markup::strong(format!("{lead} {}.", next.play.phrase())),
        outcome(next)
    ))
}
