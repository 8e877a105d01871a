//! A species' figures and dangers.

use crate::answer::{Icon, Infobox, Item, Rich};
use crate::nethack::fight::{hazards, threat};
use crate::text::format::{self, capital, words};
use itertools::Itertools;
use zapwise_rules::nethack::dice::SPORE_BLAST;
use zapwise_rules::nethack::escape::Habit;
use zapwise_rules::nethack::{Attack, AttackKind, DamageType, NORMAL_SPEED, Species, Trait, Version};

/// The resistances and traits that matter to a wand.
pub fn defences(species: &Species) -> Vec<&'static str> {
    let traits = [Trait::Reflects, Trait::Nonliving, Trait::Undead, Trait::Demon];
    let traits = traits.into_iter().filter(|&wanted| species.is(wanted)).map(Into::into);
    species.resistances.iter().map(Into::into).chain(traits).collect()
}

/// Its figures, over the levels at which it may be met.
pub fn infobox(species: &Species, (lowest, highest): (i32, i32), version: Version) -> Infobox {
    let hp =
        format::range(species.hit_points(lowest, version).min(), species.hit_points(highest, version).max());
    let or_none =
        |items: Vec<String>| if items.is_empty() { "None".into() } else { capital(items.join(", ")) };

    let facts = [
        ("Level", format::range(lowest, highest)),
        ("Hit points", hp),
        ("Speed", species.speed.to_string()),
        (if species.gear.is_empty() { "AC" } else { "AC, bare" }, species.ac.to_string()),
        ("MR", species.mr.to_string()),
        ("Difficulty", species.difficulty.to_string()),
    ];
    let habits = species.habits(version);
    let lines = [
        ("Zaps it resists", or_none(defences(species).into_iter().map(Into::into).collect())),
        ("Attacks", or_none(species.attacks.iter().map(|&attack| describe(attack, highest)).collect())),
        (
            "Elbereth",
            if habits.contains(Habit::IgnoresElbereth) { "Ignores it" } else { "Respects it" }.into(),
        ),
        (
            "Follows you down",
            if habits.contains(Habit::Follows) { "Yes, if next to you" } else { "No" }.into(),
        ),
    ];
    Infobox::new(facts, lines)
}

/// "bite 2d4", "sting 3d4 poison".
fn describe(attack: Attack, level: i32) -> String {
    let dice = (attack.dice.sides > 0).then(|| attack.dice_at(level).to_string());
    let damage = (attack.damage != DamageType::Physical).then(|| words(attack.damage.into()));
    [words(attack.kind.into())].into_iter().chain(dice).chain(damage).join(" ")
}

pub fn warning(title: impl Into<Rich>, detail: impl Into<Rich>) -> Item {
    Item::point(Icon::Warning, title, detail)
}

/// What it can do to the hero, worst first.
pub fn dangers(species: &Species, version: Version) -> Vec<Item> {
    let gaze = species
        .has_stoning_gaze()
        .then(|| warning("Her gaze turns you to stone", "unless you reflect it or are blind."));
    let special = threat::special_dangers(species);
    let special =
        (!special.is_empty()).then(|| warning(format!("It can {}.", format::list(special, "and")), ""));
    let passive = species.attacks.iter().find(|attack| attack.kind == AttackKind::Passive).map(|&attack| {
        let passive = || format!("sets off its passive {} attack", words(attack.damage.into()));
        let harm = attack.peril().map_or_else(passive, |peril| format!("can {}", threat::peril(peril)));
        warning("Hitting it in melee", format!("{harm}."))
    });
    let blast = species
        .is(Trait::ExplodesOnDeath)
        .then(|| warning("It explodes when it dies,", format!("for {SPORE_BLAST} to all its neighbours.")));
    let damage = threat::damage(species).map(|damage| warning("Its attacks do", format!("{damage}.")));
    let speed = (species.speed > NORMAL_SPEED).then(|| {
        warning(
            "It is faster than you,",
            format!("at speed {} to an unhasted {NORMAL_SPEED}.", species.speed),
        )
    });
    let returns =
        hazards::after_death(species, version).map(|hazard| warning("Killing it may not end it.", hazard));
    let covetous = (species.habits(version).contains(Habit::Covetous))
        .then(|| warning("It teleports to you", "from anywhere on the level."));
    [gaze, special, passive, blast, damage, covetous, speed, returns].into_iter().flatten().collect()
}
