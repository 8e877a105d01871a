//! How to get the most out of a wand's recharges.

use super::input::{Input, RECHARGED, SCROLL, SOURCE, Source};
use crate::answer::{Answer, Cell, Table, markup};
use crate::nethack::counts::{CHARGES, Counts};
use crate::param::Target;
use crate::text::format::decimal;
use zapwise_odds::Chance;
use zapwise_rules::nethack::charges::{RECHARGE_LIMIT, Recharge};
use zapwise_rules::nethack::generation::Beatitude;
use zapwise_rules::nethack::{Version, Wand};

/// The same question about the wand once it is empty.
pub fn emptied(recharge: &Recharge) -> Target {
    Target::here().set(&CHARGES, &Counts::of(0)).set(&RECHARGED, &recharge.recharged)
}

pub fn advise(input: &Input, answer: &mut Answer) {
    let recharge = &input.recharge();
    if input.source != Source::Scroll {
        answer.hazard(
            "The card does nothing if you invoked it too recently, and may blast you when you pick it up.",
        );
    }
    if recharge.scroll != input.blessing {
        let tourist = markup::link("a Tourist", &Target::here().set(&SOURCE, &Source::TouristsCard));
        answer.note(format!("A blessed card charges as uncursed, unless you are {tourist}."));
    }
    if recharge.wand == Wand::Wishing {
        answer.note(wishing(recharge));
    } else if recharge.scroll == Beatitude::Cursed {
        answer.note("Cursed charging adds nothing, and still counts as a recharge.");
    } else {
        whole_life(recharge, answer);
    }
}

fn wishing(recharge: &Recharge) -> String {
    let wrest = markup::link("wrest a last wish", &Target::page("wrest"));
    if recharge.recharged > 0 {
        format!("Wishing takes one recharge only. Use it up, then {wrest}.")
    } else if recharge.version >= Version::V500 {
        format!(
            "Recharge it once, and never again. That adds one wish, blessed or not, so keep blessed charging \
             for another wand. Then {wrest}."
        )
    } else {
        let blessed = markup::link("blessed charging", &emptied(recharge).set(&SCROLL, &Beatitude::Blessed));
        format!(
            "Use it down to 0, then recharge it once with {blessed}, and never again. If you have no scroll, \
             wish for two blessed ones first. Then {wrest}."
        )
    }
}

fn whole_life(recharge: &Recharge, answer: &mut Answer) {
    let from_empty = Recharge { charges: 0, ..*recharge }.charges_if_whole().mean();
    if recharge.charges > 0 && recharge.recharged < RECHARGE_LIMIT {
        let now = recharge.charges_if_whole().mean() - f64::from(recharge.charges);
        answer.note(format!(
            "Use it up first if you can: it gains {} on average now, and {} {}.",
            decimal(now, 1),
            decimal(from_empty, 1),
            markup::link("when empty", &emptied(recharge))
        ));
    }

    let mut table = Table::new(["Wand", "Explodes", "Still whole", "Charges gained"]);
    let mut whole = Chance::ALWAYS;
    let mut gained = 0.0;
    for recharged in recharge.recharged..=RECHARGE_LIMIT {
        let risk = Recharge { recharged, ..*recharge }.wears_out();
        whole = whole.and(risk.opposite());
        gained += whole.yes * from_empty;
        let wand = Cell::worded(format!("({recharged}:0)"), recharged);
        table.row([wand, risk.into(), whole.into(), Cell::worded(decimal(gained, 1), gained)]);
    }
    let total = markup::strong(decimal(gained, 1));
    let text = format!(
        "Emptied and recharged like this until it explodes, it gives {total} more charges on average."
    );
    answer.section("Its whole life").text(text).table(table);
}
