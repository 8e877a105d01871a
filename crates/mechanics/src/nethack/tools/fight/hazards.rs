//! What the odds leave out, each named only where it applies.

use super::forecast::Forecast;
use super::input::Input;
use crate::answer::Answer;
use crate::answer::markup::{self, DEADLY};
use crate::nethack::combat::input::CARRIES;
use crate::nethack::combat::words;
use crate::nethack::fight::hazards::after_death;
use crate::nethack::fight::params::{WeaponName, is_custom};
use crate::nethack::fight::words::Futility;
use crate::nethack::params::ROLE;
use crate::text::format::{capital, whole_percent};
use enumset::EnumSet;
use zapwise_rules::nethack::combat::{CombatKey, Ending, Omission};
use zapwise_rules::nethack::effect::Target;
use zapwise_rules::nethack::{DamageType, Zap};

/// The monster's attacks that are not played; `None` if all are. The pack at the far end of its range is
/// not the player's, so what a touch destroys there is left out.
pub fn uncounted(input: &Input, forecast: &Forecast) -> Option<String> {
    if is_custom(input.species()) {
        return Some("any attack of this custom monster".into());
    }
    words::omissions(omissions(forecast))
}

fn omissions(forecast: &Forecast) -> EnumSet<Omission> {
    let at_ends = forecast.ends.iter().map(|solved| solved.combat.omissions() - Omission::PackDamage);
    at_ends.fold(forecast.usual.combat.omissions(), |all, more| all | more)
}

pub fn add(input: &Input, forecast: &Forecast, answer: &mut Answer) {
    let combat = &forecast.usual.combat;
    let species = input.species();
    for omission in omissions(forecast) {
        let exposed = forecast.range(|solved| {
            let measure = solved.odds.find(CombatKey::ExposedTo(omission));
            measure.map_or(zapwise_odds::Chance::NEVER, |measure| measure.chance())
        });
        let often = match exposed.high.possible() {
            true => format!("That reaches you {} of the time", markup::bad(exposed.whole())),
            false => "That cannot come before these odds stop".into(),
        };
        answer.hazard(format!("Left out: {}. {often}.", words::omission(omission)));
    }

    let stoned = forecast.range(|solved| solved.odds.chance(CombatKey::Stoned));
    if stoned.high.possible() {
        answer.hazard(format!("You turn to stone {}, which counts as death.", stoned.often_deadly()));
    }
    words::caveats(combat).for_each(|caveat| answer.hazard(caveat));
    for &(name, _) in &input.zaps {
        let zap = Zap::new(combat.version(), *combat.hero(), input.setting.hero.weapon(name));
        if zap.prevented_by().is_some() {
            answer.hazard(format!("You cannot cast {} in your state.", input.name(name)));
        } else if let Some(obstacle) = Futility::at(&Target::new(zap, *combat.monster()), 1) {
            answer.hazard(format!("Every use of {} is wasted: {}.", input.name(name), obstacle.reason));
        } else if matches!(name, WeaponName::Spell(_)) && input.setting.hero.role.is_none() {
            answer.ask_for(&ROLE);
            answer.hazard(words::no_cast_fails());
        }
    }

    if combat.hero().pack.wands > 0
        && combat.endangers_pack()
        && species.active_attacks().any(|attack| attack.damage == DamageType::Shock)
    {
        answer.hazard("Its lightning can destroy the wand that you are zapping, which is left out.");
    }
    let items = forecast.range(|solved| solved.combat.other_items());
    if items.high.yes >= DEADLY {
        answer.hazard(format!(
            "{} of them are made with {} that is left out, such as healing. Whatever it has picked up is left out too.",
            capital(if items.varies() { items.whole() } else { whole_percent(items.high).to_string() }),
            markup::field(&CARRIES, "a potion or scroll")
        ));
    }
    if forecast.ending(Ending::Won).high.possible() {
        answer.hazards.extend(after_death(species, combat.version()).map(Into::into));
    }
}
