//! A cursed wand exploding in your hands.

use super::blast;
use crate::Game;
use crate::answer::{Answer, format, markup};
use crate::fill;
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::nethack::charges::{self, BACKFIRES, CANCELLED, WRESTS};
use crate::nethack::params::{self, HERO, HERO_HP};
use crate::nethack::{Version, Wand, inventory};
use crate::odds::{Chance, Dice, Roll};

static CHARGES: Param = inventory::CHARGES.default("1").decisive();
static USE: Param =
    Param::one("use", "Use", Options::Words("zap engrave")).default("zap").since(Game::NetHack367);
static WAND: Param = Param::one("wand", "Wand", Wand::OPTIONS).help("It sets the dice when you engrave.");

pub static TOOL: Tool = Tool {
    slug: "backfire",
    name: "Backfire",
    title: "Use a cursed wand",
    summary: "The chance that a cursed wand explodes, and whether you survive it.",
    params: &[&CHARGES, &USE, &WAND, &HERO_HP, &HERO],
    offers: |question, param, item| match param {
        "wand" => question.has(&USE),
        _ => blast::offers_property(question, param, item),
    },
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (engraves, wand) = (question.has(&USE), Wand::asked(question));
    if engraves && !question.has(&WAND) {
        return Err(Fault::new(&WAND, "this is needed to engrave, because it sets the dice"));
    }
    let (_, charges) = inventory::counts(question, &CHARGES);
    let works = match charges {
        CANCELLED => Chance::NEVER,
        0 => WRESTS,
        _ => Chance::ALWAYS,
    };
    let dice_for = |charges| charges::backfire(charges, engraves.then_some(wand));
    let damage_for = |charges| params::own_wand_damage(question, &dice_for(charges).dist());
    let damage = damage_for(charges);
    let (blast, hp) = (damage.clone(), Roll::constant(question.number(&HERO_HP)));
    let rule = Box::new(move |dice: &mut Dice| {
        let spent = dice.happens(works);
        if spent && charges == 0 {
            dice.say(super::wrest::WRESTED);
        }
        let exploded = spent && dice.happens(BACKFIRES);
        if exploded {
            dice.say(if engraves { "Your {} suddenly explodes!" } else { "The {} suddenly explodes!" });
        }
        dice.report("exploded", exploded);
        blast::strike(&hp, exploded.then_some(&blast), dice);
    });
    let mut answer = blast::measure(question, rule);
    answer.assume(&CHARGES, format::plural(charges, "charge"));
    answer.cite(if engraves { "engrave.c:doengrave; read.c:wand_explode" } else { "zap.c:dozap, backfire" });
    if charges == CANCELLED {
        answer.say("A cancelled wand cannot explode, but using it turns it to dust.");
        return Ok(answer);
    }

    answer.say(if engraves { "Engraving with" } else { "Zapping" });
    answer.say(fill!(
        "a cursed wand makes it explode {}.",
        format::often(answer.odds.chance("exploded"), markup::bad)
    ));
    let mut amount = "{} damage";
    if !question.has(&CHARGES) {
        answer.ask_for(&CHARGES);
        let most = charges::full(wand, Version::of(question), false).1;
        let worst = damage_for(most).dist().max();
        answer.hazard(fill!("More charges make a bigger blast: up to {} damage with {}.", worst, most));
        amount = "{} damage with [one charge](#charges)";
    }
    blast::warn(
        &mut answer,
        fill!(amount, damage.dist()),
        question.has(&HERO_HP).then(|| question.number(&HERO_HP)),
    );
    answer.hazard("A wand that does not explode has its usual effect, which is not counted here.");
    if charges > 1 {
        let ever = format::often(BACKFIRES.within(charges), markup::bad);
        answer.note(fill!("Using all {} charges, it explodes {}.", charges, ever));
    }
    if Version::of(question) == Version::V343 {
        answer.note("Engraving with a cursed wand is safe in this version.");
    }
    if charges == 0 {
        answer.step("A charge is wrested", "", WRESTS);
    }
    answer.step("It explodes", "each use of a cursed wand", BACKFIRES);
    answer.step("Blast", "a die for each charge, and one more", dice_for(charges));
    Ok(answer)
}
