//! What the monster does while the hero zaps, which the odds of the zaps leave out.

use crate::answer::markup::{self, DEADLY};
use crate::answer::{Action, Answer, Detail, Error, Figure, FigureValue, Tone, Work};
use crate::nethack::combat::input::{EncounterInput, FighterInput};
use crate::nethack::combat::words;

use crate::nethack::fight::input::{Arena, FightInput};
use crate::nethack::fight::params::ZAPS;
use crate::nethack::fight::words::average;
use crate::nethack::params::{DEPTH, HERO_AC};
use crate::param::Target;
use crate::text::format::whole_percent;
use zapwise_rules::budget;
use zapwise_rules::nethack::combat::{Combat, CombatOdds};

/// The most figures in a headline.
const FIGURES: usize = 3;

/// Leads the hazards with the same zaps' odds in `fight/`, and links to it. A quick answer leaves them
/// pending unless they are cheap.
pub fn add(input: &FightInput, answer: &mut Answer, work: &mut Work) -> Result<(), Error> {
    let Arena::Duel(opponent, duel) = &input.arena else { return Ok(()) };
    if opponent.species().active_attacks().next().is_none() {
        return Ok(());
    }
    let target = Target::page("fight").set(&ZAPS, &input.zaps);
    answer.headline.actions.push(Action { label: "It fights back".into(), target: target.clone() });
    let is_quick = work.detail == Detail::Quick;
    if is_quick && (answer.pending || work.is_rough() || !duel.survived.is_empty()) {
        answer.pending = true;
        return Ok(());
    }
    let (version, hero, gear) = (input.version, input.hero, input.gear);
    let setting = EncounterInput {
        version,
        hero,
        fighter: FighterInput::default(),
        opponent: *opponent,
        duel: duel.clone(),
        gear,
    };
    let combat = setting.combat(setting.plan(&[(input.weapon, input.zaps)]), work)?;
    let odds = combat.measure(if is_quick { budget::COMBAT_GLIMPSE } else { budget::COMBAT_ASIDE });
    if is_quick && odds.is_estimate() {
        answer.pending = true;
    } else {
        describe(&setting, &combat, &combat.read(&odds), &target, answer);
    }
    Ok(())
}

fn describe(
    setting: &EncounterInput,
    combat: &Combat,
    odds: &CombatOdds,
    target: &Target,
    answer: &mut Answer,
) {
    let uncounted = words::omissions(combat.omissions());
    let knows_hp = setting.hero.hp.is_given();
    let deed = if odds.death.possible() && (knows_hp || odds.death.yes >= DEADLY) {
        format!("you die {}", whole_percent(odds.death).often(|often| markup::death(often, odds.death)))
    } else if odds.hero_damage.max() > 0 {
        let mean = odds.hero_damage.mean();
        format!("you lose {} HP on average", markup::strong(average((mean, mean), odds.death.is_estimate())))
    } else {
        return;
    };
    let level = match setting.duel.level.is_some() || setting.hero.depth.is_given() {
        true => String::new(),
        false => format!(" on {}", markup::field(&DEPTH, "depth 1")),
    };
    let ac = markup::field(&HERO_AC, format!("AC {}", setting.hero.ac.value()));
    let besides = uncounted.as_ref().map(|uncounted| format!(", without {uncounted}")).unwrap_or_default();
    let fight = markup::link("Play out the fight", target);
    let hazard =
        format!("It strikes back: at {ac}{level}, {deed} before you are done zapping{besides}. {fight}.");
    // A gaze that stones is the worse hazard.
    let place = if combat.monster().species.has_stoning_gaze() { answer.hazards.len() } else { 0 };
    answer.hazards.insert(place, hazard.into());
    if knows_hp && odds.death.yes >= DEADLY {
        let figures = &mut answer.headline.figures;
        // The amount of damage makes way for it.
        if figures.len() == FIGURES {
            figures.retain(|figure| matches!(figure.value, FigureValue::Chance(_)));
        }
        if figures.len() < FIGURES {
            figures.push(
                Figure::chance("You die meanwhile", odds.death, Tone::Death).note("as it strikes back"),
            );
        }
    }
}
