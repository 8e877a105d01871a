//! What a duel's odds leave out.

use crate::answer::Answer;
use zapwise_rules::gnollhack::{Defence, Duel, DuelOdds, Element, Form, Trait};

pub fn add(answer: &mut Answer, duel: &Duel, odds: &DuelOdds) {
    let attack = duel.attack;
    let species = duel.monster.species;
    let ray = attack.is_ray();
    let struck = odds.hero.hit.possible();
    let disintegrates = attack.element == Element::Disintegration;
    let reflected = ray && duel.hero.defences.contains(Defence::Reflection);
    let hazards = [
        (
            ray && !duel.monster_reflects().possible() && species.is(Trait::Equipped),
            "It can be made with an item of reflection, which sends the ray back: [count one](?reflects=true).",
        ),
        (
            species.is(Trait::Explodes),
            "It explodes when it dies, for 4d6 times the difficulty's factor to all next to it.",
        ),
        (species.is(Trait::Gazes), "Her gaze turns you to stone unless you are blind or reflect it."),
        (
            species.is(Trait::Rider),
            "A Rider rises from its corpse. Disintegration heals one, and death magic strengthens Death.",
        ),
        (species.is(Trait::Shapeshifter), "It may be in another form, with other defences."),
        (attack.form == Form::Circle, "It strikes pets and peaceful creatures around you just the same."),
        (species.is(Trait::LongWorm), "Its tail is not counted."),
        (disintegrates && ray, "A shield or suit that it wears takes the hit instead."),
        (disintegrates && attack.form == Form::Touch, "It does nothing to a peaceful monster."),
        (
            struck && ray && attack.element == Element::Shock,
            "Lightning that reaches you can blind you, even if it misses.",
        ),
        (
            struck && !reflected && matches!(attack.element, Element::Fire | Element::Cold | Element::Shock),
            "A hit can destroy things that you carry, for more damage.",
        ),
        (odds.hero.asleep.possible(), "You would sleep for 8 to 12 turns, with no saving throw."),
        (attack.wand.is_some(), "The wand is taken to be uncursed and charged. A cursed one can explode."),
        (duel.casts > 1, "Its own turns are left out: between your casts it may move, heal or fight back."),
    ];
    for (_, hazard) in hazards.into_iter().filter(|&(applies, _)| applies) {
        answer.hazard(hazard);
    }
    if struck && matches!(attack.form, Form::Aimed | Form::Swarm) && duel.wall != Some(2) {
        answer.note(
            "This centres it on the monster. Centre it a square beyond to [stay out of it](?distance=2).",
        );
    }
}
