//! The decision, the kills, the hero's risk and the hazards.

use super::inputs::Input;
use super::outlook::{Outlook, mean_kills, name};
use crate::answer::markup::{self, DEADLY};
use crate::answer::{Answer, ChanceRange, Figure, Spread, Tone};
use crate::param::Element;
use crate::remixed::tools::risk::{self, Risk};
use crate::remixed::words;
use crate::text::format::{plural, whole_percent};
use itertools::Itertools;
use zapwise_odds::Chance;
use zapwise_rules::remixed::lightning::{CreatureOdds, Lightning, LightningOdds};
use zapwise_rules::remixed::{Message, Mob, Trait, Wand};

pub fn write(
    answer: &mut Answer,
    input: &Input,
    fight: &Lightning,
    odds: &LightningOdds,
    spread: &Spread<Outlook>,
    risk: Risk,
) {
    let lightning = words::tinted(Wand::Lightning);
    let crowd = match fight.mobs() {
        [only] => crate::text::format::a(&name(only)),
        mobs => plural(mobs.len() as i32, "mob"),
    };
    answer.title = format!("Chain {lightning} at {crowd}").into();
    answer.element = Element::Lightning;
    let detail = format!("+{}, aimed at {}", input.power.upgrades, fight.target());
    answer.headline.subject = Some(words::wand_subject(Wand::Lightning, detail));
    if fight.first_victim().is_none() {
        return misses(answer, fight);
    }

    let (figure, phrase) = kills(odds, spread);
    let pet_at_risk = spread.usual.pets_killed.mean >= DEADLY || spread.usual.damage_to_pets >= 1.0;
    let decision = match risk.warning() {
        Some(warning) => warning.into(),
        None if pet_at_risk => "Mind your pet".into(),
        None => format!("Zap {lightning}"),
    };
    answer.say(format!("A +{} wand of {lightning} {phrase}.", input.power.upgrades));
    if risk.exists() {
        answer.decide(decision, [figure, risk.hurt_figure(), risk.death_figure()]);
        answer.say(risk.sentence());
    } else {
        answer.decide(decision, [figure, risk.hurt_figure().note("it cannot reach you")]);
        answer.say(format!("The arc {}.", markup::good("cannot reach you")));
    }
    hazards(answer, odds);
}

fn misses(answer: &mut Answer, fight: &Lightning) {
    let (decision, verdict) = if fight.mobs().is_empty() {
        ("Add a mob", "There is no mob on the board yet.".into())
    } else if fight.target() == fight.hero().square {
        (
            "Aim elsewhere",
            format!("Nothing happens, and no charge is spent: {}", markup::message(Message::SelfTarget)),
        )
    } else {
        ("Aim elsewhere", format!("The bolt {}, and the charge is wasted.", markup::bad("meets no one")))
    };
    answer.decide(decision, [Figure::chance("It hits anyone", Chance::NEVER, Tone::Neutral)]);
    answer.say(verdict);
}

/// The figure for the kills, and the same as a verb phrase.
fn kills(odds: &LightningOdds, spread: &Spread<Outlook>) -> (Figure, String) {
    if let [only] = &odds.mobs[..] {
        let pet = only.creature.is_pet();
        // With one mob, the mean number of deaths is its chance of death.
        let at_end = |outlook: &Outlook| {
            let mean = if pet { outlook.pets_killed.mean } else { outlook.kills.mean };
            Chance { trials: only.damage.trials, ..Chance::weigh(mean, (1.0 - mean).max(0.0)) }
        };
        let dies = spread.ends.iter().map(at_end).fold(only.stays_dead().into(), ChanceRange::including);
        let (tone, often) = match pet {
            true => (Tone::Hurt, dies.often(markup::bad)),
            false => (Tone::Win, dies.often(markup::good)),
        };
        return (
            Figure::chance("It dies", dies, tone),
            format!("kills the {} {often}", name(&only.creature)),
        );
    }
    let enemies = odds.mobs.iter().filter(|mob| mob.creature.is_enemy()).count() as i32;
    let means =
        spread.all().map(|outlook| outlook.kills).sorted_by(|a, b| a.mean.total_cmp(&b.mean)).collect_vec();
    let (least, most) = (means[0], means[means.len() - 1]);
    let mean = [least, most].into_iter().map(|kills| mean_kills(kills, 1)).dedup().join(" to ");
    let kills_none = most.mean == 0.0 && !most.estimated;
    let figure = Figure::text("Mobs killed", &mean, if kills_none { Tone::Neutral } else { Tone::Win });
    let phrase = match kills_none {
        true => markup::strong("kills no enemy"),
        false => format!("kills {} of {} on average", markup::good(mean), plural(enemies, "mob")),
    };
    (figure.note(format!("of {enemies}, on average")), phrase)
}

fn hazards(answer: &mut Answer, odds: &LightningOdds) {
    let hurt: Vec<&CreatureOdds> = odds.mobs.iter().filter(|mob| mob.hurt().possible()).collect();
    let pets = hurt.iter().filter(|mob| mob.creature.is_pet());
    let pets = pets.sorted_by(|a, b| b.killed().yes.total_cmp(&a.killed().yes)).collect_vec();
    if let [pet, others @ ..] = &pets[..] {
        let often = |chance| whole_percent(chance).often(markup::bad);
        let death = match pet.killed().possible() {
            true => format!("and dies {}", often(pet.killed())),
            false => "but lives".into(),
        };
        let more = match others.len() {
            0 => String::new(),
            count => format!(" It can reach {} too.", plural(count as i32, "other pet")),
        };
        let (name, square) = (name(&pet.creature), pet.creature.square);
        answer.hazard(format!("Your {name} on {square} is hurt {}, {death}.{more}", often(pet.hurt())));
    }
    for mob in &hurt {
        if let Some(kind) = mob.creature.mob {
            risk::name_reactions(answer, kind.species, mob.killed().possible());
        }
    }
    if hurt.iter().any(|mob| mob.creature.is(Trait::Rises) && mob.killed().possible()) {
        answer.note(format!(
            "A gnoll-zombie rises again {} of the time. The figures count that; the charts show it dying either way.",
            whole_percent(Mob::RISES)
        ));
    }
}
