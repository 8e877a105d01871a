//! The table of spells.

use super::effect::Effect;
use crate::answer::{Answer, Cell, Error, Table, Work, markup};
use crate::nethack::caster::{SKILLS, SPELLS};
use crate::nethack::params::{XL, spell_page};
use crate::nethack::tools::cast::spellcaster::{Spellcaster, level};
use crate::param::Target;
use crate::text::format::plural;
use std::iter::successors;
use strum::VariantArray;
use zapwise_rules::nethack::casting::Caster;
use zapwise_rules::nethack::{School, Spell};

pub fn answer(hero: &Spellcaster, _: &mut Work) -> Result<Answer, Error> {
    let spells = hero.listed();
    // The schools differ only in skill.
    let casters = hero.casters(School::Attack);
    let is_known = hero.known(School::Attack).is_some();
    let last = if is_known { "Stops failing" } else { "Level" };
    let mut table = Table::new(["Spell", "Does", "Fail", "Pw", last]);
    let mut sure = 0;
    for &spell in &spells {
        let fail = hero.failure(&casters, spell);
        sure += i32::from(!fail.high.possible());
        let last = hero.known(spell.school).map(|caster| mastery(caster, spell, hero.xl().given()));
        table.row([
            markup::link(spell, &spell_page(spell)).into(),
            Effect::of(spell).brief.into(),
            fail.into(),
            spell.energy().into(),
            last.unwrap_or_else(|| level(spell)),
        ]);
    }

    let count = plural(spells.len() as i32, "spell");
    let mut answer = Answer::default();
    if hero.spells.is_empty() {
        answer.say(format!("All {count}. {} to see only those.", markup::field(&SPELLS, "List your own")));
    } else {
        answer.title = "My spells".into();
        answer.say(format!("You know {count}."));
        answer.note(markup::link("See all spells", &Target::here().clear(&SPELLS)));
    }
    if casters.open.is_empty() {
        answer.say(format!("You can cast {sure} of them without fail."));
    } else {
        casters.ask_for(&mut answer);
        answer.say(format!("Give your {} for exact failure rates.", casters.open_inputs()));
    }
    answer.headline.caution = hero.omitted_skills(School::VARIANTS).map(Into::into);
    hero.assume(&mut answer);
    answer.assume(&SKILLS, "unskilled in any school that is not listed");
    answer.section("").table(table);
    if is_known {
        answer.note(
            "A spell stops failing at the level shown, in your present armour. Where your present skill is \
             never enough, the least that is enough is named.",
        );
    }
    answer.cite("spell.c:percent_success; objects.c");
    Ok(answer)
}

/// When a spell stops failing for a caster of level `xl`: "now", "level 12", "level 9, if expert".
pub fn mastery(caster: Caster, spell: Spell, xl: Option<i32>) -> Cell {
    let mut trained = successors(Some(caster), |caster| caster.trained(spell.school));
    let Some((skill, level)) = trained.find_map(|caster| Some((caster.skill, caster.mastered_at(spell)?)))
    else {
        return Cell::worded("never", XL.syntax.max + 1);
    };
    let when = if xl.is_some_and(|xl| xl >= level) { "now".into() } else { format!("level {level}") };
    Cell::worded(if skill == caster.skill { when } else { format!("{when}, if {skill}") }, level)
}
