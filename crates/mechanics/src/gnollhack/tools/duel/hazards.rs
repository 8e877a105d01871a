//! What a duel's odds leave out, only where it applies.

use super::Goal;
use super::scenario::DISTANCE;
use crate::answer::{Answer, markup};
use crate::param::Target;
use crate::text::format;
use zapwise_rules::gnollhack::{Defence, Duel, DuelOdds, Effect, Element, Trait};

/// About one thinking, living monster in so many has an amulet of life saving, for each of its levels.
const LIFE_SAVING_ONE_IN: i32 = 4_000;
/// The level from which that is worth a word: half a percent.
const LIFE_SAVING_LEVEL: i32 = 20;

pub fn add(answer: &mut Answer, duel: &Duel, odds: &DuelOdds) {
    for hazard in hazards(duel, odds) {
        answer.hazard(hazard);
    }
    for note in notes(duel, odds) {
        answer.note(note);
    }
}

/// What could cost the hero dearly, worst first.
fn hazards(duel: &Duel, odds: &DuelOdds) -> impl Iterator<Item = &'static str> {
    let attack = duel.attack;
    let species = duel.monster.species;
    let works = Goal::of(attack).chance(odds).possible();
    let kills = odds.monster.killed.possible();
    let reflected = attack.is_ray() && duel.hero.defences.contains(Defence::Reflection);

    [
        (species.is(Trait::Gazes), "Her gaze turns you to stone on her turn, unless you are blind or reflect it."),
        (odds.hero.stoning.possible(), "You would have 5 turns to cure it, with a lizard or something acidic."),
        (odds.hero.asleep.possible(), "You would sleep for 8 to 12 turns, with no saving throw."),
        (
            odds.hero.hit.possible() && !reflected && duel.endangers_pack(),
            "A hit can also destroy things that you carry, for more damage.",
        ),
        (
            species.is(Trait::MadeInDisguise),
            "It is made as a bat, a fog cloud or a wolf. Killed in that shape it rises again; these odds are for its own.",
        ),
        (
            species.is(Trait::Shapeshifter) && !species.is(Trait::MadeInDisguise),
            "These odds are for its own shape. In another, choose that monster.",
        ),
        (
            species.is(Trait::VampireShape) && kills,
            "It may be a vampire in this shape: then death magic does nothing, and if killed it rises again.",
        ),
        (species.is(Trait::Rider) && kills, "A Rider rises from its corpse."),
        (attack.effect == Effect::Petrify && works, "It fights on meanwhile, and a lizard or something acidic cures it."),
        (attack.strikes_friends(), "It strikes pets and peaceful creatures around you just the same."),
        (attack.is_aimed() && duel.distance > 1, "You must see its square: the game refuses one that is dark."),
    ]
    .into_iter()
    .filter_map(|(applies, hazard)| applies.then_some(hazard))
}

/// What shifts the monster's odds a little.
fn notes(duel: &Duel, odds: &DuelOdds) -> impl Iterator<Item = String> {
    let attack = duel.attack;
    let species = duel.monster.species;
    let killed = odds.monster.killed;
    let level = duel.monster_level();
    let may_be_saved = species.is(Trait::Thinks)
        && species.is_living()
        && killed.possible()
        && (level >= LIFE_SAVING_LEVEL || killed.certain());
    let burns_its_things = attack.bursts()
        && attack.element.destroys_items()
        && species.is(Trait::Thinks)
        && killed.possible()
        && !killed.certain();
    let loses_armour = attack.is_ray()
        && matches!(attack.element, Element::Fire | Element::Disintegration)
        && (duel.casts > 1 || duel.wall.is_some());
    let can_aim_beyond = odds.hero.hit.possible() && attack.is_aimed() && duel.wall != Some(2);
    [
        can_aim_beyond.then(|| {
            let beyond = markup::link("stay out of it", &Target::here().set(&DISTANCE, &2));
            format!("This centres it on the monster. Centre it a square beyond to {beyond}.")
        }),
        burns_its_things.then(|| {
            "What it carries can be destroyed too, which kills a few points more often than shown.".into()
        }),
        (loses_armour && duel.gear().is_some())
            .then(|| "Armour that it loses makes later hits a little likelier than shown.".into()),
        (may_be_saved && level > 0).then(|| {
            format!(
                "About 1 in {} has an amulet of life saving, which is not counted.",
                format::count(LIFE_SAVING_ONE_IN / level / 10 * 10)
            )
        }),
        (species.is(Trait::LongWorm) && (attack.is_ray() || attack.bursts()))
            .then(|| "Hits on its tail are not counted.".into()),
    ]
    .into_iter()
    .flatten()
}
