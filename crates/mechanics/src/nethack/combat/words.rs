//! Phrases for how a fight ends, what it assumes and what it leaves out.

use crate::answer::{Answer, ChanceRange, Figure, Tone, markup};
use crate::nethack::fight::input::DuelInput;
use crate::nethack::fight::params::{DISTANCE, WALL};
use crate::nethack::fight::words::distance;
use crate::nethack::params::ROLE;
use crate::text::format;
use zapwise_rules::nethack::combat::{Combat, Ending, Omission};
use zapwise_rules::nethack::{Attack, Peril, Property};

/// A noun phrase: "its touch of death".
pub fn omission(omission: Omission) -> &'static str {
    match omission {
        Omission::TouchOfDeath => "its touch of death",
        Omission::Disintegration => "its disintegrating breath",
        Omission::Sliming => "being turned to slime",
        Omission::Disease => "its deadly illness",
        Omission::BrainEating => "its eating your brain",
        Omission::Drowning => "drowning",
        Omission::PassiveParalysis => "being paralysed when you hit it",
        Omission::Spells => "its stronger spells",
        Omission::Summoning => "the monsters that it summons",
        Omission::LevelDrain => "its draining your levels",
        Omission::Gaze => "its gaze",
        Omission::Breath => "its ever-changing breath",
        Omission::Warping => "its teleporting to you",
        Omission::Polymorph => "its polymorphing you",
        Omission::NewForm => "what it turns into",
        Omission::Shapeshifting => "its changes of form",
        Omission::Lycanthropy => "lycanthropy",
        Omission::Hunger => "its starving you",
        Omission::Stunning => "being stunned or confused",
        Omission::Slowing => "its slowing you",
        Omission::Seduction => "its seducing you",
        Omission::ArtifactTheft => "its stealing the Amulet or a quest artifact",
        Omission::Passive => "what it does to you when you hit it",
        Omission::Dividing => "its dividing when iron hits it",
        Omission::EnergyDrain => "its draining your energy",
        Omission::Disenchanting => "its disenchanting your gear",
        Omission::LegWounds => "its wounding your legs",
        Omission::PackDamage => "what its touch destroys in your pack",
        Omission::KnockBack => "being knocked back",
        Omission::Tail => "its tail",
        Omission::Weapons => "some of its weapons",
        Omission::Items => "some of its potions and scrolls",
    }
}

/// "its gaze and its stronger spells"; `None` if there are none.
pub fn omissions(omissions: impl IntoIterator<Item = Omission>) -> Option<String> {
    let phrases: Vec<&str> = omissions.into_iter().map(omission).collect();
    (!phrases.is_empty()).then(|| format::list(phrases, "and"))
}

/// As a figure's label, with its colour.
pub fn ending(ending: Ending) -> (&'static str, Tone) {
    match ending {
        Ending::Died => ("You die", Tone::Death),
        Ending::Won => ("You win", Tone::Win),
        Ending::Fled => ("It flees", Tone::Win),
        Ending::Asleep => ("It sleeps", Tone::Win),
        Ending::Spent => ("Still coming", Tone::Neutral),
        Ending::Robbed => ("It robs you", Tone::Hurt),
        Ending::Escaped => ("You are parted", Tone::Away),
        Ending::Warded => ("It is held off", Tone::Away),
    }
}

/// The figure for a light's explosion.
pub fn dazzled(chance: ChanceRange) -> Figure {
    Figure::chance("It dazzles you", chance, Tone::Hurt).note("as it explodes")
}

/// What stands for the chance of death where little of it is counted.
pub fn unknown_death() -> Figure {
    Figure::text("You die", "?", Tone::Hurt).note("not all is counted")
}

/// The hazard of casting with no role given.
pub fn no_cast_fails() -> String {
    format!("No cast fails here. {} to count its failures.", markup::field(&ROLE, "Give your role"))
}

/// What the odds of a fight pass over.
pub fn caveats(combat: &Combat) -> impl Iterator<Item = &'static str> + use<> {
    let species = &combat.monster().species;
    let caveats = [
        (
            species.active_attacks().any(Attack::dazzles) && !combat.hero().has(Property::Blind),
            "If it reaches you it explodes. You are then rid of it, but blind or hallucinating.",
        ),
        (
            species.perils().contains(Peril::Stoning) && !species.has_stoning_gaze(),
            "If its hiss starts to stone you, a lizard or acidic corpse can still save you; at new moon the hiss is ten times as deadly.",
        ),
        (
            combat.hero().has(Property::OnElbereth),
            "The Elbereth under you is left out: it may keep the monster off, but an attack from it erases it.",
        ),
    ];
    caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat))
}

/// Says how far off the monster is, and the wall beyond it.
pub fn assume_corridor(duel: &DuelInput, answer: &mut Answer) {
    answer.assume(&DISTANCE, format!("{}, in a corridor", distance(duel.distance)));
    let wall = duel.wall.map_or_else(|| "no wall beyond it".into(), |wall| format!("a wall at {wall}"));
    answer.assume(&WALL, wall);
}
