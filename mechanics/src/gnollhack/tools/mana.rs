//! The size of the mana pool.

use super::hero;
use crate::answer::{Answer, format};
use crate::fill;
use crate::gnollhack::caster::{Caster, MOST_XL};
use crate::gnollhack::mana::{self, RACES};
use crate::gnollhack::params::{INT, ROLE, WEARING, WIS, XL};
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::Dist;

static RACE: Param = Param::one("race", "Race", Options::Words(RACES)).default("human");

pub static TOOL: Tool = Tool {
    slug: "mana",
    name: "Mana",
    title: "Your mana pool",
    summary: "Maximum mana by role, race, level, Intelligence, Wisdom and items.",
    params: &[&ROLE, &RACE, &XL, &INT, &WIS, &WEARING],
    answer: |question| hero::answer(question, write),
    ..Tool::CALCULATOR
};

fn write(answer: &mut Answer, question: &Question, caster: &mut Caster) -> Result<(), Fault> {
    let (role, race, xl) = (question.text(&ROLE), question.text(&RACE), caster.xl);
    let (start, gain) = (mana::roll(role, race, false), mana::roll(role, race, true));
    let rolled = start.plus(&gain.times(xl - 1));
    answer.solve(
        question,
        super::one_roll("max-mana", rolled.map(&|rolled| mana::pool(caster, xl, rolled)).into()),
    );

    let max = answer.odds.get("max-mana");
    let (middle, usual) = (max.quantile(0.5), format::range(max.quantile(0.05), max.quantile(0.95)));
    answer.say(fill!("Expect about [{}](*) mana, and {} nine times in ten.", middle, usual));
    answer.restate(question, &RACE, "{} race");
    if !caster.role_matters() {
        answer.restate(question, &ROLE, "the {} role");
    }
    answer.restate(question, &XL, "level {}");
    hero::assume_attribute(answer, caster, 0);
    hero::assume_attribute(answer, caster, 1);
    hero::assume_outfit(answer, question, caster);
    answer.note(fill!(
        "[How fast it refills](regen/?max-mana={}). Other gains and drains are not counted.",
        middle
    ));
    answer.chart("max-mana", "Maximum mana");

    answer.step("At the start", "rolled for role and race", &start);
    answer.step("Each later level", "rolled for role and race", &gain);
    explain_additions(answer, caster, &rolled);
    answer.cite("exper.c:newpw, enmaxadjustment");
    answer.section("By level").plot("Level|Maximum mana|most|average|least", 1, MOST_XL, xl, &|line, xl| {
        let twice = |roll: &Dist| 2 * roll.max() - line as i32 * (roll.max() - roll.min());
        mana::pool(caster, xl, (twice(&start) + twice(&gain) * (xl - 1)) / 2).into()
    });
    Ok(())
}

/// What attributes and items add to the rolls.
fn explain_additions(answer: &mut Answer, caster: &Caster, rolled: &Dist) {
    let mind = mana::from_mind(caster, caster.xl);
    let working = "((2 × {} + {}) / 3 − 1) × ({} + 3) / 6, rounded down";
    answer.step(
        "Intelligence and Wisdom",
        fill!(working, caster.attribute(0), caster.attribute(1), caster.xl),
        mind,
    );
    let (least, most) =
        (mana::from_items(caster, rolled.min() + mind), mana::from_items(caster, rolled.max() + mind));
    if most != 0 {
        answer.step(
            "Items",
            "each adds its points, or its percentage of the above",
            format::range(least, most),
        );
    }
}
