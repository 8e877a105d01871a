//! Poison or burning over the turns after the last zap.

use crate::answer::format::{self, often};
use crate::answer::{Answer, Table, markup};
use crate::odds::Measure;
use crate::remixed::corridor::Setup;
use crate::remixed::lingering;
use crate::{fill, texts};

/// Adds the measures `final-killed` and `final-damage`, and tells of them, if the harm goes on.
pub fn follow(answer: &mut Answer, setup: &Setup, depth: i32) {
    let (lost, burns) = (answer.odds.get("damage"), answer.odds.possible("burning"));
    let mut after = if burns {
        lingering::burning(lost, setup.hp, depth)
    } else {
        lingering::poison(
            lost,
            setup.hp,
            answer.odds.get("poison-turns").max() / 100,
            setup.mob.resists("poison"),
        )
    };
    let mut table = Table::new("Turn|Dead by then|Mean damage");
    for (turn, lost) in after.iter().enumerate() {
        table.row(texts![turn + 1, lost.at_least(setup.hp), format::mean(lost)]);
    }
    let Some(last) = after.pop() else { return };
    let (dead, turns) = (last.at_least(setup.hp), format::plural(table.rows.len() as i32, "turn"));
    let cause = if burns { "Burning" } else { "Poison" };
    answer.say(if dead.possible() {
        fill!("{} leaves it dead within {} {}.", cause, turns, often(dead, markup::good))
    } else {
        fill!("{} brings the damage to [{}](*) in {}.", cause, format::range(last.min(), last.max()), turns)
    });
    answer.odds.measures.push(Measure::flag("final-killed", dead));
    answer.odds.measures.push(last);
    answer.chart("final-damage", "Damage after the following turns");
    answer.section("The following turns").table(table);
    answer.hazard(if burns {
        "Water would put the fire out; the flames on its square, which could relight it, are not counted."
    } else {
        "Poison is counted once a turn, starting now. A mob that has already moved this turn escapes the first hurt; a fast one suffers more."
    });
    if setup.mob.bursts() {
        answer.hazard("If it burns to death beside you later, that blast is not counted.");
    }
}
