//! The arc's rules, with this wand's numbers in them.

use crate::answer::{Answer, Text, append, format};
use crate::fill;
use crate::remixed::chain::{self, Creature, Fight};
use crate::remixed::damage::bone_blast;

pub fn explain(answer: &mut Answer, fight: &Fight) {
    let (level, (low, high)) = (fight.level, chain::first_strength(fight.level));
    answer.step("First strength", fill!("5 + {}/2 to 9 + {}", level, level), format::range(low, high));
    let mut means = String::new();
    for strength in &fight.strengths(5) {
        append(&mut means, ", ", format::decimal(strength.mean(), 1));
    }
    let working = fill!("from d to between d/2 and d − 1, ending at 0; on average {}…", means);
    answer.step("Each jump", working, "weaker");
    let route = "to anyone not yet struck on the eight squares around, you and pets included";
    answer.step("Route", route, "even odds");

    // A rule is shown with the squares within reach to which it applies, if there are any.
    let mut rule = |label: &str, working: &str, result: &str, applies: fn(&Creature) -> bool| {
        let mut squares = Vec::new();
        for (at, creature) in fight.creatures.iter().enumerate() {
            if fight.reaches(at) && applies(creature) {
                squares.push(creature.square.into_string());
            }
        }
        match squares.len() {
            0 => {}
            1..=6 => answer.step(label, fill!("on {}: {}", format::list(&squares, "and"), working), result),
            count => answer.step(label, fill!("on {} squares: {}", count, working), result),
        }
    };
    rule("Water", "more damage, but no stronger arc", "×2", Creature::wet);
    rule("Flying", "above the water, unless stunned", "×1", |creature| creature.in_water && creature.flying);
    rule("Resistance", "after any doubling; the arc keeps its strength", "0 to all", |creature| {
        creature.resists
    });
    if fight.may_burst() {
        let working = "a dying skeleton hurts the four squares beside it before the next jump, less up to half their armour";
        rule("Blast", working, &bone_blast(0).into_string(), |creature| creature.bursts);
    }
    answer.cite("WandOfLightning.fx, WandOfLightning.hit, Ballistica.cast, Char.damage");
}
