//! What a fight's odds assume, and what they leave out.

use super::inputs::*;
use crate::answer::Answer;
use crate::fill;
use crate::gnollhack::attack::{Element, Form};
use crate::gnollhack::fight::Fight;
use crate::gnollhack::monster::Trait;
use crate::gnollhack::params::{DIFFICULTY, SKILL, XL};
use crate::link::Question;

pub fn assume(answer: &mut Answer, question: &Question, fight: &Fight) {
    let (ray, wand, harms) =
        (fight.attack.is_ray(), fight.attack.is_wand(), fight.attack.element.deals_damage());
    let exposed = answer.odds.possible("hero-hit");
    if harms {
        answer.restate(question, &DIFFICULTY, "{} difficulty");
        answer.restate_or(question, &HP, "it has {} HP", "its hit points are as rolled");
        if !question.has(&HP) {
            answer.restate(question, &DEPTH, "depth {}");
        }
    }
    answer.restate_or(question, &DISTANCE, "it is {} squares away", "it is next to you");
    if fight.could_rebound() {
        let phrase = "no wall within {} squares, as one can send the ray back";
        answer.assume(&WALL, fill!(phrase, fight.attack.rebound_reach()));
    } else if ray {
        answer.restate_or(question, &WALL, "a wall at {}", "no wall");
    }
    if exposed && ray {
        answer.restate_or(question, &WALL_BEHIND, "a wall {} behind you", "no wall behind you");
    }
    answer.restate(question, &SKILL, if wand { "{} with wands" } else { "{} in its school" });
    if wand && harms {
        answer.restate(question, &QUALITY, "a wand of {} quality");
    }
    if !wand || harms {
        answer.restate(question, &XL, "level {}");
    }
    if ray {
        answer.restate(question, &DEX, "Dexterity {}");
        answer.restate_or(question, &AC, "its AC is {}", "it wears nothing");
    }
    if exposed {
        if ray {
            answer.restate(question, &HERO_AC, "your AC {}");
        }
        answer.restate_or(question, &HERO, "you have {}", "you have no defence");
    }
}

pub fn warn(answer: &mut Answer, fight: &Fight) {
    let (attack, species) = (fight.attack, fight.target.species);
    let (element, ray) = (attack.element, attack.is_ray());
    let (struck, sleeps) = (answer.odds.possible("hero-hit"), answer.odds.possible("hero-asleep"));
    let mut name = |applies: bool, hazard: &str| {
        if applies {
            answer.hazard(hazard);
        }
    };
    name(
        ray && !fight.target.reflects && species.is(Trait::Equipped) && species.slug != "archon",
        "It can be made with an item of reflection, which sends the ray back: [count one](?reflects=true).",
    );
    name(
        species.is(Trait::Explodes),
        "It explodes when it dies, for 4d6 times the difficulty's factor to all next to it.",
    );
    name(species.slug == "medusa", "Her gaze turns you to stone unless you are blind or reflect it.");
    name(
        species.is(Trait::Rider),
        "A Rider rises from its corpse. Disintegration heals one, and death magic strengthens Death.",
    );
    name(species.is(Trait::Shapeshifter), "It may be in another form, with other defences.");
    name(attack.form == Form::Circle, "It strikes pets and peaceful creatures around you just the same.");
    name(species.is(Trait::LongWorm), "Its tail is not counted.");
    if element == Element::Disintegration {
        name(ray, "A shield or suit that it wears takes the hit instead.");
        name(attack.form == Form::Touch, "It does nothing to a peaceful monster.");
    }
    if struck {
        name(
            ray && element == Element::Shock,
            "Lightning that reaches you can blind you, even if it misses.",
        );
        name(
            !(ray && fight.hero.reflects)
                && matches!(element, Element::Fire | Element::Cold | Element::Shock),
            "A hit can destroy things that you carry, for more damage.",
        );
    }
    name(sleeps, "You would sleep for 8 to 12 turns, with no saving throw.");
    name(attack.is_wand(), "The wand is taken to be uncursed and charged. A cursed one can explode.");
    name(fight.casts > 1, "Its own turns are left out: between your casts it may move, heal or fight back.");
    if struck && matches!(attack.form, Form::Aimed | Form::Swarm) && fight.wall != Some(2) {
        answer.note(
            "This centres it on the monster. Centre it a square beyond to [stay out of it](?distance=2).",
        );
    }
}
