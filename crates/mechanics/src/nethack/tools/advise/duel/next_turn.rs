//! "It survived": the same question, one turn on.

use super::Fray;

use super::weigh::Weighed;
use crate::answer::Action;
use crate::nethack::caster::ENERGY;

use crate::nethack::fight::params::{DISTANCE, WeaponName};

use crate::nethack::tools::advise::pack::KnownAs;
use zapwise_rules::nethack::NORMAL_SPEED;
use zapwise_rules::nethack::advice::Action as Deed;

/// It has come a turn's walk nearer, and the hero has spent a charge or some energy. A blow
/// at close quarters changes nothing that the player can see, so it has no such action.
pub fn action(fray: &Fray, best: &Weighed) -> Option<Action> {
    let play = best.play;
    let input = fray.input;
    let duel = &fray.duel;
    let steps = (fray.monster().species.speed + NORMAL_SPEED / 2) / NORMAL_SPEED;
    let mut target = fray.as_duel().set(&DISTANCE, &(duel.distance - steps).max(1));
    if let Some(place) = play.action.wand() {
        let mut notebook = input.notebook.clone();
        match fray.pack[place].known_as {
            // The identified wands come first in the pack.
            KnownAs::Type(carried) => notebook.carried[place] = carried.zapped(),
            KnownAs::Look(id) => notebook.spend(id),
        }
        target = notebook.add_to(target);
    }
    if let (Deed::Cast(spell, _), Some(energy)) = (play.action, input.fighter.energy.given()) {
        target = target.set(&ENERGY, &(energy - input.cost(spell)).max(0));
    }
    if let Some(weapon) = play.weapon_name().filter(|weapon| WeaponName::SURVIVABLE.contains(weapon)) {
        target = duel.and_survived(target, weapon, 1);
    }
    let label = match play.action {
        Deed::Zap(_) | Deed::Cast(..) => "It survived",
        Deed::Escape(..) => "It failed",
        Deed::Melee => "Next turn",
    };
    (play.action != Deed::Melee || duel.distance > 1).then(|| Action { label: label.into(), target })
}
