//! What the zaps do to the mob and to the hero, in words.

use crate::answer::format::{self, often};
use crate::answer::{Answer, markup};
use crate::fill;
use crate::link::Question;
use crate::odds;
use crate::remixed::Wand;
use crate::remixed::corridor::{Corridor, Setup};
use crate::remixed::tools::risk;

/// Each effect's measure, and a sentence for whom it befalls and how much.
static EFFECTS: [(&str, &str); 7] = [
    ("frost-turns", "Freezes {} for [{} turns](+)."),
    ("slow-turns", "Slows {} for [{} turns](+)."),
    ("poison-turns", "Poisons {} for [{} turns](+)."),
    ("amok-turns", "Sends {} amok for [{} turns](+)."),
    ("teleported", "Teleports {} away."),
    ("pushed", "Pushes {} back by [{}](+)."),
    ("hero-moved", "Moves you towards {} by [{}](+)."),
];

pub fn on_mob(answer: &mut Answer, setup: &Setup) {
    let (name, mortal) = (fill!("the {}", setup.mob.name()), answer.odds.possible("killed"));
    let damage = answer.odds.get("damage");
    if mortal {
        answer.say(fill!("Kills {} {}.", &name, often(answer.odds.chance("killed"), markup::good)));
    } else if damage.max() > 0 {
        let dealt = format::range(damage.min(), damage.max());
        answer.say(fill!("Does [{}](*) damage to {}, which has {} hit points.", dealt, &name, setup.hp));
    }
    for (measure, template) in &EFFECTS {
        let measure = answer.odds.get(measure);
        let whom = match mortal {
            true => "a survivor",
            false if answer.verdict.is_empty() => &name,
            false => "it",
        };
        if measure.max() > 0 {
            answer.say(fill!(template, whom, measure.label(measure.max())));
        }
    }
    if answer.odds.possible("stun-turns") {
        answer.say(fill!("Leaves it stunned {}.", often(answer.odds.chance("stun-turns"), markup::good)));
    }
    if answer.verdict.is_empty() {
        answer.say(fill!("Does [nothing](!) to {}: it {}.", &name, excuse(setup)));
    }
}

/// Why nothing happens to the mob.
fn excuse(setup: &Setup) -> &'static str {
    match setup.wand {
        Wand::Avalanche => "is clear of the rocks, which fall by the far wall",
        Wand::Disintegration | Wand::Telekinesis if setup.distance >= Wand::reach(setup.level) => {
            "is too far away"
        }
        Wand::Blink => "is in your way",
        _ => "is immune",
    }
}

pub fn on_hero(answer: &mut Answer, question: &Question, setup: &Setup) {
    if answer.odds.possible("hero-damage") {
        answer.say(fill!("It hurts you {}.", often(answer.odds.chance("hero-damage"), markup::bad)));
        risk::of_death(answer, question, &|| {
            // No one with this many hit points dies, so their damage is not cut short.
            let hardy = Corridor::new(&Setup { hero_hp: 9_999, ..*setup });
            let odds = odds::measure_within(&hardy, 10_000, 2_000);
            let damage = odds.get("hero-damage");
            (damage.max(), damage.trials)
        });
    }
    if answer.odds.possible("hero-stun-turns") {
        let stunned = often(answer.odds.chance("hero-stun-turns"), markup::bad);
        answer.hazard(fill!("You are left stunned {}, for 2 to 6 turns.", stunned));
    }
}
