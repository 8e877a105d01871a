//! Dangers that the numbers leave out, each named only where it applies.

use super::forecast::Solved;
use super::words::{Futility, held_by_temple, the};
use crate::answer::markup;
use crate::param::Target;
use crate::text::format::{capital, percent};
use itertools::Itertools;
use zapwise_rules::nethack::dice::RIDER_RETURNS;
use zapwise_rules::nethack::fight::{Combatant, Fight, MonsterStat};
use zapwise_rules::nethack::polymorph::picks_its_own_forms;
use zapwise_rules::nethack::{Form, Property, Species, Trait, Version, Wand};

const TROLLS: char = 'T';
const VAMPIRES: char = 'V';

/// The hazards of zapping some of a fight's monsters.
pub fn of<'a>(
    Solved { fight, odds }: &Solved,
    monsters: impl IntoIterator<Item = &'a Combatant>,
) -> Vec<String> {
    let zap = fight.zap();
    if zap.form() == Form::Idle {
        return Vec::new();
    }
    let may_die = |monster: &Combatant| odds.chance(monster.key(MonsterStat::Killed)).possible();
    let own = monsters.into_iter().filter_map(|monster| about(fight, monster, may_die(monster))).unique();
    of_hero(fight).into_iter().chain(own).collect()
}

/// Those of the hero's state of mind, and of what the hero stands on.
fn of_hero(fight: &Fight) -> Vec<String> {
    let zap = fight.zap();
    if zap.is_by_monster() || zap.prevented_by().is_some() {
        return Vec::new();
    }
    let strays = zap.strays().possible() && fight.is_duel() && matches!(zap.form(), Form::Ray | Form::Ball);
    let sleeps_unnoticed = zap.version >= Version::V500 && zap.is(Wand::Sleep);
    let hazards = [
        (
            zap.hero.has(Property::OnDrawbridge) && zap.is(Wand::Striking),
            "A beam through the drawbridge's gateway destroys the bridge, which kills you 3 times in 4.",
        ),
        (
            strays,
            "A zap that strays from this line is taken to hit nothing, but a wall could turn it on you: draw the \
             room to count that.",
        ),
        (
            zap.hero.has(Property::OnElbereth) && !sleeps_unnoticed,
            "Attacking a monster that fears Elbereth erases the one under you, even if burned, and costs alignment.",
        ),
    ];
    hazards.into_iter().filter(|&(applies, _)| applies).map(|(_, hazard)| hazard.into()).collect()
}

fn about(fight: &Fight, monster: &Combatant, may_die: bool) -> Option<String> {
    let zap = fight.zap();
    let species = monster.species();
    let name = the(species);
    let works = || Futility::at(&monster.target, fight.distance_to(monster)).is_none();
    let disturbs = || zap.form() == Form::Beam && (zap.is_magic() || works());
    let teleports = zap.is(Wand::Teleportation);
    let hazard = if species.has_stoning_gaze() && disturbs() {
        format!(
            "If {name} survives the beam she gazes at once: without reflection or blindness you turn to stone."
        )
    } else if species.has_stoning_gaze() {
        format!("{name}'s gaze turns you to stone unless you reflect it or are blind.")
    } else if species.is(Trait::Shrieks) && disturbs() {
        format!("If {name} survives the beam it shrieks, which wakes the level and may summon a purple worm.")
    } else if teleports && species.is(Trait::SteersTeleport) {
        format!("{name} lands beside you {} of the time.", percent(RIDER_RETURNS))
    } else if teleports && species.is(Trait::Priest) {
        held_by_temple(&name)
    } else if zap.is(Wand::Polymorph) && picks_its_own_forms(species) && works() {
        format!("{name} picks forms of its own, which may be far worse; these odds stop at its first change.")
    } else if zap.is(Wand::Polymorph) && !species.is(Trait::FixedForm) && works() {
        let worse = markup::link("something far worse", &Target::page("polymorph"));
        format!("{name} may become {worse}; these odds stop at its first change.")
    } else if species.is(Trait::LongTail) && works() {
        format!("A zap along the tail of {name} can hit it once for each square; only the head is counted.")
    } else if may_die {
        return after_death(species, zap.version);
    } else {
        return None;
    };
    Some(capital(hazard))
}

/// How it may come back once it is killed.
pub fn after_death(species: &Species, version: Version) -> Option<String> {
    let name = the(species);
    let hazard = if species.is(Trait::Resurrects) {
        format!("{name} comes back, and stronger.")
    } else if species.is(Trait::Rider) || species.glyph.symbol == TROLLS {
        format!("{name} can rise again from its corpse.")
    } else if species.glyph.symbol == VAMPIRES && version >= Version::V367 {
        format!(
            "These odds are for {name} in its own form; killed as a bat, wolf or fog cloud, it rises again."
        )
    } else {
        return None;
    };
    Some(capital(hazard))
}
