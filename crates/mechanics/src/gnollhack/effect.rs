//! What a spell or an attack does, in a line.

use super::choices::words;
use crate::prose::data;
use crate::text::format;
use itertools::{Itertools, chain};
use std::collections::HashMap;

use std::sync::LazyLock;
use zapwise_rules::gnollhack::{
    Attack, Damage, Effect, Element, Form, Healing, Patient, Quality, Save, Skill, Species, Spell, Throw,
    Trait,
};

static TEXTS: SpellTexts = data!("gnollhack/spells");
static BY_SPELL: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let own = TEXTS.effects.iter().map(|text| (text.spell, text.does));
    let shared =
        TEXTS.caveats.iter().flat_map(|caveat| caveat.spells.iter().map(|&spell| (spell, caveat.text)));
    own.chain(shared).into_group_map()
});

struct SpellTexts {
    effects: &'static [SpellText],
    caveats: &'static [Caveat],
}

/// An exception that several spells share.
struct Caveat {
    spells: &'static [&'static str],
    text: &'static str,
}

/// What the rules' tables do not say of a spell.
struct SpellText {
    spell: &'static str,
    does: &'static str,
}

/// What a spell does at any skill, with its figures, in plain text.
pub fn line(spell: &Spell) -> String {
    let attack = Attack::of_spell(spell);
    let figures = attack.map_or_else(|| figures(spell), attack_figures);
    chain!(
        attack
            .map(|attack| format!("{}.", summary(attack, attack.dice(Skill::Unskilled, 1, Quality::Normal)))),
        spell.healing().map(heals),
        spell.summoned().map(summons),
        BY_SPELL.get(spell.slug).map(|sentences| sentences.join(" ")),
        attack.and_then(immunities).map(String::from),
        attack.and_then(bystanders).map(String::from),
        (!figures.is_empty()).then(|| format!("{}.", format::capital(figures.join("; ")))),
    )
    .join(" ")
}

/// `A bouncing ray, for 4d6 fire damage`.
pub fn summary(attack: &Attack, dice: Damage) -> String {
    let form = match attack.form {
        Form::Ray => "A bouncing ray",
        Form::Bolt => "An unerring bolt",
        Form::Touch => "A touch",
        Form::Blast => "A missile that bursts over 3 by 3 squares",
        Form::Aimed => "A 3 by 3 burst on a square in sight",
        Form::Swarm => "Four 3 by 3 bursts on a square in sight",
        Form::Circle => "A wave all around you",
    };
    match attack.effect {
        Effect::Damage if attack.element == Element::Holy => {
            let others =
                if attack.form == Form::Touch { " and weres" } else { ", weres and haters of light" };
            format!("{form}, for {dice} damage to the undead, demons{others}")
        }
        Effect::Damage => {
            let each = if attack.form == Form::Swarm { " each" } else { "" };
            format!("{form}, for {dice} {} damage{each}", words(attack.element))
        }
        Effect::Sleep => format!("{form}, for {dice} turns of sleep"),
        Effect::Kill if attack.element == Element::Disintegration => format!("{form} that disintegrates"),
        Effect::Kill => format!("{form} that kills outright"),
        Effect::Petrify => format!("{form} that turns to stone in 5 turns"),
        Effect::Gaze => "A gaze that turns to stone at once".into(),
        Effect::Turn => format!("{form} that routs the undead and lesser demons, and may destroy weak ones"),
        Effect::NegateUndeath => {
            format!("{form} that deals an undead monster its hit points, or {dice} if more")
        }
        Effect::BanishDemon => format!("{form} that deals a demon its hit points, or {dice} if more"),
        Effect::Drain => format!("{form} that drains a level"),
        Effect::HolyWord => {
            "A word that stuns the hostiles around you, or blinds, paralyses or kills those below your level"
                .into()
        }
    }
}

/// Whom an attack spares, where its summary does not say.
fn immunities(attack: &Attack) -> Option<&'static str> {
    Some(match attack.element {
        Element::Death => "The undead, demons, the lifeless and the death-resistant are immune.",
        Element::Drain => "The undead, demons, weres, the lifeless and the drain-resistant are immune.",
        Element::Sleep => "The undead and the sleep-resistant are immune.",
        Element::Petrification => {
            "Those that resist petrification are immune, and a golem only becomes a stone golem."
        }
        Element::Disintegration => "Those that resist disintegration are immune, and Riders re-form.",
        Element::Fire | Element::Cold | Element::Shock | Element::Magic => {
            "Some monsters resist that, or are immune."
        }
        Element::Holy | Element::Physical | Element::Paralysis | Element::Blindness | Element::Stun => {
            return None;
        }
    })
}

/// Whom else it can strike.
fn bystanders(attack: &Attack) -> Option<&'static str> {
    match attack.form {
        Form::Ray => Some("It can miss, or be reflected, and can come back at you."),
        _ if attack.strikes_friends() => Some("It does not spare pets or peaceful monsters."),
        _ if attack.bursts() && attack.can_hit_hero() => Some("It strikes you too, if you are in the burst."),
        _ => None,
    }
}

/// What a monster saves by.
pub fn save_name(save: Save) -> &'static str {
    match save {
        Save::Wisdom => "Wisdom",
        Save::Constitution => "Constitution",
        Save::MagicCancellation => "magic cancellation",
        Save::MagicResistance => "magic resistance",
    }
}

/// What a monster does to escape an attack, after "it".
pub fn saving(save: Save) -> String {
    if save == Save::MagicResistance {
        "resists magic".into()
    } else {
        format!("saves by {}", save_name(save))
    }
}

/// How far it goes, in squares: `12`, `6 to 13`.
pub fn range(spell: &Spell) -> Option<String> {
    let own = || spell.range.map(|most| spell.least_range.unwrap_or(most)..=most);
    Attack::of_spell(spell).map(Attack::ranges).or_else(own).as_ref().map(format::bounds)
}

/// `35 to 85 turns (10d6+25)`.
pub fn turns(duration: Throw) -> String {
    format!("{} turns ({duration})", format::bounds(&duration.totals()))
}

fn heals(healing: &Healing) -> String {
    let whom = match healing.heals {
        Patient::Living => "you or a living monster",
        Patient::Undead => "an undead monster",
    };
    format!("Restores {} hit points to {whom}, and takes no turn.", healing.dice)
}

fn summons(species: &Species) -> String {
    match species.is(Trait::Named) {
        true => format!("Gives you {} as a pet, for good.", species.name),
        false => format!("Gives you a tame {}, for good.", species.name),
    }
}

fn figures(spell: &Spell) -> Vec<String> {
    chain!(
        range(spell).map(|squares| format!("range {squares}")),
        spell.radius.map(|radius| format!("radius {radius}")),
        spell.duration.map(|duration| format!("lasts {}", turns(duration))),
    )
    .collect()
}

fn attack_figures(attack: &Attack) -> Vec<String> {
    let reach = match attack.form {
        Form::Touch => None,
        Form::Circle => Some(format!("radius {}", attack.range)),
        Form::Ray | Form::Bolt | Form::Blast | Form::Aimed | Form::Swarm => {
            Some(format!("range {}", format::bounds(&attack.ranges())))
        }
    };
    let growth = attack.growth().map(|(dice, every)| {
        let levels = if every == 1 { "level".into() } else { format::plural(every, "level") };
        format!("{dice} more for every {levels} of yours, up to 10 levels a rank of skill")
    });
    chain!(
        reach,
        growth,
        attack.save().map(|save| format!("nothing if the monster {}", saving(save))),
        attack.can_be_halved().then(|| "half damage if the monster resists magic".into()),
    )
    .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_text_is_for_one_spell() {
        assert!(TEXTS.effects.iter().map(|text| text.spell).all_unique());
        for slug in BY_SPELL.keys() {
            assert!(Spell::find(slug).is_some(), "{slug}");
        }
    }
}
