//! How many charges a wand holds, and how fast they return.

use crate::answer::{Answer, format};
use crate::fill;
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::Shape;
use crate::remixed::Wand;
use crate::remixed::params::{self, LEVEL, RING, WAND};

pub const FIZZLES: &str = "Your wand fizzles; it must be out of charges for now";

static CLASS: Param = Param::one(
    "class",
    "Class",
    Options::Words("warrior mage rogue huntress elf necromancer gnoll priest doctor"),
)
.default("warrior")
.help("Only the Mage differs.");

pub static TOOL: Tool = Tool {
    slug: "charges",
    name: "Charges",
    title: "Wand charges and recharging",
    summary: "How many charges a wand holds, and how many turns each takes to return.",
    params: &[&WAND, &LEVEL, &RING, &CLASS],
    example: "wand=lightning",
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let (wand, upgrades) = (Wand::from_slug(question.text(&WAND)), question.number(&LEVEL));
    let (level, mage) = (params::level(question), question.text(&CLASS) == "mage");
    let (charges, recharge) = (wand.max_charges(upgrades), Wand::recharge(level, mage));
    let turns = format::decimal(f64::from(recharge) / 100.0, 2);
    let template = "A +{} wand of {} holds [{} charges](+) and regains one every [{} turns](*).";
    let mut answer = Answer::saying(fill!(template, upgrades, wand.name(), charges, &turns));
    answer.state("max-charges", Shape::Whole, charges);
    answer.state("recharge-turns", Shape::Hundredths, recharge);
    super::risk::assume_wand(&mut answer, question);
    answer.assume(&CLASS, if mage { "a Mage" } else { "no Mage" });
    answer.note(fill!("An upgrade refills the wand. Zapping an empty one wastes the turn: `{}`", FIZZLES));
    let working = fill!("{} + {}, at most 9; the Ring of Power adds none", wand.max_charges(0), upgrades);
    answer.step("Charges", working, charges);
    let working = fill!(if mage { "40 / √(1 + {})" } else { "fixed, for all but the Mage" }, level);
    answer.step("Turns for one", working, turns);
    answer.cite("Wand.upgrade, Wand.act");
    Ok(answer)
}
