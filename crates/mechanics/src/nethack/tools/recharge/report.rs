use super::input::{Input, RECHARGED, SCROLL, Source};
use super::life;
use crate::answer::{Answer, Detail, Error, Figure, Spread, Tone, Unknown, Work, markup};
use crate::nethack::counts::{CHARGES, Counts};
use crate::nethack::params::{HERO_HP, MAX_HP};
use crate::nethack::subject;
use crate::nethack::tools::blast::Danger;
use crate::param::{AnyParam, Decisive, Target};
use crate::text::format::{self, percent};
use itertools::Itertools;
use zapwise_odds::{Chance, Odds};
use zapwise_rules::budget;
use zapwise_rules::nethack::charges::{self, RECHARGE_LIMIT, Recharge};
use zapwise_rules::nethack::explosion::{ExplosionKey, Holder, Recharging};
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::{Version, Wand};

/// The most earlier recharges that are allowed for when the link does not say.
const LIKELY_RECHARGES: i32 = 3;
/// From this chance of an explosion on, the decision warns of it.
pub const RISKY: f64 = 0.1;

/// Makes a recharge's blasts ready, and counts that work.
pub fn prepare(recharge: Recharge, holder: Holder, work: &mut Work) -> Result<Recharging, Error> {
    // The blast has a value for each hit point in 3.4.3, and a die for each charge since.
    let width = if recharge.version == Version::V343 { holder.max_hp } else { recharge.charges.pow(2) };
    work.spend(width.unsigned_abs().into())?;
    Ok(Recharging::new(recharge, holder))
}

pub fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let recharging = prepare(input.recharge(), input.holder(), work)?;
    let mut odds = work.measure(&recharging, budget::STANDARD)?;
    if work.detail == Detail::Measures {
        // Without the hero's hit points, harm is no ground for saying that versions differ.
        let is_harm = |key| matches!(key, ExplosionKey::HeroDamage | ExplosionKey::HeroKilled);
        odds.measures.retain(|measure| wanted_for_blast(input).is_none() || !is_harm(measure.name));
        return Ok(Answer::measured(&odds));
    }
    let mut answer = Answer::measured(&odds);
    let exploded = odds.chance(ExplosionKey::Exploded);
    let recharged = Unknown::new(
        &RECHARGED,
        "recharges",
        input.recharged,
        &[LIKELY_RECHARGES],
        |input: &mut Input, times| {
            input.recharged = times;
        },
    );
    let solve = |input: &Input, _: &Odds<ExplosionKey>| {
        let worn = prepare(input.recharge(), input.holder(), work)?;
        Ok(Some(work.measure(&worn, budget::STANDARD)?))
    };
    let spread = Spread::over_one(input, odds, recharged, solve)?;
    let danger = Danger::new(&spread, wanted_for_blast(input));

    headline(input, &danger, exploded, &mut answer);
    assume(input, &mut answer);
    answer.chart(ExplosionKey::Charges, "Charges afterwards (0 if it explodes)");
    if exploded.possible() {
        let damage = match input.version == Version::V343 && input.max_hp.is_none() {
            true => "up to two thirds of your maximum HP".into(),
            false => format!("{} damage", format::extent(recharging.blast())),
        };
        answer.headline.caution = Some(danger.sentence(&damage).into());
        danger.show(input.hp.given(), &mut answer);
    }
    life::advise(input, &mut answer);
    explain(&input.recharge(), exploded, &mut answer);
    answer.watch(recharging, work);
    Ok(answer)
}

/// The input that is still needed to tell whether a blast kills.
fn wanted_for_blast(input: &Input) -> Option<(&'static AnyParam, &'static str)> {
    match (input.hp.given(), input.max_hp) {
        (None, _) => Some((&HERO_HP, "HP")),
        (Some(_), None) if input.version == Version::V343 => Some((&MAX_HP, "maximum HP")),
        (Some(_), _) => None,
    }
}

fn decision(input: &Input, danger: &Danger, exploded: Chance) -> &'static str {
    let recharge = input.recharge();
    let is_wishing = recharge.wand == Wand::Wishing;
    let blessing_helps = is_wishing && input.version < Version::V500 && input.source == Source::Scroll;
    if recharge.wears_out().certain() || recharge.scroll == Beatitude::Cursed {
        "Do not recharge"
    } else if recharge.charges > 0 {
        "Use it up first"
    } else if is_wishing && !input.recharged.is_given() {
        "Check its recharges first"
    } else if blessing_helps && recharge.scroll != Beatitude::Blessed {
        "Bless the scroll first"
    } else if danger.killed.low.yes >= markup::DEADLY {
        "Do not risk it"
    } else if exploded.yes >= RISKY {
        "Recharge only if needed"
    } else {
        "Recharge it"
    }
}

fn headline(input: &Input, danger: &Danger, exploded: Chance, answer: &mut Answer) {
    let recharge = input.recharge();
    let counts = input.recharged.given().map(|times| format!("({times}:{})", recharge.charges));
    let wand = counts.iter().cloned().chain([format!("wand of {}", recharge.wand)]).join(" ");
    answer.title = format!("Recharging a {wand}").into();
    subject::wand(
        answer,
        Some(recharge.wand),
        counts.unwrap_or_else(|| format::plural(recharge.charges, "charge")),
    );

    let explodes = match input.recharged {
        Decisive::Assumed(_) if danger.exploded.varies() => {
            let unknown = markup::field(&RECHARGED, "Say how often it was recharged");
            let stakes = match recharge.wand {
                Wand::Wishing => "a second recharge always explodes it",
                _ => "a first recharge cannot explode it, and each later one is riskier",
            };
            answer.headline.caution = Some(format!("{unknown}: {stakes}.").into());
            danger.exploded_figure().note(format!("after 0 to {LIKELY_RECHARGES} recharges"))
        }
        _ => danger.exploded_figure(),
    };
    if exploded.certain() {
        answer.decide(decision(input, danger, exploded), [explodes, danger.killed_figure()]);
        return answer.say(format!("{}: your {wand} always explodes.", markup::bad("Do not recharge")));
    }
    let after = recharge.charges_if_whole();
    let tone = if recharge.scroll == Beatitude::Cursed { Tone::Hurt } else { Tone::Win };
    let charges = Figure::text("Charges after", format::extent(&after), tone);
    let (charges, gain) = match after.min() < after.max() {
        true => {
            let average = format!("{} on average", format::decimal(after.mean(), 1));
            (charges.note(average), format!("{} charges", format::extent(&after)))
        }
        false => (charges, format::plural(after.min(), "charge")),
    };
    answer.decide(decision(input, danger, exploded), [charges, explodes, danger.killed_figure()]);
    if recharge.scroll != Beatitude::Cursed {
        let again = Counts { recharged: Some(recharge.recharged + 1), charges: 0 };
        let target = Target::here().set(&CHARGES, &again).clear(&RECHARGED);
        answer.offer("It is empty again", target);
    }

    answer.say(format!("Recharging your {wand} leaves {}.", markup::strong(gain)));
    answer.say(match (exploded.possible(), input.recharged.is_given()) {
        (true, _) => format!("It explodes {}.", danger.exploded.often(markup::bad)),
        (false, true) => "It cannot explode.".into(),
        (false, false) => {
            format!("It can explode only if it was {}.", markup::field(&RECHARGED, "recharged before"))
        }
    });
}

fn assume(input: &Input, answer: &mut Answer) {
    answer.assume(&CHARGES, format::plural(input.counts.charges, "charge"));
    match input.recharged {
        Decisive::Given(_) if input.counts.recharged.is_some() => {}
        Decisive::Given(times) => answer.assume(&RECHARGED, format::plural(times, "earlier recharge")),
        Decisive::Assumed(_) => answer.ask_for(&RECHARGED),
    }
    let source = if input.source == Source::Scroll { "scroll" } else { "Express Card" };
    answer.assume(&SCROLL, format::a(&format!("{} {source}", input.blessing)));
    if let Some(max_hp) = input.max_hp.filter(|_| input.version == Version::V343) {
        answer.assume(&MAX_HP, format!("a maximum of {max_hp} HP"));
    }
}

fn explain(recharge: &Recharge, exploded: Chance, answer: &mut Answer) {
    let Recharge { wand, version, recharged, scroll, .. } = *recharge;
    let wear = match wand {
        Wand::Wishing => "always, after one recharge".into(),
        _ => format!("{recharged}³ / {RECHARGE_LIMIT}³"),
    };
    answer.step("Explodes from wear", wear, percent(recharge.wears_out()));
    if scroll != Beatitude::Cursed {
        for (aimed, share) in charges::aims(wand, version) {
            let full = charges::full(wand, version, aimed);
            let label = if share.certain() { "New charges" } else { "New charges, in half of games" };
            let roll = if scroll == Beatitude::Blessed { "" } else { "1 up to a roll of " };
            let range = format::bounds(&full);
            answer.step(label, format!("{roll}{range}; one more than now if that is no gain"), "");
        }
    }
    if exploded.possible() {
        let working = match version {
            Version::V343 => "1 to 2 × (maximum HP + 1) / 3".into(),
            Version::V367 | Version::V500 => {
                format!("a d{} for each charge, held or being added", charges::blast(wand, 0).sides)
            }
        };
        answer.step("Blast", working, "");
    }
    answer.cite("read.c:recharge, wand_explode");
}
