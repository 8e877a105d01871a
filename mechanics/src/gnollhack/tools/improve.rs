//! The smallest single changes that make a spell certain.

use crate::answer::{Answer, Table, format, markup};
use crate::gnollhack::caster::{Caster, MOST_ATTRIBUTE, MOST_XL};
use crate::gnollhack::item;
use crate::gnollhack::params::{ATTRIBUTE_NAMES, MIND, WEARING};
use crate::gnollhack::spell::{School, Skill};
use crate::link::{Question, spelling};
use crate::{fill, texts};

/// A change in words, the target that makes it, and the chance afterwards.
struct Change(String, String, i32);

/// Lists, for each thing that the hero could change, the least change that reaches 100%, or else
/// the most that it can do.
pub fn suggest(answer: &mut Answer, question: &Question, caster: &Caster, level: i32, school: School) {
    let now = caster.success(level, school);
    if now == 100 {
        return;
    }
    let mut changes = Vec::new();
    // Tries each value of one input in turn; `set` applies it and returns its words and target.
    let mut raise = |from: i32, to: i32, set: &dyn Fn(&mut Caster, i32) -> (String, String)| {
        let (mut changed, mut best) = (caster.clone(), None::<Change>);
        for value in from..=to {
            let (words, target) = set(&mut changed, value);
            let chance = changed.success(level, school);
            if chance > best.as_ref().map_or(now, |best| best.2) {
                best = Some(Change(words, target, chance));
            }
        }
        changes.extend(best);
    };
    for (at, worn) in caster.outfit.iter().enumerate() {
        raise(0, 0, &|changed, _| {
            changed.outfit.remove(at);
            (["the ", worn.item.name, " off"].concat(), item::without(question, &WEARING, at))
        });
    }
    if caster.outfit.iter().filter(|worn| worn.item.penalty > 0).count() > 1 && school.is_somatic() {
        raise(0, 0, &|changed, _| {
            let mut kept = question.items(&WEARING);
            let mut worn = caster.outfit.iter();
            kept.retain(|_| worn.next().is_some_and(|worn| worn.item.penalty == 0));
            changed.outfit.retain(|worn| worn.item.penalty == 0);
            ("all hindering armour off".into(), ["?wearing=", &kept.join(",")].concat())
        });
    }
    for which in (0..3).filter(|&which| school.uses(which)) {
        raise(caster.natural[which] + 1, MOST_ATTRIBUTE, &|changed, score| {
            changed.natural[which] = score;
            (fill!("{} {}", ATTRIBUTE_NAMES[which], score), fill!("?{}={}", MIND[which].name, score))
        });
    }
    // A restricted school cannot be trained.
    if caster.skill != Skill::Restricted {
        raise(caster.skill as i32 + 1, Skill::GrandMaster as i32, &|changed, skill| {
            changed.skill = Skill::ALL[skill as usize];
            (changed.skill.slug().replace('-', " ") + " rank", ["?skill=", changed.skill.slug()].concat())
        });
    }
    raise(caster.xl + 1, MOST_XL, &|changed, xl| {
        changed.xl = xl;
        (fill!("level {}", xl), fill!("?xl={}", xl))
    });

    let (mut table, mut certain) = (Table::new("With|Chance"), Vec::new());
    for at in spelling::ranked(changes.len(), &|at| Some((-changes[at].2).into())) {
        let Change(words, target, chance) = &changes[at];
        table.row(texts![markup::link(format::capital(words), target), fill!("{}%", *chance)]);
        // Taking everything off is no news once one piece will do.
        if *chance == 100 && certain.len() < 3 && (certain.is_empty() || !words.starts_with("all ")) {
            certain.push(markup::link(words, target));
        }
    }
    answer.verdict += &match certain.is_empty() {
        true => " No single change makes it certain.".into(),
        false => [" It is certain with ", &format::list(&certain, "or"), "."].concat(),
    };
    if !changes.is_empty() {
        answer.section("What would help").table(table);
    }
}
