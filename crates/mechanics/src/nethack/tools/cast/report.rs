use super::input::Input;
use super::{changes, working};
use crate::answer::{Answer, Detail, Error, Spread, Table, Work, markup};
use crate::nethack::caster::{self, SKILL, WEARING};
use crate::nethack::params::XL;
use crate::text::format::{self, percent};
use strum::Display;
use zapwise_odds::{Key, Shape};
use zapwise_rules::nethack::casting::Caster;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
enum CastKey {
    SuccessPercent,
}

impl Key for CastKey {}

pub fn answer(input: &Input, work: &mut Work) -> Result<Answer, Error> {
    let spell = input.spell;
    let casters = input.casters();
    let mut answer = Answer::default();
    answer.state(CastKey::SuccessPercent, Shape::Whole, casters.usual.cast(spell).percent);
    if work.detail == Detail::Measures {
        return Ok(answer);
    }
    let fail = casters.range(|caster| caster.success(spell).opposite());
    let usual = percent(casters.usual.success(spell).opposite());
    answer.say(format::capital(spell));
    if fail.varies() {
        casters.open.iter().for_each(|open| answer.ask_for(open.param));
        let depending = casters.depending(&[fail]);
        answer.say(format!("fails {fail} of the time{depending} ({usual} with the figures below)."));
    } else {
        answer.say(format!("fails {usual} of the time."));
    }
    answer.hazard("While you are confused, every cast fails.");
    answer.note(format!("It takes {} Pw, or {} if it fails.", spell.energy(), spell.energy_if_failed()));
    let mut table = Table::new(["If you", "Fail"]);
    for plan in changes::plans(input, &casters) {
        table.row([markup::link(plan.phrase(), &plan.target(casters.usual)).into(), plan.fail.into()]);
    }
    if !table.rows.is_empty() {
        answer.section("What would help").table(table);
    }
    assume(input, &casters, &mut answer);
    working::explain(&casters.usual, spell, &mut answer);
    working::menu(input, &casters, &mut answer);
    Ok(answer)
}

fn assume(input: &Input, casters: &Spread<Caster>, answer: &mut Answer) {
    let Caster { role, xl, attribute, skill, wearing, .. } = casters.usual;
    answer.assume(&XL, format!("level {xl}"));
    answer.assume(caster::attribute_param(role), format!("{} {attribute}", role.attribute()));
    answer.assume(&SKILL, format!("{skill} in {} spells", input.spell.school));
    let worn = format::list(wearing.iter().map(changes::armour_name), "and");
    answer.assume(&WEARING, if wearing.is_empty() { "no metal armour or shield" } else { &worn });
}
