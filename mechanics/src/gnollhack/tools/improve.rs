//! The smallest single changes that make a spell certain.

use crate::answer::{Answer, Table, format, markup};
use crate::gnollhack::caster::{Caster, MOST_ATTRIBUTE, MOST_XL};
use crate::gnollhack::item;
use crate::gnollhack::params::{self, ATTRIBUTE_NAMES, MIND, SKILL, WEARING, XL};
use crate::gnollhack::spell::{School, Skill};
use crate::link::{Param, Question, spelling};
use crate::{fill, texts};

/// The changes to a question that raise the chance of a spell.
struct Changes<'a> {
    question: &'a Question,
    level: i32,
    school: School,
    now: i32,
    found: Vec<Change>,
}

struct Change {
    words: String,
    target: String,
    chance: i32,
}

/// Lists, for each thing that the hero could change, the least change that reaches 100%, or else
/// the most that it can do.
pub fn suggest(answer: &mut Answer, question: &Question, caster: &Caster, level: i32, school: School) {
    let now = caster.success(level, school);
    if now == 100 {
        return;
    }
    let mut changes = Changes { question, level, school, now, found: Vec::new() };
    changes.undress(caster);
    for which in 0..3 {
        changes.raise(MIND[which], ATTRIBUTE_NAMES[which], MOST_ATTRIBUTE);
    }
    // A restricted school cannot be trained.
    if caster.skill != Skill::Restricted {
        let best = changes.chance(&SKILL, Skill::GrandMaster.slug());
        if let Some(skill) = Skill::ALL[1..].iter().find(|skill| changes.chance(&SKILL, skill.slug()) == best)
        {
            changes.offer(fill!("{} rank", skill.name()), &SKILL, skill.slug().into());
        }
    }
    changes.raise(&XL, "level", MOST_XL);
    report(answer, &changes.found);
}

impl Changes<'_> {
    fn chance(&self, param: &Param, value: &str) -> i32 {
        params::caster(&self.question.with(param, value)).success(self.level, self.school)
    }

    fn offer(&mut self, words: String, param: &Param, value: String) {
        let chance = self.chance(param, &value);
        if chance > self.now {
            self.found.push(Change { words, target: fill!("?{}={}", param.name, value), chance });
        }
    }

    /// Offers the least value of a number that does as much as its `most`.
    fn raise(&mut self, param: &Param, name: &str, most: i32) {
        let chance = |value: i32| self.chance(param, &fill!("{}", value));
        let (best, mut value) = (chance(most), self.question.number(param));
        while chance(value) < best {
            value += 1;
        }
        self.offer(fill!("{} {}", name, value), param, fill!("{}", value));
    }

    fn undress(&mut self, caster: &Caster) {
        let (question, mut hindering) = (self.question, 0);
        for (at, worn) in caster.outfit.iter().enumerate() {
            hindering |= u32::from(worn.item.penalty > 0) << at;
            self.offer(
                fill!("the {} off", worn.item.name),
                &WEARING,
                item::without(question, &WEARING, 1 << at),
            );
        }
        if hindering.count_ones() > 1 && self.school.is_somatic() {
            self.offer(
                "all hindering armour off".into(),
                &WEARING,
                item::without(question, &WEARING, hindering),
            );
        }
    }
}

fn report(answer: &mut Answer, changes: &[Change]) {
    let (mut table, mut certain) = (Table::new("With|Chance"), Vec::new());
    for at in spelling::ranked(changes.len(), &|at| Some((-changes[at].chance).into())) {
        let Change { words, target, chance } = &changes[at];
        table.row(texts![markup::link(format::capital(words), target), fill!("{}%", *chance)]);
        // Taking everything off is no news once one piece will do.
        if *chance == 100 && certain.len() < 3 && (certain.is_empty() || !words.starts_with("all ")) {
            certain.push(markup::link(words, target));
        }
    }
    let sentence =
        if certain.is_empty() { "No single change makes it certain." } else { "It is certain with {}." };
    answer.say(fill!(sentence, format::list(&certain, "or")));
    if !changes.is_empty() {
        answer.section("What would help").table(table);
    }
}
