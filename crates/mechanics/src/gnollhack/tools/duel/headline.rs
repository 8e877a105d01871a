//! What a duel's answer leads with.

use super::scenario::{DISTANCE, WALL};
use super::{Goal, Solved, attempt};
use crate::answer::{Answer, Figure, Icon, Subject, Tone, markup};
use crate::gnollhack::choices::{colour, words};
use crate::gnollhack::facts;
use crate::gnollhack::wording::ask_for_hit_points;
use crate::text::format::{self, whole_percent};
use zapwise_odds::Chance;
use zapwise_rules::gnollhack::fight::WordEffect;
use zapwise_rules::gnollhack::{Alignment, Defence, Duel, Effect, Element, Protection, Trait};

/// A chance of death that leads the verdict whatever the monster's is.
const GRAVE: f64 = 0.25;

pub fn add(answer: &mut Answer, solved: &Solved) {
    let duel = &solved.duel;
    let species = duel.monster.species;
    let target = if species.is(Trait::Named) { species.name.into() } else { format::a(species.name) };
    answer.element = colour(duel.attack);
    answer.title =
        format!("{} at {target}", markup::tinted(format::capital(duel.attack.name), answer.element)).into();
    answer.headline.subject = Some(Subject {
        icon: Some(Icon::Glyph(species.glyph)),
        name: format::capital(species.name),
        detail: if duel.distance == 1 {
            "next to you".into()
        } else {
            format!("{} squares away", duel.distance)
        },
    });
    answer.decide(decision(solved), figures(solved));
    add_verdict(answer, solved);

    let (_, most_damage) = solved.spread.extent(|end| end.odds.hero.damage.max());
    if most_damage > 0 && duel.hero.hp.is_none() {
        ask_for_hit_points(answer, most_damage);
    } else {
        answer.headline.caution = reflection_warning(solved).or_else(|| obstacle(solved)).map(Into::into);
    }
    // Another caution must not hide the one that can kill.
    match (rebound_warning(duel), &answer.headline.caution) {
        (Some(warning), None) => answer.headline.caution = Some(warning.into()),
        (Some(warning), Some(_)) => answer.hazards.insert(0, warning.into()),
        (None, _) => {}
    }
}

fn decision(solved: &Solved) -> String {
    let Duel { attack, distance, supplies, .. } = &solved.duel;
    let verb = attempt(attack);
    let success = solved.success();
    if solved.is_dangerous() || (solved.is_futile() && !solved.risks().is_empty()) {
        format!("Do not {verb} it")
    } else if *distance > attack.reach() {
        "Get closer".into()
    } else if solved.is_futile() {
        "Try something else".into()
    } else if !solved.risks().is_empty() {
        if attack.can_be_reflected() && solved.duel.death_blast().is_none() {
            "Mind the rebound"
        } else {
            "Step back first"
        }
        .into()
    } else if success.low.yes >= 0.5 {
        let name = facts::short_name(attack);
        format!("{} {}", format::capital(verb), markup::tinted(name, colour(attack)))
    } else if success.high.yes >= 0.5 {
        "Worth a try".into()
    } else if supplies.is_some() {
        "Expect a longer fight".into()
    } else if (attack.deals_damage() && attack.effect != Effect::Turn) || solved.strips_armour() {
        format!("Expect more {verb}s")
    } else {
        "A long shot".into()
    }
}

/// "2 zaps" or "5 turns".
fn span(duel: &Duel) -> String {
    format::plural(duel.casts, if duel.supplies.is_some() { "turn" } else { attempt(duel.attack) })
}

fn figures(solved: &Solved) -> Vec<Figure> {
    let Solved { duel, spread, .. } = solved;
    let goal = Goal::of(duel.attack);
    let mut figures =
        vec![Figure::chance(goal.label(), solved.success(), Tone::Win).note(format!("in {}", span(duel)))];
    figures.extend(
        solved.risks().into_iter().take(2).map(|risk| Figure::chance(risk.label, risk.range, risk.tone)),
    );
    if matches!(goal, Goal::Rout | Goal::Smite) && figures.len() < 3 && !solved.is_futile() {
        figures.push(Figure::chance("It dies", spread.range(|end| end.odds.monster.killed), Tone::Win));
    }
    if figures.len() == 1 && duel.attack.can_hit_hero() {
        // A sample in which the hero was never hit does not prove that it cannot happen.
        let hit = spread.usual.odds.hero.hit;
        let can_return = duel.wall.is_some() || solved.defences.reflects.possible();
        let harm = if hit.is_estimate() && !hit.possible() && can_return { hit } else { Chance::NEVER };
        let unhurt = Figure::chance("You are hurt", harm, Tone::Hurt);
        figures.push(if wall_could_harm(duel) { unhurt.note("if no wall is near") } else { unhurt });
    }
    if figures.len() < 3 && duel.attack.deals_damage() && !solved.is_futile() {
        let (least, most) = spread.extent(|end| end.odds.monster.damage.mean().round() as i32);
        figures
            .push(Figure::text("Damage to it", format::range(least, most), Tone::Neutral).note("on average"));
    }
    figures
}

fn add_verdict(answer: &mut Answer, solved: &Solved) {
    let Solved { duel, spread, .. } = solved;
    let success = solved.success();
    let odds = &spread.usual.odds;
    let article = if duel.attack.wand.is_some() { "a " } else { "" };
    let within = if duel.casts > 1 || duel.supplies.is_some() {
        format!("within {}, ", span(duel))
    } else {
        String::new()
    };
    let outcome = format::capital(format!(
        "{within}{article}{} {} {}{}.",
        duel.attack.name,
        Goal::of(duel.attack).phrase(&duel.monster.species.the()),
        success.often(markup::good),
        spread.depending(&[success]),
    ));
    let harms = solved.risks().into_iter().take(2).rev().map(|risk| match risk.tone {
        Tone::Death => format!("{} {}", risk.phrase, risk.range.often_deadly()),
        _ => format!("{} {}", risk.phrase, risk.range.often(markup::bad)),
    });
    let harms: Vec<String> = harms.collect();
    let cause = match (duel.death_blast(), duel.attack.can_be_reflected()) {
        (Some(_), _) if !odds.hero.hit.possible() => "Its explosion",
        (Some(_), _) => "With its explosion, that",
        (None, true) if duel.attack.is_ray() => "The ray comes back and",
        (None, true) => "Your own gaze",
        (None, false) => "The burst",
    };
    let danger = (!harms.is_empty()).then(|| format!("{cause} {}.", harms.join(", and ")));
    let mut sentences = [Some(outcome), danger.or_else(|| obstacle(solved)).or_else(|| consequence(solved))];
    if odds.hero.killed.yes + odds.hero.stoning.yes > success.low.yes.min(GRAVE) {
        sentences.reverse();
    }
    for sentence in sentences.into_iter().flatten() {
        answer.say(sentence);
    }
}

/// Whether a wall that the link does not mention could bring harm to the hero.
fn wall_could_harm(duel: &Duel) -> bool {
    duel.could_rebound()
        && duel.hero_protection() != Protection::All
        && !duel.hero.defences.contains(Defence::Reflection)
}

fn rebound_warning(duel: &Duel) -> Option<String> {
    let harm = match duel.attack.effect {
        _ if !wall_could_harm(duel) => return None,
        Effect::Kill => "kill you",
        Effect::Sleep => "put you to sleep",
        Effect::Petrify => "turn you to stone",
        // One hit's dice are no bound: the ray may pass again, and what it destroys hurts too.
        _ => "hit you",
    };
    let wall = markup::field(&WALL, format!("wall within {} squares", duel.attack.rebound_reach()));
    Some(format!("A {wall} can send the ray back and {}.", markup::bad(harm)))
}

/// Why it does nothing.
fn obstacle(Solved { duel, defences, .. }: &Solved) -> Option<String> {
    if duel.distance > duel.attack.reach() {
        Some(format!(
            "It is {}, which is {}.",
            markup::field(&DISTANCE, "out of reach"),
            format::plural(duel.attack.reach(), "square")
        ))
    } else if defences.reflects.certain() {
        Some(format!("It reflects the {}.", if duel.attack.is_ray() { "ray" } else { "gaze" }))
    } else if duel.attack.element == Element::Petrification && duel.monster.species.is(Trait::Golem) {
        Some("A golem only becomes a stone golem.".into())
    } else if duel.attack.spares(duel.monster.species) {
        Some("It is immune.".into())
    } else {
        let shielded = defences.shielded;
        let when = if shielded.certain() {
            "It always wears".into()
        } else {
            format!("{} of them wear", whole_percent(shielded))
        };
        (shielded.yes >= 0.5).then(|| format!("{when} a shield or suit, and each piece takes one hit."))
    }
}

/// For a monster of a kind that is sometimes made with reflection.
fn reflection_warning(solved: &Solved) -> Option<String> {
    let reflects = solved.defences.reflects;
    let share = markup::bad(whole_percent(reflects));
    (reflects.possible() && !reflects.certain())
        .then(|| format!("{share} of them have an item of reflection, which is counted here."))
}

/// What success means, where that is not plain.
fn consequence(Solved { duel, spread, .. }: &Solved) -> Option<String> {
    match Goal::of(duel.attack) {
        Goal::Kill | Goal::Sleep => None,
        Goal::Petrify => Some("It then has 5 turns to live, and 1 fewer for each further hit.".into()),
        Goal::Rout if duel.hero.alignment == Alignment::Chaotic => {
            Some("It then flees, or makes peace with you.".into())
        }
        Goal::Rout => Some("It then flees, or is destroyed.".into()),
        Goal::Smite if !spread.open.is_empty() => {
            Some("The further its level is below yours, the worse for it.".into())
        }
        Goal::Smite => match duel.word_effect() {
            WordEffect::None => Some("It is immune to all that the word could do at your level.".into()),
            effect => Some(format!("At your level it is then {}.", words(effect))),
        },
    }
}
