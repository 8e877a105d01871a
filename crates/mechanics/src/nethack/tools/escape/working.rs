//! The steps to the chance of getting away.

use super::input::Input;
use crate::answer::{Answer, Figure, Operator, Tone};
use crate::nethack::escape::words;
use crate::text::format::{self, capital, percent};
use zapwise_odds::Odds;
use zapwise_rules::nethack::charges::BACKFIRES;
use zapwise_rules::nethack::dice::{BEAM_RANGE, RIDER_RETURNS};
use zapwise_rules::nethack::escape::{
    AMULET_DISORIENTS, EscapeKey, LETTERS, Stylus, Way, floods, lands_clear,
};
use zapwise_rules::nethack::{Hero, Property, Trait, Version, Wand, Zap, digging, wrest};

pub fn explain(input: &Input, odds: &Odds<EscapeKey>, answer: &mut Answer) {
    let writes = matches!(input.way, Way::Elbereth(_));
    if input.way.wand().is_some() && input.charges == 0 {
        let working = if writes { "too little to write with" } else { "the wand is empty" };
        answer.step("A charge is wrested", working, percent(wrest::CHANCE));
    }
    if input.way.wand().is_some() && input.cursed && (!writes || input.version >= Version::V367) {
        answer.step("The wand explodes", "it is cursed", percent(BACKFIRES));
    }
    match input.way {
        Way::Dig => dig(input, answer),
        Way::TeleportSelf | Way::TeleportMonster => teleport(input, answer),
        Way::Elbereth(stylus) => write(input, stylus, odds, answer),
    }
    let obstacle = input.situation().obstacle(input.way, input.distance);
    let works = percent(odds.chance(EscapeKey::goal(input.way)));
    answer.step(capital(words::result(input.way)), obstacle.map(words::reason).unwrap_or_default(), works);
}

fn dig(input: &Input, answer: &mut Answer) {
    let water = input.site.water;
    if water > 0 {
        answer.step("The hole floods", format!("{water} in {}", water + 1), percent(floods(water)));
    }
    if input.version >= Version::V500 {
        answer.step("The fall does", "before half physical damage", digging::FALL);
    }
    answer.cite("dig.c:zap_dig, dighole; mondata.c:levl_follower; do.c:goto_level");
}

fn teleport(input: &Input, answer: &mut Answer) {
    let hero = Hero { properties: input.properties, ..Hero::new(1, 1) };
    let strays = Zap::new(input.version, hero, Wand::Teleportation).strays();
    if strays.possible() {
        answer.step("The zap goes astray", "one of its 8 directions has the monster", percent(strays));
    }
    if input.way == Way::TeleportSelf && hero.has(Property::Amulet) {
        answer.step("The Amulet stops you", "", percent(AMULET_DISORIENTS));
    }
    if input.way == Way::TeleportMonster {
        answer.step(
            "The beam reaches it",
            format!("its range is {}", format::range(BEAM_RANGE.low, BEAM_RANGE.high)),
            percent(BEAM_RANGE.chance_of_at_least(input.distance)),
        );
    }
    if input.way == Way::TeleportMonster && input.species.is(Trait::SteersTeleport) {
        answer.step("It steers to your side", "", percent(RIDER_RETURNS));
    }
    answer.step("You end up apart", "on an open level of 400 squares", percent(lands_clear(input.distance)));
    answer.cite("teleport.c:tele, u_teleport_mon; zap.c:bhit");
}

fn write(input: &Input, stylus: Stylus, odds: &Odds<EscapeKey>, answer: &mut Answer) {
    let situation = input.situation();
    let wear = situation.wear(stylus, input.properties.has(Property::Held));
    let legible = odds.chance(EscapeKey::Legible);
    let lasts = wear.within(input.wait).opposite();
    answer.step("A letter is wrong", "by dust and your state", percent(situation.flaw(stylus, false)));
    answer.step("The word is legible", format!("all {LETTERS} letters are right"), percent(legible));
    answer.step("You ruin it", format!("each turn, at Dexterity {}", input.dex), percent(wear));
    let protected = odds.chance(EscapeKey::Protected);
    if input.wait > 0 && input.charges > 0 && protected.possible() {
        answer.term(None, Figure::chance("it is legible", legible, Tone::Neutral));
        answer.term(Some(Operator::Times), Figure::chance("it lasts", lasts, Tone::Neutral));
        answer.term(Some(Operator::Equals), Figure::chance(words::result(input.way), protected, Tone::Away));
    }
    answer.cite("engrave.c:doengrave, wipe_engr_at; monmove.c:onscary");
}
