//! What the page of a spell or wand says about its attack.

use super::player::Player;
use crate::answer::{Answer, Block, Error, Icon, Item, Table, Work, markup};
use crate::gnollhack::choices::colour;
use crate::gnollhack::effect;
use crate::gnollhack::tools::duel::attempt;
use crate::text::format;
use zapwise_rules::gnollhack::fight::Message;
use zapwise_rules::gnollhack::{Attack, Damage, Effect, Element, Form, Skill, Species};

/// Monsters of rising strength that a player will know.
const FAMILIAR: [&str; 6] = ["jackal", "soldier-ant", "soldier", "owlbear", "troll", "minotaur"];
/// The same, for attacks that harm only the unholy.
const UNHOLY: [&str; 6] = ["human-zombie", "wraith", "vampire", "lich", "vrock", "pit-fiend"];

pub fn uses(attack: &Attack, dice: Damage) -> Vec<Item> {
    let icon = Icon::Symbol('*', colour(attack));
    let whom = match attack.form {
        Form::Ray => "everything in a line",
        Form::Bolt => "one monster",
        Form::Touch => "a neighbour",
        Form::Blast | Form::Aimed | Form::Swarm => "everything on 3 by 3 squares",
        Form::Circle => "everything around you",
    };
    let mean = format::decimal(dice.mean(), 0);
    let mut uses = vec![match attack.effect {
        Effect::Damage if attack.element == Element::Holy => {
            Item::point(icon, "The undead, demons and weres.", format!("About {mean} damage to {whom}."))
        }
        Effect::Damage => Item::point(icon, "Killing.", format!("About {mean} damage to {whom}.")),
        Effect::Sleep => {
            Item::point(icon, "Buying time.", format!("About {mean} turns of sleep for {whom}."))
        }
        Effect::Kill => {
            Item::point(icon, "The strongest foes.", format!("It kills {whom}, whatever the hit points."))
        }
        Effect::Petrify => {
            Item::point(icon, "The strongest foes,", "if you can last 5 turns. Each further hit takes 1 off.")
        }
        Effect::Gaze => Item::point(
            icon,
            "The strongest foes.",
            "There is no saving throw, but it must be able to see you.",
        ),
        Effect::Turn => {
            Item::point(icon, "Scaring the undead.", "Those far below your level are hurt, or destroyed.")
        }
        Effect::NegateUndeath | Effect::BanishDemon => Item::point(
            icon,
            "One great foe.",
            "It takes at least its hit points in damage, before the difficulty and its magic resistance.",
        ),
        Effect::Drain => {
            Item::point(icon, "Weakening.", "It loses a level, and twice that level's hit points.")
        }
        Effect::HolyWord => Item::point(
            icon,
            "Crowds, even through walls.",
            "By their level against yours, they are stunned, blinded, paralysed or killed.",
        ),
    }];
    if !attack.is_ray() && attack.save().is_none() && attack.effect == Effect::Damage {
        uses.push(Item::point(icon, "Armoured foes.", "It never misses, and is not reflected."));
    }
    uses
}

pub fn dangers(attack: &Attack) -> Vec<Item> {
    let icon = if matches!(attack.effect, Effect::Kill | Effect::Petrify | Effect::Gaze) {
        Icon::Deadly
    } else {
        Icon::Warning
    };
    let burns_pack = attack.can_hit_hero() && attack.element.destroys_items();
    let walls = format!(
        "A wall within {} squares, or a monster that reflects, can send it back at you.",
        attack.rebound_reach()
    );
    [
        attack.is_ray().then(|| Item::point(icon, "It bounces.", walls)),
        (attack.effect == Effect::Gaze).then(|| {
            Item::point(
                icon,
                "A monster that reflects kills you,",
                "even if you reflect too. Only petrification resistance or blindness helps.",
            )
        }),
        (attack.is_ray() && attack.element == Element::Shock)
            .then(|| Item::point(Icon::Warning, "It can blind you", "if it comes back, even if it misses.")),
        (attack.bursts() && attack.can_hit_hero())
            .then(|| Item::point(icon, "It catches you too,", "if it bursts next to you.")),
        attack
            .strikes_friends()
            .then(|| Item::point(Icon::Warning, "It strikes pets", "and peaceful creatures just the same.")),
        burns_pack.then(|| {
            Item::point(Icon::Warning, "It destroys your things", "if it hits you, for more damage.")
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Adds the leading sections.
pub fn add_lead(answer: &mut Answer, uses: Vec<Item>, dangers: Vec<Item>) {
    answer.lead("Use it for", uses);
    answer.lead("Dangers", dangers);
}

/// Adds its odds against some monsters, and what the game says.
pub fn add_monsters(
    answer: &mut Answer,
    attack: &'static Attack,
    skill: Skill,
    player: &Player,
    work: &mut Work,
) -> Result<(), Error> {
    let affected = |slugs: [&str; 6]| -> Vec<&'static Species> {
        slugs.into_iter().filter_map(Species::find).filter(|species| !attack.spares(species)).collect()
    };
    let monsters =
        Some(affected(FAMILIAR)).filter(|found| !found.is_empty()).unwrap_or_else(|| affected(UNHOLY));
    let mut tiles = Vec::new();
    for species in monsters {
        let icon = Some(Icon::Glyph(species.glyph));
        tiles.push(Item {
            icon,
            title: format::capital(species.name).into(),
            ..player.tile(attack, skill, species, work)?
        });
    }
    player.assume(answer);
    let label = format!("In one {}, {}", attempt(attack), player.caption());
    answer.section("On monsters").add(Block::Label(label)).add(Block::Tiles(tiles)).table(messages(attack));
    Ok(())
}

fn messages(attack: &Attack) -> Table {
    let saved = attack.save().map(|save| format!("It {}", effect::saving(save)));
    let cases = [
        Some(("It works", "The full effect", Message::struck(attack, None))),
        attack.is_ray().then_some(("It misses", "The ray goes on", Some(Message::Misses))),
        saved.as_deref().map(|when| (when, "Nothing", Message::saved(attack))),
        attack.can_be_halved().then_some(("It resists magic", "Half damage", Some(Message::Resists))),
        Some(("It is immune", "Nothing", Message::immune(attack))),
        attack.is_ray().then_some(("It reflects", "The ray comes back", Some(Message::Reflects))),
        (attack.effect == Effect::Gaze).then_some((
            "It reflects",
            "You turn to stone",
            Some(Message::YouMeetGaze),
        )),
    ];
    let mut table = Table::new(["When", "What happens", "The game says"]);
    for (when, happens, message) in cases.into_iter().flatten() {
        let says = message
            .map_or("nothing".into(), |message| markup::message(message.text("the monster", attack.noun)));
        table.row([when.into(), happens.into(), says.into()]);
    }
    table
}
