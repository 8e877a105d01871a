//! The arc's rules, with this wand's numbers in them.

use crate::answer::Answer;
use crate::text::format::{self, extent};
use itertools::Itertools;
use zapwise_rules::remixed::lightning::{Creature, Lightning};
use zapwise_rules::remixed::{Hero, Trait};

/// The most squares that a rule lists by name.
const LISTED: usize = 6;

pub fn explain(answer: &mut Answer, fight: &Lightning, hero: Hero) {
    let level = fight.level();
    let strengths = fight.strengths(5);
    answer.step("First strength", format!("5 + L/2 to 9 + L, at L = {level}"), extent(&strengths[0]));
    let means = strengths.iter().map(|strength| format::decimal(strength.mean(), 1)).join(", ");
    let working = format!("from d to between d/2 and d − 1, ending at 0; on average {means}…");
    answer.step("Each jump", working, "weaker");
    let route = "to anyone not yet struck on the eight squares around, you and pets included";
    answer.step("Route", route, "even odds");

    // A rule is shown with the squares within reach to which it applies, if there are any.
    let mut rule = |label: &str, working: &str, result: &str, applies: fn(&Creature) -> bool| {
        let squares =
            fight.within_reach().filter(|creature| applies(creature)).map(|creature| creature.square);
        let place = match squares.collect_vec() {
            squares if squares.is_empty() => return,
            squares if squares.len() <= LISTED => format::list(squares, "and"),
            squares => format!("{} squares", squares.len()),
        };
        answer.step(label, format!("on {place}: {working}"), result);
    };
    rule("Water", "more damage, but no stronger arc", "×2", Creature::is_wet);
    rule("Flying", "above the water, unless stunned", "×1", |creature| creature.in_water && creature.flying);
    rule("Resistance", "after any doubling; the arc keeps its strength", "0 to all", |creature| {
        creature.resists
    });
    if fight.may_burst() {
        let working = "a dying skeleton hurts the four squares beside it before the next jump, less up to half their armour";
        let unarmoured = Hero { armour: 0, ..hero }.bone_blast();
        rule("Blast", working, &extent(&unarmoured), |creature| creature.is(Trait::Bursts));
    }
    answer.cite("WandOfLightning.fx, WandOfLightning.hit, Ballistica.cast, Char.damage");
}
