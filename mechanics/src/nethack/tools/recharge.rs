//! Recharging a wand, once and over its whole life.

use super::blast;
use crate::answer::{Answer, Table, format, markup};
use crate::link::{Effort, Fault, Options, Param, Question, Tool};
use crate::nethack::charges::{self, RECHARGE_LIMIT, Recharge, Recharged};
use crate::nethack::generation::Status;
use crate::nethack::params::{self, HERO, HERO_HP, WAND};
use crate::nethack::{Version, Wand, inventory};
use crate::odds::{self, Chance, Dist, Measure, Roll};
use crate::{fill, texts};

static CHARGES: Param = inventory::CHARGES.default("0");
static RECHARGED: Param = Param::number("recharged", "Times recharged", 0, RECHARGE_LIMIT)
    .default("0")
    .decisive()
    .describes(&["wand"]);
static SOURCE: Param = Param::one("source", "Charge with", Options::Words("scroll card tourists-card"))
    .default("scroll")
    .help("The Platinum Yendorian Express Card gives blessed charging only to a Tourist.");
static SCROLL: Param =
    Param::one("scroll", "Scroll or card is", Options::Words(Status::WORDS)).default("uncursed");
static WAND_STATUS: Param = Param::one("wand-status", "Wand is", Options::Words(Status::WORDS))
    .default("uncursed")
    .describes(&["wand"]);
static MAX_HP: Param = Param::number("hero-max-hp", "Your maximum HP", 1, 9_999).blank("as now");

pub static TOOL: Tool = Tool {
    slug: "recharge",
    name: "Recharge",
    title: "Recharge a wand",
    summary: "The charges that a recharge gives, the chance that the wand explodes, and what is left in its life.",
    params: &[&WAND, &CHARGES, &RECHARGED, &SOURCE, &SCROLL, &WAND_STATUS, &HERO_HP, &MAX_HP, &HERO],
    example: "wand=fire",
    offers: |question, param, item| match param {
        "wand-status" => question.text(&SCROLL) == Status::Cursed.slug(),
        "recharged" => inventory::counts(question, &CHARGES).0.is_none(),
        "hero-max-hp" => Version::of(question) == Version::V343,
        _ => blast::offers_property(question, param, item),
    },
    answer,
    ..Tool::CALCULATOR
};

fn read(question: &Question) -> Result<Recharge, Fault> {
    let (written, charges) = inventory::counts(question, &CHARGES);
    let recharged = written.unwrap_or(question.number(&RECHARGED));
    if question.has(&RECHARGED) && recharged != question.number(&RECHARGED) {
        let message = fill!("the charges ({}) say {}", question.text(&CHARGES), recharged);
        return Err(Fault::new(&RECHARGED, message).offer("go by the charges", "?recharged="));
    }
    let scroll = match Status::from_slug(question.text(&SCROLL)) {
        Status::Blessed if question.text(&SOURCE) == "card" => Status::Uncursed,
        status => status,
    };
    let (wand, wand_status) = (Wand::asked(question), Status::from_slug(question.text(&WAND_STATUS)));
    Ok(Recharge { version: Version::of(question), wand, charges, recharged, wand_status, scroll })
}

fn answer(question: &Question) -> Result<Answer, Fault> {
    let recharge = &read(question)?;
    let known_hp = question.optional(if question.has(&HERO_HP) { &HERO_HP } else { &MAX_HP });
    let hp = known_hp.unwrap_or(question.number(&HERO_HP));
    let max_hp = question.optional(&MAX_HP).unwrap_or(hp);
    if max_hp < hp {
        return Err(Fault::new(&MAX_HP, "it is below your current HP").offer("leave it out", "?hero-max-hp="));
    }
    let (mut answer, damage) = measure(question, *recharge, hp, max_hp);
    if question.effort == Effort::Glance {
        // Without the hero's HP, harm is no ground for saying that versions differ.
        answer.odds.measures.truncate(if known_hp.is_some() { 4 } else { 2 });
        return Ok(answer);
    }

    let exploded = answer.odds.chance("exploded");
    verdict(recharge, exploded, &mut answer);
    answer.assume(&CHARGES, format::plural(recharge.charges, "charge"));
    if inventory::counts(question, &CHARGES).0.is_none() {
        answer.assume(&RECHARGED, format::plural(recharge.recharged, "earlier recharge"));
        if !question.has(&RECHARGED) {
            answer.ask_for(&RECHARGED);
            if !exploded.possible() {
                answer.say("One that was [recharged before](#recharged) can.");
            }
        }
    }
    let source = if question.has(&SOURCE) { "{} Express Card" } else { "{} scroll" };
    answer.assume(&SCROLL, format::a(&fill!(source, question.text(&SCROLL))));
    answer.chart("charges", "Charges afterwards (0 if it explodes)");
    if exploded.possible() {
        let by_max_hp = recharge.version == Version::V343;
        let amount =
            if by_max_hp && known_hp.is_none() { "up to two thirds of your maximum HP" } else { "{} damage" };
        blast::warn(&mut answer, fill!(amount, damage.dist()), known_hp);
        if by_max_hp && known_hp.is_some() {
            answer.assume(&MAX_HP, fill!("a maximum of {}", max_hp));
            if !question.has(&MAX_HP) {
                answer.ask_for(&MAX_HP);
                answer.say("That is at full health: if you are wounded, [give your maximum](#hero-max-hp).");
            }
        }
    }
    advise(question, recharge, &mut answer);
    explain(recharge, &mut answer);
    Ok(answer)
}

/// The odds, and the damage of the blast that the verdict quotes.
fn measure(question: &Question, recharge: Recharge, hp: i32, max_hp: i32) -> (Answer, Roll) {
    let aims = charges::asks_direction(recharge.wand, recharge.version);
    let damage = |how, aimed| params::own_wand_damage(question, &recharge.damage(how, aimed, max_hp));
    // A blast for each kind of game that the wand can be in, and one for too many wishes.
    let worn = [damage(Recharged::WornOut, aims.certain()), damage(Recharged::WornOut, aims.possible())];
    let overfilled = damage(Recharged::Overfilled, false);
    let quoted = if recharge.wears_out().possible() { &worn[0] } else { &overfilled }.clone();
    let health = Roll::constant(hp);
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
    (blast::measure(question, rule), quoted)
}

/// The charges afterwards of a wand that held so many and does not explode.
fn survivors(recharge: &Recharge, charges: i32) -> Measure {
    let recharge = Recharge { recharged: 0, charges, ..*recharge };
    let (mut dice, mut charges) = (odds::Dice::default(), Dist::default());
    dice.explore(1.0, u64::MAX, &mut |dice| {
        let aimed = dice.happens(charges::asks_direction(recharge.wand, recharge.version));
        if let Recharged::To(count) = recharge.play(aimed, dice) {
            charges.add(count, dice.weight());
        }
    });
    Measure::new("", odds::Shape::Whole, &charges)
}

fn verdict(recharge: &Recharge, exploded: Chance, answer: &mut Answer) {
    let template = if exploded.certain() {
        "[Do not recharge](!): your ({}:{}) wand of {} always explodes."
    } else if exploded.possible() {
        "Recharging your ({}:{}) wand of {} leaves {}, but it explodes {}."
    } else {
        "Recharging your ({}:{}) wand of {} leaves {}, and it cannot explode."
    };
    let mark = if recharge.scroll == Status::Cursed { markup::bad } else { markup::good };
    let after = survivors(recharge, recharge.charges);
    let gain = mark(super::charges::in_words(&after, "{} charges ({} on average)", "{}"));
    let often = format::often(exploded, markup::bad);
    answer.say(fill!(template, recharge.recharged, recharge.charges, recharge.wand, gain, often));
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
    } else if recharge.scroll == Status::Cursed {
        answer.note("Cursed charging adds nothing, and still counts as a recharge.");
    } else {
        whole_life(recharge, answer);
    }
}

fn whole_life(recharge: &Recharge, answer: &mut Answer) {
    let from_empty = survivors(recharge, 0).mean();
    if recharge.charges > 0 && recharge.recharged < RECHARGE_LIMIT {
        let now = survivors(recharge, recharge.charges).mean() - f64::from(recharge.charges);
        let template = "Use it up first if you can: it gains {} on average now, \
            and {} [when empty](?charges=0&recharged={}).";
        answer.note(fill!(
            template,
            format::decimal(now, 1),
            format::decimal(from_empty, 1),
            recharge.recharged
        ));
    }

    let mut table = Table::new("Wand|Explodes|Still whole|Charges gained so far");
    let (mut whole, mut total) = (Chance::ALWAYS, 0.0);
    for recharged in recharge.recharged..RECHARGE_LIMIT + 1 {
        let risk = Recharge { recharged, ..*recharge }.wears_out();
        whole = whole.and(risk.opposite());
        total += whole.yes * from_empty;
        table.row(texts![fill!("({}:0)", recharged), risk, whole, format::decimal(total, 1)]);
    }
    let life = "Emptied and recharged like this until it explodes, it gives [{}](*) more charges on average.";
    answer.section("Its whole life").text(fill!(life, format::decimal(total, 1))).table(table);
}

fn explain(recharge: &Recharge, answer: &mut Answer) {
    let (wand, version) = (recharge.wand, recharge.version);
    let wear = if wand == Wand::Wishing { "always, after one recharge" } else { "{}³ / {}³" };
    answer.step("Explodes from wear", fill!(wear, recharge.recharged, RECHARGE_LIMIT), recharge.wears_out());
    let aims = charges::asks_direction(wand, version);
    for &(aimed, share) in &[(true, aims.yes), (false, aims.no)] {
        if share > 0.0 && recharge.scroll != Status::Cursed {
            let (low, high) = charges::full(wand, version, aimed);
            let label = if share == 1.0 { "New charges" } else { "New charges, in half of games" };
            let roll = if recharge.scroll == Status::Blessed { "" } else { "1 up to a roll of " };
            let working = fill!("{}{}; one more than now if that is no gain", roll, format::range(low, high));
            answer.step(label, working, "");
        }
    }
    if answer.odds.chance("exploded").possible() {
        let working = match version {
            Version::V343 => "1 to 2 × (maximum HP + 1) / 3",
            _ => "a d{} for each charge, held or being added",
        };
        answer.step("Blast", fill!(working, charges::blast(wand, 0).1), "");
    }
    answer.cite("read.c:recharge, wand_explode");
}
