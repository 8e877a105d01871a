//! Recharging a wand, once and over its whole life.

use super::blast::{self, WithWand};
use crate::answer::{Answer, Table, format, markup};
use crate::link::{Effort, Fault, Options, Param, Question, Tool};
use crate::nethack::charges::{self, RECHARGE_LIMIT, Recharge, Recharged};
use crate::nethack::generation::Status;
use crate::nethack::params::{HERO, HERO_HP, WAND};
use crate::nethack::{Version, Wand};
use crate::odds::{self, Chance, Dist, Measure, Roll};
use crate::{fill, texts};
use std::rc::Rc;

static CHARGES: Param = blast::CHARGES.default("0");
static RECHARGED: Param =
    Param::number("recharged", "Times recharged", 0, RECHARGE_LIMIT).default("0").decisive();
static SOURCE: Param = Param::one("source", "Charge with", Options::Words("scroll card tourists-card"))
    .default("scroll")
    .help("The Platinum Yendorian Express Card gives blessed charging only to a Tourist.");
static SCROLL: Param =
    Param::one("scroll", "Scroll or card is", Options::Words(Status::WORDS)).default("uncursed");
static WAND_STATUS: Param =
    Param::one("wand-status", "Wand is", Options::Words(Status::WORDS)).default("uncursed");
static MAX_HP: Param = Param::number("hero-max-hp", "Your maximum HP", 1, 9_999).blank("as now");

pub static TOOL: Tool = Tool {
    slug: "recharge",
    name: "Recharge",
    title: "Recharge a wand",
    summary: "The charges that a recharge gives, the chance that the wand explodes, and what is left in its life.",
    params: &[&WAND, &CHARGES, &RECHARGED, &SOURCE, &SCROLL, &WAND_STATUS, &HERO_HP, &MAX_HP, &HERO],
    example: "wand=fire&charges=1:0&scroll=blessed&hero-hp=40",
    offers: |question, param, item| match param {
        "wand-status" => question.text(&SCROLL) == Status::Cursed.slug(),
        "recharged" => blast::counts(question, &CHARGES).0.is_none(),
        "hero-max-hp" => Version::of(question) == Version::V343,
        "hero" if Version::of(question) == Version::V343 => false,
        _ => blast::offers_property(param, item),
    },
    answer,
    ..Tool::CALCULATOR
};

fn read(question: &Question) -> Result<Recharge, Fault> {
    let (written, charges) = blast::counts(question, &CHARGES);
    let recharged = written.unwrap_or(question.number(&RECHARGED));
    if question.has(&RECHARGED) && recharged != question.number(&RECHARGED) {
        let message = fill!("the charges ({}) say {}", question.text(&CHARGES), recharged);
        return Err(Fault::new(&RECHARGED, message).offer("go by the charges", "?recharged="));
    }
    let scroll = match Status::from_slug(question.text(&SCROLL)) {
        Status::Blessed if question.text(&SOURCE) == "card" => Status::Uncursed,
        status => status,
    };
    let (wand, wand_status) =
        (Wand::from_slug(question.text(&WAND)), Status::from_slug(question.text(&WAND_STATUS)));
    Ok(Recharge { version: Version::of(question), wand, charges, recharged, wand_status, scroll })
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let recharge = read(question)?;
    let known_hp =
        if question.has(&HERO_HP) { question.optional(&HERO_HP) } else { question.optional(&MAX_HP) };
    let hp = known_hp.unwrap_or(question.number(&HERO_HP));
    let max_hp = question.optional(&MAX_HP).unwrap_or(hp);
    if max_hp < hp {
        return Err(Fault::new(&MAX_HP, "it is below your current HP").offer("leave it out", "?hero-max-hp="));
    }

    let aims = charges::asks_direction(recharge.wand, recharge.version);
    let damage = |how, aimed| blast::taken(question, recharge.damage(how, aimed, max_hp));
    // A blast for each kind of game that the wand can be in, and one for too many wishes.
    let worn = [aims.certain(), aims.possible()].map(|aimed| damage(Recharged::WornOut, aimed));
    let overfilled = damage(Recharged::Overfilled, false);
    let (health, name) = (Roll::constant(hp), "wand of ".to_owned() + &recharge.wand.name());
    let rule = Box::new(move |dice: &mut odds::Dice| {
        let aimed = dice.happens(aims);
        let (charges, blast) = match recharge.play(aimed, dice) {
            Recharged::To(charges) => (charges, None),
            Recharged::WornOut => (0, Some(&worn[usize::from(aimed)])),
            Recharged::Overfilled => (0, Some(&overfilled)),
        };
        dice.report("exploded", blast.is_some());
        dice.report("charges", charges);
        blast::strike(&health, blast, dice);
    });
    let mut answer = Answer::of(question, Rc::new(WithWand { name: name.clone(), rule }));
    if question.effort == Effort::Glance {
        // Without the hero's HP, harm is no ground for saying that versions differ.
        answer.odds.measures.truncate(if known_hp.is_some() { 4 } else { 2 });
        return Ok(answer);
    }

    let exploded = answer.odds.chance("exploded");
    let counts = fill!("({}:{})", recharge.recharged, recharge.charges);
    answer.verdict = verdict(&recharge, &fill!("your {} {}", counts, name), exploded);
    answer.assume(&CHARGES, format::plural(recharge.charges, "charge"));
    if blast::counts(question, &CHARGES).0.is_none() {
        answer.assume(&RECHARGED, format::plural(recharge.recharged, "earlier recharge"));
        if !question.has(&RECHARGED) {
            answer.ask_for(&RECHARGED);
            if !exploded.possible() {
                answer.verdict += " One that was [recharged before](#recharged) can.";
            }
        }
    }
    let source = if question.has(&SOURCE) { "Express Card" } else { "scroll" };
    answer.assume(&SCROLL, format::a(&fill!("{} {}", question.text(&SCROLL), source)));
    answer.chart("charges", "Charges afterwards (0 if it explodes)");
    if exploded.possible() {
        let damage = match recharge.version {
            Version::V343 if known_hp.is_none() => "up to two thirds of your maximum HP".into(),
            _ => blast_range(question, &recharge, max_hp),
        };
        blast::warn(&mut answer, &damage, known_hp);
        if recharge.version == Version::V343 && known_hp.is_some() {
            answer.assume(&MAX_HP, fill!("a maximum of {}", max_hp));
            if !question.has(&MAX_HP) {
                answer.ask_for(&MAX_HP);
                answer.verdict +=
                    " That is at full health: if you are wounded, [give your maximum](#hero-max-hp).";
            }
        }
    }
    advise(question, &recharge, &mut answer);
    explain(&recharge, &mut answer);
    Ok(answer)
}

/// The charges of a wand that does not explode.
fn survivors(recharge: Recharge) -> Measure {
    let recharge = Recharge { recharged: 0, ..recharge };
    let (mut dice, mut charges) = (odds::Dice::default(), Dist::default());
    dice.explore(1.0, u64::MAX, &mut |dice| {
        let aimed = dice.happens(charges::asks_direction(recharge.wand, recharge.version));
        if let Recharged::To(count) = recharge.play(aimed, dice) {
            charges.add(count, dice.weight());
        }
    });
    Measure::new("", odds::Shape::Whole, &charges)
}

fn verdict(recharge: &Recharge, wand: &str, exploded: Chance) -> String {
    if exploded.certain() {
        return fill!("{}: {} always explodes.", markup::bad("Do not recharge"), wand);
    }
    let after = survivors(*recharge);
    let gain = match after.outcomes.len() {
        1 => format::plural(after.min(), "charge"),
        _ => fill!("{} to {} charges ({} on average)", after.min(), after.max(), format::mean(&after)),
    };
    let gain = if recharge.scroll == Status::Cursed { markup::bad(gain) } else { markup::good(gain) };
    if exploded.possible() {
        let often = format::often(exploded, markup::bad);
        fill!("Recharging {} leaves {}, but it explodes {}.", wand, gain, often)
    } else {
        fill!("Recharging {} leaves {}, and it cannot explode.", wand, gain)
    }
}

fn blast_range(question: &Question, recharge: &Recharge, max_hp: i32) -> String {
    let how = if recharge.wears_out().possible() { Recharged::WornOut } else { Recharged::Overfilled };
    let aimed = charges::asks_direction(recharge.wand, recharge.version).certain();
    let damage = blast::taken(question, recharge.damage(how, aimed, max_hp));
    format::range(damage.dist().min(), damage.dist().max()) + " damage"
}

fn advise(question: &Question, recharge: &Recharge, answer: &mut Answer) {
    if question.has(&SOURCE) {
        answer.hazard(
            "The card does nothing if you invoked it too recently, and may blast you when you pick it up.",
        );
    }
    if recharge.scroll.slug() != question.text(&SCROLL) {
        answer.note("A blessed card charges as uncursed, unless you are [a Tourist](?source=tourists-card).");
    }
    if recharge.wand == Wand::Wishing {
        answer.note(match recharge.version {
            _ if recharge.recharged > 0 => "Wishing takes one recharge only. Use it up, then [wrest a last wish](wrest/).",
            Version::V500 => {
                "Recharge it once, and never again. That adds one wish, blessed or not, so keep blessed charging \
                 for another wand. Then [wrest a last wish](wrest/)."
            }
            _ => {
                "Use it down to 0, then recharge it once with [blessed charging](?charges=0&recharged=0&scroll=blessed), \
                 and never again. If you have no scroll, wish for two blessed ones first. Then \
                 [wrest a last wish](wrest/)."
            }
        });
        return;
    }
    if recharge.scroll == Status::Cursed {
        answer.note("Cursed charging adds nothing, and still counts as a recharge.");
        return;
    }
    let from_empty = survivors(Recharge { charges: 0, ..*recharge }).mean();
    if recharge.charges > 0 && recharge.recharged < RECHARGE_LIMIT {
        let now = survivors(*recharge).mean() - f64::from(recharge.charges);
        answer.note(fill!("Use it up first if you can: it gains {} on average now, and {} [when empty](?charges=0&recharged={}).", format::decimal(now, 1), format::decimal(from_empty, 1), recharge.recharged));
    }

    let mut table = Table::new("Wand|Explodes|Still whole|Charges gained so far");
    let (mut whole, mut total) = (Chance::ALWAYS, 0.0);
    for recharged in recharge.recharged..=RECHARGE_LIMIT {
        let risk = Recharge { recharged, ..*recharge }.wears_out();
        whole = whole.and(risk.opposite());
        total += whole.yes * from_empty;
        let counts = fill!("({}:0)", recharged);
        table.row(texts![counts, format::percent(risk), format::percent(whole), format::decimal(total, 1)]);
    }
    let life = "Emptied and recharged like this until it explodes, it gives {} more charges on average.";
    answer
        .section("Its whole life")
        .text(fill!(life, markup::strong(format::decimal(total, 1))))
        .table(table);
}

fn explain(recharge: &Recharge, answer: &mut Answer) {
    let (wand, version) = (recharge.wand, recharge.version);
    let wear = match wand {
        Wand::Wishing => "always, after one recharge".into(),
        _ => fill!("{}³ / {}³", recharge.recharged, RECHARGE_LIMIT),
    };
    answer.step("Explodes from wear", wear, format::percent(recharge.wears_out()));
    let aims = charges::asks_direction(wand, version);
    for (aimed, share) in [(true, aims), (false, aims.opposite())] {
        if share.possible() && recharge.scroll != Status::Cursed {
            let (low, high) = charges::full(wand, version, aimed);
            let label = if share.certain() { "New charges" } else { "New charges, in half of games" };
            let roll = if recharge.scroll == Status::Blessed { "" } else { "1 up to a roll of " };
            let working = fill!("{}{}; one more than now if that is no gain", roll, format::range(low, high));
            answer.step(label, working, "");
        }
    }
    if answer.odds.chance("exploded").possible() {
        let working = match version {
            Version::V343 => "1 to 2 × (maximum HP + 1) / 3".into(),
            _ => fill!("a d{} for each charge, held or being added", charges::blast(wand, 0).1),
        };
        answer.step("Blast", working, "");
    }
    answer.sources = "read.c:recharge, wand_explode".into();
}
