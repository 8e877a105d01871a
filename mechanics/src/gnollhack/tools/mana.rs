//! The size of the mana pool.

use crate::answer::{Answer, format};
use crate::fill;
use crate::gnollhack::caster::Caster;
use crate::gnollhack::mana::{self, RACES};
use crate::gnollhack::params::{self, INT, ROLE, WEARING, WIS, XL};
use crate::link::{Fault, Options, Param, Question, Tool};
use crate::odds::{self, Roll, Value};

static RACE: Param = Param::one("race", "Race", Options::Words(RACES)).default("human");

pub static TOOL: Tool = Tool {
    slug: "mana",
    name: "Mana",
    title: "Your mana pool",
    summary: "Maximum mana by role, race, level, Intelligence, Wisdom and items.",
    params: &[&ROLE, &RACE, &XL, &INT, &WIS, &WEARING],
    answer,
    ..Tool::CALCULATOR
};

fn answer(question: &Question) -> Result<Answer, Fault> {
    let caster = params::caster(question)?;
    let [start, gain] = mana::rolls(question.text(&ROLE), question.text(&RACE));
    let rolled = start.plus(&gain.times(caster.xl - 1));
    let pool = Roll::from(mana::pool(&caster, &rolled));
    let mut answer =
        Answer::of(question, odds::once(move |dice| dice.report("max-mana", Value::Roll(pool.clone()))));

    let max = answer.odds.get("max-mana");
    let (middle, usual) = (max.quantile(0.5), format::range(max.quantile(0.05), max.quantile(0.95)));
    let verdict = "Expect about [{}](*) mana, and {} nine times in ten.";
    answer.verdict = fill!(verdict, middle, usual);
    for (param, phrase) in [(&RACE, "{} race"), (&ROLE, "the {} role"), (&XL, "level {}")] {
        params::assume(&mut answer, question, param, phrase);
    }
    (0..2).for_each(|which| params::assume_attribute(&mut answer, &caster, which));
    params::assume_outfit(&mut answer, question, &caster);
    answer.note(fill!(
        "[How fast it refills](regen/?max-mana={}). Other gains and drains are not counted.",
        middle
    ));
    answer.chart("max-mana", "Maximum mana");

    let mind = mana::from_mind(&caster);
    answer.step("At the start", "rolled for role and race", format::range(start.min(), start.max()));
    answer.step("Each later level", "rolled for role and race", format::range(gain.min(), gain.max()));
    let working = "((2 × {} + {}) / 3 − 1) × ({} + 3) / 6, rounded down";
    let working = fill!(working, caster.attribute(0), caster.attribute(1), caster.xl);
    answer.step("Intelligence and Wisdom", working, mind);
    let [least, most] = [rolled.min(), rolled.max()].map(|rolled| mana::from_items(&caster, rolled + mind));
    if most != 0 {
        answer.step(
            "Items",
            "each adds its points, or its percentage of the above",
            format::range(least, most),
        );
    }
    answer.sources = "exper.c:newpw, enmaxadjustment".into();

    let section = answer.section("By level");
    super::plot(
        section,
        ["Level", "Maximum mana"],
        &super::levels(),
        caster.xl,
        "most|average|least",
        &|line, xl| {
            let ends = |roll: &odds::Dist| [2 * roll.max(), roll.max() + roll.min(), 2 * roll.min()][line];
            let bare = (ends(&start) + ends(&gain) * (xl - 1)) / 2
                + mana::from_mind(&Caster { xl, ..caster.clone() });
            (bare + mana::from_items(&caster, bare)).into()
        },
    );
    Ok(answer)
}
